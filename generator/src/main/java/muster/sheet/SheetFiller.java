package muster.sheet;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seat;
import muster.game.odds.Odds;
import muster.language.dice.Fraction;
import muster.page.Rgb;
import muster.page.drawing.Drawings;
import muster.page.layout.Typesetter;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.semantics.Colours;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.campaign.CampaignSheet;
import muster.sheet.content.Content;
import muster.sheet.content.CounterSheet;
import muster.sheet.content.Handovers;
import muster.sheet.content.HolderView;
import muster.sheet.content.Maps;
import muster.sheet.content.Reprint;
import muster.sheet.content.SealedSection;
import muster.sheet.content.SheetArtwork;
import muster.sheet.content.UsualSheets;
import muster.sheet.content.map.TableView;
import muster.sheet.data.Masthead;
import muster.sheet.plan.KitPlan;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.prose.Daggers;
import muster.sheet.prose.Distances;
import muster.sheet.prose.Wording;
import org.jspecify.annotations.Nullable;

/** Gathers what a template is given for each sheet of one game. */
final class SheetFiller {
  final Labels labels;
  final KitPlan plan;

  /** In the order of their numbers. */
  final List<Name> rulings;

  private final Game game;
  private final PrintOptions options;
  final Drawings drawings;
  private final Distances distances;
  private final Odds odds;
  private final FooterStyle footer;
  private final boolean trial;

  /** The player for whom the sheets are made, if they are for one. */
  final @Nullable Seat seat;

  /** A {@code trial} works out every value, but sets no Markdown and gives no chances. */
  SheetFiller(
      Game game,
      PrintOptions options,
      Typesetter typesetter,
      FooterStyle footer,
      boolean trial,
      @Nullable Seat seat) {
    this.seat = seat;
    this.game = game;
    this.options = options;
    this.footer = footer;
    this.trial = trial;
    this.drawings = new Drawings(typesetter, Colours.ofSides(game.scenario()));
    this.labels = Labels.of(game.scenario().look());
    Fraction own = game.board() == null ? Fraction.ONE : game.board().scale();
    this.distances =
        new Distances(
            options.get(PrintOption.UNITS).orElse(null), options.get(PrintOption.SCALE).times(own));
    this.odds = new Odds(game.recipe().scenario(), game.options(), game.recipe().host());
    this.plan =
        new KitPlan(
            game, options.get(PrintOption.SHORT), footer != FooterStyle.KIT || seat != null);
    this.rulings = Daggers.inOrder(game.names());
  }

  Stream<SealedSection> sealed(PlannedSheet planned) {
    HolderView view = view(planned.holder());
    return isSecret(planned)
        ? SealedSection.among(planned.sections(), title(planned, view), view).stream()
        : Stream.empty();
  }

  HolderView view(Audience holder) {
    SheetArtwork artwork = new SheetArtwork(game.recipe().scenario().sources(), drawings);
    Wording wording = new Wording(game.scenario(), rulings, distances, labels, trial);
    if (options.get(PrintOption.SHORT)
        && plan.sheets().stream()
            .noneMatch(
                one ->
                    one.family() == SheetFamily.NOTES
                        && one.printed() == PlannedSheet.Printed.ALWAYS)) {
      wording.leaveUnmarked(rulings.stream().filter(game.names()::isPublic).toList());
    }
    return new HolderView(game, holder, labels, wording, odds, artwork, plan, seat);
  }

  Content content(PlannedSheet planned, HolderView view, boolean paired) {
    UsualSheets usual = new UsualSheets(view);
    return switch (planned.printedAs()) {
      case RULES -> usual.rules(paired);
      case BRIEFING -> usual.briefing();
      case ROSTER -> usual.roster(planned.subject(), paired);
      case RECORD -> usual.record(planned.subject(), paired);
      case NOTES -> usual.notes(rulings);
      case SETUP, UMPIRE -> usual.setup(planned.subject());
      case MAP ->
          new Content.Chart(
              Maps.onSheet(view),
              !planned.isPublicMap(),
              options.get(PrintOption.SHORT) || game.isSolo());
      case COUNTERS ->
          new CounterSheet(view, drawings, options.get(PrintOption.PAPER))
              .content(planned.subject());
      case WORKSHEET -> Handovers.worksheet(view);
      case ONWARD -> Handovers.onward(view, footer == FooterStyle.KIT);
      case CAMPAIGN ->
          new CampaignSheet(
                  view, drawings.type.sized(options.get(PrintOption.LARGE_PRINT) ? 11 : 9.5), false)
              .content();
      case SHEET -> new Content.Bare();
    };
  }

  Masthead masthead(PlannedSheet planned, HolderView view, boolean paired) {
    Scenario scenario = game.scenario();
    Sheet own = planned.own();
    int columns = own == null || own.columns() == null ? 0 : own.columns();

    int side = Name.keys(scenario.sides().keySet()).indexOf(planned.holder().key());

    CampaignPlan.Progress campaign = game.recipe().hosting().campaign();
    String whole =
        campaign == null || planned.family() != SheetFamily.CAMPAIGN ? "" : campaign.plan().title();

    return new Masthead(
        planned.name(),
        title(planned, view),
        whole.isEmpty() ? game.title() : whole,
        view.wording.title(
            whole.isEmpty() ? Objects.requireNonNullElse(scenario.subtitle(), "") : ""),
        view.wording.title(Objects.requireNonNullElse(scenario.credit(), "")),
        holderName(planned.holder(), view),
        isSecret(planned) && !game.isSolo() ? labels.get("secret") : "",
        code(planned.holder()),
        recipe(planned.holder()),
        view.artwork.hang(scenario.look() == null ? null : scenario.look().logo()),
        own == null ? isWideMap(planned, view) : own.landscape(),
        columns,
        planned.family() == SheetFamily.RULES && !paired,
        side < 0 ? "" : Rgb.hex(Colours.ofSides(scenario).get(side)),
        planned.isOnlyDecks());
  }

  /**
   * A player's copy of a public sheet has their name only here, so that all the copies can be laid
   * out as one.
   */
  String code(Audience holder) {
    String code =
        labels.get(footer == FooterStyle.BLANK ? "hand_code" : "code", "code", game.code());
    return seat != null && holder.equals(Audience.EVERYONE) ? code + " · " + seat.name() : code;
  }

  /**
   * How to print the game again. It is for the umpire, or for the only reader of a scenario with no
   * sides.
   */
  String recipe(Audience holder) {
    boolean umpire = holder.equals(Audience.UMPIRE);
    boolean sole =
        seat == null
            && game.scenario().sides().isEmpty()
            && !game.names().hasSecrets()
            && game.recipe().hosting().campaign() == null;
    boolean knowsAll =
        switch (footer) {
          case KIT -> umpire || sole;
          // A host's facts are reprinted from game.json, which a book doesn't have.
          case BOOK -> umpire && game.recipe().hasOnlyOptions();
          case BLANK -> false;
        };
    return knowsAll ? Reprint.of(game.recipe(), options.unusual(), labels) : "";
  }

  String holderName(Audience holder, HolderView view) {
    if (holder.equals(Audience.EVERYONE)) {
      return view.nameOf(holder);
    }
    String name = game.isSolo() ? labels.get("solo_player") : view.nameOf(holder);
    return seat == null ? name : seat.name() + " · " + name;
  }

  String title(PlannedSheet planned, HolderView view) {
    if (planned.own() != null && planned.own().title() != null) {
      return view.wording.title(planned.own().title());
    } else if (planned.family() == SheetFamily.SHEET) {
      return game.scenario().sheets().keySet().stream()
          .filter(name -> FileNames.of(name.key()).equals(planned.name()))
          .map(name -> Name.of(name.typed().replace('-', ' ')).title())
          .findFirst()
          .orElse(labels.get("title_umpire"));
    }
    String label = "title_" + planned.family().word();
    return switch (planned.family()) {
      case ROSTER, RECORD, MAP, SETUP ->
          planned.subject().equals(Audience.EVERYONE)
              ? labels.get(label)
              : labels.get(label + "_of", "side", view.nameOf(planned.subject()));
      default -> labels.get(label);
    };
  }

  /** Whether its holder knows something that others don't, or its author says whom it is for. */
  boolean isSecret(PlannedSheet planned) {
    Audience holder = planned.holder();
    if (holder.equals(Audience.EVERYONE)) {
      return false;
    }
    return (planned.own() != null && planned.own().audience() != null)
        || (holder.equals(Audience.UMPIRE) && game.names().hasSecrets())
        || Stream.concat(
                game.values().keySet().stream(),
                Stream.ofNullable(game.board()).flatMap(board -> board.values().keySet().stream()))
            .map(game.names()::audience)
            .anyMatch(audience -> !audience.equals(Audience.EVERYONE) && holder.sees(audience));
  }

  /** In a book every page is upright, and large print needs the height for its key. */
  private boolean isWideMap(PlannedSheet planned, HolderView view) {
    return planned.isPublicMap()
        && footer == FooterStyle.KIT
        && !options.get(PrintOption.LARGE_PRINT)
        && planned.sections().isEmpty()
        && view.game.board() != null
        && new TableView(view).liesSideways();
  }
}
