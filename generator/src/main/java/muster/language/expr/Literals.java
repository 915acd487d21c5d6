package muster.language.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.language.dice.Fraction;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Reads a number, distance, blank or yes-or-no that is written by itself. */
public final class Literals {
  private Literals() {}

  /** The number, distance or blank that the whole text spells, if it does. */
  public static Optional<Value> parse(String typed) {
    if (!typed.isEmpty() && Character.isLetter(typed.charAt(0))) {
      return Optional.empty();
    }
    String text = Typing.plain(typed).strip();
    if (text.isEmpty() || (text.length() >= 3 && text.chars().allMatch(c -> c == '_'))) {
      return Optional.of(Value.BLANK);
    }
    boolean negative = text.charAt(0) == '-';
    Cursor cursor =
        new Cursor(negative || text.charAt(0) == '+' ? text.substring(1) : text, Span.NOWHERE);
    if (!cursor.atDigit() || text.length() > Limit.DIGITS.most()) {
      return Optional.empty();
    }
    Value value = withUnit(cursor.number(true), cursor);
    if (!cursor.atEnd()) {
      return Optional.empty();
    }
    if (value instanceof Value.Num n) {
      return Optional.of(
          new Value.Num(negative ? n.amount().negated() : n.amount(), typed.strip()));
    }
    return Optional.of(negative ? Operator.MINUS.apply(Value.of(0), value, Span.NOWHERE) : value);
  }

  public static Optional<Boolean> truth(String typed) {
    return switch (Typing.key(typed)) {
      case "yes", "y", "true", "on" -> Optional.of(true);
      case "no", "n", "false", "off" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  /** The amount, with the unit, percent sign or "pts" that follows it at the cursor. */
  static Value withUnit(Fraction amount, Cursor cursor) {
    Measure measure = measure(cursor);
    if (measure != null) {
      return new Value.Distance(amount, measure);
    }
    if (cursor.take("%")) {
      return Value.of(amount.over(Fraction.of(100)));
    }
    cursor.takeAnyWord("pts", "pt", "points");
    return Value.of(amount);
  }

  /** Takes a unit of distance. "in" counts only where it can't be the test for membership. */
  static @Nullable Measure measure(Cursor cursor) {
    if (cursor.takeTouching("\"")
        || cursor.takeTouching("''")
        || cursor.takeAnyWord("inches", "inch", "ins")) {
      return Measure.INCHES;
    }
    int before = cursor.position();
    boolean touching = cursor.touching() != ' ';
    if (cursor.takeWord("in") && (touching || !cursor.atOperand())) {
      return Measure.INCHES;
    }
    cursor.moveTo(before);
    if (cursor.takeTouching("'") || cursor.takeAnyWord("ft", "feet", "foot")) {
      return Measure.FEET;
    }
    if (cursor.takeAnyWord("cm", "cms", "centimetres", "centimeters")) {
      return Measure.CENTIMETRES;
    }
    return cursor.takeWord("mm") ? Measure.MILLIMETRES : null;
  }

  /**
   * A factor, which may also be typed as {@code .5} or {@code 1/2}. Elsewhere those are text, as a
   * calibre is.
   */
  public static Optional<Fraction> factor(String typed) {
    List<Fraction> parts = new ArrayList<>();
    for (String part : typed.split("/", 2)) {
      if (!(parse(pointed(part).replaceFirst("^\\.(?=\\d)", "0.")).orElse(null)
              instanceof Value.Num n)
          || n.amount().signum() == 0) {
        return Optional.empty();
      }
      parts.add(n.amount());
    }
    return parts.stream().reduce(Fraction::over);
  }

  /** With a point for a decimal comma. Before three digits, a comma may part thousands instead. */
  public static String pointed(String typed) {
    return typed.strip().replaceFirst("^(-?(?:0|\\d+(?=,\\d{1,2}(?!\\d)))),(?=\\d)", "$1.");
  }
}
