package muster.page.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.Outline;
import muster.page.markup.Attribute;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;

/**
 * Writes the shapes of one drawing. Its places are in points, with y running up as on the table so
 * that facings mean the same.
 */
final class Sketch {
  /** From the middle of a line of capitals down to its baseline, for a size of 1. */
  private static final double HALF_CAPITAL = 0.35;

  private final List<Element> shapes = new ArrayList<>();
  private final double top;

  /** The y of the drawing's top edge; its left edge is at an x of 0. */
  Sketch(double top) {
    this.top = top;
  }

  /** From each x and y in turn. */
  static List<Point> pairs(double... xy) {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
        .toList();
  }

  /** The same, written with spaces between. */
  static List<Point> pairs(String xy) {
    return pairs(Arrays.stream(xy.split(" ")).mapToDouble(Double::parseDouble).toArray());
  }

  /** Points about the origin: stretched, turned to a facing and moved to a centre. */
  static List<Point> placed(
      List<Point> points, Point centre, double across, double ahead, double facing) {
    List<Point> placed = new ArrayList<>(points.size());
    for (Point point : points) {
      placed.add(centre.offset(point.x() * across, point.y() * ahead, facing));
    }
    return placed;
  }

  static double area(Bounds box) {
    return box.width() * box.depth();
  }

  /** Corners evenly round a centre, the first on this bearing. */
  static Shape.Polygon regular(Point centre, double radius, int corners, double bearing) {
    return new Shape.Polygon(
        IntStream.range(0, corners)
            .mapToObj(i -> centre.offset(0, radius, bearing + 360.0 * i / corners))
            .toList());
  }

  /** Points along a circle, clockwise from a bearing, too close together to see the corners. */
  static List<Point> curve(Point centre, double radius, double from, double angle) {
    int steps = (int) Math.ceil(angle / (radius > 150 ? 1.5 : radius > 20 ? 3 : 15));
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i -> centre.offset(0, radius, from + angle * i / Math.max(1, steps)))
        .toList();
  }

  static Shape wedge(Point centre, double radius, double from, double angle) {
    if (angle >= 360) {
      return new Shape.Circle(centre, radius);
    }
    List<Point> corners = new ArrayList<>(curve(centre, radius, from, angle));
    corners.add(centre);
    return new Shape.Polygon(corners);
  }

  void draw(Shape shape, Paint ink) {
    if (shape instanceof Shape.Circle circle) {
      Map<String, Attribute> round = place(circle.centre());
      round.put("r", number(circle.radius()));
      paint(ElementKind.CIRCLE, round, ink);
    } else if (shape instanceof Shape.Polygon polygon) {
      paint(ElementKind.POLYGON, Map.of("points", points(polygon.corners())), ink);
    } else if (shape instanceof Shape.Line line) {
      paint(ElementKind.POLYLINE, Map.of("points", points(line.points())), ink);
    }
  }

  void line(Paint ink, Point... points) {
    draw(new Shape.Line(List.of(points)), ink);
  }

  void polygon(Paint ink, Point... corners) {
    draw(new Shape.Polygon(List.of(corners)), ink);
  }

  /** Many open strokes as one element. */
  void strokes(List<List<Point>> strokes, Paint ink) {
    path(strokes, false, ink);
  }

  /** Many outlines as one element; one within another is a hole. */
  void outlines(List<List<Point>> outlines, Paint ink) {
    path(outlines, true, ink);
  }

  /** One line of text, its capitals centred on the height of {@code at}. */
  void text(String text, TextFont type, Point at, String anchor) {
    text(text, type, at, anchor, false, false);
  }

  void text(String text, TextFont type, Point at, String anchor, boolean halo, boolean upward) {
    Map<String, Attribute> all = place(at.offset(0, -HALF_CAPITAL * type.size(), upward ? 270 : 0));
    all.put("size", number(type.size()));
    put(all, "anchor", anchor);
    put(all, "weight", type.face().name().toLowerCase(Locale.ROOT));
    put(all, "fill", type.colour());
    put(all, "halo", halo ? "true" : "");
    put(all, "rotate", upward ? "270" : "");
    shapes.add(new Element(ElementKind.TEXT, all, Markup.text(text).nodes(), "", 0));
  }

  /** Lines of text, running down from a place. */
  void lines(List<String> lines, TextFont type, Point from, String anchor) {
    for (int i = 0; i < lines.size(); i++) {
      text(lines.get(i), type, from.offset(0, -(i + 0.5) * type.leading(), 0), anchor);
    }
  }

  /** Draws another sketch's work on top of this one's. */
  void add(Sketch layer) {
    shapes.addAll(layer.shapes);
  }

  /** At true size, to be cut along an outline, outside which there is room for other cut-outs. */
  Element cutOut(double width, double height, String description, List<Point> outline) {
    return drawing(width, height, description, true).with("outline", points(outline));
  }

  Element drawing(double width, double height, String description, boolean trueSize) {
    return Element.of(ElementKind.DRAWING, List.copyOf(shapes))
        .with("width", number(width))
        .with("height", number(height))
        .with("alt", description.isBlank() ? "-" : Markup.printable(description))
        .with("fit", trueSize ? "true-size" : "");
  }

  private void path(List<List<Point>> parts, boolean closed, Paint ink) {
    if (!parts.isEmpty()) {
      List<Outline.Step> steps = new ArrayList<>();
      for (List<Point> part : parts) {
        for (int i = 0; i < part.size(); i++) {
          double x = rounded(part.get(i).x());
          double y = rounded(top - part.get(i).y());
          steps.add(i == 0 ? new Outline.Move(x, y) : new Outline.Line(x, y));
        }
        if (closed) {
          steps.add(new Outline.Close());
        }
      }
      paint(ElementKind.PATH, Map.of("d", new Attribute.Lines(new Outline(steps))), ink);
    }
  }

  private void paint(ElementKind kind, Map<String, Attribute> outline, Paint ink) {
    Map<String, Attribute> all = new HashMap<>(outline);
    put(all, "fill", ink.fill());
    if (!ink.stroke().isEmpty()) {
      put(all, "stroke", ink.stroke());
      put(all, "dash", ink.dash());
      all.put("stroke-width", number(ink.width()));
    }
    if (!ink.pattern().isEmpty()) {
      put(all, "pattern", ink.pattern());
      put(all, "pattern-color", ink.patternColour());
      all.put("pattern-gap", number(ink.gap()));
    }
    shapes.add(new Element(kind, all, List.of(), "", 0));
  }

  private Map<String, Attribute> place(Point at) {
    return new HashMap<>(Map.of("x", number(at.x()), "y", number(top - at.y())));
  }

  private static void put(Map<String, Attribute> all, String name, String value) {
    if (!value.isEmpty()) {
      all.put(name, new Attribute.Words(value));
    }
  }

  private Attribute.Numbers points(List<Point> points) {
    List<Double> numbers = new ArrayList<>(2 * points.size());
    for (Point point : points) {
      numbers.add(rounded(point.x()));
      numbers.add(rounded(top - point.y()));
    }
    return new Attribute.Numbers(numbers);
  }

  private static Attribute number(double value) {
    return new Attribute.Numbers(List.of(rounded(value)));
  }

  /** A hundredth of a point is finer than any printer. */
  private static double rounded(double value) {
    return (long) (value * 100 + (value < 0 ? -0.5 : 0.5)) / 100.0;
  }

  /** A picture, by its key. */
  void image(String key, Bounds box) {
    Map<String, Attribute> all = place(new Point(box.west(), box.north()));
    all.put("width", number(box.width()));
    all.put("height", number(box.depth()));
    put(all, "key", key);
    shapes.add(new Element(ElementKind.IMAGE, all, List.of(), "", 0));
  }
}
