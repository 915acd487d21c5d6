package muster.page.drawing.map;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Emblem;
import muster.page.drawing.Paint;
import muster.page.drawing.SideStyle;
import muster.page.drawing.Sketch;
import muster.scenario.model.ground.Style;

/** Draws units, ships and objectives. One with no size, or too small to see, has this radius. */
record Symbols(double radius) {
  /** How much larger than a plain mark a unit's own symbol is. */
  private static final double TOKEN = 1.5;

  /** The same for the disc round a landmark's. */
  private static final double BADGE = 2.1;

  private static final List<Point> FRONT = Sketch.pairs("0 1.1 1 0 -1 0");
  private static final List<Point> POINTER = Sketch.pairs("0 1.9 .8 0 -.8 0");

  /** The paper that the symbol covers. */
  Shape outline(MapFeature feature) {
    Shape shape = feature.shape();
    if (feature.style() == Style.SHIP) {
      return hull(feature).outline();
    }
    if (feature.isArrival()) {
      return new Shape.Circle(shape.centre(), shape.bounds().width() / 2 + 2);
    }
    if (isToScale(feature)) {
      return shape;
    }
    if (feature.symbol() != null) {
      return new Shape.Circle(shape.centre(), radius * (feature.style().isPiece() ? TOKEN : BADGE));
    }
    double pointer = feature.facing() == null || feature.sight() != null ? 0 : radius * 0.6;
    return new Shape.Circle(
        shape.centre(),
        feature.style() == Style.OBJECTIVE ? radius * 1.7 : radius * 1.15 + pointer);
  }

  void draw(Sketch sketch, MapFeature feature) {
    SideStyle side = feature.sideStyle();
    Shape shape = feature.shape();
    if (feature.symbol() != null && !feature.style().isPiece() && feature.symbol().turns()) {
      double length = Math.max(shape.bounds().depth(), 2 * radius * BADGE);
      feature
          .symbol()
          .draw(
              sketch,
              shape.centre(),
              length * feature.symbol().ratio(),
              length,
              Objects.requireNonNullElse(feature.facing(), 0.0),
              side);
    } else if (feature.symbol() != null && !feature.style().isPiece()) {
      sketch.draw(outline(feature), Paint.WHITE.edged(side.colour(), 0.7));
      feature.symbol().within(sketch, outline(feature).bounds().grown(-radius * 0.7), side, false);
    } else if (feature.symbol() != null) {
      own(sketch, feature, feature.symbol());
    } else if (feature.style() == Style.SHIP) {
      ship(sketch, hull(feature), side, feature.variant());
    } else if (feature.style() == Style.OBJECTIVE) {
      objective(sketch, feature);
    } else if (isToScale(feature) && !(shape instanceof Shape.Circle)) {
      backing(sketch, feature, shape);
      sketch.draw(shape, shape instanceof Shape.Line ? Paint.line(side.colour(), 3) : side.body());
      if (feature.variant() > 0) {
        figure(sketch, shape.centre(), radius * 0.7, side, feature.variant() - 1);
      }
    } else {
      if (isToScale(feature)) {
        sketch.draw(shape, Paint.fill(side.wash()).edged(side.colour(), 0.6));
      }
      if (feature.facing() != null && feature.sight() == null) {
        List<Point> pointer =
            Sketch.placed(POINTER, shape.centre(), radius, radius, feature.facing());
        sketch.draw(new Shape.Polygon(pointer), Paint.fill(side.colour()));
      }
      figure(
          sketch, shape.centre(), radius, side, feature.variant() + (feature.side() < 0 ? 2 : 0));
    }
  }

  static void sight(Sketch sketch, Shape wedge, SideStyle sideStyle) {
    String colour = sideStyle.colour();
    sketch.draw(wedge, Paint.line(colour, 0.45).dashed("2 1.2").patterned("dots", colour, 4));
  }

  private boolean isToScale(MapFeature feature) {
    Bounds box = feature.shape().bounds();
    return feature.style().isPiece()
        && Math.max(box.width(), box.depth())
            > radius * (feature.style() == Style.OBJECTIVE ? 3.6 : 2.6);
  }

  /** Solid, solid with a pip, hollow, then hollow with a pip. */
  private static void figure(
      Sketch sketch, Point at, double size, SideStyle sideStyle, int variant) {
    boolean solid = variant % 4 < 2;
    String colour = sideStyle.colour();
    sketch.draw(
        sideStyle.badge(at, size),
        solid ? Paint.fill(colour).edged("white", 0.4) : Paint.WHITE.edged(colour, size * 0.28));
    if (variant % 2 == 1) {
      sketch.draw(new Shape.Circle(at, size * 0.38), Paint.fill(solid ? "white" : colour));
    }
  }

  private void objective(Sketch sketch, MapFeature feature) {
    String colour = feature.side() < 0 ? "grey-85" : feature.sideStyle().colour();
    Point at = feature.shape().centre();
    if (isToScale(feature)) {
      sketch.draw(feature.shape(), Paint.line(colour, 0.9).dashed("2.5 1.5"));
    }
    if (feature.isNumbered()) {
      sketch.draw(
          new Shape.Circle(at, Math.max(4.6, radius * 1.7)),
          Paint.fill("#ffd23f").edged("grey-85", 0.9));
      return;
    }
    boolean solid = feature.variant() % 2 == 0;
    sketch.draw(
        new Shape.Circle(at, radius * 1.55),
        solid ? Paint.WHITE.edged(colour, 0.8) : Paint.fill(colour));
    Point[] star = new Point[10];
    Arrays.setAll(star, i -> at.offset(0, radius * (i % 2 == 0 ? 1.35 : 0.55), 36.0 * i));
    sketch.polygon(Paint.fill(solid ? colour : "white"), star);
  }

  private record Hull(Point centre, double beam, double length, double heading) {
    /** The starboard side from bow to stern, as shares of the half beam and half length. */
    private static final List<Point> LINES =
        Sketch.pairs("0 1 .38 .86 .7 .66 .92 .42 1 .15 1 -.55 .9 -.8 .68 -.95 .35 -1");

    Point at(double across, double ahead) {
      return centre.offset(across * beam / 2, ahead * length / 2, heading);
    }

    Shape outline() {
      List<Point> corners = Sketch.placed(LINES, centre, beam / 2, length / 2, heading);
      for (int i = LINES.size() - 1; i > 0; i--) {
        corners.add(at(-LINES.get(i).x(), LINES.get(i).y()));
      }
      return new Shape.Polygon(corners);
    }
  }

  /** The bow points along the facing, unless the shape is plainly longer another way. */
  private Hull hull(MapFeature feature) {
    Shape shape = feature.shape();
    double heading = Objects.requireNonNullElse(feature.facing(), 0.0);
    List<Point> corners =
        shape instanceof Shape.Polygon polygon
            ? polygon.corners()
            : shape instanceof Shape.Line line ? line.points() : List.of();
    if (corners.size() < 2) {
      double length = Math.max(shape.bounds().width(), radius * 4);
      return new Hull(shape.centre(), length * 0.4, length, heading);
    }
    if (feature.facing() == null) {
      heading = corners.get(0).bearingTo(corners.get(1));
    }
    Bounds upright = Sketch.upright(corners, heading);
    boolean sideways = upright.width() > upright.depth() * 1.2;
    return new Hull(
        shape.centre(),
        Math.max(radius * 1.2, sideways ? upright.depth() : upright.width()),
        Math.max(radius * 2.6, sideways ? upright.width() : upright.depth()),
        sideways ? heading - 90 : heading);
  }

  /** Kinds of vessel on one side differ by the bars across the stern. */
  private static void ship(Sketch sketch, Hull hull, SideStyle sideStyle, int variant) {
    sketch.draw(hull.outline(), sideStyle.body());
    for (int bar = 0; bar < variant % 5; bar++) {
      double ahead = -0.72 + bar * Math.min(0.3, 6 / hull.length());
      sketch.line(Paint.line(sideStyle.colour(), 1.4), hull.at(-0.93, ahead), hull.at(0.93, ahead));
    }
  }

  /** A vessel is drawn as its hull, and a map symbol fills its base. */
  private void own(Sketch sketch, MapFeature feature, Emblem own) {
    SideStyle side = feature.sideStyle();
    Point at = feature.shape().centre();
    double facing = Objects.requireNonNullElse(feature.facing(), 0.0);
    if (feature.style() == Style.SHIP && own.turns()) {
      Hull hull = hull(feature);
      own.draw(sketch, at, hull.beam, hull.length, hull.heading, side);
    } else if (isToScale(feature)
        ? (own.isFrame() || own.isIcon())
            && feature.shape() instanceof Shape.Polygon base
            && base.corners().size() == 4
        : own.isFrame()) {
      frame(sketch, feature, own);
    } else {
      if (isToScale(feature)) {
        backing(sketch, feature, feature.shape());
        sketch.draw(feature.shape(), Paint.WHITE.edged(side.colour(), 0.6));
      } else if (own.turns()) {
        // A man would be lost against a deck or a hatch.
        sketch.draw(new Shape.Circle(at, radius * TOKEN), Paint.WHITE.edged(side.colour(), 0.3));
      }
      double length = 2 * radius * TOKEN / Math.max(1, own.ratio());
      if (own.turns()
          && feature.shape() instanceof Shape.Polygon base
          && base.corners().size() == 4) {
        List<Point> corners = base.corners();
        length =
            Math.max(
                length,
                0.9
                    * Math.min(
                        corners.get(0).distanceTo(corners.get(1)) / own.ratio(),
                        corners.get(1).distanceTo(corners.get(2))));
      }
      own.draw(sketch, at, length * own.ratio(), length, own.turns() ? facing : 0, side);
    }
  }

  private void frame(Sketch sketch, MapFeature feature, Emblem own) {
    SideStyle side = feature.sideStyle();
    Point at = feature.shape().centre();
    double facing = Objects.requireNonNullElse(feature.facing(), 0.0);
    List<Point> corners =
        (isToScale(feature)
                ? (Shape.Polygon) feature.shape()
                : Shape.rectangle(at, 2 * radius * TOKEN, 2 * radius * TOKEN / own.ratio(), facing))
            .corners();
    double front = corners.get(0).distanceTo(corners.get(1));
    double depth = corners.get(1).distanceTo(corners.get(2));
    backing(sketch, feature, new Shape.Polygon(corners));
    // A flag stays as near upright as its base allows, but spears point at the enemy.
    double upright = own.isEven() ? facing : (facing + 44) % 90 - 44;
    boolean across = Math.round((facing - upright) / 90) % 2 != 0;
    double wide = across ? depth : front;
    double tall = across ? front : depth;
    SideStyle ink =
        side.isSolid() ? side.reversed() : new SideStyle(side.colour(), side.filling(), "", 0, 0);
    if (own.isFrame()) {
      own.draw(sketch, at, wide, tall, upright, ink);
    } else {
      double length = 0.8 * Math.min(tall, wide / own.ratio());
      sketch.draw(new Shape.Polygon(corners), Paint.fill(side.filling()));
      own.draw(sketch, at, length * own.ratio(), length, upright, ink);
    }
    sketch.draw(new Shape.Polygon(corners), Paint.line(side.edge(), Math.min(1.3, radius / 3)));
  }

  /** A white edge that parts a base from the ground, and a point on its front. */
  private void backing(Sketch sketch, MapFeature feature, Shape base) {
    Paint halo = Paint.brush("white", radius);
    sketch.draw(base, halo);
    if (feature.facing() != null
        && base instanceof Shape.Polygon outline
        && outline.corners().size() == 4) {
      Point front = outline.corners().get(0).towards(outline.corners().get(1), 0.5);
      double size = Math.min(radius, outline.corners().get(0).distanceTo(front) * 0.6);
      Shape point = new Shape.Polygon(Sketch.placed(FRONT, front, size, size, feature.facing()));
      sketch.draw(point, Paint.brush("white", radius / 2));
      sketch.draw(point, Paint.fill(feature.sideStyle().edge()));
    }
  }

  /** A plain base with its point, for the key. */
  void front(Sketch sketch, Bounds box) {
    Bounds base = new Bounds(box.west() + 3, box.south() + 1, box.east() - 3, box.north() - radius);
    sketch.draw(base.shape(), Paint.WHITE.edged("grey-85", 0.8));
    sketch.draw(
        new Shape.Polygon(
            Sketch.placed(FRONT, new Point(base.centre().x(), base.north()), radius, radius, 0)),
        Paint.fill("grey-85"));
  }
}
