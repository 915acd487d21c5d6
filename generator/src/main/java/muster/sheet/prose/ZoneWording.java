package muster.sheet.prose;

import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.Labels;

/** Says where a zone lies as one would measure it, from the edges of the table. */
public record ZoneWording(
    Board board, Labels labels, Distances distances, Function<Point, String> square) {
  /** Only what lies within a sixth of the north or east edge is measured from there. */
  private static final int FAR_SHARE = 6;

  /** Anything with more is given by its squares. */
  private static final int MOST_POINTS = 8;

  /** Empty for a zone that is the whole table. */
  public String of(Feature zone) {
    Shape shape = zone.shape();
    if (shape instanceof Shape.Circle || (zone.size().size() == 1 && isCutCircle(zone))) {
      return round(zone.at(), zone.size().get(0), shape instanceof Shape.Circle);
    }
    if (!zone.size().isEmpty()) {
      return labels.get("zone_sized", "size", size(zone.size()), "place", place(zone.at()));
    }
    if (shape instanceof Shape.Line line && line.width() > 0) {
      return of(new Shape.Line(line.points()))
          + ", "
          + labels.get("zone_wide", "width", length(line.width()));
    }
    return of(shape);
  }

  /** The sizes of many pieces, and the square that each is in. */
  public String scattered(List<Feature> pieces) {
    TreeSet<Double> sizes = new TreeSet<>();
    pieces.forEach(piece -> sizes.addAll(piece.size()));
    String squares =
        labels.get(
            "zone_squares",
            "squares",
            pieces.stream()
                .map(piece -> square.apply(piece.at()))
                .sorted()
                .collect(Collectors.joining(" ")));
    return sizes.isEmpty()
        ? squares
        : labels.get(
            "zone_scattered",
            "size",
            span(new Stretch(sizes.first(), sizes.last(), "")),
            "squares",
            squares);
  }

  /** Whether it has too many points, or too free a shape, to be laid by measuring. */
  public static boolean isFreehand(Feature zone) {
    Shape shape = zone.shape();
    Bounds box = shape.bounds();
    return shape instanceof Shape.Line line
        ? line.points().size() > 2 && !zone.is(Style.Kind.CROSSING)
        : zone.size().isEmpty() && shape instanceof Shape.Polygon && !box.shape().within(shape);
  }

  private static boolean isCutCircle(Feature zone) {
    return zone.shape() instanceof Shape.Polygon outline
        && outline.corners().stream()
                .filter(
                    corner ->
                        Math.abs(corner.distanceTo(zone.at()) / zone.size().get(0) - 0.5) < 0.002)
                .count()
            > Math.max(4, outline.corners().size() - 5);
  }

  private String place(Point at) {
    return from(nearest(at.x(), at.x(), board.width(), "west", "east"))
        + ", "
        + from(nearest(at.y(), at.y(), board.depth(), "south", "north"));
  }

  /** An edge's letter, or its place on the page if the compass is turned. */
  public String way(String edge) {
    return labels.get(board.north() == 0 ? edge : "turned_" + edge);
  }

  private String of(Shape shape) {
    Bounds box = shape.bounds();
    if ((shape instanceof Shape.Line line && line.points().size() > MOST_POINTS)
        || (shape instanceof Shape.Polygon outline && outline.corners().size() > MOST_POINTS)) {
      return squares(shape);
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
    String place = place(centre);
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
    return labels.get(form, "points", all, "west", way("west"), "south", way("south"));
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
    return labels.get((board.north() == 0 ? "edge_" : "turned_") + stretch.edge);
  }

  private String from(Stretch stretch) {
    return labels.get("zone_from", "span", span(stretch), "edge", way(stretch.edge));
  }

  private String span(Stretch stretch) {
    return length(stretch.from).equals(length(stretch.to))
        ? length(stretch.to)
        : figure(stretch.from) + "–" + length(stretch.to);
  }

  private String figure(double length) {
    return distances.figure(length, board.measure());
  }

  /** Those that a line passes through, in order, or those at an area's opposite corners. */
  private String squares(Shape shape) {
    if (shape instanceof Shape.Line line) {
      double length = line.length();
      List<String> passed =
          IntStream.rangeClosed(0, 40)
              .mapToObj(i -> square.apply(line.along(length * i / 40)))
              .distinct()
              .toList();
      return labels.get("zone_through", "squares", String.join(", ", passed));
    }
    Bounds box = shape.bounds().grown(-board.inch() / 2);
    String ends =
        Stream.of(new Point(box.west(), box.north()), new Point(box.east(), box.south()))
            .map(square)
            .distinct()
            .collect(Collectors.joining("–"));
    return labels.get("zone_squares", "squares", ends);
  }
}
