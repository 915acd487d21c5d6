package muster.generate.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import muster.geometry.Shape;
import org.jspecify.annotations.Nullable;

/** The pieces as they stand so far, and who would be in whose way. */
final class Tabletop {
  /** Shapes that merely touch come apart when shrunk by this; ones that overlap don't. */
  private static final double SHRUNK = 1 - 1e-8;

  private static final int EXACT_TEST_WORK = 40;

  private final List<Sites> pieces;
  private final @Nullable Site[] standing;
  private long work;

  Tabletop(List<Sites> pieces) {
    this.pieces = pieces;
    standing = new Site[pieces.size()];
  }

  void put(int piece, @Nullable Site site) {
    standing[piece] = site;
  }

  List<Placed> placed() {
    return IntStream.range(0, standing.length)
        .mapToObj(i -> pieces.get(i).placed(Objects.requireNonNull(standing[i])))
        .toList();
  }

  /** A measure of the effort spent, by which searches are bounded. */
  long work() {
    return work;
  }

  boolean isFree(int piece, Site site) {
    return inTheWay(piece, site, 1).isEmpty();
  }

  /** The pieces too close to one at this site, up to a number. */
  List<Integer> inTheWay(int piece, Site site, int most) {
    List<Integer> found = new ArrayList<>(0);
    for (int other = 0; other < standing.length && found.size() < most; other++) {
      Site there = standing[other];
      work++;
      if (there != null
          && other != piece
          && clash(pieces.get(piece), site, pieces.get(other), there)) {
        found.add(other);
      }
    }
    return found;
  }

  private boolean clash(Sites one, Site here, Sites other, Site there) {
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
        ? one.footprint.at(here).distanceTo(other.footprint.at(there)) < gap - Shape.HAIR
        : one.footprint.at(here, SHRUNK).distanceTo(other.footprint.at(there, SHRUNK)) == 0;
  }
}
