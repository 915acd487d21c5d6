package muster.game.forces;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.battlescribe.Fault;
import muster.battlescribe.RosterWriter;
import muster.battlescribe.Selection;
import muster.battlescribe.buying.ArmyBuilder;
import muster.game.ArmyRoster;
import muster.language.expr.Value;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.source.tree.TreeWriter;

/** An army that has been built from a catalogue, as units of a scenario. */
public final class CatalogueArmy {
  private final CatalogueOrder order;
  private final ArmyBuilder.Army army;
  private final RosterWriter writer;
  private final ArmyRoster roster;

  private final Map<String, Selection> bySelection = new HashMap<>();

  /** For the force with this key. */
  public CatalogueArmy(String force, CatalogueOrder order, ArmyBuilder.Army army) {
    this.order = order;
    this.army = army;
    this.writer = new RosterWriter(army.list());
    this.roster = new ArmyRoster(force, writer.roster(order.title()));
  }

  /**
   * One of the units that were asked for, by its place among them, as the army has it. A heading
   * with nothing under it is free.
   */
  public UnitType wished(UnitType type, int index) {
    return army.wished().stream()
        .skip(index)
        .limit(1)
        .filter(unit -> order.type(unit).key().equals(type.key()))
        .flatMap(unit -> typeOf(type, unit).stream())
        .findAny()
        .orElse(type.costing(0));
  }

  /** The other units, by their forces and then as each force lists its categories. */
  public List<UnitType> bought() {
    List<UnitType> bought = new ArrayList<>();
    for (Selection force : army.list().top.forces(true)) {
      List<String> categories =
          force.entry.both("categoryLinks").stream().map(link -> link.get("targetId")).toList();
      force.children().stream()
          .filter(unit -> order.isUnit(unit) && !army.wished().contains(unit))
          .sorted(
              Comparator.comparing(
                      (Selection unit) ->
                          Integer.toUnsignedLong(categories.indexOf(unit.primary())))
                  .thenComparing(unit -> unit.entry.name))
          .forEach(unit -> typeOf(order.type(unit), unit).ifPresent(bought::add));
    }
    return bought;
  }

  private Optional<UnitType> typeOf(UnitType type, Selection unit) {
    Optional<String> selection = roster.selection(writer.id(unit));
    selection.ifPresent(id -> bySelection.put(id, unit));
    return selection.map(id -> roster.typeOf(type, id));
  }

  /** The catalogue's limits that it breaks, in words: all of them, or only those within units. */
  public List<String> faults(boolean all) {
    return army.faults().stream()
        .filter(fault -> (all || fault.isWithinUnit()) && !fault.isOverlooked())
        .map(Fault::wording)
        .distinct()
        .toList();
  }

  /** Its roster, on which these units have their names and labels. */
  public ArmyRoster roster(List<Value> units) {
    for (FieldedUnit unit : units.stream().map(FieldedUnit::of).toList()) {
      Optional.ofNullable(bySelection.get(unit.entry().text(UnitType.SELECTION)))
          .ifPresent(one -> writer.customise(one, unit.name(), unit.label()));
    }
    return roster.written(TreeWriter.xml(writer.roster(order.title())));
  }
}
