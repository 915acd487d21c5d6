package muster.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.scenario.model.Audience;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.plan.PlannedSheet.Printed;

/**
 * Decides which sheets share a page. Each goes on the first page of its reader's that has room for
 * it. A page of everyone's is never shared with a secret, so its layout tells none.
 *
 * @param ownTemplate whether a user's template makes a sheet, and so decides its whole page
 */
record SharedPages(
    Typesetter typesetter,
    Labels labels,
    boolean solo,
    Predicate<PlannedSheet> ownTemplate,
    PrintOptions options,
    FooterStyle footer) {
  /**
   * The sizes of type in which sheets must fit: public ones, the rules with the briefing, and a
   * player's own.
   */
  private static final double EASY = 9;

  private static final double BRIEFED = 8.5;
  private static final double TIGHT = 8;

  /** The least share of its page that the map sheet's own map has, usually and on a tight page. */
  private static final double MAIN_MAP = 0.48;

  private static final double TIGHT_MAP = 0.38;

  private boolean brief() {
    return options.get(PrintOption.SHORT);
  }

  /** Sheets with the same answer may share. In a short kit, so may sides that have no secrets. */
  Audience reader(PlannedSheet planned, boolean secret) {
    boolean open = brief() && !secret && !planned.holder().equals(Audience.UMPIRE);
    return solo || open ? Audience.EVERYONE : planned.holder();
  }

  /**
   * A sheet that must be alone isn't measured, unless it is the rules and they are {@code briefed}.
   */
  SheetHeight measure(FilledSheet sheet, boolean briefed) {
    boolean tight = brief() || (solo && !briefed) || !sheet.holder().equals(Audience.EVERYONE);
    return standsAlone(sheet) && !briefed
        ? SheetHeight.unmeasured(sheet)
        : SheetHeight.of(
            sheet,
            typesetter,
            tight ? TIGHT : briefed ? BRIEFED : EASY,
            tight ? TIGHT_MAP : MAIN_MAP);
  }

  /**
   * A book binds its readings apart from its forms, and nothing is cut off a page that has a back.
   */
  private boolean standsAlone(FilledSheet sheet) {
    Element markup = sheet.markup();
    boolean book = footer != FooterStyle.KIT;
    return sheet.parts().stream().anyMatch(ownTemplate.or(PlannedSheet::hasLookups))
        || markup.get("orientation").equals("landscape")
        || Stream.of(ElementKind.BREAK, ElementKind.DECK, ElementKind.SLIPS, ElementKind.FOLD)
            .anyMatch(markup::holds)
        || ((book || options.get(PrintOption.DUPLEX)) && markup.holds(ElementKind.CUTOUTS))
        || (book
            && Stream.of(SheetFamily.RULES, SheetFamily.BRIEFING, SheetFamily.NOTES)
                .anyMatch(sheet::has));
  }

  /** The pages of one reader's sheets. */
  List<FilledSheet> pages(List<SheetHeight> sheets) {
    List<List<SheetHeight>> pages = new ArrayList<>();
    for (SheetHeight next :
        sheets.stream().sorted(Comparator.comparing(one -> !one.isMain())).toList()) {
      Optional<List<SheetHeight>> page =
          pages.stream()
              .filter(some -> takes(some, next))
              .min(Comparator.comparing(some -> has(some, SheetFamily.RULES)))
              .or(() -> pages.stream().filter(some -> makesRoom(some, next)).findFirst());
      if (page.isPresent()) {
        page.get().add(next);
      } else if (pages.stream().noneMatch(some -> tucks(some, next.sheet()))
          && next.sheet().lead().printed() != Printed.IF_ROOM) {
        pages.add(new ArrayList<>(List.of(next)));
      }
    }
    List<PlannedSheet> order = sheets.stream().map(one -> one.sheet().lead()).toList();
    Comparator<SheetHeight> asPlanned =
        Comparator.comparingInt(
            one -> one.sheet().has(SheetFamily.RULES) ? -1 : order.indexOf(one.sheet().lead()));
    return pages.stream().map(page -> joined(page.stream().sorted(asPlanned)).whole()).toList();
  }

  private boolean takes(List<SheetHeight> page, SheetHeight next) {
    FilledSheet sheet = next.sheet();
    FilledSheet first = page.get(0).sheet();
    boolean barred =
        first.has(SheetFamily.RULES)
            && (sheet.markup().holds(ElementKind.CUTOUTS)
                || (!(brief() && solo) && !sheet.holder().equals(first.holder())));
    return !barred
        && (!next.isMain() || (brief() && sheet.lead().isPublicMap()))
        && (sheet.lead().printed() != Printed.IF_ROOM || has(page, SheetFamily.ROSTER))
        && joined(Stream.concat(page.stream(), Stream.of(next))).fits()
        && !standsAlone(first)
        && !(sheet.markup().holds(ElementKind.MAP)
            && page.stream().anyMatch(one -> one.sheet().markup().holds(ElementKind.MAP)));
  }

  /** Whether a page takes one more sheet once its map is tucked in, which it then is. */
  private boolean makesRoom(List<SheetHeight> page, SheetHeight next) {
    List<SheetHeight> rest = new ArrayList<>(page);
    SheetHeight last = rest.remove(rest.size() - 1);
    if (!tucks(rest, last.sheet()) || !takes(rest, next)) {
      return false;
    }
    page.clear();
    return page.addAll(rest);
  }

  /** Whether a side's map fits beside the foot of its roster's page, where it then is. */
  private boolean tucks(List<SheetHeight> page, FilledSheet map) {
    if (map.lead().family() != SheetFamily.MAP
        || map.lead().isPublicMap()
        || map.lead().own() != null
        || standsAlone(map)
        || !has(page, SheetFamily.ROSTER)
        || !page.stream()
            .allMatch(one -> one.sheet().holder().equals(map.holder()) && one.room() > 0)) {
      return false;
    }
    SheetHeight both = measure(joined(page.stream()).beside(map), false);
    if (both.height() > both.room()) {
      return false;
    }
    page.clear();
    return page.add(both);
  }

  private JoinedPage joined(Stream<SheetHeight> sheets) {
    return new JoinedPage(sheets.toList(), labels, solo);
  }

  private static boolean has(List<SheetHeight> page, SheetFamily family) {
    return page.stream().anyMatch(one -> one.sheet().has(family));
  }
}
