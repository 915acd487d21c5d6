package muster.sheet;

import java.util.List;
import java.util.function.Supplier;
import muster.game.Game;
import muster.page.Page;
import muster.page.layout.Typesetter;
import muster.page.layout.UnfootedPages;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;
import muster.page.markup.RulingNumbers;
import muster.scenario.model.Audience;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.Block;
import muster.sheet.content.Content;
import muster.sheet.content.HolderView;
import muster.sheet.content.UsualSheets;
import muster.sheet.content.map.Reinforcements;
import muster.sheet.data.Grid;
import muster.sheet.data.Masthead;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.template.Templates;
import org.jspecify.annotations.Nullable;

/**
 * Fills a sheet's template and lays out its pages, unless an earlier game or player has had the
 * very same.
 */
public final class SheetMaker {
  /** What every template is given. Spare room is left bare, so the last two are false and empty. */
  public record Common(
      Masthead sheet,
      List<Block> sections,
      List<Reinforcements> arrivals,
      boolean room,
      List<Grid> reminders) {}

  private final SheetFiller filler;
  private final SharedPages sharing;
  private final Templates templates;
  private final Typesetter typesetter;
  private final PrintOptions options;
  private final KeptSheets.@Nullable Unrolled unrolled;

  /** This game's public sheets, where it is printed for several players. */
  private final @Nullable KeptSheets open;

  SheetMaker(
      Game game,
      SheetFiller filler,
      SharedPages sharing,
      Templates templates,
      PrintOptions options,
      FooterStyle footer,
      @Nullable KeptSheets open) {
    this.filler = filler;
    this.sharing = sharing;
    this.templates = templates;
    this.typesetter = filler.drawings.type.typesetter();
    this.options = options;
    // A user's template may put the game's code anywhere, and a saved game has values of its own.
    boolean ours = options.templates() == null;
    this.unrolled =
        ours && game.recipe().saved() == null
            ? KeptSheets.unrolled(game, options, footer, typesetter)
            : null;
    this.open = ours ? open : null;
  }

  /**
   * A sheet is {@code paired} if it is the rules with the briefing, or a roster or record with the
   * other.
   */
  SheetHeight measured(PlannedSheet planned, boolean paired) {
    Supplier<SheetHeight> make = () -> sharing.measure(fill(planned, paired), paired);
    KeptSheets kept = kept(List.of(planned));
    return kept == null ? make.get() : kept.part(planned, paired, make);
  }

  /** Where sheets that are all like these are kept, if they can serve again. */
  private @Nullable KeptSheets kept(List<PlannedSheet> parts) {
    boolean shared =
        parts.stream()
            .allMatch(
                part ->
                    part.holder().equals(Audience.EVERYONE)
                        && part.family() != SheetFamily.COUNTERS);
    if (filler.seat != null && !shared) {
      return null;
    }
    return unrolled != null
            && parts.stream()
                .allMatch(part -> unrolled.which().isUnrolled(part, filler.plan.leftovers.facts))
        ? unrolled.kept()
        : open;
  }

  FilledSheet fill(PlannedSheet planned, boolean paired) {
    HolderView view = filler.view(planned.holder());
    Masthead masthead = filler.masthead(planned, view, paired);
    List<Block> sections = Block.of(planned.sections(), view);
    Content content = filler.content(planned, view, paired);
    SheetFamily family = content instanceof Content.Bare ? SheetFamily.SHEET : planned.family();
    String template = templates.choose(planned.name() + ".ftl", family.word() + ".ftl");
    Common common = new Common(masthead, sections, Reinforcements.of(view), false, List.of());
    try {
      Element written = templates.sheet(template, List.of(common, content), filler.labels.all());
      Element markup =
          new UsualSheets(view)
              .footnoted(
                  RulingNumbers.gathered(written), RulingNumbers.in(written), filler.rulings);
      return new FilledSheet(
          planned,
          List.of(planned),
          List.of(view),
          markup,
          planned.holder(),
          filler.isSecret(planned));
    } catch (LayoutException e) {
      throw LayoutErrors.of(e, planned, List.of(view), templates.place(template));
    }
  }

  PrintedSheet print(FilledSheet filled) {
    PlannedSheet lead = filled.lead();
    FilledSheet sheet =
        options.templates() != null
            ? filled
            : filled.with(
                filled
                    .markup()
                    .with("code", filler.code(lead.holder()))
                    .with("recipe", filler.recipe(lead.holder())));
    Element markup = sheet.markup();
    HolderView view = sheet.views().get(0);
    try {
      return new PrintedSheet(
          lead.name(),
          sheet.parts().stream().map(PlannedSheet::name).toList(),
          sheet.parts().size() > 1 && markup.has("title")
              ? markup.get("title")
              : filler.title(lead, view),
          sheet.holder(),
          filler.holderName(sheet.holder(), view),
          sheet.secret(),
          sheet.parts().stream().anyMatch(PlannedSheet::isCutOut),
          pages(sheet),
          new SheetSource(markup, sheet),
          sheet.views().stream().flatMap(each -> each.wording.doubts.stream()).toList());
    } catch (LayoutException e) {
      String template = templates.choose(lead.name() + ".ftl", lead.printedAs().word() + ".ftl");
      throw LayoutErrors.of(e, lead, sheet.views(), templates.place(template));
    }
  }

  /** Cards with backs that fold may take fewer pages sideways. */
  private List<Page> pages(FilledSheet sheet) {
    Supplier<UnfootedPages> lay = () -> typesetter.lay(sheet.markup(), sheet);
    KeptSheets kept = kept(sheet.parts());
    List<Page> pages =
        typesetter.footed(kept == null ? lay.get() : kept.page(sheet, lay), sheet.markup(), sheet);
    boolean folding =
        sheet.lead().isOnlyDecks()
            && !options.get(PrintOption.DUPLEX)
            && sheet.lead().sections().stream()
                .anyMatch(section -> section.cards() != null && section.cards().back() != null);
    try {
      List<Page> sideways =
          folding && pages.size() > 1
              ? typesetter.set(sheet.markup().with("orientation", "landscape"), sheet)
              : pages;
      return sideways.size() < pages.size() ? sideways : pages;
    } catch (LayoutException tooTall) {
      return pages;
    }
  }
}
