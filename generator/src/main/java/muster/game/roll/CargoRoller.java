package muster.game.roll;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.cargo.Hold;
import muster.game.cargo.Loader;
import muster.game.cargo.Lot;
import muster.game.cargo.Stowage;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Loads a list of lots into a force's holds, and says what became of each. */
final class CargoRoller {
  static Value load(GameRoller roller, Step step, Evaluator evaluator, String source, String path) {
    Expr load = Objects.requireNonNull(step.load());
    Expr onto = Objects.requireNonNull(step.onto());
    List<Value.Entry> entries = entries(load, evaluator);
    List<Value.Entry> carriers =
        entries(onto, evaluator).stream().filter(unit -> capacity(unit, onto) > 0).toList();
    List<Lot> lots = entries.stream().map(entry -> lot(entry, step.match(), load.span())).toList();
    List<Hold> holds = new ArrayList<>();
    for (Value.Entry unit : carriers) {
      UnitType type = roller.units().named(Name.of(FieldedUnit.of(unit).key(), onto.span()));
      holds.add(new Hold(capacity(unit, onto), takes(type), group(unit, step.match())));
    }
    Runnable unsure =
        () ->
            roller.warnings.warning(
                "cargo",
                load.span(),
                "this load is legal, but there are too many ways to pack it to be sure that none lifts more",
                "To be sure, use fewer different sizes of lot, or fewer holds.");
    List<Stowage> stowed =
        roller.solvers.load(
            source,
            path,
            lots.size(),
            carriers.stream().map(Value.Entry::label).toList(),
            () -> Loader.load(lots, holds, evaluator.dice(step.span()), unsure));
    List<Value> loaded = new ArrayList<>();
    for (int i = 0; i < lots.size(); i++) {
      Value carrier = Value.BLANK;
      Value reason = Value.BLANK;
      if (stowed.get(i) instanceof Stowage.Aboard aboard) {
        carrier = carriers.get(aboard.hold()).get("label");
      } else if (stowed.get(i) instanceof Stowage.LeftBehind left) {
        reason = reason(roller, left.reason(), lots.get(i), load.span());
      }
      loaded.add(
          entries.get(i).with(Map.of("carrier", carrier)).with(Map.of("left_behind", reason)));
    }
    return Value.of(loaded);
  }

  private static List<Value.Entry> entries(Expr list, Evaluator evaluator) {
    return Expect.items(evaluator.value(list)).stream()
        .map(item -> Expect.entry(item, list.span()))
        .toList();
  }

  private static int capacity(Value.Entry unit, Expr onto) {
    return unit.get("capacity") instanceof Value.Blank
        ? 0
        : Expect.count(unit.get("capacity"), Limit.BOXES, onto.span());
  }

  /** A lot is of size 1 unless it says, and a unit's kind is the unit's own key. */
  private static Lot lot(Value.Entry entry, @Nullable Name match, Span span) {
    int size =
        entry.get("size") instanceof Value.Blank
            ? 1
            : Expect.count(entry.get("size"), Limit.BOXES, span);
    String kind = entry.text(entry.fields().containsKey("kind") ? "kind" : "unit");
    return new Lot(size, Typing.key(kind), group(entry, match));
  }

  private static String group(Value.Entry entry, @Nullable Name match) {
    return match == null ? "" : Typing.key(entry.get(match.key()).shown());
  }

  private static Set<String> takes(UnitType type) {
    return type.unit().hold() == null
        ? Set.of()
        : Set.copyOf(Name.keys(type.unit().hold().takes()));
  }

  /** Why a lot stays behind. If no unit could ever carry it, that is a warning too. */
  private static Value reason(GameRoller roller, Stowage.Reason reason, Lot lot, Span span) {
    Stream<UnitType> large =
        roller.units().list().stream().filter(type -> type.capacity() >= Math.max(1, lot.size()));
    if (large
        .map(CargoRoller::takes)
        .noneMatch(kinds -> kinds.isEmpty() || kinds.contains(lot.kind()))) {
      String kind = lot.kind().isEmpty() ? "a lot" : lot.kind().replace('_', ' ');
      String message = kind + " of size " + lot.size() + " fits no hold, and is left behind";
      String hint = "Lots are never split. To lift it, give some unit a hold that takes it.";
      roller.warnings.add(Diagnostic.warning("no-hold", span, message, hint).about(kind));
      return new Value.Text("Fits no hold", null, "left_no_hold");
    }
    return new Value.Text(reason.text, null, reason.label);
  }
}
