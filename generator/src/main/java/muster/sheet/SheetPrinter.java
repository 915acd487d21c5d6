package muster.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seat;
import muster.page.Page;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;
import muster.page.markup.RulingNumbers;
import muster.plumbing.InOrder;
import muster.scenario.model.Audience;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.rules.Proofreader;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.Block;
import muster.sheet.content.Content;
import muster.sheet.content.HolderView;
import muster.sheet.content.SealedSection;
import muster.sheet.content.UsualSheets;
import muster.sheet.content.map.Reinforcements;
import muster.sheet.data.Grid;
import muster.sheet.data.Masthead;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.plan.SheetChoice;
import muster.sheet.template.Templates;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Makes the sheets of one game. */
public final class SheetPrinter {

  private static final double GOOD_SIZE = 8.5;

  private final Game game;
  private final PrintOptions options;
  private final Typesetter typesetter;
  private final Templates templates;
  private final SheetFiller filler;
  private final SharedPages sharing;

  private SheetPrinter(
      Game game,
      PrintOptions options,
      Typesetter typesetter,
      FooterStyle footer,
      @Nullable Seat seat) {
    this.game = game;
    this.options = options;
    this.typesetter = typesetter;
    this.templates = Templates.of(options.templates());
    this.filler = new SheetFiller(game, options, typesetter, footer, false, seat);
    this.sharing = new SharedPages(typesetter, filler.labels, game.isSolo(), options, footer);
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
    return new SheetPrinter(game, options, typesetter, footer, null).sheets();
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
        seat == null ? SheetChoice.of(all, options.only()) : filler.plan.forPlayer(all, seat);
    List<PlannedSheet> held = seat == null ? all : picked;
    List<FilledSheet> pages = new ArrayList<>();
    List<PlannedSheet> apart = new ArrayList<>(options.only().isEmpty() ? List.of() : picked);
    for (FilledSheet page : shared(held, picked)) {
      if (picked.contains(page.lead())) {
        pages.add(page);
        apart.removeAll(page.parts());
      }
    }
    // A sheet that is asked for without the page that it is on has a page to itself.
    apart.forEach(planned -> pages.add(fill(planned, false)));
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
        number -> print(pages.get(number - 1)),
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
    List<FilledSheet> filled = new ArrayList<>();
    FilledSheet briefed = rulesWithBriefing(own);
    if (briefed != null) {
      filled.add(briefed);
      waiting.removeAll(briefed.parts());
    }
    while (!waiting.isEmpty()) {
      PlannedSheet next = waiting.remove(0);
      PlannedSheet record =
          waiting.stream().filter(other -> isRecordOf(next, other)).findFirst().orElse(null);
      FilledSheet sheet = fill(next, record != null);
      if (record != null) {
        waiting.remove(record);
        sheet = sheet.followedBy(fill(record, true), sheet);
      }
      filled.add(sheet);
    }
    return filled.size() == 1
        ? filled
        : sharing.pages(filled.stream().map(sharing::measure).toList());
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
    String family = planned.family().word() + ".ftl";
    Sheet own = planned.own();
    return (own == null || !(own.replace() || own.landscape() || planned.isCutOut()))
        && Stream.of(planned.name() + ".ftl", family, "parts/" + family)
            .noneMatch(templates::isChanged);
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
  private @Nullable FilledSheet rulesWithBriefing(List<PlannedSheet> own) {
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
    FilledSheet both = fill(rules, true);
    boolean alone = game.scenario().rules().isEmpty() && game.scenario().victory() == null;
    return alone || sharing.fits(both, options.get(PrintOption.SHORT) ? 0 : GOOD_SIZE)
        ? new FilledSheet(
            rules,
            List.of(rules, briefing),
            both.views(),
            both.markup(),
            both.holder(),
            both.secret())
        : null;
  }

  /**
   * A sheet is {@code paired} if it is the rules with the briefing, or a roster or record with the
   * other.
   */
  private FilledSheet fill(PlannedSheet planned, boolean paired) {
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

  private PrintedSheet print(FilledSheet sheet) {
    PlannedSheet lead = sheet.lead();
    Element markup = sheet.markup();
    try {
      return new PrintedSheet(
          lead.name(),
          sheet.parts().stream().map(PlannedSheet::name).toList(),
          markup.has("title") ? markup.get("title") : filler.title(lead, sheet.views().get(0)),
          sheet.holder(),
          filler.holderName(sheet.holder(), sheet.views().get(0)),
          sheet.secret(),
          sheet.parts().stream().anyMatch(PlannedSheet::isCutOut),
          List.copyOf(pages(sheet)),
          new SheetSource(markup, sheet),
          sheet.views().stream().flatMap(view -> view.wording.doubts.stream()).toList());
    } catch (LayoutException e) {
      String template = templates.choose(lead.name() + ".ftl", lead.printedAs().word() + ".ftl");
      throw LayoutErrors.of(e, lead, sheet.views(), templates.place(template));
    }
  }

  /** Cards with backs that fold may take fewer pages sideways. */
  private List<Page> pages(FilledSheet sheet) {
    List<Page> pages = typesetter.set(sheet.markup(), sheet);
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

  /** What every template is given. Spare room is left bare, so the last two are false and empty. */
  public record Common(
      Masthead sheet,
      List<Block> sections,
      List<Reinforcements> arrivals,
      boolean room,
      List<Grid> reminders) {}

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

  /** One player's own copies. */
  public static List<PrintedSheet> print(
      Game game, PrintOptions options, Typesetter typesetter, Seat seat) {
    return new SheetPrinter(game, options, typesetter, FooterStyle.KIT, seat).sheets();
  }
}
