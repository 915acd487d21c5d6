package muster.game.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.util.function.Function;
import muster.game.Game;
import muster.game.ground.Board;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.plumbing.Json;
import org.jspecify.annotations.Nullable;

/** A game in plain JSON, for programs to read. */
public final class GameJson {
  /** The version of this layout. A saved game adds to it, and has a version of its own. */
  private static final int FORMAT = 1;

  private GameJson() {}

  public static Json.Fields of(Game game) {
    Board board = game.board();
    Measure table = board == null ? null : board.measure();
    // An option keeps its unit, so that it can be given back to --set.
    Function<Value, Json> option =
        value ->
            value instanceof Value.Distance distance
                ? Json.of(withUnit(distance))
                : plain(value, table);
    return Json.fields()
        .with("muster", FORMAT)
        .with("scenario", game.recipe().scenario().id())
        .with("seed", game.recipe().seed())
        .with("options", Json.fields(game.options(), option))
        .with("values", Json.fields(game.values(), value -> plain(value, table)))
        .with(
            "board", board == null ? JsonGenerator::writeNull : BoardJson.of(board, game.names()));
  }

  static String withUnit(Value.Distance distance) {
    return distance.shown().replace('\u00a0', ' ');
  }

  /** A number, or a distance as a number in the unit of the game's table; else null. */
  static @Nullable String number(Value value, @Nullable Measure table) {
    if (value instanceof Value.Distance distance) {
      return distance.in(table == null ? distance.measure().onTable() : table).decimal(4);
    }
    return value instanceof Value.Num n ? n.amount().decimal(10) : null;
  }

  private static Json plain(Value value, @Nullable Measure table) {
    String number = number(value, table);
    if (value instanceof Value.Entry entry) {
      Json.Fields fields = Json.fields(entry.fields(), field -> plain(field, table));
      fields.all().keySet().removeIf(field -> entry.get(field) instanceof Value.Ground);
      return fields;
    }
    return number == null ? of(value, part -> plain(part, table)) : Json.number(number);
  }

  /** A value that is no number, with {@code inner} for the values inside it. */
  public static Json of(Value value, Function<Value, Json> inner) {
    if (value instanceof Value.Bool bool) {
      return Json.of(bool.truth());
    } else if (value instanceof Value.Items list) {
      return Json.list(list.items().stream().map(inner));
    } else if (value instanceof Value.Entry entry) {
      return Json.fields(entry.fields(), inner);
    }
    return value instanceof Value.Blank ? JsonGenerator::writeNull : Json.of(value.shown());
  }

  static Json textOrNull(String text) {
    return text.isEmpty() ? JsonGenerator::writeNull : Json.of(text);
  }

  /** However the JSON round it is indented. */
  static Json onOneLine(Json json) {
    return out -> out.writeRawValue(json.text(false).strip());
  }
}
