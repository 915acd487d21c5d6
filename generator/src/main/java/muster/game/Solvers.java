package muster.game;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import muster.game.cargo.Stowage;
import muster.game.ground.placement.Piece;
import muster.game.ground.placement.Placed;
import muster.language.expr.Value;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;

/**
 * The searches that rolling calls on: buying, placing and loading. Unlike dice, they may improve
 * from one release to the next. So a game saved in format 1, which lacks types and outlines, is
 * rolled with the answers in its file.
 */
public interface Solvers {
  /** Raise this whenever a search starts to give another answer for the same seed. */
  int EDITION = 4;

  Solvers TODAYS = new Solvers() {};

  /** Whether zones are curved, and lines have their usual widths. In format 1 they weren't. */
  default boolean curves() {
    return true;
  }

  /** What a force buys, besides the {@code fixed} number of units that it starts with. */
  default List<UnitType> buy(
      String force, int fixed, UnitTypes units, Supplier<List<UnitType>> search) {
    return search.get();
  }

  /** Where each entry goes, if anywhere. {@code path} names the dice of the first. */
  default List<Optional<Placed>> place(
      String source,
      String path,
      List<Value.Entry> entries,
      Supplier<List<Piece>> pieces,
      Supplier<List<Optional<Placed>>> search) {
    return search.get();
  }

  /** What becomes of each lot. {@code carriers} has the label of each hold's unit. */
  default List<Stowage> load(
      String source, String path, int lots, List<String> carriers, Supplier<List<Stowage>> search) {
    return search.get();
  }

  /** Whether a try at a value with {@code reroll_until} is the one to keep. */
  default boolean keeps(String source, Value value, BooleanSupplier test) {
    return test.getAsBoolean();
  }
}
