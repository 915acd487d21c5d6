package muster.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.game.Game;
import muster.game.Seat;
import muster.page.layout.Typesetter;
import muster.plumbing.InOrder;
import muster.scenario.model.Audience;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.rules.Proofreader;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.HolderView;
import muster.sheet.content.SealedSection;
import muster.sheet.content.UsualSheets;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.plan.PlayersSheets;
import muster.sheet.plan.SheetChoice;
import muster.sheet.template.Templates;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Makes the sheets of one game. */
public final class SheetPrinter {

  private final Game game;
  private final PrintOptions options;

  private final Templates templates;
  private final SheetFiller filler;
  private final SharedPages sharing;
  private final SheetMaker maker;

  private SheetPrinter(
      Game game,
      PrintOptions options,
      Typesetter typesetter,
      FooterStyle footer,
      @Nullable Seat seat,
      @Nullable KeptSheets open) {
    this.game = game;
    this.options = options;

    this.templates = Templates.of(options.templates());
    this.filler = new SheetFiller(game, options, typesetter, footer, false, seat);
    this.sharing =
        new SharedPages(
            typesetter, filler.labels, game.isSolo(), this::hasOwnTemplate, options, footer);
    this.maker = new SheetMaker(game, filler, sharing, templates, options, footer, open);
  }

  /**
   * The sheets that the options pick, ordered by holder.
   *
   * @throws InputException if one can't be printed
   */
  public static List<PrintedSheet> print(Game game, PrintOptions options, Typesetter typesetter) {
    return print(game, options, typesetter, FooterStyle.KIT);
  }

  /** The same, for a kit or for a book. */
  public static List<PrintedSheet> print(
      Game game, PrintOptions options, Typesetter typesetter, FooterStyle footer) {
    return new SheetPrinter(game, options, typesetter, footer, null, null).sheets();
  }

  /** The schedules and slips of the secret sheets, as they are printed there. */
  public static List<SealedSection> sealed(Game game, PrintOptions options, Typesetter typesetter) {
    SheetFiller filler = new SheetFiller(game, options, typesetter, FooterStyle.KIT, false, null);
    return filler.plan.sheets().stream().flatMap(filler::sealed).toList();
  }

  /** The game as the umpire's sheets would word it. */
  public static HolderView wholeView(Game game, PrintOptions options, Typesetter typesetter) {
    return new SheetFiller(game, options, typesetter, FooterStyle.KIT, false, null)
        .view(Audience.UMPIRE);
  }

  /** A saved game prints whatever its faults. */
  private void requireSound() {
    if (game.recipe().saved() == null) {
      Proofreader.requireDiscreet(game.recipe().scenario());
    }
    if (!game.brokenRules().isEmpty()) {
      throw new InputException(game.brokenRules());
    }
  }

  private List<PrintedSheet> sheets() {
    requireSound();
    Seat seat = filler.seat;
    List<PlannedSheet> all = SheetChoice.offered(filler.plan.sheets(), options.only());
    List<PlannedSheet> picked =
        seat == null
            ? SheetChoice.of(all, options.only())
            : new PlayersSheets(game, filler.plan).of(all, seat);
    // Once a campaign is over, its last game's sheets are out of date, and share no page with it.
    boolean over =
        game.recipe().hosting().campaign() != null && game.recipe().hosting().stage().isEmpty();
    List<PlannedSheet> held = seat == null && !over ? all : picked;
    List<FilledSheet> pages = new ArrayList<>();
    List<PlannedSheet> apart = new ArrayList<>(options.only().isEmpty() ? List.of() : picked);
    for (FilledSheet page : shared(held, picked)) {
      if (picked.contains(page.lead())) {
        pages.add(page);
        apart.removeAll(page.parts());
      }
    }
    // A sheet that is asked for without the page that it is on has a page to itself.
    apart.forEach(planned -> pages.add(maker.fill(planned, false)));
    pages.sort(
        Comparator.comparingInt(
            page ->
                page.has(SheetFamily.RULES) && page.holder().equals(Audience.EVERYONE)
                    ? -1
                    : held.indexOf(page.lead())));
    List<PrintedSheet> sheets = new ArrayList<>();
    Set<String> files = new HashSet<>();
    InOrder.run(
        pages.size(),
        number -> maker.print(pages.get(number - 1)),
        sheet -> {
          name(sheet, pages.get(sheets.size()).lead().span(), files);
          sheets.add(sheet);
        });
    if (sheets.isEmpty() && seat == null) {
      throw new InputException(
          game.scenario().span(), "every sheet has been dropped", "Take when: no off one of them.");
    }
    return List.copyOf(sheets);
  }

  /** The pages of each reader who has any of the picked sheets. */
  private List<FilledSheet> shared(List<PlannedSheet> held, List<PlannedSheet> picked) {
    Map<Audience, List<PlannedSheet>> readers = new LinkedHashMap<>();
    for (PlannedSheet planned : held) {
      if (planned.printed() != PlannedSheet.Printed.ON_REQUEST) {
        readers
            .computeIfAbsent(
                sharing.reader(planned, filler.isSecret(planned)), any -> new ArrayList<>())
            .add(planned);
      }
    }
    List<List<PlannedSheet>> groups =
        readers.values().stream().filter(own -> !Collections.disjoint(own, picked)).toList();
    List<FilledSheet> pages = new ArrayList<>();
    InOrder.run(groups.size(), number -> pagesOf(groups.get(number - 1)), pages::addAll);
    return pages;
  }

  private List<FilledSheet> pagesOf(List<PlannedSheet> own) {
    List<PlannedSheet> waiting = new ArrayList<>(own);
    // A player's own map comes after their forces, and before anything else that may want the room.
    waiting.sort(
        Comparator.comparing(
            one ->
                one.family() == SheetFamily.MAP && !one.isPublicMap()
                    ? SheetFamily.CAMPAIGN
                    : one.family()));
    List<SheetHeight> filled = new ArrayList<>();
    SheetHeight briefed = rulesWithBriefing(own);
    if (briefed != null) {
      filled.add(briefed);
      waiting.removeAll(briefed.sheet().parts());
    }
    while (!waiting.isEmpty()) {
      PlannedSheet next = waiting.remove(0);
      PlannedSheet record =
          waiting.stream().filter(other -> isRecordOf(next, other)).findFirst().orElse(null);
      if (record == null) {
        boolean neutral =
            next.family() == SheetFamily.RECORD && next.subject().equals(Audience.EVERYONE);
        filled.add(
            maker.measured(
                next, neutral && isUsual(next) && !templates.isChanged("parts/roster.ftl")));
      } else {
        waiting.remove(record);
        FilledSheet roster = maker.fill(next, true);
        filled.add(sharing.measure(roster.followedBy(maker.fill(record, true), roster), false));
      }
    }
    return sharing.pages(filled);
  }

  /**
   * A side's roster and its record are one page, unless either is laid out in its author's own way.
   */
  private boolean isRecordOf(PlannedSheet roster, PlannedSheet other) {
    return roster.family() == SheetFamily.ROSTER
        && other.family() == SheetFamily.RECORD
        && roster.subject().equals(other.subject())
        && roster.holder().equals(other.holder())
        && isUsual(roster)
        && isUsual(other);
  }

  private boolean isUsual(PlannedSheet planned) {
    Sheet own = planned.own();
    return (own == null || !(own.replace() || own.landscape() || planned.isCutOut()))
        && !hasOwnTemplate(planned)
        && !templates.isChanged("parts/" + planned.family().word() + ".ftl");
  }

  private boolean hasOwnTemplate(PlannedSheet planned) {
    return templates.isChanged(planned.name() + ".ftl")
        || templates.isChanged(planned.printedAs().word() + ".ftl");
  }

  private static void name(PrintedSheet sheet, Span span, Set<String> files) {
    for (int i = 0; i < sheet.pages().size(); i++) {
      if (!files.add(sheet.pageName(i))) {
        throw span.error(
            "two sheets would both have the file " + sheet.pageName(i) + ".pdf",
            "A long sheet continues as name-2.pdf. Give the other a name with no number at its end.");
      }
    }
    Limit.PAGES.check(files.size(), span, "Roll less, or print some sheets with --only.");
  }

  /** The two on one page, if the author hasn't parted them and they can be read there with ease. */
  private @Nullable SheetHeight rulesWithBriefing(List<PlannedSheet> own) {
    PlannedSheet rules =
        own.stream().filter(o -> o.printedAs() == SheetFamily.RULES).findFirst().orElse(null);
    PlannedSheet briefing =
        own.stream()
            .filter(o -> o.family() == SheetFamily.BRIEFING && o.own() == null)
            .findFirst()
            .orElse(null);
    if (rules == null
        || briefing == null
        || !rules.holder().equals(Audience.EVERYONE)
        || options.only().stream()
            .anyMatch(typed -> SheetChoice.word(typed).equals(briefing.name()))) {
      return null;
    }
    SheetHeight both = maker.measured(rules, true);
    boolean alone = game.scenario().rules().isEmpty() && game.scenario().victory() == null;
    return alone || both.height() <= both.room()
        ? new SheetHeight(both.sheet().alsoBeing(briefing), both.height(), both.room())
        : null;
  }

  /**
   * The article that opens a game's chapter in a book. If it is there {@code again}, only the game
   * is new.
   */
  public static ChapterArticle article(
      Game game, boolean again, PrintOptions options, Typesetter typesetter) {
    SheetFiller filler = new SheetFiller(game, options, typesetter, FooterStyle.BOOK, false, null);
    HolderView view = filler.view(Audience.EVERYONE);
    UsualSheets usual = new UsualSheets(view);
    return new ChapterArticle(usual.glance(), usual.article(again), usual.symbol(), view.artwork);
  }

  /**
   * Each player's own copies, in order, and then any that lie face down for want of an umpire. What
   * they all have is laid out once.
   */
  public static Map<Seat, List<PrintedSheet>> print(
      Game game, PrintOptions options, Typesetter typesetter, List<Seat> players) {
    List<Seat> seats = new ArrayList<>(players);
    if (!players.isEmpty() && !players.get(0).umpired() && !game.isSolo()) {
      seats.add(Seat.faceDown(Labels.of(game.scenario().look()).get("face_down")));
    }
    KeptSheets open = new KeptSheets();
    Map<Seat, List<PrintedSheet>> bundles = new LinkedHashMap<>();
    for (Seat seat : seats) {
      bundles.put(
          seat, new SheetPrinter(game, options, typesetter, FooterStyle.KIT, seat, open).sheets());
    }
    bundles
        .entrySet()
        .removeIf(bundle -> bundle.getKey().isFaceDown() && bundle.getValue().isEmpty());
    return bundles;
  }
}
