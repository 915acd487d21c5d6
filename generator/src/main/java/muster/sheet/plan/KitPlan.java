package muster.sheet.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Evaluator;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Takes;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.resolve.Resolution;
import muster.scenario.rules.SheetNames;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.plan.PlannedSheet.Printed;
import muster.source.Report;
import muster.source.Span;

/** Decides which sheets a game has, who holds each, and what goes where. */
public final class KitPlan {

  private final Game game;
  private final Scenario scenario;
  private final Resolution names;

  public final PlacedSections placings;
  public final UnprintedValues leftovers;
  private final List<PlannedSheet> orders = new ArrayList<>();

  /** Whether the umpire's sheet would be bare but for the seed. */
  private boolean forSeedAlone;

  /** Whose map says how to lay the table. */
  private Audience layer = Audience.EVERYONE;

  /**
   * A {@code brief} kit has only what play needs. One that is {@code apart}, in a book or a
   * player's bundle, has no form for results beside it.
   */
  public KitPlan(Game game, boolean brief, boolean apart) {
    this.game = game;
    this.scenario = game.scenario();
    this.names = game.names();
    Evaluator evaluator = Evaluator.of(game.scope());

    this.placings = new PlacedSections(evaluator, names);
    List<PlannedSheet> possible = possible();
    possible.removeIf(sheet -> sheet.own() != null && !evaluator.holds(sheet.own().when()));
    possible.forEach(this::place);
    this.leftovers = new UnprintedValues(game, placings, has(possible, SheetFamily.BRIEFING));
    possible.stream()
        .filter(planned -> (planned.own() != null || isCalledFor(planned)) && !isAnswered(planned))
        .forEach(planned -> orders.add(planned.needed(printing(planned, brief, apart))));
    orders.removeIf(sheet -> sheet.printed() == Printed.IF_ROOM && !hasRoster(sheet.holder()));
    if (orders.stream().filter(sheet -> sheet.printed() == Printed.ALWAYS).count() > 1
        && scenario.rules().isEmpty()
        && scenario.victory() == null
        && !has(orders, SheetFamily.BRIEFING)) {
      orders.removeIf(o -> o.family() == SheetFamily.RULES && o.own() == null);
    }
    boolean shelfIsNowhere = !game.recipe().host().owned().isEmpty() && listsFigures();
    if (!has(orders, SheetFamily.UMPIRE)
        && (shelfIsNowhere
            || orders.stream()
                .noneMatch(
                    o -> o.holder().equals(Audience.UMPIRE) && o.printed() == Printed.ALWAYS))) {
      forSeedAlone = true;
      orders.add(
          new PlannedSheet(
              SheetFamily.UMPIRE.word(),
              SheetFamily.UMPIRE,
              Audience.UMPIRE,
              Audience.UMPIRE,
              null,
              scenario.span(),
              shelfIsNowhere && !brief ? Printed.ALWAYS : Printed.ON_REQUEST));
    }
    spareThePublicMap(brief);
    List<Audience> holders = new ArrayList<>(List.of(Audience.EVERYONE));
    scenario.sides().keySet().forEach(side -> holders.add(Audience.of(side)));
    holders.add(Audience.UMPIRE);
    orders.sort(
        Comparator.comparingInt((PlannedSheet planned) -> holders.indexOf(planned.holder()))
            .thenComparing(PlannedSheet::family));
  }

  private static boolean has(List<PlannedSheet> sheets, SheetFamily family) {
    return sheets.stream().anyMatch(sheet -> sheet.family() == family);
  }

  /** Everyone's sheets, then each side's, then the umpire's. */
  public List<PlannedSheet> sheets() {
    return Collections.unmodifiableList(orders);
  }

  /** Whether the umpire's usual sheet lists the figures to bring. */
  public boolean listsFigures() {
    return (forSeedAlone || !scenario.bring().isEmpty() || !game.recipe().host().owned().isEmpty())
        && !game.figures().isEmpty()
        && !placings.any(Audience.UMPIRE, Section::figures);
  }

  /** Every usual sheet, wanted or not, and those that the author adds. */
  private List<PlannedSheet> possible() {
    Map<String, PlannedSheet> all = new LinkedHashMap<>();
    Report clashes = new Report();
    new SheetNames().inspect(names, clashes);
    clashes.stopOnErrors();
    Span start = scenario.span().file().span(scenario.span().start(), scenario.span().start());
    for (SheetFamily.Usual usual : SheetFamily.usual(scenario)) {
      Audience holder =
          usual.family() == SheetFamily.COUNTERS
              ? CounterPlan.audience(game).orElse(Audience.EVERYONE)
              : usual.holder();
      all.put(
          usual.name(),
          new PlannedSheet(usual.name(), usual.family(), usual.holder(), holder, null, start));
    }
    for (Audience side : CounterPlan.apart(game)) {
      String name = FileNames.of("counters_" + side.key());
      all.put(name, new PlannedSheet(name, SheetFamily.COUNTERS, side, side, null, start));
    }
    scenario.sheets().forEach((name, sheet) -> add(all, name, sheet));

    List<Name> loose = scenario.looseLookups();
    if (!loose.isEmpty()) {
      List<Name> none = List.of();
      Section section =
          Section.of(null, null, none, none, Section.Rows.NONE, loose, List.of(), start);
      String title = Labels.of(scenario.look()).get("title_lookups");
      Name umpire = Name.of(Audience.UMPIRE.key());
      Sheet sheet = new Sheet(title, umpire, null, false, false, null, List.of(section), start);
      add(all, Name.of(all.containsKey("lookups") ? "lookups_more" : "lookups", start), sheet);
    }
    all.computeIfPresent(
        SheetFamily.COUNTERS.word(), (name, counters) -> namedForHolder(counters, all.keySet()));
    return new ArrayList<>(all.values());
  }

  /** Secret counters say in their file's name whose they are, so that nobody hands them round. */
  private static PlannedSheet namedForHolder(PlannedSheet counters, Set<String> taken) {
    Audience holder = counters.holder();
    if (holder.equals(Audience.EVERYONE)) {
      return counters;
    }
    String name = FileNames.of("counters_" + holder.key());
    name += taken.contains(name) ? "-more" : "";
    return new PlannedSheet(
        name, counters.family(), counters.subject(), holder, counters.own(), counters.span());
  }

  private static void add(Map<String, PlannedSheet> all, Name key, Sheet sheet) {
    String name = FileNames.of(key.key());
    Audience stated = Audience.of(sheet.audience());
    PlannedSheet usual =
        all.getOrDefault(
            name, new PlannedSheet(name, SheetFamily.SHEET, stated, stated, null, key.span()));
    // Counters that show a secret stay secret, whoever they are said to be for.
    Audience holder =
        sheet.audience() == null || usual.family() == SheetFamily.COUNTERS
            ? usual.holder().and(stated)
            : stated;
    all.put(
        name, new PlannedSheet(name, usual.family(), usual.subject(), holder, sheet, key.span()));
  }

  private void place(PlannedSheet planned) {
    Audience knowing = placings.knowing(planned.own() == null ? null : planned.own().when());

    if (planned.printedAs() == SheetFamily.RULES) {
      placings.add(scenario.rules(), planned.holder(), knowing);
    } else if (planned.printedAs() == SheetFamily.BRIEFING && scenario.briefing() != null) {
      placings.add(scenario.briefing().sections(), planned.holder(), knowing);
    }
    placings.add(planned.sections(), planned.holder(), knowing);
  }

  private boolean isCalledFor(PlannedSheet planned) {
    Audience subject = planned.subject();
    boolean inCampaign = game.recipe().hosting().campaign() != null;
    return switch (planned.family()) {
      case RULES, SHEET -> true;
      // A side with a secret always has a sheet, or its having one would tell.
      case ROSTER ->
          hasSecret(subject)
              || !leftovers.forcesOf(subject).isEmpty()
              || Name.of(subject.key()).in(scenario.sides()).getValue().aim() != null;
      case BRIEFING ->
          (!game.recipe().hosting().story().isEmpty() && !inCampaign)
              || scenario.briefing() != null
              || !leftovers.facts.isEmpty()
              || scenario.sides().values().stream().anyMatch(side -> side.aim() != null);
      case RECORD -> !leftovers.forcesOf(subject).isEmpty();
      case MAP ->
          game.board() != null
              && (subject.equals(Audience.EVERYONE) || !placings.showsMapTo(subject));
      case SETUP -> leftovers.anyFor(subject);
      case UMPIRE -> leftovers.anyFor(subject) || listsFigures();
      case WORKSHEET -> scenario.takes() != null;
      case CAMPAIGN -> inCampaign;
      case ONWARD ->
          scenario.handsOn() != null
              || (inCampaign && !ResultsSheet.of(game).handsOn().forces().isEmpty());
      case NOTES -> scenario.rulings().keySet().stream().anyMatch(game.names()::isPublic);
      case COUNTERS -> CounterPlan.audience(game).isPresent();
    };
  }

  /** Play needs every sheet but those for before and after it, the notes and the counters. */
  private Printed printing(PlannedSheet planned, boolean brief, boolean apart) {
    boolean kept =
        !brief
            || scenario.brief().stream()
                .anyMatch(
                    name ->
                        (planned.name() + "-").startsWith(SheetChoice.word(name.typed()) + "-"));
    boolean wanted =
        switch (planned.family()) {
          case NOTES, COUNTERS -> kept;
          case WORKSHEET -> false;
          case ONWARD -> kept && (apart || game.recipe().hosting().campaign() != null);
          case UMPIRE -> kept || planned.own() != null || leftovers.anyFor(planned.subject());
          case MAP ->
              planned.own() != null || planned.isPublicMap() || hasOwnPlaces(planned.subject());
          default -> true;
        };
    boolean small =
        planned.family() == SheetFamily.MAP
            && !planned.subject().equals(Audience.UMPIRE)
            && (!brief || hasSecret(planned.subject()))
            && !game.isSolo();
    return wanted ? Printed.ALWAYS : small ? Printed.IF_ROOM : Printed.ON_REQUEST;
  }

  /** Whether the map has something that is this holder's own secret. */
  boolean hasOwnPlaces(Audience holder) {
    Board board = game.board();
    return board != null
        && board
            .features()
            .map(Feature::source)
            .distinct()
            .map(names::audience)
            .anyMatch(holder::equals);
  }

  private boolean hasRoster(Audience side) {
    return orders.stream()
        .anyMatch(one -> one.family() == SheetFamily.ROSTER && one.holder().equals(side));
  }

  /**
   * The sides' own maps stand in for the public one where that saves a page: for a solo player who
   * has a fuller one, and in a short kit whose sides can't share a page.
   */
  private void spareThePublicMap(boolean brief) {
    List<Audience> sides = scenario.sides().keySet().stream().map(Audience::of).toList();
    List<Audience> mapped =
        sides.stream()
            .filter(
                side ->
                    game.isSolo()
                        ? hasOwnPlaces(side)
                        : brief && hasRoster(side) && hasSecret(side))
            .filter(
                side ->
                    placings.showsMapTo(side)
                        || orders.stream().anyMatch(one -> isMapOf(one, side)))
            .toList();
    if (!mapped.isEmpty()
        && (game.isSolo() || mapped.equals(sides))
        && orders.stream().anyMatch(one -> one.isPublicMap() && one.own() == null)) {
      layer = mapped.get(mapped.size() - 1);
      orders.replaceAll(
          one ->
              one.isPublicMap()
                  ? one.needed(Printed.ON_REQUEST)
                  : mapped.stream().anyMatch(side -> isMapOf(one, side))
                      ? one.needed(Printed.ALWAYS)
                      : one);
    }
  }

  private static boolean isMapOf(PlannedSheet sheet, Audience side) {
    return sheet.family() == SheetFamily.MAP && sheet.subject().equals(side);
  }

  private boolean hasSecret(Audience side) {
    return scenario.values().stream().anyMatch(value -> names.audience(value.key()).equals(side));
  }

  /** Whether this holder's map has the public positions, the terrain to bring and the note. */
  public boolean laysTable(Audience holder) {
    return holder.equals(Audience.EVERYONE) || holder.equals(layer);
  }

  /** Whether a roster has this force, and so has the figures of its types. */
  public boolean rosters(Name force, Audience holder) {
    return placings.any(holder, section -> section.roster().contains(force))
        || orders.stream()
            .anyMatch(
                one ->
                    one.printedAs() == SheetFamily.ROSTER
                        && leftovers.forcesOf(one.subject()).contains(force));
  }

  /** Whether a side has the usual record sheet, with its own score on it. */
  public boolean keepsOwnScore(Audience side) {
    return orders.stream()
        .anyMatch(one -> one.printedAs() == SheetFamily.RECORD && one.subject().equals(side));
  }

  /** Whether it is the worksheet, and the host has given an earlier game's own results. */
  private boolean isAnswered(PlannedSheet planned) {
    Takes takes = scenario.takes();
    HostFacts host = game.recipe().host();
    return planned.family() == SheetFamily.WORKSHEET
        && takes != null
        && (!game.recipe().hosting().story().isEmpty()
            || takes.forces().stream()
                .flatMap(force -> host.forces().getOrDefault(force, List.of()).stream())
                .anyMatch(pick -> pick.label().isPresent()));
  }
}
