package muster.page.drawing.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.Paint;
import muster.page.drawing.Sketch;
import muster.page.drawing.TextFont;

/** The table's rim: its grid, the measurements along it, and the entry points on it. */
final class MapBorder {

  private static final double TICK = 2.5;

  /** The chequered band round a full-size map, where no entry points sit on its edge. */
  private final double band;

  /** The room for the squares' letters above the map. */
  private final double letters;

  private final TableMap map;
  private final TextFont type;

  /** A compact map with entry points has only their measurements. */
  private final boolean ruled;

  private final double offsetWidth;
  private final double disc;

  MapBorder(TableMap map, TextFont type, boolean compact) {
    this.map = map;
    this.type = type;
    double labels = widest(type.bold().smallest(), TableMap.EntryPoint::label);
    disc = Math.max(compact ? 4.7 : 6, labels / 2 + 1.2);
    band = compact || !map.entryPoints().isEmpty() ? 0 : 3;
    letters = map.square() == 0 ? 0 : type.leading() + 3;
    ruled = !compact || map.entryPoints().isEmpty();
    offsetWidth = widest(type.bold(), entry -> map.show(entry.offset()));
  }

  private double widest(TextFont font, Function<TableMap.EntryPoint, String> words) {
    return map.entryPoints().stream().map(words).mapToDouble(font::width).max().orElse(0);
  }

  /** The room that it needs beyond each side of the table. */
  Bounds margins() {
    double figures =
        Math.max(type.width(map.show(map.depth())), type.width(map.show(map.width()))) * 1.15;
    return new Bounds(
        across() + (ruled ? figures + TICK + 3 : 1),
        down() + (ruled ? type.leading() + TICK + 2 : 1),
        Math.max(across() + 1, ruled ? figures / 2 + 1 : 2),
        Math.max(down() + letters + 1, type.leading() / 2 + 1));
  }

  /** The side of a grid square, in the game's units. */
  double step(Projection view) {
    double least = Math.max(14, type.width(map.show(map.width())) * 1.25);
    double tenth = Math.max(map.width(), map.depth()) / 10;
    return map.square() * view.scale() >= least
        ? map.square()
        : map.units().roundStep(Math.max(tenth, least / view.scale()));
  }

  void grid(Sketch sketch, Projection view) {
    CellGrid cells = map.cells();
    if (cells != null) {
      sketch.strokes(cells.lines().stream().map(view::of).toList(), Paint.line("grey-45", 0.3));
      return;
    }
    List<List<Point>> lines = new ArrayList<>();
    for (double x : stops(map.width(), step(view))) {
      lines.add(view.of(Sketch.pairs(x, 0, x, map.depth())));
    }
    for (double y : stops(map.depth(), step(view))) {
      lines.add(view.of(Sketch.pairs(0, y, map.width(), y)));
    }
    sketch.strokes(lines, Paint.line("grey-50", 0.2));
  }

  /** The line round the table, and, if it is measured, all that lies outside that. */
  void rim(Sketch sketch, Projection view, boolean measured) {
    if (measured) {
      chequers(sketch, view);
      measurements(sketch, view);
      squares(sketch, view);
    }
    sketch.draw(view.frame().shape(), Paint.line("ink", band > 0 ? 0.6 : 1));
  }

  private void chequers(Sketch sketch, Projection view) {
    if (band == 0) {
      return;
    }
    Bounds frame = view.frame();
    double step = map.cells() == null ? step(view) * view.scale() : 0;
    Bounds middle = frame.grown(band / 2);
    if (step > 0) {
      sketch.strokes(
          List.of(
              Sketch.pairs(frame.west(), middle.south(), frame.east(), middle.south()),
              Sketch.pairs(frame.west(), middle.north(), frame.east(), middle.north()),
              Sketch.pairs(middle.west(), frame.south(), middle.west(), frame.north()),
              Sketch.pairs(middle.east(), frame.south(), middle.east(), frame.north())),
          Paint.line("ink", band).dashed(step, step));
    }
    sketch.draw(frame.grown(band).shape(), Paint.line("ink", 0.6));
  }

  private void measurements(Sketch sketch, Projection view) {
    if (!ruled) {
      return;
    }
    CellGrid cells = map.cells();
    if (cells != null) {
      references(sketch, view, cells);
      return;
    }
    Bounds frame = view.frame();
    Paint ink = Paint.line("grey-70", 0.5);
    Point south = new Point(frame.west(), frame.south() - down());
    Point west = new Point(frame.west() - across(), frame.south());
    sketch.line(ink, south, south.offset(frame.width(), 0, 0));
    sketch.line(ink, west, west.offset(0, frame.depth(), 0));
    for (boolean eastward : List.of(true, false)) {
      double whole = eastward ? map.width() : map.shown().north();
      double from = eastward ? 0 : map.shown().south();
      double room = eastward ? type.width(map.show(whole)) * 1.2 : type.leading();
      double bearing = eastward ? 180 : 270;
      List<Double> stops = new ArrayList<>(stops(whole, step(view)));
      stops.removeIf(stop -> stop < from);
      stops.add(whole);
      for (double stop : stops) {
        Point at =
            (eastward ? south : west).offset(0, (stop - from) * view.scale(), eastward ? 90 : 0);
        sketch.line(ink, at, at.offset(0, TICK, bearing));
        if (stop == whole || (whole - stop) * view.scale() > room) {
          TextFont font = stop == whole ? type.bold() : type.coloured("grey-70");
          Point beyond =
              at.offset(0, eastward ? TICK + 1 + type.leading() / 2 : TICK + 1.5, bearing);
          sketch.text(map.show(stop), font, beyond, eastward ? "middle" : "end");
        }
      }
    }
  }

  /** Letters for the columns and numbers for the rows, as many as there is room for. */
  private void references(Sketch sketch, Projection view, CellGrid cells) {
    int every = (int) Math.ceil(type.leading() * 1.3 / view.scale());
    double south = view.frame().south() - down() - 2 - type.leading() / 2;
    double west = view.frame().west() - across() - 3;
    for (int column = 0; column < cells.columns(); column += every) {
      Point at = new Point(view.of(cells.centre(column, 0)).x(), south);
      sketch.text(CellGrid.letters(column), type.bold(), at, "middle");
    }
    for (int row = 0; row < cells.rows(); row += every) {
      Point at = new Point(west, view.of(cells.centre(0, row)).y());
      sketch.text("" + (row + 1), type.bold(), at, "end");
    }
  }

  /** Gives the entry points whose number or offset found no room, in words. */
  List<String> entryPoints(Sketch sketch, Projection view, LabelPlacer lettering) {
    List<String> unplaced = new ArrayList<>();
    for (TableMap.EntryPoint entry : map.entryPoints()) {
      boolean level = entry.edge().isLevel();
      Point place =
          level
              ? new Point(entry.offset(), entry.edge() == Edge.NORTH ? map.depth() : 0)
              : new Point(entry.edge() == Edge.EAST ? map.width() : 0, entry.offset());
      Point at = view.of(place);
      String number = entry.label();
      MapLabel offset =
          new MapLabel("", type, map.show(entry.offset()), type.bold().coloured("accent"));
      double away = disc + 1.6 + (level ? offset.height() : offset.width()) / 2;
      Point beside = at.offset(0, away, entry.edge().bearing());
      boolean numbered = lettering.claim(new Shape.Circle(at, disc - 0.2).bounds());
      if (numbered) {
        disc(sketch, at, disc, number, type);
      } else {
        sketch.draw(new Shape.Circle(at, 1.2), Paint.fill("ink"));
      }
      // A corner needs no measuring.
      double side = level ? map.width() : map.depth();
      boolean corner = entry.offset() < Shape.HAIR || entry.offset() > side - Shape.HAIR;
      if (numbered && corner && ruled) {
        continue;
      }
      if (numbered
          && lettering.claim(
              Shape.rectangle(beside, offset.width(), offset.height(), 0).bounds())) {
        offset.write(sketch, beside, 0, 0);
      } else {
        unplaced.add(number + " (" + map.show(place.x()) + ", " + map.show(place.y()) + ")");
      }
    }
    return unplaced;
  }

  static void disc(Sketch sketch, Point at, double radius, String number, TextFont type) {
    sketch.draw(new Shape.Circle(at, radius), Paint.WHITE.edged("accent", radius / 6));
    sketch.text(number, type.bold().smallest(), at, "middle");
  }

  private double across() {
    return map.entryPoints().isEmpty() ? band : disc + offsetWidth + (ruled ? 10 : 3);
  }

  private double down() {
    return map.entryPoints().isEmpty() ? band : disc + type.leading() + (ruled ? 8 : 2);
  }

  private static List<Double> stops(double whole, double step) {
    return IntStream.range(0, (int) Math.ceil(whole / step - 1e-6))
        .mapToObj(i -> i * step)
        .toList();
  }

  /** The squares' letters run along the top, and their numbers down the left. */
  private void squares(Sketch sketch, Projection view) {
    if (letters == 0 || step(view) != map.square()) {
      return;
    }
    Bounds frame = view.frame();
    TextFont font = type.bold().sized(8.5);
    for (double x : stops(map.width(), map.square())) {
      Point middle = new Point((x + Math.min(map.width(), x + map.square())) / 2, 0);
      sketch.text(
          map.squareOf(middle).replaceAll("\\d", ""),
          font,
          new Point(view.of(middle).x(), frame.north() + down() + letters / 2),
          "middle");
    }
    for (double y : stops(map.shown().north(), map.square())) {
      if (y < map.shown().south()) {
        continue;
      }
      Point middle = new Point(0, (y + Math.min(map.depth(), y + map.square())) / 2);
      sketch.text(
          map.squareOf(middle).replaceAll("\\D", ""),
          font,
          new Point(frame.west() - across() - letters / 2 - 1, view.of(middle).y()),
          "middle");
    }
  }
}
