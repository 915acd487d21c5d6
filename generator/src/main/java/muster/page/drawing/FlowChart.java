package muster.page.drawing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.page.markup.Element;

/**
 * Boxes joined by arrows, running down the page from the first. Each box is below all that lead to
 * it, unless they form a loop. An arrow that doesn't go to the next row runs down the right side.
 */
public final class FlowChart {
  private static final double PAD = 4;
  private static final double GAP = 20;
  private static final double LANE = 5;
  private static final double NARROWEST = 150;
  private static final double WIDEST = 300;
  private static final double TALLEST = 520;

  /** How far a box is from being the one that matters. */
  public enum Weight {
    NOW,
    PAST,
    AHEAD,
    MISSED
  }

  /** {@code leadsTo} are places in the list of boxes. A {@code taken} arrow is drawn heavy. */
  public record Step(
      String title,
      String note,
      List<String> lines,
      Weight weight,
      List<Integer> leadsTo,
      Set<Integer> taken) {}

  private final List<Step> steps;
  private final TextFont type;
  private final double width;
  private final List<List<Integer>> rows = new ArrayList<>();
  private final Bounds[] boxes;
  private final int[] rowOf;
  private final List<Double> cuts = new ArrayList<>(List.of(0.0));
  private final List<Integer> bypassed = new ArrayList<>();

  private FlowChart(List<Step> steps, TextFont type, double width) {
    this.steps = steps;
    this.type = type;
    this.width = width;
    this.boxes = new Bounds[steps.size()];
    this.rowOf = new int[steps.size()];
  }

  /** One drawing, or several if it is taller than a page can hold. */
  public static List<Element> of(
      List<Step> steps, TextFont type, double width, String description) {
    FlowChart chart = new FlowChart(steps, type, width);
    chart.rank();
    chart.place();
    Sketch arrows = new Sketch(0);
    for (boolean taken : List.of(false, true)) {
      for (int from = 0; from < steps.size(); from++) {
        for (int to : steps.get(from).leadsTo) {
          if (steps.get(from).taken.contains(to) == taken) {
            chart.arrow(arrows, from, to, taken);
          }
        }
      }
    }

    List<Element> parts = new ArrayList<>();
    for (int i = 1; i < chart.cuts.size(); i++) {
      double top = chart.cuts.get(i - 1);
      double bottom = chart.cuts.get(i);
      Sketch part = new Sketch(top);
      part.inset(arrows, new Point(0, 0), 1);
      IntStream.range(0, steps.size())
          .filter(step -> chart.boxes[step].north() <= top && chart.boxes[step].south() >= bottom)
          .forEach(step -> chart.box(part, step));
      parts.add(part.drawing(width, top - bottom, description, false));
    }
    return parts;
  }

  private void rank() {
    List<Integer> order = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    IntStream.range(0, steps.size()).forEach(step -> visit(step, seen, order));
    int[] depth = new int[steps.size()];
    for (int from : order) {
      for (int to : steps.get(from).leadsTo) {
        depth[to] =
            order.indexOf(to) > order.indexOf(from)
                ? Math.max(depth[to], depth[from] + 1)
                : depth[to];
      }
    }
    int across = Math.max(1, (int) (width / (NARROWEST * type.size() / 8)));
    for (int level : IntStream.of(depth).distinct().sorted().toArray()) {
      List<Integer> all =
          IntStream.range(0, steps.size()).filter(step -> depth[step] == level).boxed().toList();
      for (int i = 0; i < all.size(); i += across) {
        rows.add(all.subList(i, Math.min(all.size(), i + across)));
        rows.get(rows.size() - 1).forEach(step -> rowOf[step] = rows.size() - 1);
      }
    }
    for (int from = 0; from < steps.size(); from++) {
      for (int to : steps.get(from).leadsTo) {
        if (rowOf[to] != rowOf[from] + 1 && !bypassed.contains(to)) {
          bypassed.add(to);
        }
      }
    }
  }

  private void visit(int step, Set<Integer> seen, List<Integer> order) {
    if (seen.add(step)) {
      steps.get(step).leadsTo.forEach(next -> visit(next, seen, order));
      order.add(0, step);
    }
  }

  private double lane() {
    return Math.min(LANE, width / 8 / Math.max(1, bypassed.size()));
  }

  private void place() {
    double room = width - 2 - (bypassed.isEmpty() ? 0 : LANE + lane() * bypassed.size());
    double top = bypassed.contains(0) ? -GAP : -1;
    for (List<Integer> row : rows) {
      double each =
          Math.min(WIDEST * type.size() / 8, (room - GAP * (row.size() - 1)) / row.size());
      double height =
          row.stream()
                  .mapToDouble(
                      step ->
                          lines(step, each).size() * type.leading()
                              + titles(step, each).size() * heading().leading())
                  .max()
                  .orElse(0)
              + 2 * PAD;
      if (cuts.get(cuts.size() - 1) - top + height > TALLEST && !row.contains(0)) {
        cuts.add(top + GAP / 2);
      }
      double left = 1 + (room - row.size() * (each + GAP) + GAP) / 2;
      for (int step : row) {
        boxes[step] = new Bounds(left, top - height, left + each, top);
        left += each + GAP;
      }
      top -= height + GAP;
    }
    boolean open =
        rows.get(rows.size() - 1).stream().anyMatch(step -> !steps.get(step).leadsTo.isEmpty());
    cuts.add(top + (open ? GAP / 2 : GAP - 1));
  }

  private TextFont heading() {
    return type.bold().sized(type.size() + 1.5);
  }

  private List<String> titles(int step, double room) {
    return heading()
        .wrap(
            steps.get(step).title,
            Math.max(room / 3, room - 3 * PAD - type.bold().width(steps.get(step).note)));
  }

  private List<String> lines(int step, double room) {
    return steps.get(step).lines.stream()
        .flatMap(line -> type.wrap(line, room - 2 * PAD).stream())
        .toList();
  }

  private void box(Sketch sketch, int index) {
    Step step = steps.get(index);
    Bounds box = boxes[index];
    sketch.draw(
        box.shape(),
        switch (step.weight) {
          case NOW -> Paint.fill("accent-15").edged("accent", 2);
          case PAST -> Paint.WHITE.edged("accent", 1.6);
          case AHEAD -> Paint.WHITE.edged("ink", 0.6);
          case MISSED -> Paint.WHITE.edged("grey", 0.6).dashed(2, 2);
        });
    String ink = step.weight == Weight.MISSED ? "grey" : "ink";
    Point corner = new Point(box.west() + PAD, box.north() - PAD);
    List<String> titles = titles(index, box.width());
    sketch.lines(titles, heading().coloured(ink), corner, "start");
    if (!step.note.isEmpty()) {
      Point right = new Point(box.east() - PAD, corner.y() - heading().leading() / 2);
      sketch.text(step.note, type.bold().coloured("accent"), right, "end");
    }
    sketch.lines(
        lines(index, box.width()),
        type.coloured(ink),
        corner.offset(0, -titles.size() * heading().leading(), 0),
        "start");
  }

  private void arrow(Sketch sketch, int from, int to, boolean taken) {
    Bounds start = boxes[from];
    Bounds end = boxes[to];
    List<Point> way;
    if (rowOf[to] == rowOf[from] + 1) {
      // Straight down where the boxes overlap, and otherwise between their nearer corners.
      double middle = (Math.max(start.west(), end.west()) + Math.min(start.east(), end.east())) / 2;
      way = Sketch.pairs(inside(start, middle), start.south(), inside(end, middle), end.north());
    } else {
      double lane = width - 1 - lane() * (bypassed.indexOf(to) + 0.5);
      double below = start.south() - GAP / 4;
      double above = end.north() + GAP * 0.6;
      double out = start.east() - PAD;
      double in = end.east() - 2 * PAD;
      way =
          Sketch.pairs(
              out, start.south(), out, below, lane, below, lane, above, in, above, in, end.north());
    }
    boolean missed = steps.get(from).weight != Weight.NOW && steps.get(from).weight != Weight.AHEAD;
    String colour = taken ? "accent" : missed ? "grey-45" : "ink";
    Point tip = way.get(way.size() - 1);
    Point before = way.get(way.size() - 2);
    double facing = Math.toDegrees(StrictMath.atan2(tip.x() - before.x(), tip.y() - before.y()));
    double size = taken ? 7 : 5;
    List<Point> shaft = new ArrayList<>(way);
    shaft.set(way.size() - 1, tip.offset(0, 1 - size, facing));
    sketch.strokes(List.of(shaft), Paint.line(colour, taken ? 2.2 : 0.7));
    sketch.polygon(
        Paint.fill(colour),
        tip,
        tip.offset(-size / 2, -size, facing),
        tip.offset(size / 2, -size, facing));
  }

  private static double inside(Bounds box, double x) {
    return Math.max(box.west() + GAP * 1.5, Math.min(box.east() - GAP * 1.5, x));
  }
}
