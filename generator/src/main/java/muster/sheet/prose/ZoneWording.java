package muster.sheet.prose;

import java.util.List;
import java.util.stream.Collectors;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.semantics.Labels;

/** Says where a zone lies as one would measure it, from the edges of the table. */
public record ZoneWording(Board board, Labels labels, Distances distances) {
  /** Only what lies within a sixth of the north or east edge is measured from there. */
  private static final int FAR_SHARE = 6;

  /** Empty for a zone that is the whole table. */
  public String of(Feature zone) {
    Shape shape = zone.shape();
    Bounds box = shape.bounds();
    if (!zone.size().isEmpty()) {
      return round(zone.at(), zone.size().get(0), shape instanceof Shape.Circle);
    }
    if (shape instanceof Shape.Line line && Math.min(box.width(), box.depth()) > Shape.HAIR) {
      return through("zone_path", line.points());
    }
    if (shape instanceof Shape.Polygon polygon
        && !Shape.rectangle(box.centre(), box.width(), box.depth(), 0).within(polygon)) {
      return through("zone_corners", polygon.corners());
    }
    boolean wide = box.west() <= Shape.HAIR && box.east() >= board.width() - Shape.HAIR;
    boolean deep = box.south() <= Shape.HAIR && box.north() >= board.depth() - Shape.HAIR;
    if (wide && deep) {
      return "";
    }
    Stretch across = nearest(box.west(), box.east(), board.width(), "west", "east");
    Stretch up = nearest(box.south(), box.north(), board.depth(), "south", "north");
    if (wide || deep) {
      Stretch band = wide ? up : across;
      String form =
          band.isEdge()
              ? "zone_edge"
              : band.to - band.from < Shape.HAIR ? "zone_line" : "zone_band";
      return labels.get(form, "span", span(band), "edge", edge(band));
    }
    if (across.isEdge() != up.isEdge()) {
      return labels.get("zone_edge", "edge", edge(up.isEdge() ? up : across))
          + ", "
          + from(up.isEdge() ? across : up);
    }
    return from(across) + ", " + from(up);
  }

  private String round(Point centre, double across, boolean whole) {

    Stretch east = nearest(centre.x(), centre.x(), board.width(), "west", "east");
    Stretch north = nearest(centre.y(), centre.y(), board.depth(), "south", "north");
    String place = from(east) + ", " + from(north);
    if (whole) {
      return labels.get("zone_round", "size", length(across), "place", place);
    }
    String span = length(across / 2);
    return east.isEdge() && north.isEdge()
        ? labels.get("zone_corner", "span", span, "north", edge(north), "east", edge(east))
        : labels.get("zone_near", "span", span, "place", place);
  }

  private String through(String form, List<Point> points) {
    String all =
        points.stream()
            .map(point -> "(" + length(point.x()) + ",\u00a0" + length(point.y()) + ")")
            .collect(Collectors.joining(" "));
    return labels.get(
        form, "points", all, "west", labels.get("west"), "south", labels.get("south"));
  }

  /** Such as 3 × 4″, with the unit once. */
  public String size(List<Double> lengths) {
    return lengths.size() < 2 || lengths.get(0).equals(lengths.get(1))
        ? length(lengths.get(0))
        : figure(lengths.get(0)) + "\u00a0×\u00a0" + length(lengths.get(1));
  }

  public String length(double length) {
    return distances.show(length, board.measure());
  }

  private record Stretch(double from, double to, String edge) {
    boolean isEdge() {
      return to < Shape.HAIR;
    }
  }

  private static Stretch nearest(
      double low, double high, double whole, String lowEdge, String highEdge) {
    return low <= whole - high || whole - high > whole / FAR_SHARE
        ? new Stretch(low, high, lowEdge)
        : new Stretch(whole - high, whole - low, highEdge);
  }

  private String edge(Stretch stretch) {
    return labels.get("edge_" + stretch.edge);
  }

  private String from(Stretch stretch) {
    return labels.get("zone_from", "span", span(stretch), "edge", labels.get(stretch.edge));
  }

  private String span(Stretch stretch) {
    return length(stretch.from).equals(length(stretch.to))
        ? length(stretch.to)
        : figure(stretch.from) + "–" + length(stretch.to);
  }

  private String figure(double length) {
    return distances.figure(length, board.measure());
  }
}
