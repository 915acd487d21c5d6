package muster.scenario.semantics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Arrival;
import org.jspecify.annotations.Nullable;

/**
 * One unit in a game. Text that it lacks is empty.
 *
 * @param key that of its type
 * @param type the printed name of its type
 * @param name its own name
 * @param side the key of its side
 * @param points null if it has no price
 * @param entry all of its fields, as expressions see them
 */
public record FieldedUnit(
    String key,
    String type,
    String label,
    String name,
    String side,
    String group,
    List<String> tags,
    @Nullable Fraction points,
    Value.Entry entry) {
  /** The unit that a member of any list is, if it is one. */
  public static Optional<FieldedUnit> in(Value member) {
    return member instanceof Value.Entry entry && !entry.text("unit").isEmpty()
        ? Optional.of(of(entry))
        : Optional.empty();
  }

  /** A member of a force. */
  public static FieldedUnit of(Value member) {
    Value.Entry entry = (Value.Entry) member;
    return new FieldedUnit(
        entry.text("unit"),
        entry.text("type"),
        entry.label(),
        entry.text("name"),
        entry.text("side"),
        entry.text("group"),
        Expect.items(entry.get("tags")).stream().map(Value::shown).toList(),
        entry.get("points") instanceof Value.Num price ? price.amount() : null,
        entry);
  }

  /** Its own name, or else its type's. */
  public String called() {
    return name.isEmpty() ? type : name;
  }

  /** Its key and its tags. */
  public Stream<String> words() {
    return Stream.concat(Stream.of(key), tags.stream());
  }

  /** The boxes that are already crossed on a track. */
  public int lost(Name track) {
    return entry.get("lost") instanceof Value.Entry lost
            && lost.get(track.key()) instanceof Value.Num boxes
        ? boxes.amount().numerator().intValue()
        : 0;
  }

  /** The turn on which it comes on, as one of this force, or 0 if it is there from the start. */
  public int arrives(Force force) {
    return force.hasArrivals() && entry.get(Arrival.TURN) instanceof Value.Num turn
        ? Math.max(0, (int) turn.amount().toDouble())
        : 0;
  }

  /** Their points. A unit with no price counts as one. */
  public static double worth(List<FieldedUnit> units) {
    return units.stream()
        .mapToDouble(unit -> unit.points == null ? 1 : unit.points.toDouble())
        .sum();
  }
}
