package muster.benchmark;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import muster.game.roll.Generator;
import muster.language.dice.Effort;
import muster.language.expr.Expr;
import muster.language.expr.Parser;
import muster.language.expr.Value;
import muster.scenario.resolve.Resolution;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.source.Span;

/** Jobs that buy forces, in a process that is warm. */
final class Buying {
  private Buying() {}

  static Supplier<Cost> fleets(int points) {
    GameSetup dunkirk = Opening.named("dunkirk").set("german_points", "" + points);
    Expr fleet = Parser.parse("german_fleet", Span.NOWHERE);
    Resolution names = dunkirk.recipe().scenario().names().including(fleet);
    return () ->
        Cost.of(
            () -> {
              for (int seed = 0; seed < 20; seed++) {
                Value bought =
                    Generator.sample(
                        dunkirk.seed("" + seed).recipe(),
                        names,
                        fleet,
                        Map.of(),
                        Map.of(),
                        new Effort(Long.MAX_VALUE));
                if (!(bought instanceof Value.Items ships) || ships.items().isEmpty()) {
                  throw new IllegalStateException("no fleet was bought");
                }
              }
            });
  }

  static Supplier<Cost> armies(int points) {
    GameSetup army = Opening.named("army.yaml").set("points", "" + points);
    return () -> Cost.of(() -> IntStream.range(0, 10).forEach(seed -> army.seed("" + seed).roll()));
  }
}
