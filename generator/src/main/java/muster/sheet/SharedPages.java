package muster.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.scenario.model.Audience;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.plan.PlannedSheet.Printed;

/**
 * Puts small sheets together on a page. Each goes on the first page of its holder's that has room
 * for it. A page of everyone's is never shared with a secret, so its layout tells none.
 */
final class SharedPages {
  /**
   * The type in which sheets must fit together. It is tight for a player's page and a short kit.
   */
  private static final double EASY = 9;

  private static final double TIGHT = 8;
  private static final double BRIEFED = 8.5;

  /**
   * Heights in points: between two sheets, of a heading, and of a map that is on another's page.
   */
  private static final double GAP = 12;

  private static final double HEADING = 28;
  private static final double SMALL_MAP = 235;

  private static final Element NO_MAP =
      Element.of(ElementKind.DRAWING, List.of())
          .with("width", "1")
          .with("height", "" + SMALL_MAP)
          .with("alt", "-");

  /** The widest table that can stand beside a map. */
  private static final int NARROW_COLUMNS = 4;

  /**
   * The least share of its page that the map sheet's own map has, in a usual kit and in a short
   * one.
   */
  private static final double MAIN_MAP = 0.48;

  private static final double BRIEF_MAP = 0.38;

  /** What gives a page its name, from the strongest claim down. Otherwise its first sheet does. */
  private static final List<SheetFamily> LEADS =
      List.of(SheetFamily.RULES, SheetFamily.ROSTER, SheetFamily.RECORD, SheetFamily.MAP);

  /** A sheet, with the height that it needs and the height that its own page has. */
  record Measured(FilledSheet sheet, double height, double room) {}

  private final Typesetter typesetter;
  private final Labels labels;

  /** Whether a user's template makes a sheet, and so decides its whole page. */
  private final Predicate<PlannedSheet> ownTemplate;

  private final boolean brief;
  private final boolean solo;
  private final boolean cutsOff;
  private final boolean book;

  SharedPages(
      Typesetter typesetter,
      Labels labels,
      boolean solo,
      Predicate<PlannedSheet> ownTemplate,
      PrintOptions options,
      FooterStyle footer) {
    this.typesetter = typesetter;
    this.labels = labels;
    this.ownTemplate = ownTemplate;
    this.brief = options.get(PrintOption.SHORT);
    this.solo = solo;
    this.book = footer != FooterStyle.KIT;
    this.cutsOff = !book && !options.get(PrintOption.DUPLEX);
  }

  /** Sheets with the same answer may share. In a short kit, so may sides that have no secrets. */
  Audience reader(PlannedSheet planned, boolean secret) {
    boolean open = brief && !secret && !planned.holder().equals(Audience.UMPIRE);
    return solo || open ? Audience.EVERYONE : planned.holder();
  }

  /**
   * A sheet that must be alone isn't measured, unless it is the rules and they are {@code briefed}.
   */
  Measured measure(FilledSheet sheet, boolean briefed) {
    Element markup = sheet.markup();
    if (standsAlone(sheet) && !briefed) {
      return new Measured(sheet, Double.POSITIVE_INFINITY, 0);
    }
    Typesetter.Fill fill =
        fill(
            sheet,
            brief || (solo && !briefed) || !sheet.holder().equals(Audience.EVERYONE)
                ? TIGHT
                : briefed ? BRIEFED : EASY);
    double larger =
        sheet.lead().isPublicMap() && markup.holds(ElementKind.MAP)
            ? (brief || solo ? BRIEF_MAP : MAIN_MAP) * fill.room() - SMALL_MAP
            : 0;
    return new Measured(sheet, fill.height() + larger, fill.room());
  }

  private Typesetter.Fill fill(FilledSheet sheet, double size) {
    try {
      return typesetter.fill(unmapped(sheet.markup()), sheet, size);
    } catch (LayoutException e) {
      // It is reported when the sheet is set by itself, where its place is known.
      return new Typesetter.Fill(Double.POSITIVE_INFINITY, 0);
    }
  }

  /** Maps are slow to draw, so each is measured as an empty drawing. */
  private static Element unmapped(Element node) {
    return node.is(ElementKind.MAP)
        ? NO_MAP
        : node.holds(ElementKind.MAP)
            ? node.holding(node.children().stream().map(SharedPages::unmapped).toList())
            : node;
  }

  private boolean standsAlone(FilledSheet sheet) {
    Element markup = sheet.markup();
    return sheet.parts().stream().anyMatch(ownTemplate)
        || markup.get("orientation").equals("landscape")
        || Stream.of(ElementKind.BREAK, ElementKind.DECK, ElementKind.SLIPS, ElementKind.FOLD)
            .anyMatch(markup::holds)
        || (markup.holds(ElementKind.CUTOUTS) && !cutsOff)
        || sheet.parts().stream().anyMatch(PlannedSheet::hasLookups)
        || (book
            && Stream.of(SheetFamily.RULES, SheetFamily.BRIEFING, SheetFamily.NOTES)
                .anyMatch(sheet::has));
  }

  /** The pages of one reader's sheets. */
  List<FilledSheet> pages(List<Measured> sheets) {
    List<List<Measured>> pages = new ArrayList<>();
    // The rules, the map and the campaign have pages of their own, so the rest are fitted round
    // those.
    for (Measured next :
        sheets.stream().sorted(Comparator.comparing(one -> !isMain(one))).toList()) {
      List<Measured> page =
          pages.stream()
              .filter(some -> takes(some, next))
              .min(Comparator.comparing(some -> has(some, SheetFamily.RULES)))
              .or(() -> pages.stream().filter(some -> makesRoom(some, next)).findFirst())
              .orElse(null);
      if (page != null) {
        page.add(next);
      } else if (!tuck(next.sheet, pages) && next.sheet.lead().printed() != Printed.IF_ROOM) {
        pages.add(new ArrayList<>(List.of(next)));
      }
    }
    pages.forEach(
        page ->
            page.sort(
                Comparator.comparing((Measured one) -> !one.sheet.has(SheetFamily.RULES))
                    .thenComparing(sheets::indexOf)));
    return pages.stream().map(this::joined).toList();
  }

  /** Whether a page takes one more sheet once its map is tucked in, which it then is. */
  private boolean makesRoom(List<Measured> page, Measured next) {
    List<Measured> rest = new ArrayList<>(page);
    Measured last = rest.remove(rest.size() - 1);
    if (rest.isEmpty() || !tuck(last.sheet, List.of(rest)) || !takes(rest, next)) {
      return false;
    }
    page.clear();
    return page.addAll(rest);
  }

  /**
   * Puts a side's map beside the last, narrow parts of its roster's page, if it then fits there.
   */
  private boolean tuck(FilledSheet map, List<List<Measured>> pages) {
    List<Element> under =
        map.markup().children().stream().filter(child -> !child.isSpace()).toList();
    if (map.lead().family() != SheetFamily.MAP
        || map.lead().isPublicMap()
        || standsAlone(map)
        || under.isEmpty()
        || !under.get(0).is(ElementKind.MAP)) {
      return false;
    }
    for (List<Measured> page : pages) {
      if (has(page, SheetFamily.ROSTER)
          && page.stream()
              .allMatch(one -> one.sheet.holder().equals(map.holder()) && one.room > 0)) {
        FilledSheet roster = joined(page);
        List<Element> body = new ArrayList<>(roster.markup().children());
        List<Element> aside = new ArrayList<>();
        while (!body.isEmpty() && isNarrow(body.get(body.size() - 1))) {
          aside.add(0, body.remove(body.size() - 1));
        }
        Element small = under.get(0).with("height", "" + SMALL_MAP);
        body.add(
            Element.of(ElementKind.BESIDE, List.of(small, Element.of(ElementKind.STACK, aside)))
                .with("widths", "3 2"));
        body.addAll(under.subList(1, under.size()));
        Measured both =
            measure(roster.followedBy(map, roster).with(roster.markup().holding(body)), false);
        if (both.height + GAP <= both.room) {
          page.clear();
          return page.add(both);
        }
      }
    }
    return false;
  }

  private static boolean isNarrow(Element node) {
    long cells = node.children().stream().filter(child -> child.is(ElementKind.CELL)).count();
    long blocks = node.children().stream().filter(child -> !child.isSpace()).count();
    return cells <= NARROW_COLUMNS
        && !(node.is(ElementKind.BESIDE) && blocks > 1)
        && Stream.of(ElementKind.CARDS, ElementKind.CUTOUTS, ElementKind.MAP).noneMatch(node::is)
        && node.children().stream().allMatch(SharedPages::isNarrow);
  }

  private static boolean isMain(Measured one) {
    return one.sheet.has(SheetFamily.RULES)
        || one.sheet.lead().isPublicMap()
        || one.sheet.has(SheetFamily.CAMPAIGN);
  }

  private static boolean has(List<Measured> page, SheetFamily family) {
    return page.stream().anyMatch(one -> one.sheet.has(family));
  }

  private boolean takes(List<Measured> page, Measured next) {
    Element markup = next.sheet.markup();
    boolean rules = has(page, SheetFamily.RULES);
    return (!isMain(next) || (brief && next.sheet.lead().isPublicMap()))
        && !standsAlone(page.get(0).sheet)
        && !(rules && markup.holds(ElementKind.CUTOUTS))
        && !(rules && !(brief && solo) && !next.sheet.holder().equals(page.get(0).sheet.holder()))
        && (next.sheet.lead().printed() != Printed.IF_ROOM || has(page, SheetFamily.ROSTER))
        && !(markup.holds(ElementKind.MAP)
            && page.stream().anyMatch(one -> one.sheet.markup().holds(ElementKind.MAP)))
        && spare(Stream.concat(page.stream(), Stream.of(next)).toList()) >= 0;
  }

  private double spare(List<Measured> page) {
    double room = page.stream().mapToDouble(Measured::room).min().orElseThrow();
    for (Measured one : page) {
      room -= one.height + GAP + (isHeaded(one, page) ? HEADING : 0);
    }
    return room + GAP;
  }

  private static Measured lead(List<Measured> page) {
    return Collections.min(
        page,
        Comparator.comparingInt(
            one -> {
              int rank = LEADS.indexOf(one.sheet.lead().family());
              return isMain(one) ? -1 : rank < 0 ? LEADS.size() : rank;
            }));
  }

  /**
   * Whether it needs its title over it, since the page's own title doesn't say what or whose it is.
   */
  private boolean isHeaded(Measured one, List<Measured> page) {
    PlannedSheet own = one.sheet.lead();
    boolean mixed = page.stream().anyMatch(other -> !other.sheet.holder().equals(own.holder()));
    return switch (own.family()) {
      case RULES, BRIEFING, MAP -> false;
      case ROSTER, RECORD, SETUP ->
          (mixed && !own.subject().equals(Audience.EVERYONE))
              || (own.own() != null && own.own().title() != null && !one.equals(lead(page)));
      default -> !one.equals(lead(page));
    };
  }

  private FilledSheet joined(List<Measured> page) {
    Measured lead = lead(page);
    if (page.size() == 1) {
      return lead.sheet;
    }
    FilledSheet whole = null;
    Audience previous = Audience.EVERYONE;
    for (Measured one : page) {
      Element markup = one.sheet.markup();

      if (isHeaded(one, page)) {
        markup =
            markup.holding(
                List.of(
                    Element.of(ElementKind.SECTION, markup.children())
                        .with("title", markup.get("title"))));
      }
      if (whole != null
          && !solo
          && !one.sheet.holder().equals(previous)
          && !one.sheet.holder().equals(Audience.EVERYONE)) {
        Element cut = Element.of(ElementKind.FOLD, List.of()).with("label", labels.get("cut_here"));
        markup = markup.holding(Stream.concat(Stream.of(cut), markup.children().stream()).toList());
      }
      previous = one.sheet.holder();
      FilledSheet part = one.sheet.with(markup);
      whole = whole == null ? part : whole.followedBy(part, lead.sheet);
    }
    whole = Objects.requireNonNull(whole);
    if (page.stream().allMatch(one -> one.sheet.holder().equals(lead.sheet.holder()))) {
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
        isMain(lead) ? band : band.with("title", labels.get("title_forces")),
        whole.secret() ? whole.holder() : Audience.EVERYONE,
        whole.secret());
  }
}
