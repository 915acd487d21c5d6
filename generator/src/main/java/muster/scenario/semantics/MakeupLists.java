package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.source.NearMiss;
import muster.source.Span;

/** A unit's make-up as people list it, and as a game stores it. */
public final class MakeupLists {
  private final Map<Name, Integer> wanted;
  private final Set<Name> found = new HashSet<>();

  private MakeupLists(Map<Name, Integer> wanted) {
    this.wanted = wanted;
  }

  /**
   * A unit with these models and upgrades. Whatever a choice then has too many of makes way. One of
   * a catalogue is left for its army to fit out.
   */
  public static UnitType asked(
      UnitType type, Map<Name, Integer> models, List<Name> upgrades, Span span) {
    Map<Name, Integer> wanted = new LinkedHashMap<>(models);
    upgrades.forEach(upgrade -> wanted.merge(upgrade, 1, Integer::sum));
    if (wanted.isEmpty() || type.isListed()) {
      return type;
    }
    MakeupLists list = new MakeupLists(wanted);
    Makeup made = list.inside(type.makeup(), type.makeup());
    for (Name name : wanted.keySet()) {
      if (!list.found.contains(name)) {
        boolean elsewhere =
            made.part()
                .all()
                .anyMatch(part -> part.name().equals(name) && part.options().isEmpty());
        String why = elsewhere ? ", with the others that it has taken" : "";
        throw name.error(
            type.name() + " has no model or upgrade called " + name.typed() + why,
            NearMiss.hint(name.span(), name.typed(), names(made).distinct().toList()));
      }
    }
    Optional<String> fault = made.fault();
    if (fault.isPresent()) {
      throw span.error("this " + type.name() + " " + fault.get(), "Change its models or upgrades.");
    }
    return type.with(made);
  }

  private static Stream<String> names(Makeup holder) {
    return holder.offered().stream()
        .flatMap(
            part ->
                Stream.concat(
                    Stream.of(part.part().name().typed()),
                    part.count() > 0 ? names(part) : Stream.empty()));
  }

  private Makeup inside(Makeup holder, Makeup owner) {
    Makeup made = holder;
    Set<Integer> named = new HashSet<>();
    for (int i = 0; i < holder.inside().size(); i++) {
      Makeup inner = holder.inside().get(i);
      Name qualified = Name.of(owner.part().name().typed() + ": " + inner.part().name().typed());
      Name name = wanted.containsKey(qualified) ? qualified : inner.part().name();
      if (!inner.isChoice() && wanted.containsKey(name)) {
        found.add(name);
        named.add(i);
        inner = inner.counting(wanted.get(name));
      }
      if (inner.isChoice() || inner.count() > 0) {
        inner = inside(inner, inner.isChoice() ? owner : inner);
      }
      made = made.with(i, inner);
    }
    for (int i = made.inside().size() - 1; made.isChoice() && i >= 0; i--) {
      Makeup other = made.inside().get(i);
      int over = made.number() - made.max();
      if (!named.contains(i) && !other.isChoice() && over > 0) {
        made = made.with(i, other.counting(Math.max(other.min(), other.count() - over)));
      }
    }
    return made;
  }

  /** The counts that differ from the usual, by the names that {@link #asked} reads. */
  public static Map<String, Integer> changes(Makeup made, Makeup usual, String owner) {
    Map<String, Integer> changes = new LinkedHashMap<>();
    for (int i = 0; i < made.offered().size(); i++) {
      Makeup part = made.offered().get(i);
      String name = part.part().name().typed();
      if (part.count() != usual.offered().get(i).count()) {
        changes.put(owner + ": " + name, part.count());
      }
      changes.putAll(part.count() == 0 ? Map.of() : changes(part, usual.offered().get(i), name));
    }
    return changes;
  }

  /** The parts taken, each with its name, its count and any make-up of its own. */
  static Value stored(Makeup holder) {
    List<Value> parts = new ArrayList<>();
    for (Makeup part : holder.taken()) {
      List<Value> own = List.of(Value.of(part.part().name().typed()), Value.of(part.count()));
      Value.Entry entry = Value.Entry.of(List.of("name", "count"), own);
      parts.add(part.taken().isEmpty() ? entry : entry.with(Map.of("makeup", stored(part))));
    }
    return Value.of(parts);
  }

  /** What {@link #stored} was made from. */
  static Makeup restored(Makeup holder, Value stored) {
    Makeup made = holder;
    for (int i = 0; i < holder.inside().size(); i++) {
      Makeup inner = holder.inside().get(i);
      made = made.with(i, inner.isChoice() ? restored(inner, stored) : counted(inner, stored));
    }
    return made;
  }

  private static Makeup counted(Makeup part, Value stored) {
    for (Value item : Expect.items(stored)) {
      if (item instanceof Value.Entry entry
          && entry.text("name").equals(part.part().name().typed())) {
        int count = Expect.whole(entry.get("count"), Span.NOWHERE);
        return restored(part.counting(count), entry.get("makeup"));
      }
    }
    return part.counting(0);
  }
}
