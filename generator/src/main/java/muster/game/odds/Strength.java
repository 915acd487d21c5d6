package muster.game.odds;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import muster.game.Game;
import muster.language.dice.Fraction;
import muster.language.expr.Ordering;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.semantics.FieldedUnit;

/**
 * What one side has in one game.
 *
 * @param arrivals by the title of each generated list whose entries have a {@code side}: the total
 *     {@code size} of this side's entries, one without a size counting 1
 */
record Strength(Fraction points, int units, Map<String, Fraction> arrivals) {
  static Strength of(Game game, Name side) {
    Fraction points = Fraction.ZERO;
    int units = 0;
    for (Map.Entry<Name, Force> force : game.scenario().forces().entrySet()) {
      if (side.equals(force.getValue().side())) {
        for (FieldedUnit unit : game.units(force.getKey())) {
          points = points.plus(Objects.requireNonNullElse(unit.points(), Fraction.ZERO));
          units++;
        }
      }
    }
    Map<String, Fraction> arrivals = new LinkedHashMap<>();
    for (Map.Entry<Name, Step> list : game.scenario().generate().entrySet()) {
      if (list.getValue().each().containsKey(Name.of("side"))) {
        Fraction total = Fraction.ZERO;
        for (Value member : game.members(list.getKey())) {
          if (member instanceof Value.Entry entry
              && Ordering.same(Value.of(side.key()), entry.get("side"), side.span())) {
            Fraction size = entry.get("size") instanceof Value.Num n ? n.amount() : Fraction.ONE;
            total = total.plus(size);
          }
        }
        arrivals.put(list.getKey().titleOr(list.getValue().title()), total);
      }
    }
    return new Strength(points, units, arrivals);
  }

  /** Its units and all who arrive. */
  Fraction numbers() {
    return arrivals.values().stream().reduce(Fraction.of(units), Fraction::plus);
  }
}
