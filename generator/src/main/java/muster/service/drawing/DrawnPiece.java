package muster.service.drawing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlEdit;
import muster.source.Span;

/**
 * A zone or a unit whose place is typed in the text, so that it can be dragged.
 *
 * @param path of the keys that give its shape
 * @param key which of them has its points: line, corners, at, or x for a box with two corners
 * @param span where it is in the text
 */
record DrawnPiece(
    List<String> path, String key, List<Point> points, Feature feature, Node node, Span span) {
  static final List<String> ZONES = List.of("map", "zones");

  /** The zones, and then the units, which lie over them. */
  static List<DrawnPiece> all(Node root, Board board) {
    TypedLengths lengths = new TypedLengths(board.measure());
    List<DrawnPiece> all = new ArrayList<>();
    for (Node zones : find(root, ZONES).stream().toList()) {
      for (Node.Pair zone : zones.pairs()) {
        for (Feature one :
            board.zones().stream()
                .filter(one -> one.source().equals(zone.name()))
                .limit(1)
                .toList()) {
          YamlEdit.under(zones, zone.name())
              .flatMap(
                  node -> zone(under(ZONES, zone.name()), node, one, zone.key().span(), lengths))
              .ifPresent(all::add);
        }
      }
    }
    for (ForceLines force : ForceLines.all(root)) {
      for (int i = 0; i < force.lines().size(); i++) {
        List<String> path = under(force.path(), "" + i, "place");
        Node place = find(root, path).orElse(null);
        Point at =
            place == null ? null : YamlEdit.under(place, "at").flatMap(lengths::point).orElse(null);
        if (place != null && at != null) {
          board.placed().stream()
              .filter(one -> one.source().equals(force.key()) && one.at().distanceTo(at) < 0.06)
              .findFirst()
              .ifPresent(
                  one ->
                      all.add(new DrawnPiece(path, "at", List.of(at), one, place, place.span())));
        }
      }
    }
    return all;
  }

  private static Optional<DrawnPiece> zone(
      List<String> path, Node node, Feature one, Span span, TypedLengths lengths) {
    Function<String, Optional<Point>> pair =
        key -> YamlEdit.under(node, key).flatMap(lengths::point);
    Map<String, List<Point>> shapes = new LinkedHashMap<>();
    for (String key : List.of("line", "corners")) {
      shapes.put(key, YamlEdit.under(node, key).map(lengths::points).orElse(List.of()));
    }
    shapes.put("at", pair.apply("at").stream().toList());
    shapes.put(
        "x",
        pair.apply("x")
            .flatMap(
                x ->
                    pair.apply("y")
                        .map(y -> List.of(new Point(x.x(), y.x()), new Point(x.y(), y.y()))))
            .orElse(List.of()));
    return shapes.entrySet().stream()
        .filter(shape -> !shape.getValue().isEmpty())
        .findFirst()
        .map(shape -> new DrawnPiece(path, shape.getKey(), shape.getValue(), one, node, span));
  }

  static Optional<Node> find(Node root, List<String> path) {
    Optional<Node> node = Optional.of(root);
    for (String step : path) {
      node = node.flatMap(parent -> YamlEdit.under(parent, step));
    }
    return node;
  }

  static List<String> under(List<String> path, String... steps) {
    return Stream.concat(path.stream(), Stream.of(steps)).toList();
  }

  String id() {
    return String.join("/", path);
  }

  /** The path of a unit's line in its force. */
  List<String> line() {
    return path.subList(0, path.size() - 1);
  }

  /** Its width and its length, if it has those. */
  Optional<Point> size() {
    List<Double> given = feature.size();
    if (!key.equals("at") || !node.under("radius").isEmpty()) {
      return Optional.empty();
    } else if (!given.isEmpty()) {
      return Optional.of(new Point(given.get(0), given.get(given.size() - 1)));
    }
    return feature.shape() instanceof Shape.Polygon box && box.corners().size() == 4
        ? Optional.of(sides(box))
        : Optional.empty();
  }

  static Point sides(Shape.Polygon box) {
    List<Point> corners = box.corners();
    return new Point(
        corners.get(0).distanceTo(corners.get(1)), corners.get(1).distanceTo(corners.get(2)));
  }

  /** What is typed for one of its keys; empty if nothing is. */
  String typed(String name) {
    return node.under(name).stream()
        .map(value -> value instanceof Node.Scalar one ? one.text() : "")
        .findFirst()
        .orElse("");
  }
}
