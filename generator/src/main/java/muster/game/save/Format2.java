package muster.game.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.game.ArmyRoster;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.Solvers;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.plumbing.Json;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.source.Diagnostic;
import muster.source.Mention;
import muster.source.Secrecy;
import muster.source.SourceFile;

/**
 * What a saved game stores besides its plain JSON and its recipe, so that it opens with nothing
 * rolled.
 */
final class Format2 {
  private static final int MOST = Integer.MAX_VALUE;

  private Format2() {}

  static Json.Fields of(Game game) {
    Board board = game.board();
    ExactJson exact =
        new ExactJson(
            game.recipe().scenario().sources().texts(),
            board == null
                ? List.of()
                : withTable(BoardJson.shapes(board), board.width(), board.depth()));
    Json.Fields exactly =
        Json.fields()
            .with("options", GameJson.onOneLine(exact.of(game.options())))
            .with(
                "values", Json.fields(game.values(), value -> GameJson.onOneLine(exact.of(value))));
    if (board != null) {
      Stream<Value> notes =
          Stream.concat(
              board.features().map(Feature::note),
              board.entryPoints().stream().map(point -> Value.BLANK));
      exactly.with(
          "board",
          GameJson.onOneLine(
              ExactJson.of(board.measure())
                  .with("scale", board.scale().toString())
                  .with("values", exact.of(board.values()))
                  .with("notes", Json.list(notes.map(exact::of)))));
    }
    return Json.fields()
        .with("code", game.code())
        .with("solvers", game.recipe().bySeed() ? Solvers.EDITION : 0)
        .with("budgets", Json.fields(game.budgets(), points -> Json.number(points.toString())))
        .and(
            game.rosters().isEmpty()
                ? Json.fields()
                : Json.fields()
                    .with("rosters", Json.fields(game.rosters(), roster -> Json.of(roster.xml()))))
        .with("figures", Json.list(game.figures().stream().map(Format2::of)))
        .with(
            "warnings",
            Json.fields(
                game.warned(), some -> Json.list(some.stream().map(warning -> of(warning, exact)))))
        .with("exact", exactly);
  }

  /** The shapes that values can have: each feature's, and the whole table's. */
  private static List<Shape> withTable(List<Shape> features, double width, double depth) {
    return Stream.concat(features.stream(), Stream.of(new Bounds(0, 0, width, depth).shape()))
        .toList();
  }

  private static Json of(Game.Figures figures) {
    return GameJson.onOneLine(
        Json.fields()
            .with("unit", figures.unit())
            .with("name", figures.name())
            .with("needed", figures.needed())
            .with(
                "owned",
                figures.owned() == null
                    ? JsonGenerator::writeNull
                    : Json.number(figures.owned().toString())));
  }

  private static Json of(Diagnostic warning, ExactJson exact) {
    return Json.fields()
        .with("code", warning.code())
        .with("message", warning.message())
        .with("hint", warning.hint())
        .with("subject", warning.subject())
        .with("public", Json.of(warning.secrecy() == Secrecy.PUBLIC))
        .with("mentions", Json.list(warning.mentions().stream().map(Mention::typed).map(Json::of)))
        .and(exact.of(warning.span()));
  }

  static Game read(SavedField json, Recipe recipe) {
    Scenario scenario = recipe.scenario().scenario();
    List<SourceFile> texts = recipe.scenario().sources().texts();
    SavedField exactly = json.get("exact");
    List<Shape> shapes = List.of();
    Board board = null;
    if (scenario.map() != null) {
      SavedField plain = json.get("board");
      SavedField typed = exactly.get("board");
      int count = typed.get("notes").items().size();
      List<Shape> features = BoardJson.shapes(plain.get("features").items(count, count));
      shapes =
          withTable(
              features, plain.get("width").between(1, MOST), plain.get("depth").between(1, MOST));
      ExactJson exact = new ExactJson(texts, shapes);
      board =
          BoardJson.read(
              plain,
              recipe.scenario().names(),
              features,
              typed.get("notes").items().stream().map(exact::value).toList(),
              ExactJson.measure(typed),
              ExactJson.positive(typed.get("scale")),
              each(typed.get("values"), Board.names(scenario.map()), exact));
    }
    ExactJson exact = new ExactJson(texts, shapes);
    StoredValues stored = new StoredValues(board == null ? null : board.measure(), false);
    Map<String, Value> options =
        stored.options(
            json.get("options"),
            each(exactly.get("options"), Name.keys(scenario.options().keySet()), exact));
    Map<String, Value> values =
        stored.values(
            json.get("values"),
            each(exactly.get("values"), Name.keys(Game.valuesOf(scenario)), exact));
    return new Game(
        recipe.bySeedIf(json.get("solvers").count(MOST) == Solvers.EDITION && !stored.hasChanges()),
        json.get("code").text(),
        options,
        values,
        json.get("budgets").fields(points -> (long) points.count(MOST)),
        rosters(json),
        board,
        json.get("figures").items().stream().map(Format2::figures).toList(),
        json.get("warnings")
            .fields(
                some -> some.items().stream().map(warning -> warning(warning, exact)).toList()));
  }

  private static Map<String, ArmyRoster> rosters(SavedField json) {
    Map<String, ArmyRoster> rosters = new LinkedHashMap<>();
    json.find("rosters")
        .map(SavedField::fields)
        .orElse(Map.of())
        .forEach(
            (force, xml) ->
                rosters.put(
                    force,
                    ArmyRoster.read(force, xml.text())
                        .orElseThrow(() -> xml.damaged("should be a roster"))));
    return rosters;
  }

  private static Map<String, Value> each(SavedField json, List<String> names, ExactJson exact) {
    Map<String, Value> values = new LinkedHashMap<>();
    names.forEach(name -> values.put(name, exact.value(json.get(name))));
    return values;
  }

  private static Game.Figures figures(SavedField json) {
    return new Game.Figures(
        json.get("unit").text(),
        json.get("name").text(),
        json.get("needed").count(MOST),
        json.get("owned").isNull() ? null : json.get("owned").count(MOST));
  }

  private static Diagnostic warning(SavedField json, ExactJson exact) {
    return Diagnostic.warning(
            json.get("code").text(),
            exact.span(json),
            json.get("message").text(),
            json.get("hint").text())
        .about(json.get("subject").text())
        .publicIf(json.get("public").truth())
        .mentioning(
            json.get("mentions").items().stream()
                .flatMap(typed -> Mention.inAuthorsWords(typed.text()).stream())
                .toList());
  }
}
