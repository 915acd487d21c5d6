package muster.language.expr;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import muster.language.dice.Fraction;
import muster.language.geometry.Shape;
import org.jspecify.annotations.Nullable;

/** What an expression gives. Values are immutable, and equal when they mean the same. */
public sealed interface Value {
  Value BLANK = new Blank();

  /** As plain text, for messages and the terminal. */
  String shown();

  /** What sort of value this is, for messages: "a number". */
  String kind();

  static Num of(long number) {
    return new Num(Fraction.of(number), null);
  }

  static Num of(Fraction number) {
    return new Num(number, null);
  }

  static Text of(String text) {
    return new Text(text, null, "");
  }

  static Bool of(boolean truth) {
    return new Bool(truth);
  }

  static Items of(List<? extends Value> items) {
    return new Items(List.copyOf(items));
  }

  /**
   * A number, and how the author spelt it ({@code +1}, {@code 1.10}) if it came straight from them.
   */
  record Num(Fraction amount, @Nullable String typed) implements Value {
    @Override
    public String shown() {
      return typed == null ? amount.decimal(4) : typed;
    }

    @Override
    public String kind() {
      return "a number";
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Num n && amount.equals(n.amount);
    }

    @Override
    public int hashCode() {
      return amount.hashCode();
    }
  }

  /** A distance on the table. */
  record Distance(Fraction amount, Measure measure) implements Value {
    /** A measured length, to a thousandth of its unit. */
    public static Distance of(double amount, Measure measure) {
      return new Distance(Fraction.of(Math.round(amount * 1000), 1000), measure);
    }

    public Fraction in(Measure other) {
      return other.equals(measure) ? amount : amount.times(measure.in(other));
    }

    @Override
    public String shown() {
      return amount.decimal(2) + measure.mark(amount);
    }

    @Override
    public String kind() {
      return "a distance";
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Distance d && amount.equals(d.in(measure));
    }

    @Override
    public int hashCode() {
      return in(Measure.INCHES).hashCode();
    }
  }

  /**
   * Words.
   *
   * @param prose where they came from an author's prose, which a sheet sets as Markdown; else the
   *     text is plain
   * @param label where they are words of our own, the label that a sheet prints in their place
   */
  record Text(String text, Prose.@Nullable Filled prose, String label) implements Value {
    @Override
    public String shown() {
      return text;
    }

    @Override
    public String kind() {
      return "text";
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Text t && text.equals(t.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  /** Yes or no. */
  record Bool(boolean truth) implements Value {
    @Override
    public String shown() {
      return truth ? "yes" : "no";
    }

    @Override
    public String kind() {
      return "a yes or no";
    }
  }

  /** A list. */
  record Items(List<Value> items) implements Value {
    @Override
    public String shown() {
      return items.stream().map(Value::shown).collect(Collectors.joining(", "));
    }

    @Override
    public String kind() {
      return "a list";
    }
  }

  /** Named fields, in order: a table's row, a unit in a force, a zone. */
  record Entry(Map<String, Value> fields) implements Value {
    public Entry {
      fields = fields instanceof FieldMap ? fields : new FieldMap(fields, Map.of());
    }

    /** Each value under the name at the same place. Any names left over are left out. */
    public static Entry of(List<String> names, List<Value> values) {
      Map<String, Value> fields = new LinkedHashMap<>();
      for (int i = 0; i < values.size(); i++) {
        fields.put(names.get(i), values.get(i));
      }
      return new Entry(fields);
    }

    public Value get(String field) {
      return Objects.requireNonNullElse(fields.get(field), BLANK);
    }

    /** A field as it is shown; empty if there is none. */
    public String text(String field) {
      return get(field).shown();
    }

    /** Its mark on maps and counters, such as B2; empty if it has none. */
    public String label() {
      return text("label");
    }

    /** This entry with some fields added or replaced. */
    public Entry with(Map<String, ? extends Value> more) {
      return more.isEmpty() ? this : new Entry(new FieldMap(fields, more));
    }

    /** The field by which people would call it, if it has one. */
    public Optional<Value> heading() {
      for (String field : new String[] {"name", "title", "label", "type", "result"}) {
        Value value = fields.get(field);
        if (value != null && !value.shown().isEmpty()) {
          return Optional.of(value);
        }
      }
      return Optional.empty();
    }

    @Override
    public String shown() {
      return heading().orElseGet(() -> Value.of(List.copyOf(fields.values()))).shown();
    }

    @Override
    public String kind() {
      return "an entry with fields";
    }
  }

  /** Not known: a sheet leaves room to write it in. */
  record Blank() implements Value {
    @Override
    public String shown() {
      return "";
    }

    @Override
    public String kind() {
      return "a blank";
    }
  }

  /** Tick boxes on a sheet, the first few already crossed. */
  record Boxes(int count, int crossed) implements Value {
    @Override
    public String shown() {
      return "[x]".repeat(crossed) + "[ ]".repeat(count - crossed);
    }

    @Override
    public String kind() {
      return "tick boxes";
    }
  }

  /** The ground that a zone or a placed entry covers, kept in its {@code shape} field. */
  record Ground(Shape shape, Measure measure) implements Value {
    @Override
    public String shown() {
      return "";
    }

    @Override
    public String kind() {
      return "a shape";
    }
  }
}
