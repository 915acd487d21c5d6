package muster.service.drawing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.plumbing.Json;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlEdit;
import muster.service.ScenarioSummary;

/** All that the editor needs to draw on a text's map, as JSON. Lengths are in the table's unit. */
public record DrawingBoard(String text, Game game) {
  /** The name of each country that a map can start from, by its key. */
  public static Json countries() {
    return Json.fields(RolledZones.countries(), Json::of);
  }

  /** It is empty if there is no map. */
  public Json.Fields json() {
    Board board = game.board();
    if (board == null) {
      return Json.fields();
    }
    Node root = new YamlEdit(text).root();
    Map<String, String> sides = new LinkedHashMap<>();
    game.scenario().sideNames().forEach((key, name) -> sides.put(key.key(), name));
    return Json.fields()
        .with("table", point(new Point(board.width(), board.depth())))
        .with("title", game.scenario().title())
        .with("mark", board.measure().mark())
        .with("ground", board.ground().word())
        .with("traced", Json.of(DrawnPiece.find(root, List.of("map", "picture")).isPresent()))
        .with("bare", Json.of(board.zones().stream().noneMatch(zone -> zone.style().isTerrain())))
        .with("sides", Json.fields(sides, Json::of))
        .with("pieces", Json.list(DrawnPiece.all(root, board).stream().map(DrawingBoard::piece)))
        .with(
            "units",
            Json.list(ForceLines.all(root).stream().filter(this::isWhole).flatMap(this::units)));
  }

  /**
   * Whether the text has all of its lines. A list typed here would take the place of an import's.
   */
  private boolean isWhole(ForceLines typed) {
    Force force = game.scenario().forces().get(Name.of(typed.key()));
    return force != null && force.units().size() == typed.lines().size();
  }

  private static Json piece(DrawnPiece piece) {
    Feature one = piece.feature();
    Json.Fields fields =
        Json.fields()
            .with("id", piece.id())
            .with("form", piece.key())
            .with("points", Json.list(piece.points().stream().map(DrawingBoard::point)))
            .with("facing", Math.round(one.facing()))
            .with("unit", one.isUnit() ? one.title() : "")
            .with(
                "title",
                one.isUnit()
                    ? (one.name().equals(one.title()) ? "" : one.name())
                    : piece.node().under("title").isEmpty() ? one.title() : piece.typed("title"))
            .with("style", one.style().word())
            .with("side", one.side())
            .with("level", piece.typed("level"))
            .with("border", piece.typed("border"))
            .with("line", piece.span().line());
    piece.size().ifPresent(size -> fields.with("size", point(size)));
    return fields;
  }

  /**
   * Those of a force that aren't on the table yet, and then each kind of which it could have more.
   */
  private Stream<Json> units(ForceLines force) {
    Scenario scenario = game.scenario();
    Function<Name, String> called =
        unit -> unit.titleOr(unit.in(scenario.units()).getValue().name());
    String title = ScenarioSummary.label(scenario, Name.of(force.key()));
    String side =
        scenario
            .sideNames()
            .getOrDefault(Name.of(force.key()).in(scenario.forces()).getValue().side(), "");
    String group = title.contains(side) ? title : side + ": " + title;
    Supplier<Json.Fields> offer =
        () -> Json.fields().with("force", force.key()).with("group", group);
    List<Json> offers = new ArrayList<>();
    for (int i = 0; i < force.lines().size(); i++) {
      Name unit = scenario.unitCalled(Name.of(force.unit(i))).orElse(null);
      if (unit != null && force.unplaced(i) > 0) {
        String name =
            force.lines().get(i).under("name").stream()
                .map(own -> own.span().text())
                .findFirst()
                .orElse(called.apply(unit));
        offers.add(
            offer
                .get()
                .with("line", i)
                .with("label", name + " (" + force.unplaced(i) + " to place)"));
      } else if (unit != null && force.isRolled(i)) {
        offers.add(
            offer
                .get()
                .with("rolled", Json.of(true))
                .with("label", called.apply(unit) + " (rolled, so the players place them)"));
      }
    }
    scenario
        .units()
        .keySet()
        .forEach(
            unit ->
                offers.add(
                    offer
                        .get()
                        .with("unit", unit.key())
                        .with("label", "New " + called.apply(unit))));
    return offers.stream();
  }

  private static Json point(Point at) {
    return Json.list(
        Stream.of(at.x(), at.y())
            .map(length -> Json.number("" + Math.round(length * 1000) / 1000.0)));
  }
}
