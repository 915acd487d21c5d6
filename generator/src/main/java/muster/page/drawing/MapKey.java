package muster.page.drawing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** The strip beneath a map: what the symbols mean, the scale bar and the north arrow. */
final class MapKey {
  private static final double GUTTER = 10;

  /** Entries start at multiples of this, so that the rows line up. */
  private static final double TAB = 40;

  private static final double COMPASS = 28;

  private record Entry(String title, BiConsumer<Sketch, Bounds> sample) {}

  private final TableMap map;
  private final TextFont type;
  private final boolean compact;
  private final List<Entry> entries = new ArrayList<>();

  MapKey(TableMap map, List<MapFeature> features, Symbols symbols, TextFont type, boolean compact) {
    this.compact = compact;
    this.map = map;
    this.type = type;
    Set<String> seen = new HashSet<>();
    for (MapFeature feature : features) {
      if (!feature.title().isEmpty()
          && seen.add(feature.style() + "/" + feature.side() + "/" + feature.title())) {
        entries.add(
            new Entry(feature.title(), (sketch, box) -> sample(sketch, box, feature, symbols)));
      }
    }
    features.stream()
        .filter(feature -> feature.sight() != null)
        .findFirst()
        .ifPresent(watcher -> entries.add(arc(watcher.sideStyle())));
    if (!map.entryPoints().isEmpty()) {
      entries.add(new Entry(map.words().entryPoint(), this::entryPoint));
    }
  }

  /**
   * Draws down from the top of a strip, and gives the y of its foot.
   *
   * @param unplaced what found no room on the map, with its position in words
   */
  double draw(Sketch sketch, Bounds strip, Projection view, double step, List<String> unplaced) {
    double bar = step * view.scale();
    int lengths = !compact && bar * 2 < strip.width() / 4 ? 2 : 1;
    double corner = COMPASS;
    compass(sketch, new Point(strip.east() - COMPASS / 2, strip.north() - COMPASS / 2));
    // A compact map does without the bar if its edges are measured in steps.
    if (!compact || !map.entryPoints().isEmpty()) {
      corner += lengths * bar + type.width(map.show(lengths * step)) / 2 + GUTTER;
      Point start = new Point(strip.east() - corner + GUTTER / 2, strip.north() - 12);
      scaleBar(sketch, start, bar, lengths, step);
    }
    double foot = Math.min(rows(sketch, strip, corner), strip.north() - COMPASS);
    List<String> lines = type.wrap(String.join("; ", unplaced), strip.width());
    sketch.lines(lines, type, new Point(strip.west(), foot), "start");
    return foot - lines.size() * type.leading() - 1;
  }

  /** Sets the entries like words, round the corner that the compass and scale bar take. */
  private double rows(Sketch sketch, Bounds strip, double corner) {
    double sampleWidth = compact ? 12 : 17;
    double half = compact ? 3.4 : 4.5;
    double rowHeight = compact ? 9.6 : 13;
    double indent = sampleWidth + 3;
    double x = 0;
    double top = strip.north();
    for (Entry entry : entries) {
      List<String> lines = type.wrap(entry.title(), strip.width() - indent);
      double width = indent + lines.stream().mapToDouble(type::width).max().orElse(0);
      while (top > strip.north() - COMPASS + 2.5
          ? x + width > strip.width() - corner
          : x > 0 && x + width > strip.width()) {
        x = 0;
        top -= rowHeight;
      }
      double left = strip.west() + x;
      double y = top - rowHeight / 2;
      entry.sample().accept(sketch, new Bounds(left, y - half, left + sampleWidth, y + half));
      sketch.lines(lines, type, new Point(left + indent, y + type.leading() / 2), "start");
      top -= Math.max(0, lines.size() - 1) * type.leading();
      x = compact ? x + width + GUTTER / 2 : Math.ceil((x + width + GUTTER) / TAB) * TAB;
      x = lines.size() > 1 ? strip.width() : x;
    }
    return top - rowHeight;
  }

  private static void sample(Sketch sketch, Bounds box, MapFeature feature, Symbols symbols) {
    if (feature.isSymbol()) {
      symbols.draw(sketch, feature.sample(box));
    } else {
      new TerrainDrawing(sketch, box, List.of()).draw(feature.sample(box));
    }
  }

  private void entryPoint(Sketch sketch, Bounds box) {
    MapBorder.disc(sketch, box.centre(), box.depth() / 2 + 0.8, "#", type);
  }

  private Entry arc(SideStyle side) {
    List<TableMap.Arc> arcs =
        map.markers().stream()
            .flatMap(marker -> Stream.ofNullable(marker.arc()))
            .distinct()
            .toList();
    String size = ", " + Math.round(arcs.get(0).angle()) + "°, " + map.show(arcs.get(0).range());
    return new Entry(
        map.words().arc() + (arcs.size() > 1 ? "" : size),
        (sketch, box) -> {
          Point apex = new Point(box.west(), box.centre().y());
          Symbols.sight(sketch, Sketch.wedge(apex, box.depth() * 1.4, 68, 44), side);
        });
  }

  private void scaleBar(Sketch sketch, Point start, double bar, int lengths, double step) {
    for (int half = 0; half < 2 * lengths; half++) {
      double west = start.x() + half * bar / 2;
      sketch.draw(
          new Bounds(west, start.y(), west + bar / 2, start.y() + 3).shape(),
          Paint.fill(half % 2 == 0 ? "ink" : "white").edged("ink", 0.5));
    }
    for (int i = 0; i <= lengths; i++) {
      String figure = i == 0 ? "0" : map.show(i * step);
      sketch.text(figure, type.smallest(), start.offset(i * bar, -5.5, 0), "middle");
    }
  }

  private void compass(Sketch sketch, Point middle) {

    Point at = middle.offset(0, -4, 0);
    Point tip = at.offset(0, 8.5, 0);
    Point notch = at.offset(0, -4, 0);
    sketch.draw(new Shape.Circle(at, 6.2), Paint.line("grey-55", 0.4));
    for (int side : new int[] {-1, 1}) {
      Paint half = Paint.fill(side < 0 ? "ink" : "white").edged("ink", 0.45);
      sketch.polygon(half, tip, at.offset(side * 3.6, -7.5, 0), notch);
    }
    sketch.text(map.words().north(), type.bold(), at.offset(0, 13.5, 0), "middle");
  }
}
