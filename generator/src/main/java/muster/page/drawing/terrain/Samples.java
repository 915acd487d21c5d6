package muster.page.drawing.terrain;

import java.util.List;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Sketch;
import muster.scenario.model.ground.Style;

/** A little of each style, for a key. */
public final class Samples {
  private static final Bounds BOX = new Bounds(0, 0, 52, 26);
  private static final Point MIDDLE = BOX.centre();

  private Samples() {}

  /** On the table's own ground, for a box twice as wide as it is deep. */
  public static Landscape of(Scenery like, Style ground, boolean bare) {
    // With this inch, one of the box's units is one of the painting's.
    return new Landscape(BOX, 100 * 72 / BOX.width(), ground, List.of(), pieces(like), bare);
  }

  private static List<Scenery> pieces(Scenery like) {
    Style style = like.style();
    if (like.part() && style == Style.FIELD) {
      return List.of(like.as(BOX.shape()));
    }
    if (like.part() && style == Style.GULLY) {
      Shape notched =
          new Shape.Polygon(
              Sketch.pairs("0 0 0 26 17 26 19 22 20 10 23 6 29 6 32 10 33 22 35 26 52 26 52 0"));
      return List.of(
          new Scenery(Style.HILL, notched),
          like.as(new Shape.Line(Sketch.pairs("26 25 26 9"), 10)));
    }
    Scenery whole = new Scenery(style, BOX.shape());
    Scenery across =
        new Scenery(
            style,
            across(0, Math.max(5.5, Math.min(style == Style.GULLY ? 22 : 14, style.usual * 14))));
    return switch (style.kind) {
      case CROSSING ->
          List.of(
              new Scenery(
                  Style.RIVER,
                  new Shape.Line(Sketch.pairs(MIDDLE.x(), 0, MIDDLE.x(), BOX.north()), 15)),
              new Scenery(style == Style.FORD ? Style.TRACK : Style.ROAD, across(0, 10)),
              new Scenery(style, across(14.5, 13)));
      case HILL ->
          List.of(new Scenery(style, strip(5, 52)), new Scenery(style, strip(27, 52), 2, 0, true));
      case SETTLEMENT -> List.of(whole, house(style, 14, 352), house(style, 38, 5));
      case STRUCTURE, LANDMARK -> List.of(new Scenery(style, plot(style)));
      case WAY, BARRIER -> List.of(across);
      case WATER -> List.of(like.line() != null ? across : whole);
      default ->
          style == Style.FIELD
              ? IntStream.range(0, 3)
                  .mapToObj(
                      crop ->
                          new Scenery(style, strip(crop * 17.4, crop * 17.4 + 17.4), crop, 0, true))
                  .toList()
              : List.of(style == Style.CLIFF || style == Style.GULLY ? across : whole);
    };
  }

  private static Shape plot(Style style) {
    return switch (style) {
      case CAMP -> BOX.shape();
      case HOLE -> new Shape.Circle(MIDDLE, 10);
      case CHURCH, TEMPLE, BUILDING -> Shape.rectangle(MIDDLE, 32, 17, 0);
      case FARM -> Shape.rectangle(MIDDLE, 32, 21, 0);
      default -> Shape.rectangle(MIDDLE, 21, 21, 0);
    };
  }

  private static Shape across(double margin, double width) {
    return new Shape.Line(Sketch.pairs(margin, MIDDLE.y(), BOX.east() - margin, MIDDLE.y()), width);
  }

  private static Shape strip(double west, double east) {
    return new Bounds(west, 0, east, BOX.north()).shape();
  }

  private static Scenery house(Style of, double x, double facing) {
    return new Scenery(
        of == Style.RUINS ? of : Style.BUILDING,
        Shape.rectangle(new Point(x, MIDDLE.y()), 17, 11, facing),
        1,
        0,
        true);
  }
}
