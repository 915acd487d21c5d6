package muster.game.landscape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.language.dice.DiceStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * Lays roads and tracks. They link places and edges, cross water squarely, and never run beside one
 * another.
 */
final class Roads {
  private static final int TRIES = 14;

  /** How much longer a road may be for going by a crossing. */
  private static final double DETOUR = 1.12;

  /** The cosine of the sharpest bend, of about 40 degrees. */
  private static final double STRAIGHT = 0.76;

  final List<Shape.Line> laid = new ArrayList<>();
  private final LandDraft draft;
  private final DiceStream dice;
  private final @Nullable River river;

  Roads(LandDraft draft, @Nullable River river) {
    this.draft = draft;
    this.dice = draft.dice;
    this.river = river;
  }

  /**
   * From edge to edge within a strip of the table, through any place in that strip that has no road
   * yet.
   */
  Optional<Feature> through(Style style, Bounds strip, boolean across, String title) {
    Bounds table = draft.table;
    Bounds ends = strip.intersection(draft.land.grown(-5 * draft.inch));
    List<Point> places =
        unlinked()
            .filter(at -> strip.grown(draft.inch).holds(new Shape.Spot(at).bounds()))
            .toList();
    return lay(
        style,
        title,
        strip.grown(2 * draft.inch),
        () -> {
          Point first = draft.anywhere(ends);
          Point last = draft.anywhere(ends);
          List<Point> stops =
              new ArrayList<>(
                  dice.shuffled(places).stream()
                      .limit(dice.roll(2))
                      .sorted(Comparator.comparingDouble(across ? Point::x : Point::y))
                      .toList());
          stops.add(0, across ? new Point(0, first.y()) : new Point(first.x(), 0));
          stops.add(
              across ? new Point(table.east(), last.y()) : new Point(last.x(), table.north()));
          return stops;
        });
  }

  /** Gives each settlement a road: from a junction, through it, and on off the table. */
  void link(Style style) {
    for (Point place : unlinked().toList()) {
      Supplier<List<Point>> stops =
          () -> {
            Point start =
                laid.isEmpty() || dice.roll(4) == 1
                    ? edge(place, draft.between(0, 360))
                    : nearest(place.offset(0, 7 * draft.inch, draft.between(0, 360)));
            return List.of(
                start, place, edge(place, start.bearingTo(place) + draft.between(-35, 35)));
          };
      if (unlinked().anyMatch(place::equals) && lay(style, "", draft.table, stops).isEmpty()) {
        lay(style, "", draft.table, stops);
      }
    }
  }

  /** A side road, from a settlement or from anywhere on another road, to the edge. */
  void branch(Style style) {
    List<Point> places = draft.all(Style.Kind.SETTLEMENT).map(Feature::at).toList();
    if (!laid.isEmpty()) {
      lay(
          style,
          "",
          draft.table,
          () -> {
            Shape.Line road = draft.any(laid);
            double along = road.length() * draft.between(0.2, 0.8);
            Point start =
                !places.isEmpty() && dice.roll(3) > 1
                    ? nearest(draft.any(places))
                    : road.along(along);
            return List.of(start, edge(start, draft.between(0, 360)));
          });
    }
  }

  /** Leads a track over each crossing that no road uses, and on to a road or the edge. */
  void overRiver(River water) {
    for (Double crossing : List.copyOf(water.unused)) {
      List<Point> banks = water.over(crossing, draft.table.centre());
      if (water.unused.contains(crossing) && !isEnough()) {
        lay(
            Style.TRACK,
            "",
            draft.table,
            () -> List.of(onward(banks.get(1), banks.get(0)), onward(banks.get(1), banks.get(2))));
      }
    }
  }

  /** A short track from the nearest road to a farm's gate. */
  void drive(Feature farm) {
    Point road = nearest(farm.at());
    Shape.Line drive =
        new Shape.Line(
            List.of(road, farm.shape().nearestTo(road).rounded()), Style.TRACK.usual * draft.small);
    if (drive.length() < 7 * draft.inch
        && drive.length() > draft.inch
        && !draft.touches(drive, LandDraft.Mark.BANK)
        && draft.terrain.stream()
            .noneMatch(
                one ->
                    !one.equals(farm)
                        && !one.is(Style.Kind.WAY)
                        && one.shape().distanceTo(drive) == 0)
        && draft.box.takeLength(Style.TRACK, drive.length(), draft.brief.measure())) {
      draft.add(Style.TRACK, drive, 0, "");
      draft.take(drive);
    }
  }

  /** Whether more would be past what a club keeps. */
  boolean isEnough() {
    return laid.stream().mapToDouble(Shape.Line::length).sum()
        > 0.85 * (draft.table.width() + draft.table.depth());
  }

  Stream<Point> unlinked() {
    return draft
        .all(Style.Kind.SETTLEMENT)
        .map(Feature::at)
        .filter(at -> laid.isEmpty() || nearest(at).distanceTo(at) > 1.5 * draft.inch);
  }

  /** The point on a road that is nearest to a place, or the place itself if there is no road. */
  Point nearest(Point to) {
    Point nearest = to;
    double least = Double.MAX_VALUE;
    for (Shape.Line road : laid) {
      for (Point point : road.points()) {
        if (point.distanceTo(to) < least) {
          least = point.distanceTo(to);
          nearest = point;
        }
      }
    }
    return nearest;
  }

  private Point onward(Point middle, Point bank) {
    double bearing = middle.bearingTo(bank) + draft.between(-40, 40);
    Point ahead = bank.offset(0, 12 * draft.inch, bearing);
    Point road = nearest(ahead);
    return !laid.isEmpty() && road.distanceTo(ahead) < 9 * draft.inch && dice.roll(3) > 1
        ? road
        : edge(bank, bearing);
  }

  /** Where a straight line from a place leaves the table. */
  private Point edge(Point from, double bearing) {
    Point way = new Point(0, 0).offset(0, 1, bearing);
    double east = Math.abs((way.x() > 0 ? draft.table.east() - from.x() : from.x()) / way.x());
    double north = Math.abs((way.y() > 0 ? draft.table.north() - from.y() : from.y()) / way.y());
    return draft.table.clamp(from.offset(0, Math.min(east, north), bearing).rounded());
  }

  private Optional<Feature> lay(
      Style style, String title, Bounds within, Supplier<List<Point>> stops) {
    for (int i = 0; i < TRIES; i++) {
      List<Double> crossings = new ArrayList<>();
      Shape.Line road =
          new Shape.Line(
              draft.curves().through(route(stops.get(), crossings)), style.usual * draft.small);
      if (within.holds(Bounds.around(road.points()))
          && isSound(road, crossings)
          && draft.box.takeLength(style, road.length(), draft.brief.measure())) {
        laid.add(road);
        crossings.forEach(crossing -> Objects.requireNonNull(river).use(crossing, style));
        draft.take(road);
        draft.mark(road, 0.3 * draft.inch, LandDraft.Mark.WAY);
        draft.mark(road, 4 * draft.inch, LandDraft.Mark.ROADSIDE);
        return Optional.of(draft.add(style, road, 0, title));
      }
    }
    return Optional.empty();
  }

  /** The stops, with a crossing wherever water parts two of them, and a bend in each long leg. */
  private List<Point> route(List<Point> stops, List<Double> crossings) {
    List<Point> points = new ArrayList<>(List.of(stops.get(0).rounded()));
    River water = river;
    for (Point to : stops.subList(1, stops.size())) {
      Point from = points.get(points.size() - 1);
      if (water != null && water.parts(from, to)) {
        ToDoubleFunction<Double> detour =
            one ->
                from.distanceTo(water.course.along(one)) + to.distanceTo(water.course.along(one));
        water.unused.stream()
            .filter(one -> !crossings.contains(one))
            .min(Comparator.comparingDouble(detour))
            .filter(one -> detour.applyAsDouble(one) < DETOUR * from.distanceTo(to))
            .ifPresent(
                crossing -> {
                  crossings.add(crossing);
                  water.over(crossing, from).forEach(bank -> bendTo(bank, points));
                });
      }
      bendTo(to, points);
    }
    return points;
  }

  private void bendTo(Point to, List<Point> points) {
    Point from = points.get(points.size() - 1);
    double length = from.distanceTo(to);
    int legs = (int) (length / (17 * draft.inch)) + 1;
    for (int i = 1; i < legs; i++) {
      Point straight = from.towards(to, (i + draft.between(-0.2, 0.2)) / legs);
      points.add(
          straight
              .offset(draft.between(-0.24, 0.24) * length / legs, 0, Math.rint(from.bearingTo(to)))
              .rounded());
    }
    points.add(to.rounded());
  }

  private boolean isSound(Shape.Line road, List<Double> crossings) {
    List<Point> points = road.points();
    Bounds inside = draft.table.grown(-2.5 * draft.inch);
    double beside = 0;
    for (int i = 0; i < points.size(); i++) {
      Point at = points.get(i);
      double fromEnd = Math.min(at.distanceTo(road.first()), at.distanceTo(road.last()));
      beside =
          i > 0 && draft.is(at, LandDraft.Mark.ROADSIDE)
              ? beside + at.distanceTo(points.get(i - 1))
              : 0;
      if (draft.is(at, LandDraft.Mark.BARRED)
          || beside > (fromEnd < 9 * draft.inch ? 7 : 11.5) * draft.inch
          || (!inside.clamp(at).equals(at) && (fromEnd > 4 * draft.inch || beside > 0))
          || (draft.is(at, LandDraft.Mark.BANK)
              && crossings.stream().noneMatch(crossing -> isAt(crossing, at)))
          || (i > 1 && i + 2 < points.size() && isKink(points.get(i - 2), at, points.get(i + 2)))) {
        return false;
      }
    }
    return road.length() > 12 * draft.inch;
  }

  private boolean isAt(double crossing, Point at) {
    Shape.Line course = Objects.requireNonNull(river).course;
    return course.along(crossing).distanceTo(at) < course.width() / 2 + 2.4 * draft.small;
  }

  private static boolean isKink(Point before, Point at, Point after) {
    double ahead =
        (at.x() - before.x()) * (after.x() - at.x()) + (at.y() - before.y()) * (after.y() - at.y());
    return ahead < STRAIGHT * before.distanceTo(at) * at.distanceTo(after);
  }
}
