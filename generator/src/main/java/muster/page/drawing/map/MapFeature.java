package muster.page.drawing.map;

import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Emblem;
import muster.page.drawing.SideStyle;
import muster.page.drawing.Sketch;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * A marker as it lies on the paper.
 *
 * @param variant tells apart kinds that share a style and a side
 * @param sight its arc, if it has one
 */
record MapFeature(
    TableMap.Marker marker,
    Shape shape,
    SideStyle sideStyle,
    int variant,
    @Nullable Double facing,
    @Nullable Shape sight) {
  Style style() {
    return marker.style();
  }

  int side() {
    return marker.side();
  }

  @Nullable Emblem symbol() {
    return marker.symbol();
  }

  boolean is(Style.Kind kind) {
    return style().kind == kind;
  }

  /** Whether it is an objective that goes by its number, which is then written on it. */
  boolean isNumbered() {
    return style() == Style.OBJECTIVE
        && shape instanceof Shape.Spot
        && marker.label().matches("\\d\\d?");
  }

  boolean isArrival() {
    return !marker.turns().isEmpty();
  }

  /** Whether it is drawn on top of all else, at a size that suits the paper. */
  boolean isSymbol() {
    return style().isPiece() || isArrival() || symbol() != null;
  }

  MapFeature on(Shape other) {
    return new MapFeature(marker, other, sideStyle, variant, facing, sight);
  }

  /** A small one like it, to stand in this box in the key. */
  MapFeature sample(Bounds box) {
    Point middle = box.centre();
    Shape small;
    if (style() == Style.SHIP) {
      small = Shape.rectangle(middle, Math.min(7, box.depth() * 0.7), box.width(), 90);
    } else if (style() == Style.UNIT && shape instanceof Shape.Polygon base) {
      List<Point> corners = base.corners();
      double ratio =
          corners.get(0).distanceTo(corners.get(1)) / corners.get(1).distanceTo(corners.get(2));
      small =
          Shape.rectangle(
              middle,
              box.depth() * 0.8 * Math.max(1.35, Math.min(2.3, ratio)),
              box.depth() * 0.8,
              0);
    } else if (isSymbol()) {
      small = new Shape.Spot(middle);
    } else if (shape instanceof Shape.Line || is(Style.Kind.GATE)) {
      double y = is(Style.Kind.GATE) ? box.south() : middle.y();
      small = new Shape.Line(Sketch.pairs(box.west(), y, box.east(), y));
    } else {
      small =
          shape instanceof Shape.Circle ? new Shape.Circle(middle, box.depth() / 2) : box.shape();
    }
    return new MapFeature(marker, small, sideStyle, variant, null, null);
  }
}
