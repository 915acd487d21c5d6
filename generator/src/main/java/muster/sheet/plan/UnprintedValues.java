package muster.sheet.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.game.Game;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.UnitType;

/** What was rolled but stands on no sheet of its author's, sorted by who is to have it. */
public final class UnprintedValues {
  private static final int MOST_IN_A_LINE = 8;
  private static final Set<String> UNPRINTED =
      Set.of("x", "y", "facing", "shape", "unit", "tags", "lost", UnitType.SELECTION);

  /** The small public values, for the briefing. */
  public final List<Name> facts = new ArrayList<>();

  private final Set<Definition> inTables = new HashSet<>();
  private final Set<Definition> feeding = new HashSet<>();

  private final Map<Audience, List<Name>> values = new HashMap<>();
  private final Map<Audience, List<Name>> ownForces = new HashMap<>();
  private final Map<Audience, List<Name>> hiddenForces = new HashMap<>();

  UnprintedValues(Game game, PlacedSections placings, boolean briefed) {

    Resolution names = game.names();
    for (Map.Entry<Name, Table> table : game.scenario().tables().entrySet()) {
      if (names.isPrinted(new Definition(Meaning.TABLE, table.getKey().key()))) {
        table.getValue().slots().forEach(slot -> inTables.addAll(names.named(slot)));
      }
    }
    for (String name : game.values().keySet()) {
      Definition value = new Definition(Meaning.VALUE, name);
      names.reach(List.of(value)).stream()
          .filter(used -> !used.equals(value))
          .forEach(feeding::add);
    }
    for (Map.Entry<Name, Step> value : game.scenario().generate().entrySet()) {
      Name name = value.getKey();
      Value rolled = game.values().getOrDefault(name.key(), Value.BLANK);
      if (isWorthPrinting(Expect.items(rolled), value.getValue())
          && !isAccountedFor(new Definition(Meaning.VALUE, name.key()), names)) {
        Audience audience = names.audience(name.key());
        boolean fact = briefed && audience.equals(Audience.EVERYONE) && isSmall(rolled);
        (fact ? facts : of(values, audience)).add(name);
      }
    }
    for (Map.Entry<Name, Force> force : game.scenario().forces().entrySet()) {
      Name name = force.getKey();
      Audience side = Audience.of(force.getValue().side());
      Audience audience = names.audience(name.key());
      boolean owned = force.getValue().side() != null && side.sees(audience);
      if (!game.members(name).isEmpty() && (owned || !placings.lists(name))) {
        (side.sees(audience) ? of(ownForces, side) : of(hiddenForces, audience)).add(name);
      }
    }
  }

  /** The fields of some entries that are for reading, in the order first met. */
  public static List<String> fields(List<Value> members, Map<Name, Step> steps) {
    Set<String> fields = new LinkedHashSet<>();
    for (Value member : members) {
      if (member instanceof Value.Entry entry) {
        fields.addAll(entry.fields().keySet());
      }
    }
    fields.removeAll(UNPRINTED);
    Map<Name, Step> hidden = new HashMap<>(steps);
    hidden.values().removeIf(step -> !Boolean.FALSE.equals(step.show()));
    fields.removeIf(field -> hidden.containsKey(Name.of(field)));
    return List.copyOf(fields);
  }

  public List<Name> valuesFor(Audience holder) {
    return values.getOrDefault(holder, List.of());
  }

  /** The forces on a side's own sheets; for everyone, the neutral ones. */
  public List<Name> forcesOf(Audience side) {
    return ownForces.getOrDefault(side, List.of());
  }

  /** The forces that this holder knows of and their own side doesn't. */
  public List<Name> forcesHiddenWith(Audience holder) {
    return hiddenForces.getOrDefault(holder, List.of());
  }

  boolean anyFor(Audience holder) {
    return !valuesFor(holder).isEmpty() || !forcesHiddenWith(holder).isEmpty();
  }

  /** Whether a value fits on a line or two. */
  public static boolean isSmall(Value value) {
    return !(value instanceof Value.Items list)
        || (list.items().size() <= MOST_IN_A_LINE
            && list.items().stream()
                .noneMatch(item -> item instanceof Value.Entry || item instanceof Value.Items));
  }

  /** Whether a sheet or printed table names it, or it is only a step in a sum. */
  private boolean isAccountedFor(Definition value, Resolution names) {
    return inTables.contains(value)
        || names.isPrinted(value)
        || (feeding.contains(value)
            && names.reach(List.of(value)).stream().noneMatch(names::rolls));
  }

  /** What only has a place is on the map already. */
  private static boolean isWorthPrinting(List<Value> members, Step step) {
    return !Boolean.FALSE.equals(step.show())
        && !members.isEmpty()
        && (step.place() == null
            || !Set.of("label", "number").containsAll(fields(members, step.each())));
  }

  private static List<Name> of(Map<Audience, List<Name>> lists, Audience audience) {
    return lists.computeIfAbsent(audience, any -> new ArrayList<>());
  }
}
