package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import org.jspecify.annotations.Nullable;

/**
 * A unit with its figures worked out and the host's own put in.
 *
 * @param points a number, or blank
 * @param standIn whether the price is still the author's guess
 * @param tracks each a number of boxes, or blank
 * @param listPrice what the author asks for a size that has no price of its own
 * @param capacity the size of its hold; 0 if it has none
 */
public record UnitType(
    String key,
    String name,
    Value points,
    boolean standIn,
    Map<Name, Value> profile,
    List<Value> equipment,
    Map<Name, Value> tracks,
    long listPrice,
    int capacity,
    Unit unit,
    Makeup makeup,
    @Nullable OnRoster onRoster) {

  /** The field by which a unit of a catalogue finds its line on its army's roster. */
  public static final String SELECTION = "roster_selection";

  /**
   * Where a unit of a catalogue stands in its army.
   *
   * @param book has the weapons, profiles and rules that its parts name
   */
  public record OnRoster(String selection, String group, Scenario book) {}

  /** The track that has a box for each model. */
  public static final Name MODELS = Name.of("models");

  /** Whether it has models or upgrades. */
  public boolean hasParts() {
    return !makeup.inside().isEmpty();
  }

  /** With another make-up, and the price that goes with that. */
  public UnitType with(Makeup other) {
    int models = other.models();
    Fraction more = Fraction.of(worth(other, models) - worth(makeup, makeup.models()));
    Value price = points instanceof Value.Num known ? Value.of(known.amount().plus(more)) : points;
    Map<Name, Value> boxes = new LinkedHashMap<>(tracks);
    if (!unit.tracks().containsKey(MODELS) && (models > 0 || tracks.containsKey(MODELS))) {
      boxes.put(MODELS, Value.of(models));
    }
    return changed(price, boxes, other);
  }

  private UnitType changed(Value price, Map<Name, Value> boxes, Makeup parts) {
    return new UnitType(
        key, name, price, standIn, profile, equipment, boxes, listPrice, capacity, unit, parts,
        onRoster);
  }

  /** Whether a catalogue lists it. */
  public boolean isListed() {
    return unit.catalogue() != null;
  }

  /** A unit of a catalogue, as it has been fitted out and priced in its army. */
  public UnitType as(Unit fitted, Value price, OnRoster place) {
    Unit both = unit.madeAs(fitted);
    Makeup parts =
        Makeup.usual(both.whole(new Name(key, Objects.requireNonNull(fitted.name()), unit.span())));
    Map<Name, Value> boxes = new LinkedHashMap<>(tracks);
    boxes.put(MODELS, Value.of(parts.models()));
    Stream<Value> gear = fitted.equipment().stream().map(item -> item.filledWith(List.of()));
    return new UnitType(
        key,
        fitted.name(),
        price,
        standIn,
        profile,
        Stream.concat(equipment.stream(), gear).toList(),
        boxes,
        listPrice,
        capacity,
        both,
        parts,
        place);
  }

  /** What defines the weapons, profiles and rules that it names. */
  public Scenario book(Scenario own) {
    return onRoster == null ? own : onRoster.book;
  }

  /** The key of the unit {@link Name#besides} which those are named there. */
  public String inBook() {
    return onRoster == null ? key : "";
  }

  /** Its points, or 0 if it has none. */
  public long price() {
    return points instanceof Value.Num known ? Math.round(known.amount().toDouble()) : 0;
  }

  /** Some units at whole prices, whose sum is their exact sum rounded up. */
  public static List<UnitType> rounded(List<UnitType> units) {
    List<UnitType> rounded = new ArrayList<>();
    Fraction sum = Fraction.ZERO;
    for (UnitType unit : units) {
      double before = Math.ceil(sum.toDouble());
      sum = sum.plus(unit.points instanceof Value.Num known ? known.amount() : Fraction.ZERO);
      rounded.add(unit.costing((long) (Math.ceil(sum.toDouble()) - before)));
    }
    return rounded;
  }

  /** At another price. */
  public UnitType costing(long price) {
    return price == price() ? this : changed(Value.of(price), tracks, makeup);
  }

  /** Only differences between these mean anything. */
  private long worth(Makeup parts, int models) {
    return parts.price(models) + unit.price().at(models).map(Long::valueOf).orElse(listPrice);
  }

  /** As it is in one entry of a force. */
  public UnitType as(Value.Entry member) {
    return hasParts() ? with(MakeupLists.restored(makeup, member.get("makeup"))) : this;
  }

  /** The fields that a host's own list can't set. */
  public static final List<String> FIXED =
      List.of("unit", "type", "side", "points", "tags", "capacity", "lost", "x", "y", "shape");

  /** Whether this is the unit so named, or has that tag. */
  public boolean is(Name unitOrTag) {
    return key.equals(unitOrTag.key()) || unit.tags().contains(unitOrTag);
  }

  /** As expressions see it. */
  public Value.Entry entry() {
    Map<String, Value> fields = new LinkedHashMap<>();
    fields.put("type", Value.of(name));
    fields.put("unit", Value.of(key));
    fields.put("points", points);
    fields.put("tags", Value.of(unit.tags().stream().map(tag -> Value.of(tag.key())).toList()));
    fields.put("equipment", Value.of(equipment));
    fields.put("capacity", Value.of(capacity));
    if (hasParts()) {
      fields.put("makeup", MakeupLists.stored(makeup));
    }
    if (onRoster != null) {
      fields.put(SELECTION, Value.of(onRoster.selection));
    }
    profile.forEach((field, value) -> fields.put(field.key(), value));
    tracks.forEach((field, value) -> fields.put(field.key(), value));
    return new Value.Entry(fields);
  }

  /** As one of a force, before anything is rolled for it. One that was bought has no line. */
  public Value.Entry entry(Force force, Force.@Nullable Line line) {
    Map<String, Value> more = new LinkedHashMap<>();
    more.put("side", force.side() == null ? Value.BLANK : Value.of(force.side().key()));
    String usual = onRoster == null || onRoster.group.isEmpty() ? null : onRoster.group;
    String group = line == null || line.group() == null ? usual : line.group();
    more.put("group", group == null ? Value.BLANK : Value.of(group));
    more.put("lost", new Value.Entry(Map.of()));
    return entry().with(more);
  }
}
