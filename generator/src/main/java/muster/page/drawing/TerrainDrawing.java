package muster.page.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/**
 * Draws ground, zones and lines, each style with marks that need no colour. Marks stay in the frame
 * and off the lettering.
 */
record TerrainDrawing(Sketch sketch, Bounds frame, List<Bounds> lettering) {
  private static final double ARROW_GAP = 46;

  /** How far an edge's arrows reach on to the table. */
  static final double ARROW = 12;

  void draw(MapFeature feature) {
    Style style = feature.style();
    Shape shape = feature.shape();
    if (style == Style.EDGE) {
      edge(feature);
    } else if (shape instanceof Shape.Line line) {
      ribbon(line, style);
    } else if (style == Style.FORT) {
      fort(shape);
    } else if (style == Style.HOLE && shape.bounds().width() < 6) {
      sketch.draw(shape, Paint.fill("#8a7452"));
    } else {
      Paint sided = Paint.line(feature.sideStyle().colour(), 1.1).dashed("4 2");
      sketch.draw(shape, style == Style.OUTLINE && feature.side() >= 0 ? sided : ink(style));
      details(shape, style);
    }
  }

  private static Paint ink(Style style) {
    return switch (style) {
      case WATER -> Paint.fill("#e1eef6").edged("#4f86a8", 0.7);
      case SAND -> Paint.fill("#faf2d8").edged("#9c8546", 0.7);
      case DUNES -> Paint.fill("#f1e4bd").edged("#a48a48", 0.5);
      case HILL -> Paint.fill("#f1eadb").edged("#8d7248", 0.7);
      case WOODS -> Paint.fill("#dfecd6").edged("#4f7a45", 0.7);
      case ROCKS -> Paint.fill("#e6e3de").edged("#6d675f", 0.6);
      case ROUGH -> Paint.fill("#eff0dd").edged("#83854f", 0.5).dashed("2 1.5");
      case MARSH -> Paint.fill("#e5f1ea").edged("#55877a", 0.5).dashed("3 1.5");
      case FIELD -> Paint.fill("#f6f3d9").edged("#8b8a45", 0.6).patterned("hatch", "#c2bf83", 3.2);
      case ROAD -> Paint.fill("#d9c8a4").edged("#7d6a48", 0.7);
      case BUILDING -> Paint.fill("#ddd3cc").edged("grey-85", 0.9);
      case QUAY -> Paint.fill("#e9e6e0").edged("grey-75", 1.2);
      case WALL -> Paint.fill("grey-55").edged("grey-85", 0.6);
      case HOLE -> Paint.fill("#eadfcd").edged("#5c4a30", 1.3).dashed("0.7 1");
      case GRASS -> Paint.fill("#eff4e0").edged("#a3b882", 0.4);
      case MOOR -> Paint.fill("#f1eedd").edged("#b0a884", 0.4);
      case FORT -> Paint.fill("#d9cdb8").edged("#3f382c", 1.2);
      case HATCHED -> Paint.line("grey-50", 0.4).patterned("hatch", "grey-35", 6);
      case OUTLINE -> Paint.line("grey-70", 0.7).dashed("3 2");
      case LINE, EDGE, OBJECTIVE, UNIT, SHIP, NONE -> Paint.line("grey-80", 0.8).dashed("6 2.5");
    };
  }

  private void details(Shape shape, Style style) {
    if (style == Style.HOLE) {
      sketch.draw(shrunk(shape, 0.5), Paint.fill("#5c4a30"));
    } else if (style == Style.HILL) {
      for (double share : new double[] {0.7, 0.4}) {
        if (shrunk(shape, share).within(shape)) {
          sketch.draw(shrunk(shape, share), Paint.line("#a99066", 0.5));
        }
      }
    } else if (style == Style.BUILDING) {
      roof(shape);
    }
    GroundTexture texture = GroundTexture.of(style);
    if (texture != null) {
      texture.strew(sketch, shape, frame, lettering);
    }
  }

  private void roof(Shape shape) {
    Paint ink = Paint.line("grey-50", 0.4);
    if (!(shape instanceof Shape.Polygon polygon) || polygon.corners().size() != 4) {
      sketch.draw(shape, Paint.fill("").patterned("crosshatch", "grey-35", 3));
      return;
    }
    List<Point> c = new ArrayList<>(polygon.corners());
    if (c.get(0).distanceTo(c.get(1)) > c.get(1).distanceTo(c.get(2))) {
      Collections.rotate(c, 1);
    }
    Shape.Line spine =
        new Shape.Line(List.of(between(c.get(0), c.get(1), 0.5), between(c.get(2), c.get(3), 0.5)));
    double hip = Math.min(spine.length(), c.get(0).distanceTo(c.get(1))) / 2;
    Point near = spine.along(hip);
    Point far = spine.along(spine.length() - hip);
    sketch.strokes(
        List.of(List.of(c.get(0), near, c.get(1)), List.of(c.get(2), far, c.get(3))), ink);
    if (lettering.stream().noneMatch(box -> box.gapTo(spine.bounds()) < 0)) {
      sketch.line(ink, near, far);
    }
  }

  /** A river, road, pier or wall that is given by its middle line. */
  private void ribbon(Shape.Line line, Style style) {
    Paint ink = ink(style);
    switch (style) {
      case LINE, OUTLINE, HATCHED ->
          sketch.draw(line, ink(style == Style.LINE ? style : Style.OUTLINE));
      case WALL -> {
        sketch.draw(line, Paint.line("grey-80", 2.4));
        sketch.draw(line, Paint.line("white", 1.2).dashed("0.6 3.4"));
      }
      default -> {
        sketch.draw(line, Paint.line(ink.stroke(), 6).dashed(ink.dash()));
        sketch.draw(line, Paint.line(ink.fill(), 4.8));
        if (style == Style.ROAD) {
          sketch.draw(line, Paint.line("grey-45", 0.4).dashed("3 3"));
        } else if (style == Style.QUAY) {
          sketch.draw(line, Paint.line("grey-45", 4.8).dashed("0.4 2"));
        }
      }
    }
  }

  /** An edge feature's line, or the side of its box that is nearest the rim. */
  static Shape.Line stretch(Shape shape, Bounds frame) {
    if (shape instanceof Shape.Line line) {
      return line;
    }
    Bounds box = shape.bounds();
    if (box.width() >= box.depth()) {
      double y = box.centre().y() < frame.centre().y() ? box.south() : box.north();
      return new Shape.Line(Sketch.pairs(box.west(), y, box.east(), y));
    }
    double x = box.centre().x() < frame.centre().x() ? box.west() : box.east();
    return new Shape.Line(Sketch.pairs(x, box.south(), x, box.north()));
  }

  /** An edge's arrows, each from tail to head. */
  static List<Shape.Line> arrows(MapFeature feature, Bounds frame) {
    Shape.Line line = stretch(feature.shape(), frame);
    double inward =
        line.bounds().width() >= line.bounds().depth()
            ? (line.centre().y() < frame.centre().y() ? 0 : 180)
            : (line.centre().x() < frame.centre().x() ? 90 : 270);
    double bearing = Objects.requireNonNullElse(feature.facing(), inward);
    int count =
        line.length() < ARROW_GAP
            ? 1
            : 2 * (int) Math.min(3, Math.ceil(line.length() / ARROW_GAP / 4));
    double half = Math.min(ARROW, frame.depth() - 3) / 2;
    List<Shape.Line> arrows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Point middle = line.along(line.length() * (i + 0.5) / count).offset(0, half + 2.5, inward);
      arrows.add(
          new Shape.Line(
              List.of(middle.offset(0, -half, bearing), middle.offset(0, half, bearing))));
    }
    return arrows;
  }

  /** With no facing the arrows point both ways, as an edge may be for coming or going. */
  private void edge(MapFeature feature) {
    String colour = feature.side() < 0 ? "accent" : feature.sideStyle().colour();
    sketch.draw(stretch(feature.shape(), frame), Paint.line(colour, 3.4));
    for (Shape.Line arrow : arrows(feature, frame)) {
      Point tail = arrow.points().get(0);
      Point head = arrow.points().get(1);
      sketch.line(Paint.line(colour, 1.2), between(tail, head, 0.15), between(tail, head, 0.85));
      arrowhead(tail, head, colour);
      if (feature.facing() == null) {
        arrowhead(head, tail, colour);
      }
    }
  }

  private void arrowhead(Point tail, Point head, String colour) {
    Point base = between(head, tail, 0.36);
    double dx = (head.y() - base.y()) * 0.65;
    double dy = (base.x() - head.x()) * 0.65;
    sketch.polygon(Paint.fill(colour), head, base.offset(dx, dy, 0), base.offset(-dx, -dy, 0));
  }

  private static Shape shrunk(Shape shape, double share) {
    Point centre = shape.centre();
    return shape instanceof Shape.Polygon polygon
        ? new Shape.Polygon(
            polygon.corners().stream().map(corner -> between(centre, corner, share)).toList())
        : new Shape.Circle(centre, shape.bounds().width() / 2 * share);
  }

  private static Point between(Point from, Point to, double share) {
    return new Point(
        from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
  }

  /** A square work with a bastion at each corner. */
  private void fort(Shape shape) {
    double reach = Math.min(shape.bounds().width(), shape.bounds().depth()) / 2;
    List<Point> quarter = Sketch.pairs(".36 .62 .4 .86 1 1 .86 .4 .62 .36");
    List<Point> walls = new ArrayList<>();
    for (int side = 0; side < 4; side++) {
      walls.addAll(Sketch.placed(quarter, shape.centre(), reach, reach, 90.0 * side));
    }
    sketch.draw(new Shape.Polygon(walls), ink(Style.FORT));
    sketch.draw(
        Shape.rectangle(shape.centre(), reach * 0.7, reach * 0.7, 0),
        Paint.WHITE.edged("#3f382c", 0.5));
  }
}
