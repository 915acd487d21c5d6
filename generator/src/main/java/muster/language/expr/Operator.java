package muster.language.expr;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import muster.language.dice.Fraction;
import muster.language.geometry.Corner;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;

/** The signs and words that stand between two values. */
public enum Operator {
  OR("or"),
  AND("and"),
  NOT_EQUAL("!=", "≠", "<>"),
  AT_LEAST(">=", "≥"),
  AT_MOST("<=", "≤"),
  EQUAL("==", "=", "is"),
  ABOVE(">"),
  BELOW("<"),
  IN("in"),
  TO("to"),
  PLUS("+"),
  MINUS("-"),
  TIMES("*", "×"),
  OVER("/", "÷"),
  MOD("mod");

  /** The operators that test two values. */
  public static final List<Operator> COMPARISONS =
      List.of(NOT_EQUAL, AT_LEAST, AT_MOST, EQUAL, ABOVE, BELOW, IN);

  static final List<Operator> PRODUCTS = List.of(TIMES, OVER, MOD);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> spellings;

  Operator(String... spellings) {
    this.spellings = List.of(spellings);
  }

  boolean takeFrom(Cursor cursor) {
    if (this == NOT_EQUAL && cursor.takeWords("is", "not")) {
      return true;
    }
    if (this == TIMES && atLetterX(cursor)) {
      return cursor.take("x");
    }
    for (String spelling : spellings) {
      if (Character.isLetter(spelling.charAt(0))
          ? cursor.takeWord(spelling)
          : cursor.take(spelling)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the x of {@code D6x10} or {@code D3 x D6} comes next. */
  static boolean atLetterX(Cursor cursor) {
    String word = cursor.peekWord();
    return word.startsWith("x") && word.matches("x(d?\\d.*)?");
  }

  public Value apply(Value left, Value right, Span span) {
    return switch (this) {
      case OR -> Value.of(Expect.truth(left, span) || Expect.truth(right, span));
      case AND -> Value.of(Expect.truth(left, span) && Expect.truth(right, span));
      case EQUAL -> Value.of(Ordering.same(left, right, span));
      case NOT_EQUAL -> Value.of(!Ordering.same(left, right, span));
      case AT_LEAST -> Value.of(Ordering.compare(left, right, span) >= 0);
      case AT_MOST -> Value.of(Ordering.compare(left, right, span) <= 0);
      case ABOVE -> Value.of(Ordering.compare(left, right, span) > 0);
      case BELOW -> Value.of(Ordering.compare(left, right, span) < 0);
      case IN ->
          Value.of(Expect.items(right).stream().anyMatch(item -> Ordering.same(left, item, span)));
      case TO -> range(Expect.whole(left, span), Expect.whole(right, span), span);
      case PLUS, MINUS ->
          left instanceof Value.Items || right instanceof Value.Items
              ? lists(left, right, span)
              : sum(left, right, span);
      case TIMES -> product(left, right, span);
      case OVER, MOD -> quotient(left, right, span);
    };
  }

  private static Value range(int from, int to, Span span) {
    Limit.REPEATS.check((long) to - from + 1, span, "Use a shorter range.");
    return Value.of(IntStream.rangeClosed(from, to).mapToObj(Value::of).toList());
  }

  private Value lists(Value left, Value right, Span span) {
    List<Value> items = new ArrayList<>(Expect.items(left));
    if (this == PLUS) {
      items.addAll(Expect.items(right));
      Limit.REPEATS.check(items.size(), span, "Join shorter lists.");
    } else {
      for (Value taken : Expect.items(right)) {
        IntStream.range(0, items.size())
            .filter(i -> Ordering.same(items.get(i), taken, span))
            .findFirst()
            .ifPresent(items::remove);
      }
    }
    return Value.of(items);
  }

  private Value sum(Value left, Value right, Span span) {
    if (this == MINUS && left instanceof Value.Text && right instanceof Value.Text) {
      Optional<Corner> corner = Corner.named(left.shown() + right.shown());
      if (corner.isPresent()) {
        return Value.of(corner.get().word());
      }
    }
    BinaryOperator<Fraction> add = this == PLUS ? Fraction::plus : Fraction::minus;
    if (left instanceof Value.Distance || right instanceof Value.Distance) {
      Value.Distance a = Expect.distance(left, span);
      Value.Distance b = Expect.distance(right, span);
      Measure measure = (left instanceof Value.Distance ? a : b).measure().onTable();
      return new Value.Distance(bounded(add.apply(a.in(measure), b.in(measure)), span), measure);
    }
    return Value.of(
        bounded(add.apply(Expect.number(left, span), Expect.number(right, span)), span));
  }

  private static Value product(Value left, Value right, Span span) {
    if (left instanceof Value.Distance d) {
      Measure measure = d.measure().onTable();
      return new Value.Distance(
          bounded(d.in(measure).times(Expect.number(right, span)), span), measure);
    }
    if (right instanceof Value.Distance) {
      return product(right, left, span);
    }
    return Value.of(bounded(Expect.number(left, span).times(Expect.number(right, span)), span));
  }

  private Value quotient(Value left, Value right, Span span) {
    if (this == OVER && left instanceof Value.Distance a && right instanceof Value.Distance b) {
      return quotient(Value.of(a.amount()), Value.of(b.in(a.measure())), span);
    }
    Fraction divisor = Expect.number(right, span);
    if (divisor.signum() == 0) {
      throw byZero(span);
    }
    if (this == OVER) {
      return product(left, Value.of(Fraction.ONE.over(divisor)), span);
    }
    Fraction number = Expect.number(left, span);
    return Value.of(number.minus(number.over(divisor).rounded(RoundingMode.FLOOR).times(divisor)));
  }

  static InputException byZero(Span span) {
    return span.error(
        "this divides by zero",
        "The divisor must never be 0. Write max(1, …) around it, or test it with if.");
  }

  private static Fraction bounded(Fraction number, Span span) {
    int bits = Math.max(number.numerator().bitLength(), number.denominator().bitLength());
    if (bits > Limit.DIGITS.most() * 10 / 3) {
      throw Limit.DIGITS.passed(span, "Use smaller numbers, or round them.");
    }
    return number;
  }
}
