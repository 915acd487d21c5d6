package muster.game.roll;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import muster.game.cargo.Hold;
import muster.game.cargo.Loader;
import muster.game.cargo.Lot;
import muster.game.cargo.Stowage;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.UnitType;
import muster.source.Diagnostic;
import muster.source.Limit;
import muster.source.Typing;

/** Loads a list of lots into a force's holds, and says what became of each. */
record CargoRoller(GameRoller roller, Step step, Evaluator evaluator) {
  Value load(String source, String path) {
    Expr load = Objects.requireNonNull(step.load());
    Expr onto = Objects.requireNonNull(step.onto());
    List<Value.Entry> entries = entries(load);
    List<Value.Entry> carriers =
        entries(onto).stream().filter(unit -> room(unit.get("capacity"), 0, onto) > 0).toList();
    List<Lot> lots = entries.stream().map(entry -> lot(entry, load)).toList();
    List<Hold> holds = carriers.stream().map(unit -> hold(unit, onto)).toList();
    List<String> labels = carriers.stream().map(Value.Entry::label).toList();
    Supplier<List<Stowage>> search =
        () -> Loader.load(lots, holds, evaluator.dice(step.span()), () -> warnUnsure(load));
    List<Value> loaded = new ArrayList<>();
    for (Stowage stowed : roller.solvers.load(source, path, lots.size(), labels, search)) {
      int i = loaded.size();
      Value carrier =
          stowed instanceof Stowage.Aboard on ? carriers.get(on.hold()).get("label") : Value.BLANK;
      Value why =
          stowed instanceof Stowage.LeftBehind left ? reason(left, lots.get(i), load) : Value.BLANK;
      loaded.add(entries.get(i).with(Map.of("carrier", carrier)).with(Map.of("left_behind", why)));
    }
    return Value.of(loaded);
  }

  private List<Value.Entry> entries(Expr list) {
    List<Value> items = Expect.items(evaluator.value(list));
    return items.stream().map(item -> Expect.entry(item, list.span())).toList();
  }

  private static int room(Value given, int usual, Expr list) {
    return given instanceof Value.Blank ? usual : Expect.count(given, Limit.BOXES, list.span());
  }

  /** A lot is of size 1 unless it says, and a unit's kind is the unit's own key. */
  private Lot lot(Value.Entry entry, Expr load) {
    String kind = entry.text(entry.fields().containsKey("kind") ? "kind" : "unit");
    return new Lot(room(entry.get("size"), 1, load), Typing.key(kind), group(entry));
  }

  private Hold hold(Value.Entry unit, Expr onto) {
    UnitType type = roller.units().named(Name.of(FieldedUnit.of(unit).key(), onto.span()));
    return new Hold(room(unit.get("capacity"), 0, onto), takes(type), group(unit));
  }

  private String group(Value.Entry entry) {
    return step.match() == null ? "" : Typing.key(entry.text(step.match().key()));
  }

  private static Set<String> takes(UnitType type) {
    return Set.copyOf(
        type.unit().hold() == null ? List.of() : Name.keys(type.unit().hold().takes()));
  }

  private void warnUnsure(Expr load) {
    roller.warnings.warning(
        "cargo",
        load.span(),
        "this load is legal, but there are too many ways to pack it to be sure that none lifts more",
        "To be sure, use fewer different sizes of lot, or fewer holds.");
  }

  /** Why a lot stays behind. If no unit could ever carry it, that is a warning too. */
  private Value reason(Stowage.LeftBehind left, Lot lot, Expr load) {
    for (UnitType type : roller.units().list()) {
      boolean taken = takes(type).isEmpty() || takes(type).contains(lot.kind());
      if (taken && type.capacity() >= Math.max(1, lot.size())) {
        return new Value.Text(left.reason().text, null, left.reason().label);
      }
    }
    String kind = lot.kind().isEmpty() ? "a lot" : lot.kind().replace('_', ' ');
    String message = kind + " of size " + lot.size() + " fits no hold, and is left behind";
    String hint = "Lots are never split. To lift it, give some unit a hold that takes it.";
    boolean open =
        roller.names.audience(load).equals(Audience.EVERYONE) && !roller.names.hasDice(load);
    roller.warnings.add(
        Diagnostic.warning("no-hold", load.span(), message, hint).about(kind).publicIf(open));
    return new Value.Text("Fits no hold", null, "left_no_hold");
  }
}
