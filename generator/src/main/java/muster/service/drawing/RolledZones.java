package muster.service.drawing;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Measure;
import muster.language.geometry.Plane;
import muster.language.geometry.Shape;
import muster.plumbing.yaml.Yaml;
import muster.scenario.model.ground.Style;
import muster.scenario.read.files.Folder;
import muster.service.Opening;
import org.locationtech.jts.geom.Geometry;

/** A rolled landscape as zones of few points, for an author to drag about. */
final class RolledZones {
  private static final String SCENARIO = "title: Ground\nimports: parts/countries.yaml\n";

  /** In inches, how far a zone may stray from what was rolled. */
  private static final double STRAYS = 0.35;

  private RolledZones() {}

  /** The name of each country, by its key. */
  static Map<String, String> countries() {
    Map<String, String> all = new LinkedHashMap<>();
    Opening.scenario(Folder.bundled().with("ground.yaml", SCENARIO), "ground.yaml")
        .scenario()
        .countries()
        .forEach((name, country) -> all.put(name.key(), name.titleOr(country.title())));
    return all;
  }

  /** A table of the same size as another. One of hexes or squares is rolled at an inch to each. */
  static Board roll(Board table, String country, String seed) {
    TypedLengths lengths =
        new TypedLengths(table.measure().counted() == null ? table.measure() : Measure.INCHES);
    Yaml map =
        Yaml.keyed()
            .with("width", lengths.of(table.width()))
            .with("depth", lengths.of(table.depth()))
            .with("landscape", country);
    Folder folder = Folder.bundled().with("ground.yaml", SCENARIO + "map: " + map.flow());
    return Objects.requireNonNull(
        Opening.scenario(folder, "ground.yaml").seed(seed).roll().board());
  }

  /** The keys that give one of its features its shape. */
  static Yaml.Keyed shape(Feature one, Board board, TypedLengths lengths) {
    Yaml.Keyed zone = Yaml.keyed();
    double strays = STRAYS * board.inch();
    if (one.shape() instanceof Shape.Line line && !one.is(Style.Kind.CROSSING)) {
      zone.with("width", lengths.of(line.width()));
      zone.with("line", lengths.of(Plane.points(Plane.thinned(Plane.path(line.points()), strays))));
    } else if (one.shape() instanceof Shape.Polygon area
        && !one.is(Style.Kind.CROSSING)
        && !one.is(Style.Kind.LANDMARK)) {
      Geometry outline =
          Plane.thinned(Plane.of(area), one.style().isNatural() ? 2 * strays : strays);
      border(area, board).ifPresent(border -> zone.with("border", border.word()));
      zone.when(one.level() > 1, "level", one.level());
      zone.with(
          "corners", lengths.of(Plane.areas(outline).stream().findFirst().orElse(area).corners()));
    } else {
      zone.with("at", lengths.of(one.at()));
      if (one.is(Style.Kind.LANDMARK) && one.shape() instanceof Shape.Polygon box) {
        zone.with("size", lengths.of(DrawnPiece.sides(box)))
            .with("facing", Math.round(one.facing()));
      }
    }
    return zone;
  }

  /** What runs round most of it. A neighbour's hedge may run along the rest. */
  private static Optional<Style> border(Shape.Polygon area, Board board) {
    int samples = 20;
    Shape.Line rim = area.rim(0);
    Map<Style, Integer> found = new HashMap<>();
    for (int i = 0; i < samples; i++) {
      Shape at = new Shape.Spot(rim.along(rim.length() * i / samples));
      board.built().stream()
          .filter(part -> part.is(Style.Kind.BARRIER) && part.shape().distanceTo(at) == 0)
          .findFirst()
          .ifPresent(part -> found.merge(part.style(), 1, Integer::sum));
    }
    return found.entrySet().stream()
        .filter(kind -> kind.getValue() > 0.7 * samples)
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
