package muster.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.game.Game;
import muster.game.Seat;
import muster.page.Mark;
import muster.page.Page;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;
import muster.page.markup.RulingNumbers;
import muster.plumbing.InOrder;
import muster.scenario.model.Audience;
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
    List<PlannedSheet> whole = filler.plan.sheets();
    List<PlannedSheet> all =
        options.get(PrintOption.SHORT)
            ? SheetChoice.brief(whole, game.scenario())
            : SheetChoice.full(whole, options.only());
    List<PlannedSheet> picked =
        seat == null ? SheetChoice.of(all, options.only()) : filler.plan.forPlayer(all, seat);
    if (picked.isEmpty() && seat != null) {
      return List.of();
    }
    List<PrintedSheet> sheets = new ArrayList<>();
    Set<String> files = new HashSet<>();
    List<String> order = picked.stream().map(PlannedSheet::name).toList();
    List<PlannedSheet> rest = picked.stream().filter(planned -> !mayShare(planned)).toList();
    InOrder.run(
        1 + rest.size(),
        job -> job == 1 ? sharing(picked) : List.of(print(rest.get(job - 2), false)),
        made -> {
          made.forEach(sheet -> name(sheet, picked.get(order.indexOf(sheet.name())).span(), files));
          sheets.addAll(made);
        });
    sheets.sort(Comparator.comparingInt(sheet -> order.indexOf(sheet.name())));
    if (sheets.isEmpty()) {
      throw new InputException(
          game.scenario().span(), "every sheet has been dropped", "Take when: no off one of them.");
    }
    return List.copyOf(sheets);
  }

  private static boolean mayShare(PlannedSheet planned) {
    return planned.family() == SheetFamily.RULES || planned.family() == SheetFamily.BRIEFING;
  }

  /** The rules and the briefing, as one sheet or as two. */
  private List<PrintedSheet> sharing(List<PlannedSheet> picked) {
    PrintedSheet both = rulesWithBriefing(picked);
    return both != null
        ? List.of(both)
        : picked.stream().filter(SheetPrinter::mayShare).map(one -> print(one, false)).toList();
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
  private @Nullable PrintedSheet rulesWithBriefing(List<PlannedSheet> picked) {
    PlannedSheet rules =
        picked.stream().filter(o -> o.printedAs() == SheetFamily.RULES).findFirst().orElse(null);
    if (rules == null
        || !rules.holder().equals(Audience.EVERYONE)
        || options.only().stream().anyMatch(typed -> SheetChoice.word(typed).equals("briefing"))
        || filler.plan.sheets().stream()
            .noneMatch(o -> o.family() == SheetFamily.BRIEFING && o.own() == null)) {
      return null;
    }
    PrintedSheet both = print(rules, true);
    boolean alone = game.scenario().rules().isEmpty() && game.scenario().victory() == null;
    return alone || (both.pages().size() == 1 && isEasy(both.pages().get(0))) ? both : null;
  }

  /** Whether its body is of a good size. Tables and small print may be most of a page. */
  private static boolean isEasy(Page page) {
    int all = 0;
    int large = 0;
    for (Mark.Text run : page.all(Mark.Text.class)) {
      all += run.text().length();
      large += run.size() >= GOOD_SIZE ? run.text().length() : 0;
    }
    return 3 * large >= all;
  }

  private PrintedSheet print(PlannedSheet planned, boolean briefed) {
    HolderView view = filler.view(planned.holder());
    Masthead masthead = filler.masthead(planned, view, briefed);
    List<Block> sections = Block.of(planned.sections(), view);
    Content content = filler.content(planned, view, briefed);
    SheetFamily family = content instanceof Content.Bare ? SheetFamily.SHEET : planned.family();
    String template = templates.choose(planned.name() + ".ftl", family.word() + ".ftl");
    Common common = new Common(masthead, sections, Reinforcements.of(view), false, List.of());
    try {
      Element written = templates.sheet(template, List.of(common, content), filler.labels.all());
      Element markup =
          new UsualSheets(view)
              .footnoted(
                  RulingNumbers.gathered(written), RulingNumbers.in(written), filler.rulings);
      return new PrintedSheet(
          planned.name(),
          masthead.title(),
          planned.holder(),
          masthead.holder(),
          !masthead.secret().isEmpty(),
          planned.isCutOut(),
          List.copyOf(pages(markup, planned, view)),
          new SheetSource(markup, view.artwork),
          List.copyOf(view.wording.doubts));
    } catch (LayoutException e) {
      throw LayoutErrors.of(e, planned, view, templates.place(template));
    }
  }

  /** Cards with backs that fold may take fewer pages sideways. */
  private List<Page> pages(Element markup, PlannedSheet planned, HolderView view) {
    List<Page> pages = typesetter.set(markup, view.artwork);
    boolean folding =
        planned.isOnlyDecks()
            && !options.get(PrintOption.DUPLEX)
            && planned.sections().stream()
                .anyMatch(section -> section.cards() != null && section.cards().back() != null);
    try {
      List<Page> sideways =
          folding && pages.size() > 1
              ? typesetter.set(markup.with("orientation", "landscape"), view.artwork)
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

  /** The article that opens a game's chapter in a book. */
  public static ChapterArticle article(Game game, PrintOptions options, Typesetter typesetter) {
    SheetFiller filler = new SheetFiller(game, options, typesetter, FooterStyle.BOOK, false, null);
    HolderView view = filler.view(Audience.EVERYONE);
    UsualSheets usual = new UsualSheets(view);
    return new ChapterArticle(usual.glance(), usual.article(), usual.symbol(), view.artwork);
  }

  /** One player's own copies. */
  public static List<PrintedSheet> print(
      Game game, PrintOptions options, Typesetter typesetter, Seat seat) {
    return new SheetPrinter(game, options, typesetter, FooterStyle.KIT, seat).sheets();
  }
}
