package muster.sheet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.dice.Fraction;
import muster.drawing.Draughtsman;
import muster.generate.Board;
import muster.generate.Game;
import muster.layout.LayoutException;
import muster.layout.Page;
import muster.layout.Typesetter;
import muster.model.Audience;
import muster.model.Look;
import muster.model.Name;
import muster.model.Scenario;
import muster.model.Sheet;
import muster.odds.Odds;
import muster.sheet.data.Block;
import muster.sheet.data.Content;
import muster.sheet.data.Grid;
import muster.sheet.data.Inset;
import muster.sheet.data.Masthead;
import muster.sheet.template.Templates;
import muster.sheet.text.Distances;
import muster.sheet.text.Labels;
import muster.source.InputException;
import muster.source.Limit;
import muster.work.InOrder;
import org.jspecify.annotations.Nullable;

/** Makes the sheets of one game. */
public final class Press {
  private static final int MOST_COLUMNS = 4;

  private final Game game;
  private final PrintOptions options;
  private final Typesetter typesetter;
  private final Draughtsman draughtsman;
  private final Labels labels;
  private final Distances distances;
  private final Odds odds;
  private final Templates templates;
  private final Contents contents;
  private final Imprint imprint;
  private boolean sharingTried;
  private @Nullable PrintedSheet shared;

  private Press(Game game, PrintOptions options, Typesetter typesetter, Imprint imprint) {
    this.imprint = imprint;
    this.game = game;
    this.options = options;
    this.typesetter = typesetter;
    this.draughtsman = new Draughtsman(typesetter, Colours.ofSides(game.scenario()));
    Look look = game.scenario().look();
    this.labels = new Labels(look == null ? Map.of() : look.labels());
    Fraction own = game.board() == null ? Fraction.ONE : game.board().scale();
    this.distances = new Distances(options.units(), options.scale().times(own));
    this.odds = new Odds(game.recipe().scenario(), game.options(), game.recipe().host());
    this.templates = Templates.of(options.templates());
    this.contents = new Contents(game);
  }

  /**
   * The sheets that the options pick, ordered by holder.
   *
   * @throws InputException if one can't be printed
   */
  public static List<PrintedSheet> print(Game game, PrintOptions options, Typesetter typesetter) {
    return print(game, options, typesetter, Imprint.KIT);
  }

  /** The same, for a kit or for a book. */
  public static List<PrintedSheet> print(
      Game game, PrintOptions options, Typesetter typesetter, Imprint imprint) {
    return new Press(game, options, typesetter, imprint).sheets();
  }

  /** The schedules and slips of the secret sheets, as they are printed there. */
  public static List<Sealed> sealed(Game game, PrintOptions options, Typesetter typesetter) {
    Press press = new Press(game, options, typesetter, Imprint.KIT);
    return press.contents.orders().stream().flatMap(order -> press.sealed(order).stream()).toList();
  }

  private List<Sealed> sealed(Order order) {
    View view = view(order);
    if (!isSecret(order, view)) {
      return List.of();
    }
    String title = masthead(order, view, false).title();
    return Sealed.among(order.sections(), title, view, new Blocks(view, contents.placings()));
  }

  private View view(Order order) {
    Gallery gallery = new Gallery(game.recipe().scenario().sources(), draughtsman);
    return new View(game, order.holder(), labels, distances, odds, gallery);
  }

  private List<PrintedSheet> sheets() {
    List<Order> orders = Selection.of(contents.orders(), options.only());
    List<PrintedSheet> sheets = new ArrayList<>();
    Set<String> files = new HashSet<>();
    InOrder.run(
        orders.size(),
        number -> printed(orders.get(number - 1), orders),
        made ->
            made.ifPresent(
                sheet -> {
                  sheets.add(sheet.getValue());
                  name(sheet.getValue(), sheet.getKey(), files);
                }));
    if (sheets.isEmpty()) {
      throw new InputException(
          game.scenario().span(), "every sheet has been dropped", "Take when: no off one of them.");
    }
    return List.copyOf(sheets);
  }

  /** Nothing for a briefing that shares the rules' page. */
  private Optional<Map.Entry<Order, PrintedSheet>> printed(Order order, List<Order> picked) {
    boolean sharing = order.family() == Family.RULES || order.family() == Family.BRIEFING;
    PrintedSheet both = sharing ? shared(picked) : null;
    return both != null && order.family() == Family.BRIEFING
        ? Optional.empty()
        : Optional.of(Map.entry(order, both == null ? print(order, false) : both));
  }

  private synchronized @Nullable PrintedSheet shared(List<Order> picked) {
    if (!sharingTried) {
      shared = rulesWithBriefing(picked);
      sharingTried = true;
    }
    return shared;
  }

  private static void name(PrintedSheet sheet, Order order, Set<String> files) {
    for (int i = 0; i < sheet.pages().size(); i++) {
      if (!files.add(sheet.fileName(i))) {
        throw new InputException(
            order.span(),
            "two sheets would both have the file " + sheet.fileName(i),
            "A long sheet continues as name-2.pdf. Give the other a name with no number at its end.");
      }
    }
    Limit.PAGES.check(files.size(), order.span(), "Roll less, or print some sheets with --only.");
  }

  /** The two on one page, if the author hasn't parted them and they can be read there with ease. */
  private @Nullable PrintedSheet rulesWithBriefing(List<Order> picked) {
    Order rules = picked.stream().filter(o -> o.family() == Family.RULES).findFirst().orElse(null);
    if (rules == null
        || rules.isReplaced()
        || !rules.holder().equals(Audience.EVERYONE)
        || options.only().stream().map(Selection::word).anyMatch(Family.BRIEFING.word()::equals)
        || contents.orders().stream()
            .noneMatch(o -> o.family() == Family.BRIEFING && o.own() == null)) {
      return null;
    }
    PrintedSheet both = print(rules, true);
    boolean alone = game.scenario().rules().isEmpty() && game.scenario().victory() == null;
    return alone || (both.pages().size() == 1 && Legibility.isEasy(both.pages().get(0)))
        ? both
        : null;
  }

  private PrintedSheet print(Order order, boolean briefed) {
    View view = view(order);
    Masthead masthead = masthead(order, view, briefed);
    List<Block> sections = new Blocks(view, contents.placings()).of(order.sections());
    Content content = order.isReplaced() ? new Content.Bare() : content(order, view, briefed);
    Family family = content instanceof Content.Bare ? Family.SHEET : order.family();
    String template = templates.choose(order.name() + ".ftl", family.word() + ".ftl");
    Function<Common, String> fill =
        common -> templates.fill(template, List.of(common, content), labels.all());
    try {
      String markup = fill.apply(new Common(masthead, sections, false, null, List.of()));
      List<Page> pages = typesetter.set(markup, view.gallery);
      Page last = pages.get(pages.size() - 1);
      if (!order.isCutOut() && Legibility.hasRoom(last)) {
        Filler filler = new Filler(order, view, contents, Legibility.room(last));
        String withLines =
            fill.apply(new Common(masthead, sections, true, filler.inset(), filler.reminders()));
        List<Page> lined = typesetter.set(withLines, view.gallery);
        if (lined.size() == pages.size()) {
          markup = withLines;
          pages = lined;
        }
      }
      return new PrintedSheet(
          order.name(),
          masthead.title(),
          order.holder(),
          masthead.holder(),
          !masthead.secret().isEmpty(),
          order.isCutOut(),
          pages,
          new Copy(markup, view.gallery));
    } catch (LayoutException e) {
      throw Faults.of(e, order, view, templates.place(template));
    }
  }

  /**
   * The variables that every template has. The last three are for a page that was left part bare.
   */
  public record Common(
      Masthead sheet,
      List<Block> sections,
      boolean room,
      @Nullable Inset inset,
      List<Grid> reminders) {}

  private Content content(Order order, View view, boolean briefed) {
    UsualSheets usual = new UsualSheets(view, contents);
    return switch (order.family()) {
      case RULES -> usual.rules(briefed);
      case BRIEFING -> usual.briefing();
      case ROSTER -> usual.roster(order.subject());
      case RECORD -> usual.record(order.subject());
      case NOTES -> usual.notes();
      case SETUP, UMPIRE -> usual.setup(order.subject());
      case MAP -> new Content.Chart(Maps.onSheet(view));
      case COUNTERS -> new CounterSheet(view, draughtsman, options.paper()).content();
      case WORKSHEET -> Handovers.worksheet(view);
      case ONWARD -> Handovers.onward(view);
      case SHEET -> new Content.Bare();
    };
  }

  private Masthead masthead(Order order, View view, boolean briefed) {
    Scenario scenario = game.scenario();
    Sheet own = order.own();
    int columns = own == null || own.columns() == null ? 0 : own.columns();
    if (own != null && own.columns() != null && (columns < 1 || columns > MOST_COLUMNS)) {
      throw new InputException(
          order.span(), "a sheet can't have " + columns + " columns", "Give a number from 1 to 4.");
    }
    String holder = view.nameOf(order.holder());
    boolean umpire = order.holder().equals(Audience.UMPIRE);
    boolean knowsAll =
        switch (imprint) {
          case KIT -> umpire || !view.names.hasSecrets();
          // A host's facts are reprinted from game.json, which a book doesn't have.
          case BOOK -> umpire && game.recipe().host().words().isEmpty();
          case BLANK -> false;
        };
    return new Masthead(
        order.name(),
        own != null && own.title() != null ? view.wording.title(own.title()) : title(order, view),
        scenario.title(),
        view.wording.title(Objects.requireNonNullElse(scenario.subtitle(), "")),
        view.wording.title(Objects.requireNonNullElse(scenario.credit(), "")),
        holder,
        isSecret(order, view) ? labels.get("secret") : "",
        imprint == Imprint.BLANK
            ? labels.get("hand_code")
            : labels.get("code", "code", game.code()),
        knowsAll ? Reprint.of(game.recipe(), labels) : "",
        view.gallery.hang(scenario.look() == null ? null : scenario.look().logo()),
        own != null && own.landscape(),
        columns,
        order.family() == Family.RULES && !briefed);
  }

  private String title(Order order, View view) {
    if (order.family() == Family.SHEET) {
      return game.scenario().sheets().keySet().stream()
          .filter(name -> Contents.fileName(name.key()).equals(order.name()))
          .map(name -> Name.of(name.typed().replace('-', ' ')).title())
          .findFirst()
          .orElse(labels.get("title_umpire"));
    }
    String label = "title_" + order.family().word();
    return switch (order.family()) {
      case ROSTER, RECORD, MAP, SETUP ->
          order.subject().equals(Audience.EVERYONE)
              ? labels.get(label)
              : labels.get(label + "_of", "side", view.nameOf(order.subject()));
      default -> labels.get(label);
    };
  }

  /** Whether its holder knows something that others don't, or its author says whom it is for. */
  private boolean isSecret(Order order, View view) {
    if (order.holder().equals(Audience.EVERYONE)) {
      return false;
    }
    if (order.own() != null && order.own().audience() != null) {
      return true;
    }
    Board board = view.game.board();
    return (order.holder().equals(Audience.UMPIRE) && view.names.hasSecrets())
        || Stream.concat(
                view.game.values().keySet().stream(),
                board == null ? Stream.empty() : board.values().keySet().stream())
            .anyMatch(name -> !view.names.audience(name).equals(Audience.EVERYONE));
  }
}
