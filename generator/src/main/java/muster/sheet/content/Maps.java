package muster.sheet.content;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Measure;
import muster.language.geometry.CellGrid;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.ReaderUnits;
import muster.page.drawing.TableMap;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Terrain;
import muster.scenario.rules.MapSections;
import muster.scenario.semantics.Labels;
import muster.sheet.data.Grid;
import muster.sheet.data.Plan;
import muster.sheet.prose.Distances;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The table as one holder sees it: a drawing, and the measurements to lay it by. */
public final class Maps {

  private static final int MOST_MEASURED = 20;

  private final HolderView view;
  private final Board board;
  private final ZoneWording where;

  private Maps(HolderView view, Board board) {
    this.view = view;
    this.board = board;
    this.where = new ZoneWording(board, view.labels, view.wording.distances());
  }

  /** For a map sheet, with every position that is not on the public one. */
  public static @Nullable Plan onSheet(HolderView view) {
    Board board = view.game.board();
    return board == null
        ? null
        : new Maps(view, board)
            .plan(feature -> view.holder.equals(Audience.EVERYONE) || !feature.isPublic(), true);
  }

  /** For a section. The public positions are on the map sheet, so only secret ones are listed. */
  static Plan inSection(HolderView view, Span span) {
    MapSections.requireMap(view.scenario, span);
    return new Maps(view, Objects.requireNonNull(view.game.board()))
        .plan(
            feature ->
                !feature.isPublic() && !view.plan.placings().locates(feature.source(), view.holder),
            false);
  }

  /** How the reader measures lengths that are in this unit. */
  static ReaderUnits units(Distances distances, Measure measure) {
    return new ReaderUnits(
        ReaderUnits.INCH * distances.target(measure).in(Measure.INCHES).toDouble(),
        distances.factor(measure).toDouble(),
        length -> distances.show(length, measure));
  }

  private Plan plan(Predicate<Feature> listing, boolean ownSheet) {
    TableMap drawing = drawing();
    view.artwork.hang(drawing);
    Map<String, Boolean> listed = new HashMap<>();
    Predicate<Feature> wanted =
        feature ->
            feature.style() != Style.NONE
                && listed.computeIfAbsent(feature.source(), source -> listing.test(feature));
    List<Grid> positions =
        Stream.of(
                zones(board.zones().stream().filter(wanted).toList()),
                placed(board.placed().stream().filter(wanted).toList(), drawing))
            .filter(grid -> !grid.rows().isEmpty())
            .toList();
    boolean angles =
        board.placed().stream()
            .anyMatch(
                thing ->
                    wanted.test(thing) && isTurned(thing) && Math.round(thing.facing()) % 90 != 0);
    Terrain terrain = Objects.requireNonNull(view.scenario.map());
    return new Plan(
        SheetArtwork.MAP,
        ownSheet ? view.blocks(terrain.note(), "body") : Markup.NONE,
        positions,
        angles);
  }

  private TableMap drawing() {
    List<TableMap.Area> areas = new ArrayList<>();
    List<TableMap.Marker> markers = new ArrayList<>();
    if (board.ground() != Style.NONE) {
      areas.add(
          new TableMap.Area(
              "",
              board.ground(),
              Shape.rectangle(
                  new Point(board.width() / 2, board.depth() / 2), board.width(), board.depth(), 0),
              ""));
    }
    for (Feature feature : board.features().toList()) {
      if (feature.style() == Style.NONE) {
        continue;
      }
      Style style = feature.style();
      String note = view.wording.cell(feature.note()).plain();
      if (isPiece(feature) || !feature.label().isEmpty() || feature.arc() != null) {
        Feature.Arc arc = feature.arc();

        markers.add(
            new TableMap.Marker(
                feature.label(),
                title(feature),
                style,
                feature.shape(),
                view.numberOf(feature.side()),
                faces(feature) ? feature.facing() : null,
                arc == null ? null : new TableMap.Arc(arc.angle(), arc.range()),
                note,
                isPiece(feature) ? view.emblem(feature.unit()) : null));
      } else {

        areas.add(
            new TableMap.Area(
                title(feature), style, feature.shape(), note, view.numberOf(feature.side())));
      }
    }
    List<TableMap.EntryPoint> entries = new ArrayList<>();
    for (Board.EntryPoint entry : board.entryPoints()) {
      entries.add(new TableMap.EntryPoint(entry.label(), entry.edge(), entry.offset()));
    }
    Labels labels = view.labels;
    return new TableMap(
        board.width(),
        board.depth(),
        board.cells(),
        board.cells() == null ? square() : 0,
        units(view.wording.distances(), board.measure()),
        new TableMap.Words(
            labels.get("map_description"),
            labels.get("north"),
            labels.get("map_entry_point"),
            labels.get("map_arc"),
            labels.get("map_unlabelled")),
        areas,
        markers,
        entries);
  }

  private Grid zones(List<Feature> zones) {
    List<Grid.Row> rows = new ArrayList<>();
    for (Feature zone : zones) {
      String place = where.of(zone);
      if (!place.isEmpty()) {
        rows.add(row(title(zone), place));
      }
    }
    List<Grid.Column> columns =
        List.of(
            Grid.Column.of(view.label("map_features"), "score"),
            Grid.Column.of(view.label("map_where"), "text"));
    return new Grid("", "", columns, rows, false, List.of());
  }

  /** Things are laid by their squares. A few units are measured, since inches matter to them. */
  private Grid placed(List<Feature> placed, TableMap drawing) {
    CellGrid cells = board.cells();
    boolean measured =
        cells == null && placed.size() <= MOST_MEASURED && placed.stream().anyMatch(Maps::isPiece);
    boolean facings = placed.stream().anyMatch(Maps::isTurned);
    List<Grid.Row> rows = new ArrayList<>();
    for (Feature thing : placed) {
      Markup label =
          thing.label().isEmpty() ? Markup.NONE : Markup.text(thing.label()).in(ElementKind.B);
      String what =
          title(thing)
              + ((isPiece(thing) && thing.style() != Style.SHIP) || thing.size().isEmpty()
                  ? ""
                  : ", " + where.size(thing.size()));
      List<String> figures =
          new ArrayList<>(
              measured
                  ? List.of(where.length(thing.at().x()), where.length(thing.at().y()))
                  : List.of(cells == null ? drawing.squareOf(thing.at()) : cells.name(thing.at())));
      if (facings) {
        figures.add(isTurned(thing) ? facing(thing.facing()) : "");
      }
      rows.add(
          Grid.Row.of(
              Stream.concat(
                      Stream.of(Markup.join(" ", label, Markup.text(what))),
                      figures.stream().map(Markup::text))
                  .toList()));
    }
    List<String> headings =
        new ArrayList<>(measured ? List.of("from_west", "from_south") : List.of("map_cell"));
    headings.addAll(facings ? List.of("facing") : List.of());
    return grid(cells == null ? "map_centres" : "map_features", headings, rows);
  }

  /** A round length that goes into the longer edge ten times at most. */
  private double square() {
    return units(view.wording.distances(), board.measure())
        .roundStep(Math.max(board.width(), board.depth()) / 10);
  }

  private Grid grid(String what, List<String> figures, List<Grid.Row> rows) {
    List<Grid.Column> columns = new ArrayList<>();
    columns.add(Grid.Column.of(view.label(what), "text"));
    figures.forEach(label -> columns.add(Grid.Column.of(view.label(label), "number")));
    return new Grid("", "", columns, rows, false, List.of());
  }

  private static Grid.Row row(String... cells) {
    return Grid.Row.of(Stream.of(cells).map(Markup::text).toList());
  }

  /** A unit's type is a plain name; any other title is its author's words. */
  private String title(Feature feature) {
    return feature.isUnit() ? feature.title() : view.wording.title(feature.title());
  }

  private String facing(double degrees) {
    int whole = Math.floorMod(Math.round(degrees), 360);
    return whole % 90 == 0 ? view.labels.get(Edge.WORDS.get(whole / 90)) : whole + "°";
  }

  private static boolean isPiece(Feature feature) {
    return switch (feature.style()) {
      case UNIT, SHIP, OBJECTIVE -> true;
      default -> false;
    };
  }

  /** Everything placed has a facing, but it matters only to what has a front. */
  private static boolean faces(Feature feature) {
    return feature.arc() != null
        || feature.style() == Style.SHIP
        || (feature.style() == Style.UNIT && feature.shape() instanceof Shape.Polygon);
  }

  /** An oblong with no front still has to be laid the right way round. */
  private static boolean isTurned(Feature feature) {
    return faces(feature)
        || (feature.shape() instanceof Shape.Polygon outline && outline.corners().size() == 4);
  }
}
