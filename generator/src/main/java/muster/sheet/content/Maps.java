package muster.sheet.content;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Prose;
import muster.language.geometry.CellGrid;
import muster.page.drawing.map.TableMap;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.ground.Style;
import muster.scenario.rules.MapSections;
import muster.sheet.content.map.TableView;
import muster.sheet.data.Grid;
import muster.sheet.data.Plan;
import muster.sheet.prose.TerrainList;
import muster.sheet.prose.ZoneWording;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The table as one holder sees it: a drawing, and the measurements to lay it by. */
public final class Maps {

  /** More pieces of one kind of terrain than this share a line. */
  private static final int MOST_ALIKE = 8;

  private final HolderView view;
  private final Board board;
  private final TableView table;
  private final TableMap drawing;
  private final ZoneWording where;

  private Maps(HolderView view) {
    this.view = view;
    board = Objects.requireNonNull(view.game.board());
    table = new TableView(view);
    drawing = table.drawing(view.numberOf(view.holder.key()) >= 0);
    CellGrid cells = board.cells();
    where =
        new ZoneWording(
            board,
            view.labels,
            view.wording.distances,
            cells == null ? drawing::squareOf : cells::name);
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

  /** A side finds its labelled pieces on its own small map. */
  private boolean isListed(Feature feature, boolean ownSheet) {
    boolean labelled =
        feature.style().isPiece()
            && !table.label(feature).isEmpty()
            && view.numberOf(view.holder.key()) >= 0;
    return !labelled
        && (feature.isPublic()
            ? lays(ownSheet)
            : !view.plan.placings.locates(feature.source(), view.holder));
  }

  /** Whether this is the map that the table is laid from. */
  private boolean lays(boolean ownSheet) {
    return view.plan.laysTable(view.holder) && (ownSheet || !view.holder.equals(Audience.EVERYONE));
  }

  private Plan plan(boolean ownSheet) {
    view.artwork.hang(drawing);
    Map<String, Boolean> listed = new HashMap<>();
    Predicate<Feature> wanted =
        one -> listed.computeIfAbsent(one.source(), source -> isListed(one, ownSheet));
    List<Feature> placed = table.listed(board.placed(), wanted);
    Map<String, List<Feature>> scattered =
        placed.stream()
            .filter(one -> one.style().isTerrain())
            .collect(Collectors.groupingBy(table::title, LinkedHashMap::new, Collectors.toList()));
    scattered.values().removeIf(alike -> alike.size() <= MOST_ALIKE);
    List<Grid> positions =
        Stream.of(
                zones(table.listed(board.zones(), wanted).stream(), scattered),
                placed(
                    placed.stream()
                        .filter(
                            one ->
                                !one.style().isTerrain()
                                    || !scattered.containsKey(table.title(one)))
                        .toList()))
            .filter(grid -> !grid.rows().isEmpty())
            .toList();
    Prose note = lays(ownSheet) ? Objects.requireNonNull(view.scenario.map()).note() : null;
    List<String> terrain =
        lays(ownSheet) ? new TerrainList(board, view.labels).inWords(view.wording) : List.of();
    return new Plan(
        SheetArtwork.MAP, view.blocks(note, "body"), positions, false, String.join(" · ", terrain));
  }

  private Grid zones(Stream<Feature> zones, Map<String, List<Feature>> scattered) {
    List<Map.Entry<String, String>> lines = new ArrayList<>();
    zones
        .filter(zone -> !where.of(zone).isEmpty())
        .forEach(zone -> lines.add(Map.entry(table.title(zone), where.of(zone))));
    scattered.forEach((title, pieces) -> lines.add(Map.entry(title, where.scattered(pieces))));
    GridBuilder<Map.Entry<String, String>> grid = new GridBuilder<>(view, lines);
    grid.text("map_features", "score", "", Map.Entry::getKey);
    grid.text("map_where", "text", "", Map.Entry::getValue);
    return grid.done("");
  }

  /** Things are laid by their squares. */
  private Grid placed(List<Feature> placed) {
    CellGrid cells = board.cells();
    GridBuilder<Feature> grid = new GridBuilder<>(view, placed);
    grid.add(view.label(cells == null ? "map_centres" : "map_features"), "text", "", this::what);
    grid.text("map_cell", "number", "", thing -> where.square().apply(thing.at()));
    if (placed.stream().anyMatch(table::isTurned)) {
      grid.text(
          "facing", "number", "", thing -> table.isTurned(thing) ? facing(thing.facing()) : "");
    }
    return grid.done("");
  }

  private Markup what(Feature thing) {
    Markup label =
        table.label(thing).isEmpty()
            ? Markup.NONE
            : Markup.text(table.label(thing)).in(ElementKind.B);
    boolean sized =
        !thing.size().isEmpty() && (!thing.style().isPiece() || thing.style() == Style.SHIP);
    return Markup.join(
        " ",
        label,
        Markup.text(table.title(thing) + (sized ? ", " + where.size(thing.size()) : "")));
  }

  /** The nearest of eight points of the compass. */
  private String facing(double degrees) {
    int eighth = Math.floorMod(Math.round(degrees / 45), 8);
    String upright = where.way(eighth < 2 || eighth == 7 ? "north" : "south");
    String level = where.way(eighth < 4 ? "east" : "west");
    return eighth % 4 == 0
        ? upright
        : eighth % 2 == 0 ? level : upright + (upright.length() > 1 ? " " : "") + level;
  }
}
