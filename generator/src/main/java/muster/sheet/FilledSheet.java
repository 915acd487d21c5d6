package muster.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.page.Bitmap;
import muster.page.layout.Artwork;
import muster.page.markup.Element;
import muster.scenario.model.Audience;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.HolderView;
import muster.sheet.plan.PlannedSheet;

/**
 * What a template wrote for one sheet, or for several that share a page.
 *
 * @param lead the sheet that gives the page its file's name and its title
 * @param parts every sheet that is on it, in order
 * @param views what each of those was filled from
 * @param secret whether it must be kept from other players
 */
record FilledSheet(
    PlannedSheet lead,
    List<PlannedSheet> parts,
    List<HolderView> views,
    Element markup,
    Audience holder,
    boolean secret)
    implements Artwork {

  boolean has(SheetFamily family) {
    return parts.stream().anyMatch(part -> part.family() == family);
  }

  FilledSheet with(Element other) {
    return new FilledSheet(lead, parts, views, other, holder, secret);
  }

  FilledSheet alsoBeing(PlannedSheet other) {
    return new FilledSheet(lead, both(parts, List.of(other)), views, markup, holder, secret);
  }

  /** With another sheet's body after its own. The page keeps the band of {@code leading}. */
  FilledSheet followedBy(FilledSheet next, FilledSheet leading) {
    return new FilledSheet(
        leading.lead,
        both(parts, next.parts),
        both(views, next.views),
        leading.markup.holding(both(markup.children(), next.markup.children())),
        holder.and(next.holder),
        secret || next.secret);
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  @Override
  public Optional<Bitmap> picture(String key) {
    return views.stream().flatMap(view -> view.artwork.picture(key).stream()).findFirst();
  }

  @Override
  public Optional<Element> map(String key, double width, double maxHeight) {
    return views.stream()
        .flatMap(view -> view.artwork.map(key, width, maxHeight).stream())
        .findFirst();
  }
}
