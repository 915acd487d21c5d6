package muster.game.save;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.plumbing.Json;
import muster.source.InputException;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * One value in a saved game's JSON. Asking it for what it isn't gives an error that names it.
 *
 * @param path such as {@code values.patrol[0].move}
 * @param raw its text or its digits, if it holds no other values
 */
record SavedField(
    SourceFile file,
    int offset,
    Trail path,
    JsonToken token,
    String raw,
    Map<String, SavedField> named,
    List<SavedField> listed) {
  private static final String FIX =
      "Use the game.json or all.pdf that Muster wrote, unchanged, or print again from the scenario and its seed.";
  private static final int LONGEST_NUMBER = 1_000;

  /**
   * A path, kept as a chain since most are never shown. {@code index} counts if there is no name.
   */
  record Trail(@Nullable Trail outer, @Nullable String name, int index) {
    @Override
    public String toString() {
      String start = outer == null ? "" : outer.toString();
      return name == null ? start + "[" + index + "]" : start.isEmpty() ? name : start + "." + name;
    }
  }

  static SavedField read(SourceFile file) {
    try (JsonParser json = Json.FACTORY.createParser(file.text())) {
      json.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw notAGame(file);
      }
      SavedField game = read(json, file, new Trail(null, "", 0));
      if (json.nextToken() != null) {
        throw at(file, json.currentTokenLocation().getCharOffset())
            .error("this file holds more than one game", "Keep one game to a file.");
      }
      return game;
    } catch (JsonProcessingException e) {
      long offset = e.getLocation() == null ? 0 : e.getLocation().getCharOffset();
      boolean cut = offset >= file.text().stripTrailing().length();
      throw at(file, offset)
          .error(
              cut
                  ? "this saved game stops short: the file was cut off"
                  : "this saved game is damaged here",
              FIX);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static InputException notAGame(SourceFile file) {
    return Span.named(file.name()).error("this isn't a saved game", FIX);
  }

  private static SavedField read(JsonParser json, SourceFile file, Trail path) throws IOException {
    JsonToken token = json.currentToken();
    int offset = (int) json.currentTokenLocation().getCharOffset();
    Map<String, SavedField> named =
        token == JsonToken.START_OBJECT ? new LinkedHashMap<>() : Map.of();
    List<SavedField> listed = token == JsonToken.START_ARRAY ? new ArrayList<>() : List.of();
    while (token.isStructStart() && !json.nextToken().isStructEnd()) {
      if (token == JsonToken.START_ARRAY) {
        listed.add(read(json, file, new Trail(path, null, listed.size())));
      } else {
        String name = json.currentName();
        json.nextToken();
        named.put(name, read(json, file, new Trail(path, name, 0)));
      }
    }
    return new SavedField(
        file, offset, path, token, token.isStructStart() ? "" : json.getText(), named, listed);
  }

  private static Span at(SourceFile file, long offset) {
    int start = (int) Math.min(offset, file.text().stripTrailing().length());
    return file.span(start, start + 1);
  }

  /** {@code how} follows its name, as in "is missing". */
  InputException damaged(String how) {
    return damaged(path, how);
  }

  private InputException damaged(Trail field, String how) {
    return at(file, offset).error("this saved game's \"" + field + "\" " + how, FIX);
  }

  private SavedField expect(boolean right, String kind) {
    if (!right) {
      throw damaged("should be " + kind);
    }
    return this;
  }

  boolean isNull() {
    return token == JsonToken.VALUE_NULL;
  }

  Map<String, SavedField> fields() {
    return expect(token == JsonToken.START_OBJECT, "named fields").named;
  }

  /** Each of its fields, read. */
  <T> Map<String, T> fields(Function<SavedField, T> each) {
    Map<String, T> all = new LinkedHashMap<>();
    fields().forEach((name, field) -> all.put(name, each.apply(field)));
    return all;
  }

  SavedField get(String name) {
    SavedField field = fields().get(name);
    if (field == null) {
      throw damaged(new Trail(path, name, 0), "is missing");
    }
    return field;
  }

  /** Empty if it is missing or null. */
  Optional<SavedField> find(String name) {
    return Optional.ofNullable(fields().get(name)).filter(field -> !field.isNull());
  }

  List<SavedField> items() {
    return expect(token == JsonToken.START_ARRAY, "a list").listed;
  }

  /** Its items, of which there must be from {@code least} to {@code most}. */
  List<SavedField> items(int least, int most) {
    int count = items().size();
    if (count < least || count > most) {
      String wanted = count > most ? "" + most : least + (least < most ? " or more" : "");
      throw damaged("should be a list of " + wanted + ", and has " + count);
    }
    return listed;
  }

  String text() {
    return expect(token == JsonToken.VALUE_STRING, "text").raw;
  }

  String textOrEmpty() {
    return isNull() ? "" : text();
  }

  /** The one of some choices that its text names. */
  <T> T oneOf(Collection<T> choices, Function<T, String> word) {
    for (T choice : choices) {
      if (word.apply(choice).equals(text())) {
        return choice;
      }
    }
    throw damaged("should be one of: " + String.join(", ", choices.stream().map(word).toList()));
  }

  boolean truth() {
    return expect(token.isBoolean(), "true or false").token == JsonToken.VALUE_TRUE;
  }

  Fraction number() {
    expect(token.isNumeric() && raw.length() <= LONGEST_NUMBER, "a number");
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return new Fraction(new BigInteger(raw), BigInteger.ONE);
    }
    // A long exponent would make a number of millions of digits.
    expect(!raw.matches(".*[eE][-+]?\\d{3,}"), "a number");
    return Fraction.of(new BigDecimal(raw));
  }

  double between(double least, double most) {
    double number = NumberInput.parseDouble(expect(token.isNumeric(), "a number").raw, true);
    if (number < least || number > most) {
      throw damaged("should be from " + (long) least + " to " + (long) most);
    }
    return number;
  }

  /** A whole number from 0 up. */
  int count(int most) {
    return (int) expect(token == JsonToken.VALUE_NUMBER_INT, "a whole number").between(0, most);
  }

  /** As a value with no more type than JSON gives it. */
  Value plain() {
    return switch (token) {
      case START_OBJECT -> new Value.Entry(fields(SavedField::plain));
      case START_ARRAY -> Value.of(listed.stream().map(SavedField::plain).toList());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Value.of(number());
      case VALUE_TRUE, VALUE_FALSE -> Value.of(truth());
      case VALUE_NULL -> Value.BLANK;
      default -> Value.of(raw);
    };
  }
}
