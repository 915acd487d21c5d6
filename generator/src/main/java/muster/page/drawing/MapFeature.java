package muster.page.drawing;

import java.util.EnumSet;
import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * An area or a marker as it lies on the paper.
 *
 * @param name written on or beside it; may be empty
 * @param title its line in the key; may be empty
 * @param variant tells apart kinds that share a style and a side
 * @param sight its arc, if it has one
 */
record MapFeature(
    String name,
    String note,
    String title,
    Style style,
    Shape shape,
    int side,
    SideStyle sideStyle,
    int variant,
    @Nullable Double facing,
    @Nullable Shape sight,
    @Nullable Emblem symbol) {

  boolean isSymbol() {
    return style.isPiece();
  }

  /** Whether it hides what is beneath it. */
  boolean isGround() {
    return !isSymbol()
        && !EnumSet.of(Style.HATCHED, Style.OUTLINE, Style.LINE, Style.EDGE).contains(style);
  }

  /** A small one like it, to stand in this box in the key. */
  MapFeature sample(Bounds box) {
    Point middle = box.centre();
    Shape small;
    if (shape instanceof Shape.Line || style == Style.EDGE) {
      double y = style == Style.EDGE ? box.south() : middle.y();
      small = new Shape.Line(List.of(new Point(box.west(), y), new Point(box.east(), y)));
    } else if (style == Style.SHIP) {
      small = Shape.rectangle(middle, box.depth() * 0.7, box.width(), 90);
    } else if (isSymbol() && !(style == Style.UNIT && shape instanceof Shape.Polygon)) {
      small = new Shape.Spot(middle);
    } else {
      small =
          style == Style.HOLE || shape instanceof Shape.Circle
              ? new Shape.Circle(middle, box.depth() / 2)
              : box.shape();
    }
    return new MapFeature(
        "", "", title, style, small, side, sideStyle, variant, null, null, symbol);
  }
}
