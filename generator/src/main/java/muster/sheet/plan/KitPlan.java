package muster.sheet.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.game.Seat;
import muster.game.campaign.ResultsSheet;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.expr.Value;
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

  public KitPlan(Game game) {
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
        .forEach(orders::add);
    if (orders.size() > 1
        && scenario.rules().isEmpty()
        && scenario.victory() == null
        && !has(orders, SheetFamily.BRIEFING)) {
      orders.removeIf(o -> o.family() == SheetFamily.RULES && o.own() == null);
    }
    boolean seedIsNowhere =
        names.hasSecrets()
            && orders.stream().noneMatch(o -> o.holder().equals(Audience.UMPIRE) && !o.isCutOut());
    boolean shelfIsNowhere =
        !game.recipe().host().owned().isEmpty()
            && listsFigures()
            && !has(orders, SheetFamily.UMPIRE);
    if (seedIsNowhere || shelfIsNowhere) {
      addUmpiresSheet();
    }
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
      Sheet sheet =
          new Sheet(title, umpire, null, false, List.of(), false, null, List.of(section), start);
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
          scenario.values().stream().anyMatch(value -> names.audience(value.key()).equals(subject))
              || !leftovers.forcesOf(subject).isEmpty()
              || Name.of(subject.key()).in(scenario.sides()).getValue().aim() != null;
      case BRIEFING ->
          (!game.recipe().hosting().story().isEmpty() && !inCampaign)
              || scenario.briefing() != null
              || !leftovers.facts.isEmpty()
              || scenario.sides().values().stream().anyMatch(side -> side.aim() != null);
      case RECORD -> !leftovers.forcesOf(subject).isEmpty();
      case MAP -> game.board() != null && needsMap(game.board(), subject);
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

  /** The umpire may look at a side's map, so needs another only for what no one side knows. */
  private boolean needsMap(Board board, Audience holder) {

    Audience secrecy =
        board
            .features()
            .map(Feature::source)
            .distinct()
            .map(names::audience)
            .filter(holder::sees)
            .reduce(Audience.EVERYONE, Audience::and);
    return holder.equals(Audience.EVERYONE)
        || (secrecy.equals(holder) && !placings.showsMapTo(holder));
  }

  /**
   * The seed, and what a host is short of, have to be on some page, even if the author dropped the
   * umpire's usual one.
   */
  private void addUmpiresSheet() {
    forSeedAlone = true;
    boolean taken = has(orders, SheetFamily.UMPIRE);
    String name = taken ? "umpire-game" : SheetFamily.UMPIRE.word();
    SheetFamily family = taken ? SheetFamily.SHEET : SheetFamily.UMPIRE;
    orders.add(
        new PlannedSheet(name, family, Audience.UMPIRE, Audience.UMPIRE, null, scenario.span()));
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

  /**
   * Everyone has the rules and the map, and the table's first player what else is public. With no
   * umpire, a side's last record has any turn track and score box that its player would lack.
   */
  public List<PlannedSheet> forPlayer(List<PlannedSheet> all, Seat seat) {
    List<PlannedSheet> own = new ArrayList<>(all);
    own.removeIf(sheet -> !isFor(seat, sheet));
    boolean usual =
        own.stream()
            .filter(sheet -> sheet.printedAs() == SheetFamily.RECORD)
            .anyMatch(sheet -> sheet.subject().equals(seat.side()));
    List<PlannedSheet> seen = all.stream().filter(one -> seat.side().sees(one.holder())).toList();
    boolean tracked = seen.stream().anyMatch(sheet -> sheet.has(part -> part.turns() != null));
    Value turns = tracked ? null : game.turns();
    boolean score =
        scenario.victory() != null
            && !scenario.victory().scores().isEmpty()
            && seen.stream().noneMatch(sheet -> sheet.has(Section::score));
    int last =
        IntStream.range(0, own.size())
            .filter(i -> own.get(i).holder().equals(seat.side()) && !own.get(i).isCutOut())
            .max()
            .orElse(-1);
    if (!seat.umpired() && !usual && last >= 0 && (turns instanceof Value.Num || score)) {
      Expr track = turns instanceof Value.Num ? new Expr.Literal(turns, scenario.span()) : null;
      own.set(last, own.get(last).and(Section.keeping(track, score, scenario.span())));
    }
    return own;
  }

  private boolean isFor(Seat seat, PlannedSheet sheet) {
    boolean shared =
        switch (sheet.family()) {
          case RULES, BRIEFING, MAP -> true;
          case COUNTERS -> seat.first() || CounterPlan.hasSide(game, seat.side());
          default -> seat.first();
        };
    return sheet.holder().equals(seat.side())
        || (sheet.holder().equals(Audience.EVERYONE) && shared);
  }
}
