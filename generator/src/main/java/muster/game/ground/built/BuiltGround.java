package muster.game.ground.built;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Plane;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import muster.source.Limit;
import org.locationtech.jts.geom.Geometry;

/**
 * All that follows from a table's features. No dice of the game's are used, and nothing is shaped
 * by what is more secret than itself.
 */
public final class BuiltGround {
  private final Bounds table;
  private final double inch;
  private final List<Feature> given;
  private final List<Feature> built = new ArrayList<>();

  /** {@code borders} gives the style of whatever runs round a feature. */
  public BuiltGround(
      Bounds table,
      double inch,
      List<Feature> features,
      Function<Feature, Optional<Style>> borders) {
    this.table = table;
    this.inch = inch;
    this.given = new ArrayList<>(features);
    hills();
    List<Feature> terrain =
        new ArrayList<>(given.stream().filter(one -> one.style().isTerrain()).toList());
    built.addAll(new Crossings(inch).bridges(terrain));
    features.forEach(
        zone -> borders.apply(zone).ifPresent(style -> built.addAll(border(zone, style, terrain))));
    List<Feature> places = terrain.stream().filter(one -> one.is(Style.Kind.SETTLEMENT)).toList();
    if (!places.isEmpty()) {
      terrain.addAll(built);
      Houses houses = new Houses(table, inch, terrain);
      places.forEach(place -> built.addAll(houses.of(place)));
    }
  }

  /** The features in their order, each hill with its level. */
  public List<Feature> given() {
    return List.copyOf(given);
  }

  public List<Feature> built() {
    return List.copyOf(built);
  }

  /** The largest first, since those are the ground that others stand on. */
  private void hills() {
    Contours contours = Contours.of(table, inch, given);
    List<Feature> done = new ArrayList<>();
    Comparator<Integer> largest =
        Comparator.comparingDouble(
            i -> -given.get(i).shape().bounds().width() * given.get(i).shape().bounds().depth());
    for (int i :
        IntStream.range(0, given.size())
            .filter(i -> given.get(i).is(Style.Kind.HILL))
            .boxed()
            .sorted(largest)
            .toList()) {
      int base = Contours.base(given.get(i), done);
      Feature hill =
          given
              .get(i)
              .atLevel(Math.min(Limit.LEVELS.most(), Math.max(base + 1, given.get(i).level())));
      List<Feature> upper = contours.above(hill, base);
      given.set(i, hill);
      built.addAll(upper);
      done.add(upper.isEmpty() ? hill : hill.atLevel(base + 1));
      done.addAll(upper);
    }
  }

  /** It stops at roads, water and the table's edge, and two neighbours share one. */
  private List<Feature> border(Feature zone, Style style, List<Feature> terrain) {
    double width = style.usual * inch;
    List<Geometry> gaps =
        Stream.concat(terrain.stream(), built.stream())
            .filter(
                one ->
                    one.is(Style.Kind.WAY)
                        || one.is(Style.Kind.BARRIER)
                        || (one.is(Style.Kind.WATER) && one.shape() instanceof Shape.Line))
            .filter(
                one ->
                    !one.equals(zone)
                        && zone.knows(one)
                        && one.shape().bounds().gapTo(zone.shape().bounds()) < width)
            .map(one -> Plane.of(one.shape()).buffer(width / 2, 2))
            .toList();
    Geometry rim =
        Plane.both(
            Plane.of(zone.shape()).getBoundary(), Plane.of(table.grown(-inch / 100).shape()));
    return Plane.lines(Plane.without(rim, Plane.union(gaps))).stream()
        .map(run -> new Shape.Line(run.stream().map(Point::rounded).toList(), width))
        .filter(run -> run.length() > inch / 2)
        .map(run -> zone.part(style, run, 0, zone.audience()))
        .toList();
  }
}
