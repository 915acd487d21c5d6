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
import muster.language.expr.Prose;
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
import muster.scenario.rules.MapSections;
import muster.sheet.data.Grid;
import muster.sheet.data.Plan;
import muster.sheet.prose.Distances;
import muster.sheet.prose.ZoneWording;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The table as one holder sees it: a drawing, and the measurements to lay it by. */
public final class Maps {

  private static final int MOST_MEASURED = 20;

  private final HolderView view;
  private final Board board;
  private final ZoneWording where;

  private Maps(HolderView view) {
    this.view = view;
    this.board = Objects.requireNonNull(view.game.board());
    this.where = new ZoneWording(board, view.labels, view.wording.distances);
  }

  /** For a map sheet, with every position that is not on the public one. */
  public static @Nullable Plan onSheet(HolderView view) {
    return view.game.board() == null ? null : new Maps(view).plan(true);
  }

  /** For a section. The public positions are on the map sheet, so only secret ones are listed. */
  static Plan inSection(HolderView view, Span span) {
    MapSections.requireMap(view.scenario, span);
    return new Maps(view).plan(false);
  }

  /** How the reader measures lengths that are in this unit. */
  static ReaderUnits units(Distances distances, Measure measure) {
    return new ReaderUnits(
        ReaderUnits.INCH * distances.target(measure).in(Measure.INCHES).toDouble(),
        distances.factor(measure).toDouble(),
        length -> distances.show(length, measure));
  }

  private boolean isListed(Feature feature, boolean ownSheet) {
    return ownSheet
        ? view.holder.equals(Audience.EVERYONE) || !feature.isPublic()
        : !feature.isPublic() && !view.plan.placings.locates(feature.source(), view.holder);
  }

  private Plan plan(boolean ownSheet) {
    TableMap drawing = drawing();
    view.artwork.hang(drawing);
    Map<String, Boolean> listed = new HashMap<>();
    Predicate<Feature> wanted =
        one ->
            one.style() != Style.NONE
                && listed.computeIfAbsent(one.source(), source -> isListed(one, ownSheet));
    List<Feature> placed = board.placed().stream().filter(wanted).toList();
    List<Grid> positions =
        Stream.of(zones(board.zones().stream().filter(wanted)), placed(placed, drawing))
            .filter(grid -> !grid.rows().isEmpty())
            .toList();
    boolean angles =
        placed.stream().anyMatch(one -> isTurned(one) && Math.round(one.facing()) % 90 != 0);
    Prose note = ownSheet ? Objects.requireNonNull(view.scenario.map()).note() : null;
    return new Plan(SheetArtwork.MAP, view.blocks(note, "body"), positions, angles);
  }

  private TableMap drawing() {
    List<TableMap.Area> areas = new ArrayList<>();
    List<TableMap.Marker> markers = new ArrayList<>();
    if (board.ground() != Style.NONE) {
      Point centre = new Point(board.width() / 2, board.depth() / 2);
      Shape table = Shape.rectangle(centre, board.width(), board.depth(), 0);
      areas.add(new TableMap.Area("", board.ground(), table, ""));
    }
    for (Feature feature : board.features().filter(one -> one.style() != Style.NONE).toList()) {
      Style style = feature.style();
      int side = view.numberOf(feature.side());
      String note = view.wording.cell(feature.note()).plain();
      if (isPiece(feature) || !feature.label().isEmpty() || feature.arc() != null) {
        Feature.Arc arc = feature.arc();

        markers.add(
            new TableMap.Marker(
                feature.label(),
                title(feature),
                style,
                feature.shape(),
                side,
                faces(feature) ? feature.facing() : null,
                arc == null ? null : new TableMap.Arc(arc.angle(), arc.range()),
                note,
                isPiece(feature) ? view.emblem(feature.unit()) : null));
      } else {

        areas.add(new TableMap.Area(title(feature), style, feature.shape(), note, side));
      }
    }
    List<TableMap.EntryPoint> entries = new ArrayList<>();
    for (Board.EntryPoint entry : board.entryPoints()) {
      entries.add(new TableMap.EntryPoint(entry.label(), entry.edge(), entry.offset()));
    }

    TableMap.Words words =
        new TableMap.Words(
            view.labels.get("map_description"),
            view.labels.get("north"),
            view.labels.get("map_entry_point"),
            view.labels.get("map_arc"),
            view.labels.get("map_unlabelled"));
    ReaderUnits units = units(view.wording.distances, board.measure());
    // A round length that goes into the longer edge ten times at most.
    double square =
        board.cells() == null ? units.roundStep(Math.max(board.width(), board.depth()) / 10) : 0;
    return new TableMap(
        board.width(), board.depth(), board.cells(), square, units, words, areas, markers, entries);
  }

  private Grid zones(Stream<Feature> zones) {
    GridBuilder<Feature> grid =
        new GridBuilder<>(view, zones.filter(zone -> !where.of(zone).isEmpty()).toList());
    grid.text("map_features", "score", "", zone -> title(zone));
    grid.text("map_where", "text", "", zone -> where.of(zone));
    return grid.done("");
  }

  /** Things are laid by their squares. A few units are measured, since inches matter to them. */
  private Grid placed(List<Feature> placed, TableMap drawing) {
    CellGrid cells = board.cells();
    GridBuilder<Feature> grid = new GridBuilder<>(view, placed);
    grid.add(view.label(cells == null ? "map_centres" : "map_features"), "text", "", this::what);
    if (cells != null) {
      grid.text("map_cell", "number", "", thing -> cells.name(thing.at()));
    } else if (placed.size() <= MOST_MEASURED && placed.stream().anyMatch(Maps::isPiece)) {
      grid.text("from_west", "number", "", thing -> where.length(thing.at().x()));
      grid.text("from_south", "number", "", thing -> where.length(thing.at().y()));
    } else {
      grid.text("map_cell", "number", "", thing -> drawing.squareOf(thing.at()));
    }
    if (placed.stream().anyMatch(Maps::isTurned)) {
      grid.text("facing", "number", "", thing -> isTurned(thing) ? facing(thing.facing()) : "");
    }
    return grid.done("");
  }

  private Markup what(Feature thing) {
    Markup label =
        thing.label().isEmpty() ? Markup.NONE : Markup.text(thing.label()).in(ElementKind.B);
    boolean sized = !thing.size().isEmpty() && (!isPiece(thing) || thing.style() == Style.SHIP);
    return Markup.join(
        " ", label, Markup.text(title(thing) + (sized ? ", " + where.size(thing.size()) : "")));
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
    return feature.style().isPiece();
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
