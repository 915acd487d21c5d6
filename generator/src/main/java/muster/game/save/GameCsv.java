package muster.game.save;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.scenario.semantics.UnitType;
import org.apache.commons.csv.CSVFormat;

/** Games as one spreadsheet: a row for each value or list entry, and a column for each field. */
public final class GameCsv {
  /** The spaces keep these apart from any field's name. */
  private static final List<String> LEADING = List.of("game seed", "value name", "list row");

  private static final String RESULT = "result";

  private final Set<String> fields = new LinkedHashSet<>(List.of(RESULT));

  /** Makes columns for a game. Every game must be shown here before the header is taken. */
  public void include(Game game) {
    for (Value item :
        game.values().values().stream().flatMap(value -> Expect.items(value).stream()).toList()) {
      Value.Entry entry = entry(item);
      entry.fields().keySet().stream()
          .filter(
              field ->
                  !(entry.get(field) instanceof Value.Ground) && !field.equals(UnitType.SELECTION))
          .forEach(fields::add);
    }
  }

  public String header() {
    return line(Stream.concat(LEADING.stream(), fields.stream().map(GameCsv::text)));
  }

  public String rows(Game game) {
    StringBuilder out = new StringBuilder();
    for (Map.Entry<String, Value> named : game.values().entrySet()) {
      Value value = named.getValue();
      int row = 0;
      for (Value item : value instanceof Value.Items list ? list.items() : List.of(value)) {
        Value.Entry entry = entry(item);
        String number = value instanceof Value.Items ? String.valueOf(++row) : "";
        Stream<String> leading = Stream.of(text(game.recipe().seed()), named.getKey(), number);
        out.append(
            line(
                Stream.concat(
                    leading, fields.stream().map(field -> cell(entry.get(field), game)))));
      }
    }
    return out.toString();
  }

  private static Value.Entry entry(Value item) {
    return item instanceof Value.Entry entry ? entry : new Value.Entry(Map.of(RESULT, item));
  }

  private static String cell(Value value, Game game) {
    String number = GameJson.number(value, game.board() == null ? null : game.board().measure());
    return number == null ? text(GameText.cell(value)) : number;
  }

  /** A spreadsheet would run text that starts like a formula, unless an apostrophe leads it. */
  public static String text(String text) {
    String start = text.stripLeading();
    return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
  }

  public static String line(Stream<String> cells) {
    return CSVFormat.RFC4180.format(cells.toArray()) + "\r\n";
  }
}
