package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.game.Recipe;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.scenario.model.Scenario;
import muster.scenario.model.Side;
import muster.scenario.model.Takes;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Pick;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.Counter;
import muster.scenario.model.sheets.Ruling;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Victory;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.rules.Proofreader;
import muster.scenario.semantics.Labels;
import muster.sheet.plan.RolledParts;
import muster.source.Report;

/**
 * Rewrites a scenario without anything that is rolled: blanks in the prose, empty grids for forces
 * and lists, and sheets that say how to roll them. The result is a scenario like any other, so it
 * is checked and printed in the usual way, and can't show a roll because it makes none.
 */
public final class ByHandScenario {
  final RolledParts rolled;
  final Labels labels;
  final Directions directions;
  final WriteIns writeIns;

  /** Those that can still be asked. */
  final Map<Name, Question> questions;

  private final Scenario old;

  private ByHandScenario(Recipe recipe) {
    rolled = new RolledParts(recipe.scenario().names());
    old = rolled.scenario;
    labels = Labels.of(old.look());
    directions = new Directions(rolled, labels, new ArrayList<>());
    writeIns = new WriteIns(recipe, labels);
    questions = new LinkedHashMap<>(old.questions());
    questions.values().removeIf(question -> question.expressions().anyMatch(rolled::isUsedBy));
  }

  /**
   * The recipe for the blank sheets of this scenario, with these options. The report gains a
   * warning for each direction that can't be put in a plain sentence.
   */
  public static Recipe of(Recipe recipe, Report report) {
    RolledGround landscape = recipe.scenario().scenario().landscape();
    if (landscape != null) {
      throw landscape
          .span()
          .error(
              "a landscape can't be rolled by hand, so this scenario has no blank sheets",
              "Take out blank, and print several games of it instead.");
    }
    ByHandScenario whole = new ByHandScenario(recipe);
    CheckedScenario checked =
        Proofreader.check(whole.scenario(), recipe.scenario().sources(), Set.of(), new Report());
    report.addAll(Proofreader.unaccepted(whole.old, whole.directions.warnings()));
    HostFacts host = recipe.host();
    Map<Name, List<Pick>> forces = whole.rolled.unrolled(host.forces());
    return new Recipe(
        checked,
        "blank",
        new HostFacts(host.options(), host.units(), host.owned(), Map.of(), forces, Map.of()));
  }

  /** An empty grid for each of these forces that is rolled. */
  List<Section> grids(List<Name> forces, boolean record) {
    List<Section> grids = new ArrayList<>();
    for (Name name : forces.stream().filter(force -> rolled.is(force.key())).toList()) {
      Force force = name.in(old.forces()).getValue();
      grids.add(writeIns.force(name, force, name.titleOr(force.title()), record));
    }
    return grids;
  }

  boolean handsOnRolled() {
    return old.handsOn() != null
        && old.handsOn().forces().values().stream().anyMatch(name -> rolled.is(name.key()));
  }

  static <K, V> Map<K, V> each(Map<K, V> all, UnaryOperator<V> change) {
    Map<K, V> changed = new LinkedHashMap<>(all);
    changed.replaceAll((key, value) -> change.apply(value));
    return changed;
  }

  private Scenario scenario() {
    return new Scenario(
        old.muster(),
        old.title(),
        null,
        old.subtitle(),
        old.credit(),
        old.about(),
        old.imports(),
        old.options(),
        each(
            old.sides(),
            side -> new Side(side.name(), rolled.optional(side.aim()), side.colour(), side.span())),
        old.dice(),
        each(old.tables(), table -> new ByHandTable(this, table).done()),
        each(old.lists(), list -> list.stream().map(item -> item.map(rolled::blanked)).toList()),
        old.names(),
        old.units(),
        old.weapons(),
        old.profiles(),
        each(old.specialRules(), rolled::blanked),
        old.catalogues(),
        rolled.unrolled(old.forces()),
        rolled.unrolled(old.generate()),
        Map.of(),
        old.map() == null || rolled.is("map") ? null : map(old.map()),
        Map.of(),
        Map.of(),
        old.briefing() == null ? null : briefing(old.briefing()),
        null,
        ByHandSection.of(old.rules(), this, null),
        old.victory() == null ? null : victory(old.victory()),
        each(old.rulings(), this::ruling),
        questions,
        new ByHandSheets(this).all(),
        old.counters().stream()
            .filter(one -> !rolled.isUsedBy(one.forEach()))
            .map(this::counter)
            .toList(),
        List.of(),
        old.aids().stream().filter(aid -> aid.expressions().noneMatch(rolled::isUsedBy)).toList(),
        Map.of(),
        old.takes() == null ? null : takes(old.takes()),
        old.handsOn() == null || handsOnRolled() ? null : handsOn(old.handsOn()),
        Map.of(),
        List.of(),
        old.accept(),
        old.look(),
        old.span());
  }

  private Terrain map(Terrain map) {
    Map<Name, Zone> zones = new LinkedHashMap<>();
    for (Map.Entry<Name, Zone> named : map.zones().entrySet()) {
      Name name = named.getKey();
      Zone z = named.getValue();
      if (!rolled.is(name.key())) {
        zones.put(name, z);
      } else if (rolled.isFixed(z)) {
        // A zone that was secret for the sake of its note stays so.
        Name audience = Name.of(rolled.names.audience(name.key()).key(), name.span());
        zones.put(name, z.withoutNote(audience));
      }
    }
    Terrain.EntryPoints points = rolled.is("entry_points") ? null : map.entryPoints();
    Prose note = rolled.optional(map.note());
    return new Terrain(
        map.width(),
        map.depth(),
        map.scale(),
        points,
        zones,
        null,
        map.ground(),
        map.north(),
        map.picture(),
        note,
        map.span());
  }

  private Briefing briefing(Briefing was) {
    return new Briefing(
        rolled.optional(was.situation()),
        rolled.optional(was.setup()),
        rolled.optional(was.bring()),
        ByHandSection.of(was.sections(), this, null),
        was.span());
  }

  private Victory victory(Victory was) {
    List<Victory.Score> scores = new ArrayList<>();
    for (Victory.Score one : was.scores()) {
      Expr points =
          rolled.isUsedBy(one.points()) ? new Expr.Literal(Value.BLANK, one.span()) : one.points();
      scores.add(
          new Victory.Score(one.side(), rolled.blanked(one.each()), points, null, one.span()));
    }
    return new Victory(
        rolled.optional(was.text()), scores, each(was.results(), rolled::blanked), was.span());
  }

  private Ruling ruling(Ruling was) {
    return new Ruling(rolled.optional(was.question()), rolled.blanked(was.ruling()), was.span());
  }

  private Counter counter(Counter was) {
    return new Counter(
        was.forEach(),
        rolled.optional(was.label()),
        rolled.optional(was.caption()),
        was.side(),
        was.size(),
        was.symbol(),
        rolled.optional(was.figures()),
        rolled.optional(was.back()),
        was.audience(),
        was.span());
  }

  private Takes takes(Takes was) {
    Prose text = rolled.optional(was.text());
    return new Takes(was.from(), text, was.options(), rolled.unrolled(was.forces()), was.span());
  }

  private HandsOn handsOn(HandsOn was) {
    Prose text = rolled.optional(was.text());
    return new HandsOn(was.to(), text, was.options(), was.forces(), was.fields(), was.span());
  }
}
