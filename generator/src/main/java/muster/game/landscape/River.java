package muster.game.landscape;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.built.Crossings;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * A landscape's one river, stream or gully, which runs from edge to edge, and the places where it
 * is crossed.
 */
final class River {
  final Shape.Line course;

  /** How far along it each crossing is that no road uses yet. */
  final List<Double> unused = new ArrayList<>();

  private final LandDraft draft;
  private final Style style;
  private final @Nullable Wanted wanted;

  /** The style of the way that uses each of the others. */
  private final SortedMap<Double, Style> used = new TreeMap<>();

  private River(LandDraft draft, Style style, Shape.Line course, @Nullable Wanted wanted) {
    this.draft = draft;
    this.style = style;
    this.course = course;
    this.wanted = wanted;
  }

  /** Empty if the scenario's own terrain is in the way, or the host has too little water. */
  static Optional<River> lay(LandDraft draft, Style style, @Nullable Wanted wanted) {
    boolean across =
        wanted != null
            ? wanted.across()
            : style != Style.RIVER && draft.dice.roll(draft.land.equals(draft.table) ? 4 : 2) == 1;
    List<Double> size = draft.brief.kind(style).size();
    double width = size.isEmpty() ? style.usual * draft.brief.inch() : size.get(0);
    Shape.Line course =
        new Shape.Line(
            draft.curves().through(bends(draft, wanted, across)),
            Math.rint(width * draft.small / draft.brief.inch() * 10) / 10);
    boolean blocked =
        draft.brief.fixed().stream()
            .anyMatch(
                zone ->
                    zone.style().isTerrain()
                        && !zone.is(Style.Kind.LAND)
                        && zone.shape().distanceTo(course) == 0);
    if (blocked || !draft.box.takeLength(style, course.length(), draft.brief.measure())) {
      return Optional.empty();
    }
    boolean named = wanted != null || !draft.brief.kind(style).names().isEmpty();
    Feature river =
        draft.add(
            style, course, 0, named ? draft.name(style, wanted == null ? "" : wanted.title()) : "");
    Stream.ofNullable(wanted).forEach(one -> draft.meets(one, river));
    draft.take(course);
    draft.mark(course, 0.3 * draft.inch, LandDraft.Mark.WAY);
    draft.mark(course, 1.2 * draft.small, LandDraft.Mark.BANK);
    River laid = new River(draft, style, course, wanted);
    laid.plan(
        wanted != null && wanted.crossings() > 0 ? wanted.crossings() : across ? 3 : 2, across);
    return Optional.of(laid);
  }

  /**
   * It wanders from one side of its strip to the other. Unless it is demanded, it keeps to a flank.
   */
  private static List<Point> bends(LandDraft draft, @Nullable Wanted wanted, boolean across) {
    double length = across ? draft.table.width() : draft.table.depth();
    double breadth = across ? draft.table.depth() : draft.table.width();
    double middle =
        across ? draft.between(0.4, 0.6) : draft.any(List.of(0.18, 0.68)) + draft.between(0, 0.14);
    Bounds land = draft.land;
    double low = across ? (middle - 0.11) * breadth : land.west() + (middle - 0.11) * land.width();
    double high = low + 0.22 * breadth;
    if (wanted != null && (across ? wanted.box().depth() : wanted.box().width()) < breadth) {
      Bounds box = draft.box(wanted, 0);
      low = across ? box.south() : box.west();
      high = across ? box.north() : box.east();
    }
    int legs = (int) Math.max(3, Math.round(length / (13 * draft.inch)));
    double swing = Math.min(2.6 * draft.inch, (high - low) / 3);
    double first = draft.between(low + swing, high - swing);
    double last = draft.between(low + swing, high - swing);
    int turn = draft.dice.roll(2);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i <= legs; i++) {
      double on = length * (i + (i % legs == 0 ? 0 : draft.between(-0.2, 0.2))) / legs;
      double off =
          first
              + (last - first) * i / legs
              + swing * draft.between(0.1, 1) * ((i + turn) % 2 == 0 ? 1 : -1);
      points.add((across ? new Point(on, off) : new Point(off, on)).rounded());
    }
    return points;
  }

  /**
   * Crossings are spread along it, so that neither half has them all. One is moved to each road
   * that is demanded.
   */
  private void plan(int count, boolean across) {
    double whole = course.length();
    double from = across ? whole * draft.land.west() / draft.table.width() : 0;
    double dry = across ? whole * draft.land.width() / draft.table.width() : whole;
    for (int i = 0; i < count; i++) {
      double slip = draft.brief.even() ? 0.06 : 0.15;
      unused.add(from + dry * (0.04 + 0.92 * (i + 0.5 + draft.between(-slip, slip)) / count));
    }
    for (Wanted road : draft.brief.wanted()) {
      if (road.style().kind == Style.Kind.WAY && road.across() != across) {
        Point at =
            draft.anywhere(draft.box(road, 0).intersection(draft.land.grown(-8 * draft.inch)));
        double along =
            whole * (across ? at.x() / draft.table.width() : at.y() / draft.table.depth());
        unused.set(
            unused.indexOf(
                Collections.min(unused, Comparator.comparingDouble(one -> Math.abs(one - along)))),
            along);
      }
    }
    unused.forEach(
        crossing ->
            draft.mark(
                new Shape.Line(over(crossing, course.first())),
                1.5 * draft.inch,
                LandDraft.Mark.CROWDED));
  }

  /** The way over at a crossing, from the bank that a place is on. */
  List<Point> over(double crossing, Point from) {
    Point middle = course.along(crossing);
    double flow = course.bearingAt(crossing, 2 * draft.inch);
    double reach = course.width() / 2 + 2.4 * draft.small;
    Point left = middle.offset(-reach, 0, flow);
    Point right = middle.offset(reach, 0, flow);
    return parts(from, left) ? List.of(right, middle, left) : List.of(left, middle, right);
  }

  /** Whether two places are on opposite banks. */
  boolean parts(Point a, Point b) {
    boolean parted = false;
    for (int i = 1; i < course.points().size(); i++) {
      Point from = course.points().get(i - 1);
      Point to = course.points().get(i);
      parted ^=
          Line2D.linesIntersect(a.x(), a.y(), b.x(), b.y(), from.x(), from.y(), to.x(), to.y());
    }
    return parted;
  }

  void use(Double crossing, Style way) {
    unused.remove(crossing);
    used.put(crossing, way);
  }

  /** A road gets a bridge while the host has one. Every other crossing is a ford. */
  void cross() {
    if (style == Style.RIVER
        || (wanted != null && (wanted.objective() || wanted.crossings() > 0))) {
      List.copyOf(unused).forEach(crossing -> use(crossing, Style.TRACK));
    }
    // A way just dips through a dry gully.
    used.values().removeIf(way -> style == Style.GULLY && way != Style.ROAD && wanted == null);
    used.forEach(
        (crossing, way) -> {
          boolean bridge = way == Style.ROAD && draft.box.take(Style.BRIDGE, 1) == 1;
          Style kind = bridge ? Style.BRIDGE : Style.FORD;
          Shape.Line span =
              new Crossings(draft.small)
                  .across(
                      course,
                      course.along(crossing),
                      (way.usual + (bridge ? 0.4 : 0.8)) * draft.small);
          boolean objective = wanted != null && wanted.objective();
          Feature made =
              draft.add(
                  kind,
                  span,
                  span.first().bearingTo(span.last()),
                  objective ? draft.name(kind, "") : "");
          draft.mark(span, 1.5 * draft.inch, LandDraft.Mark.TAKEN, LandDraft.Mark.CROWDED);
          if (objective) {
            draft.objective(made.at(), made.name());
          }
        });
  }
}
