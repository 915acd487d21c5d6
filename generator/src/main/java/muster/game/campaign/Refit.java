package muster.game.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.expr.Literals;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitTypes;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Repairs and promotes the survivors of a game. */
public record Refit(ResultsSheet form, Between between) {
  /** A unit's damage is repaired in its favour: half of 3 boxes leaves 1. */
  private Pick repaired(Pick unit) {
    int left = 100 - Between.percent(between.repair());
    Map<Name, Written> lost = new LinkedHashMap<>(unit.lost());
    lost.replaceAll(
        (track, boxes) ->
            new Written("" + UnitTypes.count(boxes, track + " lost") * left / 100, boxes.span()));
    return left == 100 ? unit : unit.changed(unit.name(), lost, unit.with());
  }

  /** With the figures of any rank that this game has earned it, and its highest in its name. */
  private Pick promoted(Name force, Pick unit) {
    Value.Entry was = Survivors.unit(form, force, Name.of(Survivors.labelOf(unit))).entry();
    Map<Name, Written> with = new LinkedHashMap<>(unit.with());
    String name = unit.name();
    List<Map.Entry<Name, Between.Promotion>> ranks = new ArrayList<>(between.promote().entrySet());
    ranks.sort(Comparator.comparingInt(rank -> rank.getValue().after()));
    for (Map.Entry<Name, Between.Promotion> rank : ranks) {
      if (rank.getValue().after() == unit.served()) {
        rank.getValue().with().forEach((field, change) -> change(field, change, was, with));
      }
      if (rank.getValue().after() <= unit.served()) {
        name = ranked(name, was.text("type"), rank.getKey().typed());
      }
    }
    return unit.changed(name, unit.lost(), with);
  }

  /** A unit that lacks the figure, as one of a host's own army may, has only the honour. */
  private static void change(Name field, Written change, Value.Entry was, Map<Name, Written> with) {
    Value figure =
        with.containsKey(field) ? UnitTypes.plain(with.get(field)) : was.get(field.key());
    Value step = UnitTypes.plain(change);
    if (!isStep(change) && was.fields().containsKey(field.key())) {
      with.put(field, change);
    } else if (isStep(change) && figure.kind().equals(step.kind())) {
      with.put(
          field,
          new Written(Operator.PLUS.apply(figure, step, change.span()).shown(), change.span()));
    }
  }

  /** Whether a change is to be added to a figure. */
  private static boolean isStep(Written change) {
    return Typing.plain(change.text()).matches("[-+]\\d.*")
        && Literals.parse(change.text()).isPresent();
  }

  private String ranked(@Nullable String name, String type, String rank) {
    String own = Objects.requireNonNullElse(name, "");
    for (Name lower : between.promote().keySet()) {
      own =
          own.equals(lower.typed() + " " + type) ? "" : own.replace(" (" + lower.typed() + ")", "");
    }
    return own.isEmpty() ? rank + " " + type : own + " (" + rank + ")";
  }

  /**
   * Each force's survivors, promoted, and then any of its units that were waiting; all repaired.
   */
  public Map<Name, List<Pick>> units(Map<Name, List<Pick>> survivors) {
    Map<Name, List<Pick>> all = new LinkedHashMap<>();
    survivors.forEach(
        (force, units) ->
            all.put(
                force,
                units.stream()
                    .map(unit -> unit.served() == 0 ? unit : promoted(force, unit))
                    .toList()));
    form.game()
        .recipe()
        .hosting()
        .kept()
        .forces()
        .forEach(
            (force, units) ->
                all.merge(
                    force,
                    units,
                    (some, more) -> Stream.concat(some.stream(), more.stream()).toList()));
    all.replaceAll((force, units) -> units.stream().map(this::repaired).toList());
    return all;
  }

  /** Those of a force that don't go on. */
  public List<FieldedUnit> lost(Name force, List<Pick> survivors) {
    List<FieldedUnit> gone =
        new ArrayList<>(form.game().units(force.in(form.handsOn().forces()).getValue()));
    for (Pick pick : survivors) {
      pick.label()
          .ifPresent(
              label ->
                  gone.remove(Survivors.unit(form, force, Name.of(label.text(), label.span()))));
    }
    return gone;
  }

  /** The share of a force's points that doesn't go on. */
  public double shareLost(Name force, List<Pick> survivors) {
    double all =
        form.handsOn().forces().containsKey(force) ? FieldedUnit.worth(lost(force, List.of())) : 0;
    return all == 0 ? 0 : FieldedUnit.worth(lost(force, survivors)) / all;
  }

  /** The labels of the units that played or were waiting. */
  public Set<String> labels() {
    Game game = form.game();
    return Stream.concat(
            game.scenario().forces().keySet().stream()
                .flatMap(force -> game.units(force).stream())
                .map(FieldedUnit::label),
            game.recipe().hosting().kept().forces().values().stream()
                .flatMap(List::stream)
                .map(Survivors::labelOf))
        .collect(Collectors.toSet());
  }
}
