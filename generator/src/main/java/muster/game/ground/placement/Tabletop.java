package muster.game.ground.placement;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import org.jspecify.annotations.Nullable;

/** The pieces as they stand so far, and who would be in whose way. */
final class Tabletop {
  /** Shapes that merely touch come apart when shrunk by this; ones that overlap don't. */
  private static final double SHRUNK = 1 - 1e-8;

  private static final int EXACT_TEST_WORK = 40;

  private final List<Positions> pieces;
  private final @Nullable Position[] standing;
  private long work;

  /** Sites are tried in runs, so the piece that blocked one is likely to block the next. */
  private int lastInTheWay;

  Tabletop(List<Positions> pieces) {
    this.pieces = pieces;
    standing = new Position[pieces.size()];
  }

  void put(int piece, @Nullable Position site) {
    standing[piece] = site;
  }

  List<Placed> placed() {
    return IntStream.range(0, standing.length).mapToObj(i -> placed(i).orElseThrow()).toList();
  }

  /** Empty for a piece that isn't down. */
  Optional<Placed> placed(int piece) {
    return Optional.ofNullable(standing[piece]).map(pieces.get(piece).footprint::placed);
  }

  /** A measure of the effort spent, by which searches are bounded. */
  long work() {
    return work;
  }

  boolean isFree(int piece, Position site) {
    for (int i = 0; i < standing.length; i++) {
      int other = (lastInTheWay + i) % standing.length;
      if (clash(piece, site, other)) {
        lastInTheWay = other;
        return false;
      }
    }
    return true;
  }

  /** The pieces too close to one at this site. */
  List<Integer> inTheWay(int piece, Position site) {
    return IntStream.range(0, standing.length)
        .filter(other -> clash(piece, site, other))
        .boxed()
        .toList();
  }

  private boolean clash(int piece, Position here, int neighbour) {
    work++;
    Position there = standing[neighbour];
    if (there == null || neighbour == piece) {
      return false;
    }
    Positions one = pieces.get(piece);
    Positions other = pieces.get(neighbour);
    double gap = Math.max(one.piece.apart(), other.piece.apart());
    double between = here.at().distanceTo(there.at());
    if (between > one.footprint.reach + other.footprint.reach + gap) {
      return false;
    }
    if (between < one.footprint.core + other.footprint.core + gap - Shape.HAIR) {
      return true;
    }
    work += EXACT_TEST_WORK;
    return gap > 0
        ? isCloser(one.footprint.at(here, 1), other.footprint.at(there, 1), gap - Shape.HAIR)
        : one.footprint.at(here, SHRUNK).distanceTo(other.footprint.at(there, SHRUNK)) == 0;
  }

  /** On a crowded table most pairs are plainly too close, and two of their corners show it. */
  private static boolean isCloser(Shape one, Shape other, double gap) {
    if (one instanceof Shape.Polygon first && other instanceof Shape.Polygon second) {
      for (Point corner : first.corners()) {
        for (Point across : second.corners()) {
          if (Math.abs(corner.x() - across.x()) < gap
              && corner.distanceTo(across) < gap - Shape.HAIR) {
            return true;
          }
        }
      }
    }
    return one.distanceTo(other) < gap;
  }
}
