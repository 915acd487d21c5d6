package muster.game.save;

import com.fasterxml.jackson.core.JsonToken;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.CountedUnit;
import muster.language.expr.Measure;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.language.geometry.Shape;
import muster.plumbing.Json;
import muster.scenario.semantics.Labels;
import muster.source.Limit;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * Values in JSON that loses nothing: a distance keeps its unit, a third stays a third, and prose
 * keeps its Markdown. Whatever plain JSON can't say is an object with an {@code is a}, a name that
 * no field can have.
 */
final class ExactJson {
  private static final String KIND = "is a";
  private static final List<Measure> MEASURES =
      List.of(Measure.INCHES, Measure.FEET, Measure.CENTIMETRES, Measure.MILLIMETRES);
  private static final Pattern FRACTION = Pattern.compile("(-?\\d+)(?:/([1-9]\\d*))?");

  private final List<SourceFile> texts;
  private final List<Shape> shapes;
  private final Map<Shape, Integer> numbers = new HashMap<>();

  /** Prose points into one of {@code texts}, and a placed thing to one of {@code shapes}. */
  ExactJson(List<SourceFile> texts, List<Shape> shapes) {
    this.texts = texts;
    this.shapes = shapes;
    IntStream.range(0, shapes.size()).forEach(i -> numbers.putIfAbsent(shapes.get(i), i));
  }

  Json of(Map<String, Value> values) {
    return Json.fields(values, this::of);
  }

  Json of(Value value) {
    if (value instanceof Value.Num number) {
      boolean plain =
          number.amount().isWhole() && number.shown().equals(number.amount().toString());
      return plain
          ? Json.number(number.shown())
          : kind("number")
              .with("amount", number.amount().toString())
              .with("typed", GameJson.textOrNull(Objects.requireNonNullElse(number.typed(), "")));
    } else if (value instanceof Value.Distance distance) {
      return kind("distance")
          .with("amount", distance.amount().toString())
          .and(of(distance.measure()));
    } else if (value instanceof Value.Boxes boxes) {
      return kind("boxes").with("count", boxes.count()).with("crossed", boxes.crossed());
    } else if (value instanceof Value.Ground ground) {
      return kind("shape")
          .with("number", Objects.requireNonNull(numbers.get(ground.shape())))
          .and(of(ground.measure()));
    } else if (value instanceof Value.Text text
        && (text.prose() != null || !text.label().isEmpty())) {
      Prose.Filled prose = text.prose();
      Json.Fields json = prose == null ? kind("text") : kind("text").and(of(prose));
      if (prose == null || !prose.text().equals(text)) {
        json.with("text", text.text());
      }
      return text.label().isEmpty() ? json : json.with("label", text.label());
    }
    return GameJson.of(value, this::of);
  }

  private static Json.Fields kind(String kind) {
    return Json.fields().with(KIND, kind);
  }

  static Json.Fields of(Measure measure) {
    Json.Fields json = Json.fields().with("unit", measure.word());
    return measure.counted() == null
        ? json
        : json.with("tenths of mm", measure.tenthsOfMm().toString());
  }

  private Json.Fields of(Prose.Filled prose) {
    return Json.fields()
        .with("words", Json.list(prose.words().stream().map(Json::of)))
        .with("values", Json.list(prose.values().stream().map(this::of)))
        .and(of(prose.span()));
  }

  /** Nothing for a place outside the scenario's own files, which a saved game doesn't carry. */
  Json.Fields of(Span span) {
    int file = texts.indexOf(span.file());
    return file < 0
        ? Json.fields()
        : Json.fields()
            .with(
                "from",
                Json.list(
                    Stream.of(file, span.start(), span.end())
                        .map(number -> Json.number(number.toString()))));
  }

  Value value(SavedField json) {
    if (json.token() == JsonToken.START_ARRAY) {
      return Value.of(json.items().stream().map(this::value).toList());
    } else if (!json.named().containsKey(KIND)) {
      return json.token() == JsonToken.START_OBJECT
          ? new Value.Entry(json.fields(this::value))
          : json.plain();
    }
    return switch (json.get(KIND)
        .oneOf(List.of("number", "distance", "boxes", "shape", "text"), word -> word)) {
      case "number" ->
          new Value.Num(
              fraction(json.get("amount")), json.find("typed").map(SavedField::text).orElse(null));
      case "distance" -> new Value.Distance(fraction(json.get("amount")), measure(json));
      case "boxes" -> {
        int count = json.get("count").count(Limit.BOXES.most());
        yield new Value.Boxes(count, json.get("crossed").count(count));
      }
      case "shape" ->
          new Value.Ground(shapes.get(json.get("number").count(shapes.size() - 1)), measure(json));
      default -> text(json);
    };
  }

  private Value text(SavedField json) {
    Prose.Filled prose = json.find("words").isEmpty() ? null : prose(json);
    return new Value.Text(
        prose == null || json.find("text").isPresent()
            ? json.get("text").text()
            : prose.text().text(),
        prose,
        json.find("label")
            .map(label -> label.oneOf(new Labels(Map.of()).all().keySet(), key -> key))
            .orElse(""));
  }

  private Prose.Filled prose(SavedField json) {
    List<Value> values = json.get("values").items().stream().map(this::value).toList();
    return new Prose.Filled(
        json.get("words").items(values.size() + 1, values.size() + 1).stream()
            .map(SavedField::text)
            .toList(),
        values,
        span(json));
  }

  Span span(SavedField json) {
    return json.find("from")
        .map(from -> from.items(3, 3))
        .map(
            from ->
                texts
                    .get(from.get(0).count(texts.size() - 1))
                    .span(
                        from.get(1).count(Integer.MAX_VALUE), from.get(2).count(Integer.MAX_VALUE)))
        .orElse(Span.NOWHERE);
  }

  static Measure measure(SavedField json) {
    SavedField unit = json.get("unit");
    return CountedUnit.sizedBy(unit.text())
        .map(counted -> counted.of(positive(json.get("tenths of mm"))))
        .orElseGet(() -> unit.oneOf(MEASURES, Measure::word));
  }

  static Fraction positive(SavedField json) {
    Fraction amount = fraction(json);
    if (amount.signum() <= 0) {
      throw json.damaged("should be more than 0");
    }
    return amount;
  }

  private static Fraction fraction(SavedField json) {
    Matcher parts = FRACTION.matcher(json.text());
    if (json.text().length() > Limit.TEXT.most() || !parts.matches()) {
      throw json.damaged("should be a whole number or a fraction, such as 1/3");
    }
    return new Fraction(
        new BigInteger(parts.group(1)),
        new BigInteger(Objects.requireNonNullElse(parts.group(2), "1")));
  }
}
