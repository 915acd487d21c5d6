package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import muster.language.dice.DiceStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.plumbing.Cache;
import org.jspecify.annotations.Nullable;

/** The sites that one piece's own limits allow, rolled singly or listed. */
final class Positions {
  private static final int MOST_LISTED = 16_000;
  private static final int ROUND_TURN = 45;
  private static final int SHAPED_TURN = 15;
  private static final int AIMED_TURN = 5;

  final Piece piece;
  final Footprint footprint;
  final Ground ground;
  final Slot slot;

  /** The facing that was given, or else the first rolled. */
  final double facing;

  private final Cache<List<?>, List<Position>> listed;

  /** All that decides which sites it has. Pieces that are alike in this share one list. */
  private final List<Object> likeness;

  Positions(Piece piece, Bounds table, Slot slot, Cache<List<?>, List<Position>> listed) {
    this.listed = listed;
    this.piece = piece;
    this.slot = slot;
    footprint = new Footprint(piece);
    ground = new Ground(piece, table);
    Double given = piece.facing();
    facing = given == null ? rollFacing() : given;
    likeness =
        List.of(
            footprint.at(new Position(new Point(0, 0), 0), 1),
            turns() ? "any" : facing,
            piece.inside(),
            piece.away(),
            piece.near(),
            piece.apart(),
            piece.purpose(),
            slot);
  }

  boolean allows(Position site) {
    Placed placed = footprint.placed(site);
    for (Condition limit : piece.purpose().conditions()) {
      if (!limit.holds(placed)) {
        return false;
      }
    }
    return ground.allows(site.at(), placed.shape());
  }

  boolean allowsCentre(Point at) {
    return allows(site(at, facing));
  }

  /**
   * Whether its limits leave it no room at all. It is quick, and says no unless that is obvious.
   */
  boolean isPlainlyBarred() {
    Bounds core = new Bounds(0, 0, 0, 0).grown(footprint.core);
    return footprint.isRound()
        && ground.zones().stream().allMatch(Ground::isArea)
        && ground.zones().stream()
            .map(zone -> ground.centres(zone, core))
            .allMatch(box -> Math.min(box.width(), box.depth()) < -Shape.HAIR);
  }

  /** The site at a centre, turned to whatever the piece faces. */
  Position site(Point at, double turned) {
    List<Shape> toward = piece.purpose().toward();
    if (toward.isEmpty()) {
      return new Position(at, turned);
    }
    ToDoubleFunction<Shape> distance = thing -> at.distanceTo(thing.nearestTo(at));
    Shape nearest = Collections.min(toward, Comparator.comparingDouble(distance));
    Point mark =
        distance.applyAsDouble(nearest) > Shape.HAIR ? nearest.nearestTo(at) : nearest.centre();
    int turn = turn(AIMED_TURN);
    return new Position(at, Math.rint(at.bearingTo(mark) / turn) * turn % 360);
  }

  /** The same, moved to the middle of its square or hex. */
  private Position snapped(Point at, double turned) {
    CellGrid cells = piece.purpose().cells();
    Position site = site(at, turned);
    if (cells == null) {
      return site;
    }
    Point anchor = piece.purpose().anchor();
    Point middle = cells.snap(at.offset(anchor.x(), anchor.y(), site.facing()));
    return new Position(middle.offset(-anchor.x(), -anchor.y(), site.facing()), site.facing());
  }

  private int turn(int usual) {
    CellGrid cells = piece.purpose().cells();
    return cells == null ? usual : cells.turn();
  }

  /** A site to try, which may break a limit; null if the roll came to nothing. */
  @Nullable Position roll() {
    DiceStream dice = piece.dice();
    double turned = turns() ? rollFacing() : facing;
    if (slot instanceof Slot.Places places) {
      return site(places.centres().get(0), turned);
    }
    Shape zone = ground.zones().get((int) dice.below(ground.zones().size()));
    if (zone instanceof Shape.Line line) {
      return site(line.along(Precision.HALVES.roll(0, line.length(), dice)), turned);
    } else if (zone instanceof Shape.Spot spot) {
      return site(spot.at(), turned);
    }
    Bounds box = ground.centres(zone, footprint.extent(turned));
    double x = Precision.HALVES.roll(box.west(), box.east(), dice);
    double y = Precision.HALVES.roll(box.south(), box.north(), dice);
    if (slot instanceof Slot.Lane lane) {
      x = lane.eastward() ? lane.middle() : x;
      y = lane.eastward() ? y : lane.middle();
    }
    return Double.isNaN(x + y) ? null : snapped(new Point(x, y), turned);
  }

  /** The allowed sites on this grid or, if it has none, a finer; row by row from the south-west. */
  List<Position> on(Precision grid) {
    List<?> key = List.of(likeness, grid);
    return listed.find(key).orElseGet(() -> listed.put(key, list(grid)));
  }

  private List<Position> list(Precision grid) {
    List<Position> sites = list(grid, likelyFacings());
    if (sites.isEmpty() && turns()) {
      int turn = turn(SHAPED_TURN);
      sites = list(grid, IntStream.range(0, 360 / turn).mapToObj(i -> (double) i * turn).toList());
    }
    return sites.isEmpty() && grid != Precision.FINEST
        ? on(grid == Precision.HALVES ? Precision.QUARTERS : Precision.FINEST)
        : sites;
  }

  private boolean turns() {
    return piece.facing() == null
        && (!footprint.isRound()
            || piece.purpose().conditions().stream()
                .anyMatch(Condition.Watching.class::isInstance));
  }

  private double rollFacing() {
    int turn = turn(footprint.isRound() ? ROUND_TURN : SHAPED_TURN);
    return (double) (turn * piece.dice().below(360 / turn));
  }

  /** Square to the table or to a four-sided zone is how most fits in. */
  private List<Double> likelyFacings() {
    if (!turns()) {
      return List.of(facing);
    }
    Set<Double> facings = new LinkedHashSet<>(List.of(0.0, (double) turn(90)));
    for (Shape zone : piece.inside()) {
      if (piece.purpose().cells() == null
          && zone instanceof Shape.Polygon polygon
          && polygon.corners().size() == 4) {
        for (int i = 0; i < 2; i++) {
          Point from = polygon.corners().get(i);
          Point to = polygon.corners().get(i + 1);
          double bearing =
              StrictMath.toDegrees(StrictMath.atan2(to.x() - from.x(), to.y() - from.y()));
          facings.add(Math.rint((bearing + 360) * 1e9) % 180e9 / 1e9);
        }
      }
    }
    return List.copyOf(facings);
  }

  private List<Position> list(Precision grid, List<Double> facings) {
    long most = Math.max(400, MOST_LISTED / facings.size() / ground.zones().size());
    List<Position> sites = new ArrayList<>();
    boolean held = slot instanceof Slot.Places || !ground.zones().stream().allMatch(Ground::isArea);
    for (double turned : facings) {
      List<Point> centres = new ArrayList<>();
      if (slot instanceof Slot.Places places) {
        centres.addAll(places.centres());
      } else {
        for (Shape zone : ground.zones()) {
          centres.addAll(
              Ground.isArea(zone) ? lattice(zone, turned, grid, most) : grid.along(zone, most));
        }
      }
      Bounds extent = footprint.extent(turned);
      for (Point at : centres) {
        Position site = held ? site(at, turned) : snapped(at, turned);
        if ((site.equals(new Position(at, turned)) && ground.plainlyAllows(at, extent))
            || allows(site)) {
          sites.add(site);
        }
      }
    }
    return piece.purpose().cells() == null ? sites : sites.stream().distinct().toList();
  }

  private List<Point> lattice(Shape zone, double turned, Precision grid, long most) {
    Bounds extent = footprint.extent(turned);
    Bounds whole = ground.centres(zone, extent);
    Bounds box = slot instanceof Slot.Lane lane ? lane.cut(whole) : whole;
    long across = Math.max(1, grid.count(box.west(), box.east()));
    long down = Math.max(1, grid.count(box.south(), box.north()));
    long side = (long) Math.sqrt((double) most);
    Set<Double> xs =
        new TreeSet<>(grid.values(box.west(), box.east(), Math.max(side, most / down)));
    Set<Double> ys =
        new TreeSet<>(grid.values(box.south(), box.north(), Math.max(side, most / across)));
    if (grid == Precision.FINEST) {
      xs.addAll(flush(whole.west(), whole.east(), extent.width(), side));
      ys.addAll(flush(whole.south(), whole.north(), extent.depth(), side));
      for (Piece.Clearance limit : piece.away()) {
        Bounds barred = limit.from().bounds().grown(limit.distance() + 0.001);
        xs.addAll(List.of(barred.west() - extent.east(), barred.east() - extent.west()));
        ys.addAll(List.of(barred.south() - extent.north(), barred.north() - extent.south()));
      }
    }
    List<Point> centres = new ArrayList<>();
    for (double y : ys) {
      for (double x : xs) {
        if (box.holds(new Bounds(x, y, x, y))) {
          centres.add(new Point(x, y));
        }
      }
    }
    return centres;
  }

  /** The ends and middle of a range, and the centres of like pieces packed in from its start. */
  private List<Double> flush(double from, double to, double size, long most) {
    List<Double> values = new ArrayList<>(List.of(from, (from + to) / 2, to));
    for (int i = 1; i < most; i++) {
      values.add(from + i * (size + piece.apart()));
    }
    return values;
  }
}
