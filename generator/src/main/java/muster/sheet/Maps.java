package muster.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.drawing.Style;
import muster.drawing.TableMap;
import muster.drawing.Units;
import muster.expr.Measure;
import muster.generate.Board;
import muster.geometry.Bounds;
import muster.geometry.Point;
import muster.geometry.Shape;
import muster.model.Audience;
import muster.model.Name;
import muster.model.Terrain;
import muster.sheet.data.Grid;
import muster.sheet.data.Plan;
import muster.sheet.text.Distances;
import muster.sheet.text.Labels;
import muster.sheet.text.Markup;
import muster.source.InputException;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The table as one holder sees it: a drawing, and the measurements to lay it by. */
final class Maps {
  private static final List<String> COMPASS = List.of("north", "east", "south", "west");

  private final View view;
  private final Board board;

  private Maps(View view, Board board) {
    this.view = view;
    this.board = board;
  }

  /** For a map sheet, with every position that is not on the public one. */
  static @Nullable Plan onSheet(View view) {
    Board board = view.game.board();
    return board == null
        ? null
        : new Maps(view, board)
            .plan(source -> view.holder.equals(Audience.EVERYONE) || isSecret(view, source), true);
  }

  /** For a section. The public positions are on the map sheet, so only secret ones are listed. */
  static Plan inSection(View view, Placings placings, Span span) {
    Board board = view.game.board();
    if (board == null) {
      throw new InputException(
          span, "this scenario has no map to print", "Add map, with a width and a depth.");
    }
    return new Maps(view, board)
        .plan(
            source -> isSecret(view, source) && !placings.locates(source, view.holder, view.names),
            false);
  }

  private static boolean isSecret(View view, String source) {
    return !view.names.audience(source).equals(Audience.EVERYONE);
  }

  /** How the reader measures lengths that are in this unit. */
  static Units units(Distances distances, Measure measure) {
    return new Units(
        distances.target(measure) == Measure.CENTIMETRES,
        distances.factor(measure).toDouble(),
        length -> distances.show(length, measure));
  }

  private Plan plan(Predicate<String> listing, boolean ownSheet) {
    view.gallery.hang(drawing());

    Map<String, Boolean> listed = new HashMap<>();
    Predicate<Board.Feature> wanted =
        feature ->
            feature.style() != muster.model.Style.NONE
                && listed.computeIfAbsent(feature.source(), listing::test);
    List<Grid> positions =
        Stream.of(
                zones(board.zones().stream().filter(wanted).toList()),
                placed(board.placed().stream().filter(wanted).toList()))
            .filter(grid -> !grid.rows().isEmpty())
            .toList();
    Terrain terrain = Objects.requireNonNull(view.scenario.map());
    return new Plan(
        Gallery.MAP, ownSheet ? view.blocks(terrain.note(), "body") : Markup.NONE, positions);
  }

  private TableMap drawing() {
    List<TableMap.Area> areas = new ArrayList<>();
    List<TableMap.Marker> markers = new ArrayList<>();
    for (Board.Feature feature :
        Stream.concat(board.zones().stream(), board.placed().stream()).toList()) {
      if (feature.style() == muster.model.Style.NONE) {
        continue;
      }
      Style style = Style.valueOf(feature.style().name());
      String note = view.wording.cell(feature.note()).plain();
      if (isPiece(feature) || !feature.label().isEmpty() || feature.arc() != null) {
        Board.Arc arc = feature.arc();
        markers.add(
            new TableMap.Marker(
                feature.label(),
                title(feature),
                style,
                feature.shape(),
                view.numberOf(feature.side()),
                faces(feature) ? feature.facing() : null,
                arc == null ? null : new TableMap.Arc(arc.angle(), arc.range()),
                note));
      } else {
        areas.add(new TableMap.Area(title(feature), style, feature.shape(), note));
      }
    }
    List<TableMap.EntryPoint> entries = new ArrayList<>();
    for (Board.EntryPoint entry : board.entryPoints()) {
      entries.add(new TableMap.EntryPoint(entries.size() + 1, entry.edge(), entry.offset()));
    }
    Labels labels = view.labels;
    return new TableMap(
        board.width(),
        board.depth(),
        units(view.wording.distances(), board.measure()),
        0,
        new TableMap.Words(
            labels.get("map_description"),
            labels.get("north"),
            labels.get("map_entry_point"),
            labels.get("map_arc")),
        areas,
        markers,
        entries);
  }

  private Grid zones(List<Board.Feature> zones) {
    List<Grid.Row> rows = new ArrayList<>();
    for (Board.Feature zone : zones) {
      Bounds box = zone.shape().bounds();
      if (zone.shape() instanceof Shape.Polygon
          && box.holds(new Bounds(0, 0, board.width(), board.depth()))) {
        continue;
      }
      rows.add(
          row(title(zone), stretch(box.west(), box.east()), stretch(box.south(), box.north())));
    }
    return grid("map_features", List.of("from_west", "from_south"), rows);
  }

  private Grid placed(List<Board.Feature> placed) {
    boolean facings = placed.stream().anyMatch(Maps::faces);
    List<Grid.Row> rows = new ArrayList<>();
    for (Board.Feature thing : placed) {
      Bounds box = thing.shape().bounds();
      double size = Math.max(box.width(), box.depth());
      String what = (thing.label() + " " + title(thing)).strip();
      Point centre = thing.shape().centre();
      Grid.Row row =
          row(
              isPiece(thing) || size == 0 ? what : what + ", " + length(size),
              length(centre.x()),
              length(centre.y()),
              faces(thing) ? facing(thing.facing()) : "");
      rows.add(Grid.Row.of(row.cells().subList(0, facings ? 4 : 3)));
    }
    return grid(
        "map_centres",
        List.of("from_west", "from_south", "facing").subList(0, facings ? 3 : 2),
        rows);
  }

  private Grid grid(String what, List<String> figures, List<Grid.Row> rows) {
    List<Grid.Column> columns = new ArrayList<>();
    columns.add(Grid.Column.of(view.labels.markup(what), "text"));
    figures.forEach(label -> columns.add(Grid.Column.of(view.labels.markup(label), "number")));
    return new Grid("", "", columns, rows, false, List.of());
  }

  private static Grid.Row row(String... cells) {
    return Grid.Row.of(Stream.of(cells).map(Markup::text).toList());
  }

  /** A unit's type is a plain name; any other title is its author's words. */
  private String title(Board.Feature feature) {
    return view.scenario.forces().containsKey(Name.of(feature.source()))
        ? feature.title()
        : view.wording.title(feature.title());
  }

  private String stretch(double from, double to) {
    return length(from).equals(length(to))
        ? length(to)
        : length(from).replaceAll("[^\\d.]+$", "") + "–" + length(to);
  }

  private String length(double length) {
    return view.wording.distances().show(length, board.measure());
  }

  private String facing(double degrees) {
    int whole = Math.floorMod(Math.round(degrees), 360);
    return whole % 90 == 0 ? view.labels.get(COMPASS.get(whole / 90)) : whole + "°";
  }

  private static boolean isPiece(Board.Feature feature) {
    return switch (feature.style()) {
      case UNIT, SHIP, OBJECTIVE -> true;
      default -> false;
    };
  }

  /** Everything placed has a facing, but it matters only to what has a front. */
  private static boolean faces(Board.Feature feature) {
    return feature.arc() != null
        || feature.style() == muster.model.Style.SHIP
        || (feature.style() == muster.model.Style.UNIT && feature.shape() instanceof Shape.Polygon);
  }
}
