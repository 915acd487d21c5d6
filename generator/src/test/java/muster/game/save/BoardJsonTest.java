package muster.game.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** The board is GeoJSON, in the table's unit and from its south-west corner. */
class BoardJsonTest {
  private static List<JsonNode> features(JsonNode board) {
    List<JsonNode> features = new ArrayList<>();
    board.get("features").forEach(features::add);
    return features;
  }

  private static JsonNode board(Object scenario) throws IOException {
    return new ObjectMapper()
        .readTree(Run.of("roll", scenario, "--seed", "geo", "--format", "json").ok())
        .get("board");
  }

  private static Geometry geometry(JsonNode feature) {
    JsonNode points = feature.at("/geometry/coordinates");
    GeometryFactory make = new GeometryFactory();
    return switch (feature.at("/geometry/type").asText()) {
      case "Point" -> make.createPoint(point(points));
      case "LineString" -> make.createLineString(points(points));
      default -> make.createPolygon(points(points.get(0)));
    };
  }

  private static Coordinate point(JsonNode both) {
    return new Coordinate(both.get(0).asDouble(), both.get(1).asDouble());
  }

  private static Coordinate[] points(JsonNode list) {
    return IntStream.range(0, list.size())
        .mapToObj(i -> point(list.get(i)))
        .toArray(Coordinate[]::new);
  }

  @ParameterizedTest
  @ValueSource(strings = {"aboukir", "crossroads", "dunkirk", "hancock", "tumbledown"})
  void everyFeatureIsSoundAndOnTheTable(String scenario) throws IOException {
    JsonNode board = board(scenario);
    Envelope table =
        new Envelope(0, board.get("width").asDouble(), 0, board.get("depth").asDouble());
    table.expandBy(0.01);
    assertThat(board.get("type").asText()).isEqualTo("FeatureCollection");
    assertThat(features(board))
        .isNotEmpty()
        .allSatisfy(
            feature -> {
              Geometry geometry = geometry(feature);
              assertThat(feature.get("properties").fieldNames())
                  .toIterable()
                  .contains("style", "name", "label", "side", "for");
              assertThat(geometry.isValid()).isTrue();
              assertThat(table.contains(geometry.getEnvelopeInternal())).isTrue();
              assertThat(
                      geometry.getDimension() < 2 || Orientation.isCCW(geometry.getCoordinates()))
                  .isTrue();
            });
  }

  @Test
  void aFeatureCoversWhatItsAuthorSaid(@TempDir Path temp) throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("s.yaml"),
"""
title: T
sides: {red: Red}
map:
  width: 120cm
  depth: 80cm
  zones:
    beach: {edge: south, to: 10cm, style: sand, side: red}
    pond: {at: [30cm, 60cm], radius: 5cm, style: water, for: umpire}
generate:
  huts: {repeat: 1, label: H, place: {at: [100cm, 20cm], size: [4cm, 8cm], facing: east, style: building}}
""");
    List<JsonNode> features = features(board(file));
    assertThat(features)
        .map(
            feature ->
                Stream.of("style", "name", "label", "side", "for")
                    .map(key -> feature.get("properties").get(key).asText())
                    .collect(Collectors.joining(" ")))
        .containsExactly(
            "sand Beach null red everyone",
            "water Pond null null umpire",
            "building Huts H1 null everyone");
    assertThat(geometry(features.get(0)).getEnvelopeInternal())
        .isEqualTo(new Envelope(0, 120, 0, 10));
    assertThat(geometry(features.get(1)).getArea()).isCloseTo(Math.PI * 25, within(0.2));
    assertThat(geometry(features.get(2)).getEnvelopeInternal())
        .isEqualTo(new Envelope(96, 104, 18, 22));
  }
}
