package muster.page.drawing.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Sketch;
import muster.page.drawing.TextFont;
import muster.scenario.model.ground.Style;

/** The table and all that is on it, at one size. */
final class TableDrawing {
  /** A longer list of what has no label would leave no room for the map. */
  private static final int MOST_LISTED = 150;

  final Projection view;
  final List<MapFeature> features;
  final Symbols symbols;
  final Arrivals arrivals;
  private final TableMap map;
  private final TextFont type;
  private final MapBorder border;
  private final Markings markings;

  TableDrawing(
      TableMap map,
      List<Integer> colours,
      TextFont type,
      MapBorder border,
      Projection view,
      boolean compact) {
    this.map = map;
    this.type = type;
    this.border = border;
    this.view = view;
    symbols = new Symbols(compact ? 2.3 : 3.6);
    markings = new Markings(view.frame(), compact);
    arrivals = new Arrivals(type, map.words().turn().toUpperCase(Locale.ROOT), markings);
    features = arrivals.spread(view.features(map, colours));
  }

  /**
   * Draws what lies over the ground, and if it is measured, what is on and outside its edge. It
   * gives, in words, whatever found no room for its label.
   */
  List<String> draw(Sketch sketch, boolean measured) {
    Sketch words = new Sketch(0);
    LabelPlacer placer = new LabelPlacer(words, view.frame());
    MapLettering lettering = new MapLettering(placer, type, symbols, markings);
    List<String> unplaced =
        new ArrayList<>(measured ? border.entryPoints(words, view, placer) : List.of());
    lettering.survey(features, map.ground().scenery(), view);
    lettering.write(features).forEach(feature -> unplaced.add(inWords(feature.marker())));

    List<MapFeature> units =
        features.stream().filter(one -> one.isSymbol() && !one.isArrival()).toList();
    sketch.clipped(
        List.of(view.frame().shape().corners()),
        inside -> {
          border.grid(inside, view);
          features.stream()
              .filter(
                  one ->
                      one.is(Style.Kind.MARKING)
                          && one.style() != Style.LABEL
                          && (one.symbol() == null
                              || !(one.shape() instanceof Shape.Spot || one.symbol().turns())))
              .forEach(one -> markings.draw(inside, one));
          units.stream()
              .filter(one -> one.style() == Style.SHIP)
              .forEach(one -> symbols.draw(inside, one));
          features.forEach(
              one ->
                  Stream.ofNullable(one.sight())
                      .forEach(arc -> Symbols.sight(inside, arc, one.sideStyle())));
        });
    border.rim(sketch, view, measured);
    List<MapFeature> discs = features.stream().filter(MapFeature::isArrival).toList();
    for (MapFeature gate : features) {
      if (gate.is(Style.Kind.GATE) && !gate.isSymbol()) {
        markings.gate(
            sketch,
            gate,
            markings.arrows(gate).stream()
                .filter(
                    arrow -> discs.stream().allMatch(disc -> disc.shape().distanceTo(arrow) > 1))
                .toList());
      }
    }
    units.stream()
        .filter(one -> one.style() != Style.SHIP)
        .forEach(one -> symbols.draw(sketch, one));
    units.stream()
        .filter(MapFeature::isNumbered)
        .forEach(
            one -> sketch.text(one.marker().label(), type.bold(), one.shape().centre(), "middle"));
    discs.forEach(disc -> arrivals.draw(sketch, disc));
    sketch.add(words);
    return unplaced.size() <= MOST_LISTED
        ? unplaced
        : List.of(map.words().unlabelled().replace("{count}", "" + unplaced.size()));
  }

  private String inWords(TableMap.Marker marker) {
    Point at = marker.shape().centre();
    return (marker.label().replace(",\n", ", ").replace("\n", " · ") + " " + marker.note()).strip()
        + " ("
        + (map.square() > 0 ? map.squareOf(at) : map.show(at.x()) + ", " + map.show(at.y()))
        + ")";
  }
}
