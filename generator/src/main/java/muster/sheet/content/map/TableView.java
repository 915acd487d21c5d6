package muster.sheet.content.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.game.ground.built.Contours;
import muster.language.expr.Measure;
import muster.language.geometry.Bounds;
import muster.language.geometry.Curves;
import muster.language.geometry.Shape;
import muster.page.drawing.ReaderUnits;
import muster.page.drawing.map.TableMap;
import muster.page.drawing.terrain.Scenery;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Style;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.semantics.Labels;
import muster.sheet.content.HolderView;
import muster.sheet.prose.Distances;
import muster.sheet.prose.ZoneWording;

/** One holder's board, made ready for drawing. */
public final class TableView {
  /** With this much terrain that can't be measured out, a table is laid from its picture. */
  private static final int FREEHAND = 3;

  /** So many positions fit in a few lines of text. */
  private static final int RUN_IN = 8;

  private final HolderView view;
  private final Board board;
  private final MapMarkers markers;

  public TableView(HolderView view) {
    this.view = view;
    board = Objects.requireNonNull(view.game.board());
    markers =
        new MapMarkers(
            view,
            board,
            board.zones().stream()
                    .filter(zone -> zone.style().isTerrain() && ZoneWording.isFreehand(zone))
                    .count()
                >= FREEHAND);
  }

  /** How the reader measures lengths that are in this unit. */
  public static ReaderUnits units(Distances distances, Measure measure) {
    return new ReaderUnits(
        ReaderUnits.INCH * distances.target(measure).in(Measure.INCHES).toDouble(),
        distances.factor(measure).toDouble(),
        length -> distances.show(length, measure));
  }

  /** Whether its sheet is better sideways: it is wide, and has little to list under it. */
  public boolean liesSideways() {
    return markers.freehand()
        && board.width() >= 1.25 * board.depth()
        && listed(board.given().toList(), one -> true).size() <= RUN_IN;
  }

  /**
   * Those that the list under the map locates. What everyone can see on a freehand map is laid by
   * eye.
   */
  public List<Feature> listed(List<Feature> features, Predicate<Feature> wanted) {

    return features.stream()
        .filter(
            one -> {
              Zone zone = markers.zone(one);
              boolean byEye =
                  markers.freehand()
                      && one.isPublic()
                      && (zone == null
                          ? markers.isNamed(one)
                          : one.style().isTerrain()
                              || one.is(Style.Kind.GATE)
                              || one.style().isPiece()
                              || zone.symbol() != null
                              || ZoneWording.isFreehand(one));
              boolean usual =
                  !byEye
                      && !board.isRolled(one)
                      && one.style() != Style.ARROW
                      && one.style() != Style.LABEL
                      && !MapMarkers.isArrival(one);
              return one.style() != Style.NONE
                  && (zone == null ? usual : Objects.requireNonNullElse(zone.show(), usual))
                  && wanted.test(one);
            })
        .toList();
  }

  /** One with no title goes by its kind. */
  public String title(Feature one) {
    String title = markers.title(one);
    return title.isBlank() ? markers.kind(one.style()) : title;
  }

  /** What the map writes beside it. */
  public String label(Feature one) {
    return markers.isNamed(one) ? one.name() : one.label();
  }

  /** An oblong with no front still has to be laid the right way round. */
  public boolean isTurned(Feature one) {
    return markers.faces(one)
        || (one.shape() instanceof Shape.Polygon outline && outline.corners().size() == 4);
  }

  /** A side's own map is {@code trimmed} of open sea that has nothing on it. */
  public TableMap drawing(boolean trimmed) {
    Labels labels = view.labels;
    TableMap.Words words =
        new TableMap.Words(
            labels.get("map_description"),
            labels.get("north"),
            labels.get("map_entry_point"),
            labels.get("map_arc"),
            labels.get("map_unlabelled"),
            labels.get("turn"),
            labels.get("map_arrival"),
            labels.get("map_front"),
            markers::kind);
    ReaderUnits units = units(view.wording.distances, board.measure());
    // A round length that goes into the longer edge ten times at most.
    double square =
        board.cells() == null ? units.roundStep(Math.max(board.width(), board.depth()) / 10) : 0;
    Bounds shown =
        trimmed && square > 0 && board.entryPoints().isEmpty() ? occupied(square) : board.table();
    return new TableMap(
        board.width(),
        board.depth(),
        shown,
        board.cells(),
        square,
        units,
        words,
        ground(),
        board.north(),
        Name.keys(view.scenario.sides().keySet()).stream()
            .map(side -> view.nameOf(new Audience(side)))
            .toList(),
        markers.all().stream()
            .filter(one -> shown.equals(board.table()) || shown.holds(one.shape().bounds()))
            .toList(),
        board.entryPoints().stream()
            .map(entry -> new TableMap.EntryPoint(entry.label(), entry.edge(), entry.offset()))
            .toList());
  }

  /**
   * The rows of squares that have land, pieces or ways in, if they are at most half of the table.
   */
  private Bounds occupied(double square) {
    Bounds all = board.table();
    boolean afloat =
        board.ground().kind == Style.Kind.WATER
            || board.zones().stream().anyMatch(zone -> zone.style() == Style.SEA);
    return board
        .given()
        .filter(one -> afloat && !one.is(Style.Kind.WATER) && !one.is(Style.Kind.MARKING))
        .map(one -> one.shape().bounds())
        .reduce(Bounds::union)
        .map(
            used ->
                all.intersection(
                    new Bounds(
                        0,
                        Math.floor(used.south() / square) * square,
                        all.east(),
                        Math.ceil(used.north() / square) * square)))
        .filter(band -> band.depth() >= square && band.depth() <= all.depth() / 2)
        .orElse(all);
  }

  private TableMap.Ground ground() {
    List<Scenery> scenery = new ArrayList<>();
    // A hill's own outline is its foot, one level below the lowest that was built on it.
    Map<String, Integer> feet = new HashMap<>();
    board.built().stream()
        .filter(part -> part.is(Style.Kind.HILL))
        .forEach(part -> feet.merge(part.source(), part.level() - 1, Math::min));
    List<Feature> given =
        Stream.concat(board.zones().stream(), board.placed().stream().map(this::eased)).toList();
    // Where the key tells kinds of field apart, each kind has one look.
    List<String> fields =
        given.stream().filter(one -> one.style() == Style.FIELD).map(Feature::title).toList();
    List<String> crops =
        fields.stream()
            .filter(title -> Collections.frequency(fields, title) > 1)
            .distinct()
            .toList();
    Contours contours = Contours.of(board.table(), board.inch(), given);
    for (Feature one : given) {
      boolean notch =
          one.style() == Style.GULLY && given.stream().anyMatch(hill -> contours.cuts(one, hill));
      int crop = one.style() == Style.FIELD && crops.size() > 1 ? crops.indexOf(one.title()) : -1;
      int level =
          crop >= 0
              ? crop
              : board.isRolled(one) ? 1 : feet.getOrDefault(one.source(), Math.max(1, one.level()));
      scenery.add(
          new Scenery(one.style(), contours.foot(one), level, one.facing(), notch || crop >= 0));
    }
    board
        .built()
        .forEach(
            part ->
                scenery.add(
                    new Scenery(
                        part.style(),
                        part.shape(),
                        Math.max(1, part.level()),
                        part.facing(),
                        true)));
    scenery.removeIf(one -> !one.style().isTerrain());
    Terrain.Underlay under = Objects.requireNonNull(view.scenario.map()).picture();
    return new TableMap.Ground(
        board.ground(),
        board.inch(),
        scenery,
        under == null ? "" : view.artwork.key(under.asPicture()));
  }

  /**
   * A rolled patch is drawn as a curve through its corners, which keeps within a line's width of
   * its sides.
   */
  private Feature eased(Feature thing) {
    return thing.style().isNatural()
            && thing.shape() instanceof Shape.Polygon patch
            && patch.corners().size() > 4
        ? thing.covering(new Curves(board.table(), board.inch() / 2).round(patch))
        : thing;
  }
}
