package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import muster.language.dice.DiceStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Something to put on the table, and its limits.
 *
 * @param width across its facing; a circle's diameter
 * @param depth along its facing
 * @param facing degrees clockwise from north; rolled if null
 * @param at its centre; rolled if null
 * @param inside it lies wholly in one of these, or has its centre on a line or spot; empty for
 *     anywhere
 * @param away it is strictly further than each of these
 * @param near it is no further than each of these
 * @param apart the least gap to the other pieces that are placed with it
 * @param spread whether it takes its turn in an evenly spaced row with the other such pieces
 */
public record Piece(
    String label,
    DiceStream dice,
    Form form,
    double width,
    double depth,
    @Nullable Double facing,
    @Nullable Point at,
    List<Shape> inside,
    List<Clearance> away,
    List<Clearance> near,
    double apart,
    boolean spread,
    Purpose purpose) {

  /** As it lies when it is put down so. */
  public Placed put(Point centre, double turned) {
    return new Footprint(this).placed(new Position(centre, turned));
  }

  /** With one more limit. */
  public Piece keeping(Condition condition) {
    List<Condition> all = Stream.concat(purpose.conditions.stream(), Stream.of(condition)).toList();
    return moved(at, inside, away, new Purpose(all, purpose.toward, purpose.cells, purpose.anchor));
  }

  /** At least {@code apart} from these as well. */
  public Piece clearOf(Collection<Placed> others, String wording) {
    List<Clearance> barred = new ArrayList<>(away);
    others.forEach(other -> barred.add(new Clearance(other.shape(), apart, wording)));
    return moved(at, inside, barred, purpose);
  }

  Piece moved(@Nullable Point to, List<Shape> zones, List<Clearance> barred, Purpose aims) {
    return new Piece(
        label, dice, form, width, depth, facing, to, zones, barred, near, apart, spread, aims);
  }

  /**
   * What a piece is there for.
   *
   * @param toward it faces the nearest of these, if there are any
   * @param cells it stands in the middle of one of these, by its point {@code anchor}
   */
  public record Purpose(
      List<Condition> conditions, List<Shape> toward, @Nullable CellGrid cells, Point anchor) {
    public static final Purpose NONE = new Purpose(List.of(), List.of(), null, new Point(0, 0));
  }

  /** The kind of outline. */
  public enum Form {
    POINT,
    CIRCLE,
    RECTANGLE,
    /** An irregular, natural outline within the width and depth. */
    PATCH
  }

  /**
   * A distance, edge to edge.
   *
   * @param wording the limit as an error names it, such as {@code more than 30" from the shore}
   */
  public record Clearance(Shape from, Bounds box, double distance, String wording) {
    public Clearance(Shape from, double distance, String wording) {
      this(from, from.bounds(), distance, wording);
    }
  }
}
