package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.plumbing.Cache;

/** Spaces out the spread pieces that have the same zones and limits. */
final class Row {
  private static final int STATIONS = 96;
  private static final int SOUNDINGS = 16;
  private static final Bounds NO_SIZE = new Bounds(0, 0, 0, 0);

  /** Most rows are the same in every game, and sounding their ground is slow. */
  private static final Cache<List<?>, List<Slot>> SPACED =
      new Cache<>(2_000, (key, slots) -> 10 + slots.size());

  /** The open stretches of one axis of a region, as the starts of equal steps. */
  private record Axis(boolean eastward, double step, List<Double> starts) {
    double length() {
      return step * starts.size();
    }

    double at(double share) {
      double steps = share * starts.size();
      int whole = Math.min(starts.size() - 1, (int) steps);
      return starts.get(whole) + (steps - whole) * step;
    }
  }

  /** A slot for each piece. */
  static List<Slot> slots(List<Piece> pieces, Bounds table) {
    List<Slot> slots = new ArrayList<>();
    Map<List<List<Shape>>, List<Integer>> rows = new LinkedHashMap<>();
    for (Piece piece : pieces) {
      Point at = piece.at();
      if (at == null && piece.spread()) {
        List<List<Shape>> company = List.of(piece.inside(), from(piece.away()), from(piece.near()));
        rows.computeIfAbsent(company, key -> new ArrayList<>()).add(slots.size());
      }
      slots.add(at == null ? new Slot.Anywhere() : new Slot.Places(List.of(at)));
    }
    for (List<Integer> row : rows.values()) {
      // Spaced by the ground that is open to all of them, which is the most hemmed-in one's.
      Stream<Piece> members = row.stream().map(pieces::get);
      Piece strictest = members.max(Comparator.comparingDouble(Row::strictness)).orElseThrow();
      List<Slot> spaced = spaced(strictest, row.size(), table);
      for (int i = 0; i < spaced.size(); i++) {
        slots.set(row.get(i), spaced.get(i));
      }
    }
    return slots;
  }

  private static List<Shape> from(List<Piece.Clearance> limits) {
    return limits.stream().map(Piece.Clearance::from).toList();
  }

  private static List<Slot> spaced(Piece piece, int count, Bounds table) {
    Ground ground = new Ground(piece, table);
    boolean wide = ground.zones().stream().anyMatch(Ground::isArea);
    return SPACED.get(
        List.of(
            table, piece.inside(), piece.away(), piece.near(), piece.purpose().conditions(), count),
        () -> wide ? lanes(ground, count) : places(ground, count));
  }

  private static double strictness(Piece piece) {
    return piece.away().stream().mapToDouble(Piece.Clearance::distance).sum()
        - piece.near().stream().mapToDouble(Piece.Clearance::distance).sum();
  }

  private static List<Slot> lanes(Ground ground, int count) {
    Bounds box =
        ground.zones().stream()
            .map(zone -> ground.centres(zone, NO_SIZE))
            .filter(one -> one.width() >= 0 && one.depth() >= 0)
            .reduce(Bounds::union)
            .orElse(null);
    if (box == null) {
      return List.of();
    }
    Axis axis = axis(ground, box, box.width() >= box.depth());
    if (axis.length() < Math.min(box.width(), box.depth())) {
      Axis other = axis(ground, box, !axis.eastward());
      axis = other.length() > axis.length() ? other : axis;
    }
    List<Slot> lanes = new ArrayList<>();
    Precision grid = axis.length() / count >= 1 ? Precision.HALVES : Precision.FINEST;
    for (int i = 0; i < count && !axis.starts().isEmpty(); i++) {
      double from = axis.at((double) i / count);
      double middle = grid.nearest(axis.at((i + 0.5) / count));
      lanes.add(new Slot.Lane(axis.eastward(), from, middle, axis.at((i + 0.999) / count)));
    }
    return lanes;
  }

  private static Axis axis(Ground ground, Bounds box, boolean eastward) {
    double step = (eastward ? box.width() : box.depth()) / STATIONS;
    List<Double> starts = new ArrayList<>();
    for (int i = 0; i < STATIONS; i++) {
      double start = (eastward ? box.west() : box.south()) + i * step;
      // Sounded from both ends as well as between, as the open part may be a sliver along one.
      for (int j = 0; j <= SOUNDINGS; j++) {
        double share = (double) ((j * 7 + SOUNDINGS / 2) % (SOUNDINGS + 1)) / SOUNDINGS;
        Point at =
            eastward
                ? new Point(start + step / 2, box.south() + share * box.depth())
                : new Point(box.west() + share * box.width(), start + step / 2);
        if (ground.allows(at, new Shape.Spot(at))) {
          starts.add(start);
          break;
        }
      }
    }
    return new Axis(eastward, step, starts);
  }

  private static List<Slot> places(Ground ground, int count) {
    List<Point> open =
        ground.zones().stream()
            .flatMap(zone -> Precision.HALVES.along(zone, 4_000).stream())
            .filter(at -> ground.allows(at, new Shape.Spot(at)))
            .toList();
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < count && open.size() >= count; i++) {
      List<Point> share =
          new ArrayList<>(open.subList(i * open.size() / count, (i + 1) * open.size() / count));
      Point middle = share.get(share.size() / 2);
      share.sort(Comparator.comparingDouble(middle::distanceTo));
      slots.add(new Slot.Places(share));
    }
    return slots;
  }
}
