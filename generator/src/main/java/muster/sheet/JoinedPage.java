package muster.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.scenario.model.Audience;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.plan.PlannedSheet;

/** Sheets one after another on a page, under the title of the foremost. */
record JoinedPage(List<SheetHeight> sheets, Labels labels, boolean solo) {
  /** In points: between two sheets, and of a heading with any line to cut along. */
  private static final double GAP = 12;

  private static final double HEADING = 28;

  /** The widest table that can stand beside a map. */
  private static final int NARROW_COLUMNS = 4;

  /** What gives a page its name if no main sheet does, from the strongest claim down. */
  private static final List<SheetFamily> LEADS =
      List.of(SheetFamily.ROSTER, SheetFamily.RECORD, SheetFamily.MAP);

  boolean fits() {
    double room = sheets.stream().mapToDouble(SheetHeight::room).min().orElseThrow();
    return sheets.stream()
                .mapToDouble(one -> one.height() + GAP + (isHeaded(one) ? HEADING : 0))
                .sum()
            - GAP
        <= room;
  }

  private SheetHeight lead() {
    return Collections.min(
        sheets,
        Comparator.comparingInt(
            one -> {
              int rank = LEADS.indexOf(one.sheet().lead().family());
              return one.isMain() ? -1 : rank < 0 ? LEADS.size() : rank;
            }));
  }

  private boolean isMixed() {
    return sheets.stream().map(one -> one.sheet().holder()).distinct().count() > 1;
  }

  /** Whether it needs its title over it, since the page's own doesn't say what or whose it is. */
  @SuppressWarnings("ReferenceEquality") // Comparing whole sheets would be slow.
  private boolean isHeaded(SheetHeight one) {
    PlannedSheet planned = one.sheet().lead();
    Sheet own = planned.own();
    return switch (planned.family()) {
      case RULES, BRIEFING, MAP -> false;
      case ROSTER, RECORD, SETUP ->
          (isMixed() && !planned.subject().equals(Audience.EVERYONE))
              || (own != null && own.title() != null && one != lead());
      default -> one != lead();
    };
  }

  /**
   * As one sheet. A line to cut along comes before each side's part of a page that several have.
   */
  FilledSheet whole() {
    SheetHeight lead = lead();
    FilledSheet whole = headed(sheets.get(0));
    for (int i = 1; i < sheets.size(); i++) {
      FilledSheet next = headed(sheets.get(i));
      List<Element> body = new ArrayList<>(next.markup().children());
      if (!solo
          && !List.of(sheets.get(i - 1).sheet().holder(), Audience.EVERYONE)
              .contains(next.holder())) {
        body.add(0, Element.of(ElementKind.FOLD, List.of()).with("label", labels.get("cut_here")));
      }
      whole = whole.followedBy(next.with(next.markup().holding(body)), lead.sheet());
    }
    if (!isMixed()) {
      return whole;
    }
    Element band =
        whole
            .markup()
            .with("accent", "")
            .with("holder", labels.get(solo ? "solo_player" : "everyone"));
    return new FilledSheet(
        whole.lead(),
        whole.parts(),
        whole.views(),
        lead.isMain() ? band : band.with("title", labels.get("title_forces")),
        whole.secret() ? whole.holder() : Audience.EVERYONE,
        whole.secret());
  }

  private FilledSheet headed(SheetHeight one) {
    Element markup = one.sheet().markup();
    Element section =
        Element.of(ElementKind.SECTION, markup.children()).with("title", markup.get("title"));
    return isHeaded(one) ? one.sheet().with(markup.holding(List.of(section))) : one.sheet();
  }

  /**
   * The same, with a map sheet's map beside the page's last, narrow parts, and its words under
   * both.
   */
  FilledSheet beside(FilledSheet map) {
    FilledSheet whole = whole();
    List<Element> body = new ArrayList<>(whole.markup().children());
    List<Element> aside = new ArrayList<>();
    while (!body.isEmpty() && isNarrow(body.get(body.size() - 1))) {
      aside.add(0, body.remove(body.size() - 1));
    }
    for (Element part : map.markup().children()) {
      List<Element> both =
          List.of(
              part.with("height", "" + SheetHeight.SMALL_MAP),
              Element.of(ElementKind.STACK, aside));
      body.add(
          part.is(ElementKind.MAP)
              ? Element.of(ElementKind.BESIDE, both).with("widths", "3 2")
              : part);
    }
    return whole.followedBy(map, whole).with(whole.markup().holding(body));
  }

  private static boolean isNarrow(Element node) {
    long cells = node.children().stream().filter(child -> child.is(ElementKind.CELL)).count();
    long blocks = node.children().stream().filter(child -> !child.isSpace()).count();
    return cells <= NARROW_COLUMNS
        && !(node.is(ElementKind.BESIDE) && blocks > 1)
        && Stream.of(ElementKind.CARDS, ElementKind.CUTOUTS, ElementKind.MAP).noneMatch(node::is)
        && node.children().stream().allMatch(JoinedPage::isNarrow);
  }
}
