package muster.page.drawing.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.SideStyle;
import muster.page.drawing.Sketch;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/** Where the table lies on the paper from {@code south} up, and at how many points to a unit. */
record Projection(Bounds frame, double scale, double south) {
  /** Terrain with no size of its own is drawn with this radius. */
  private static final double TOKEN_RADIUS = 4;

  Point of(Point place) {
    return new Point(frame.west() + place.x() * scale, frame.south() + (place.y() - south) * scale);
  }

  List<Point> of(List<Point> places) {
    return places.stream().map(this::of).toList();
  }

  Shape of(Shape shape) {
    if (shape instanceof Shape.Circle circle) {
      return new Shape.Circle(of(circle.centre()), circle.radius() * scale);
    }
    if (shape instanceof Shape.Polygon polygon) {
      return new Shape.Polygon(of(polygon.corners()));
    }
    if (shape instanceof Shape.Line line) {
      return new Shape.Line(of(line.points()), line.width() * scale);
    }
    return new Shape.Spot(of(shape.centre()));
  }

  List<MapFeature> features(TableMap map, List<Integer> colours) {
    List<MapFeature> features = new ArrayList<>();
    Map<String, List<String>> kinds = new HashMap<>();
    for (TableMap.Marker marker : map.markers()) {
      List<String> titles =
          kinds.computeIfAbsent(marker.style() + "/" + marker.side(), key -> new ArrayList<>());
      if (!titles.contains(marker.title())) {
        titles.add(marker.title());
      }
      features.add(feature(marker, colours, titles.indexOf(marker.title())));
    }
    return features;
  }

  private MapFeature feature(TableMap.Marker marker, List<Integer> colours, int variant) {
    Shape shape =
        marker.shape() instanceof Shape.Spot spot
                && marker.style().kind.compareTo(Style.Kind.GATE) < 0
                && marker.symbol() == null
            ? new Shape.Circle(of(spot.at()), TOKEN_RADIUS)
            : of(marker.shape());
    return new MapFeature(
        marker,
        shape,
        SideStyle.of(marker.side(), colours),
        variant,
        marker.facing(),
        sight(marker));
  }

  private @Nullable Shape sight(TableMap.Marker marker) {
    TableMap.Arc arc = marker.arc();
    if (arc == null) {
      return null;
    }
    double facing = Objects.requireNonNullElse(marker.facing(), 0.0);
    // An arc may have any range, but no more than the table's diagonal can be seen.
    double range = Math.min(arc.range() * scale, frame.width() + frame.depth());
    return Sketch.wedge(of(marker.shape().centre()), range, facing - arc.angle() / 2, arc.angle());
  }
}
