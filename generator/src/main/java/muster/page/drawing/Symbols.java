package muster.page.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/** Draws units, ships and objectives. One with no size, or too small to see, has this radius. */
record Symbols(double radius) {
  /** How much larger than a plain mark a unit's own symbol is. */
  private static final double TOKEN = 1.5;

  /** The paper that the symbol covers. */
  Shape outline(MapFeature feature) {
    Shape shape = feature.shape();
    if (feature.style() == Style.SHIP) {
      return hull(feature).outline();
    }
    if (isToScale(feature)) {
      return shape;
    }
    if (feature.symbol() != null) {
      return new Shape.Circle(shape.centre(), radius * TOKEN);
    }
    double pointer = feature.facing() == null || feature.sight() != null ? 0 : radius * 0.6;
    return new Shape.Circle(
        shape.centre(),
        feature.style() == Style.OBJECTIVE ? radius * 1.7 : radius * 1.15 + pointer);
  }

  void draw(Sketch sketch, MapFeature feature) {
    SideStyle sideStyle = feature.sideStyle();
    Emblem own = feature.symbol();
    if (own != null) {
      own(sketch, feature, own);
    } else if (feature.style() == Style.SHIP) {
      ship(sketch, hull(feature), sideStyle, feature.variant());
    } else if (feature.style() == Style.OBJECTIVE) {
      objective(sketch, feature);
    } else if (isToScale(feature) && !(feature.shape() instanceof Shape.Circle)) {
      sketch.draw(
          feature.shape(),
          feature.shape() instanceof Shape.Line
              ? Paint.line(sideStyle.colour(), 3)
              : sideStyle.body());
      if (feature.shape() instanceof Shape.Polygon base
          && base.corners().size() == 4
          && feature.facing() != null) {
        sketch.line(
            Paint.line(sideStyle.colour(), 2), base.corners().get(0), base.corners().get(1));
      }
      if (feature.variant() > 0) {
        figure(sketch, feature.shape().centre(), radius * 0.7, sideStyle, feature.variant() - 1);
      }
    } else {
      if (isToScale(feature)) {
        sketch.draw(feature.shape(), Paint.fill(sideStyle.wash()).edged(sideStyle.colour(), 0.6));
      }
      pointer(sketch, feature, sideStyle);
      figure(
          sketch,
          feature.shape().centre(),
          radius,
          sideStyle,
          feature.variant() + (feature.side() < 0 ? 2 : 0));
    }
  }

  static void sight(Sketch sketch, Shape wedge, SideStyle sideStyle) {
    String colour = sideStyle.colour();
    sketch.draw(wedge, Paint.line(colour, 0.45).dashed("2 1.2").patterned("dots", colour, 4));
  }

  private boolean isToScale(MapFeature feature) {
    Bounds box = feature.shape().bounds();
    return Math.max(box.width(), box.depth())
        > radius * (feature.style() == Style.OBJECTIVE ? 3.6 : 2.6);
  }

  private void pointer(Sketch sketch, MapFeature feature, SideStyle sideStyle) {
    Double facing = feature.facing();
    if (facing != null && feature.sight() == null) {
      Point at = feature.shape().centre();
      sketch.draw(
          new Shape.Polygon(
              List.of(
                  at.offset(0, radius * 1.9, facing),
                  at.offset(radius * 0.8, 0, facing),
                  at.offset(-radius * 0.8, 0, facing))),
          Paint.fill(sideStyle.colour()));
    }
  }

  /** Solid, solid with a pip, hollow, then hollow with a pip. */
  private static void figure(
      Sketch sketch, Point at, double size, SideStyle sideStyle, int variant) {
    boolean solid = variant % 4 < 2;
    sketch.draw(
        sideStyle.badge(at, size),
        solid
            ? Paint.fill(sideStyle.colour()).edged("white", 0.4)
            : Paint.WHITE.edged(sideStyle.colour(), size * 0.28));
    if (variant % 2 == 1) {
      sketch.draw(
          new Shape.Circle(at, size * 0.38), Paint.fill(solid ? "white" : sideStyle.colour()));
    }
  }

  private void objective(Sketch sketch, MapFeature feature) {
    String colour = feature.side() < 0 ? "grey-85" : feature.sideStyle().colour();
    Point at = feature.shape().centre();
    if (isToScale(feature)) {
      sketch.draw(feature.shape(), Paint.line(colour, 0.9).dashed("2.5 1.5"));
    }
    boolean solid = feature.variant() % 2 == 0;
    sketch.draw(
        new Shape.Circle(at, radius * 1.55),
        solid ? Paint.WHITE.edged(colour, 0.8) : Paint.fill(colour));
    sketch.draw(
        new Shape.Polygon(
            IntStream.range(0, 10)
                .mapToObj(i -> at.offset(0, radius * (i % 2 == 0 ? 1.35 : 0.55), 36.0 * i))
                .toList()),
        Paint.fill(solid ? colour : "white"));
  }

  private record Hull(Point centre, double beam, double length, double heading) {
    /** The starboard side from bow to stern, as shares of the half beam and half length. */
    private static final List<Point> LINES =
        List.of(
            new Point(0, 1),
            new Point(0.38, 0.86),
            new Point(0.7, 0.66),
            new Point(0.92, 0.42),
            new Point(1, 0.15),
            new Point(1, -0.55),
            new Point(0.9, -0.8),
            new Point(0.68, -0.95),
            new Point(0.35, -1));

    Point at(double across, double ahead) {
      return centre.offset(across * beam / 2, ahead * length / 2, heading);
    }

    Shape outline() {
      List<Point> corners = new ArrayList<>();
      LINES.forEach(p -> corners.add(at(p.x(), p.y())));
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
      Point first = corners.get(0);
      Point next = corners.get(1);
      heading = StrictMath.toDegrees(StrictMath.atan2(next.x() - first.x(), next.y() - first.y()));
    }
    Point origin = new Point(0, 0);
    double turn = -heading;
    Bounds upright =
        Bounds.around(corners.stream().map(p -> origin.offset(p.x(), p.y(), turn)).toList());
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
    } else if (own.isFrame()
        && isToScale(feature)
        && feature.shape() instanceof Shape.Polygon base
        && base.corners().size() == 4) {
      List<Point> corners = base.corners();
      own.draw(
          sketch,
          at,
          corners.get(0).distanceTo(corners.get(1)),
          corners.get(1).distanceTo(corners.get(2)),
          facing,
          side);
      if (feature.facing() != null) {
        sketch.line(Paint.line(side.colour(), 1.6), corners.get(0), corners.get(1));
      }
    } else {
      if (isToScale(feature)) {
        sketch.draw(feature.shape(), Paint.WHITE.edged(side.colour(), 0.6));
      }
      if (own.turns() && !isToScale(feature)) {
        // A man would be lost against a deck or a hatch.
        sketch.draw(new Shape.Circle(at, radius * TOKEN), Paint.WHITE.edged(side.colour(), 0.3));
      }
      double length = 2 * radius * TOKEN / Math.max(1, own.ratio());
      own.draw(sketch, at, length * own.ratio(), length, own.turns() ? facing : 0, side);
    }
  }
}
