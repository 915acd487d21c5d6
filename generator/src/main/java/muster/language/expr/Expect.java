package muster.language.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.language.dice.Fraction;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;

/** Takes a value as the kind that is needed, or says at {@code span} what it is instead. */
public final class Expect {
  private Expect() {}

  public static Fraction number(Value value, Span span) {
    if (value instanceof Value.Num n) {
      return n.amount();
    }
    throw wrong(value, "a number", span, "Give a number, dice, or a name that holds a number.");
  }

  public static int whole(Value value, Span span) {
    Fraction number = number(value, span);
    if (!number.isWhole()) {
      throw wrong(value, "a whole number", span, "Add \"rounded up\" or \"rounded down\".");
    }
    if (number.numerator().bitLength() > 30) {
      throw span.error(value.shown() + " is too large here", "Stay below 1,000,000,000.");
    }
    return number.numerator().intValue();
  }

  /** A whole number from 0 up to a limit. */
  public static int count(Value value, Limit limit, Span span) {
    if (number(value, span).compareTo(Fraction.of(limit.most())) > 0) {
      throw limit.passed(span, "It comes to " + value.shown() + ". Use fewer.");
    }
    int count = whole(value, span);
    if (count < 0) {
      Hint hint = Fixes.wrapping("If less than none means none, write", span, "max(0, ", ")");
      throw wrong(value, "0 or more", span, hint);
    }
    return count;
  }

  public static Value.Distance distance(Value value, Span span) {
    if (value instanceof Value.Distance d) {
      return d;
    }
    if (value instanceof Value.Num n && n.amount().signum() == 0) {
      return new Value.Distance(Fraction.ZERO, Measure.INCHES);
    }
    throw wrong(value, "a distance", span, "Give its unit, as in 6\" or 15cm.");
  }

  public static boolean truth(Value value, Span span) {
    if (value instanceof Value.Bool b) {
      return b.truth();
    }
    return Literals.truth(value.shown())
        .orElseThrow(
            () -> wrong(value, "a yes or no", span, "Compare it with something, as in D6 >= 4."));
  }

  /** The members of a list. A blank is an empty list, and any other value a list of one. */
  public static List<Value> items(Value value) {
    if (value instanceof Value.Items list) {
      return list.items();
    }
    return value instanceof Value.Blank ? List.of() : List.of(value);
  }

  /** The members of a list, or the numbers from 1 up to a number. */
  public static List<Value> members(Value value, Span span) {
    if (value instanceof Value.Num) {
      int last = count(value, Limit.REPEATS, span);
      return IntStream.rangeClosed(1, last).<Value>mapToObj(Value::of).toList();
    }
    return items(value);
  }

  public static Value.Entry entry(Value value, Span span) {
    if (value instanceof Value.Entry entry) {
      return entry;
    }
    throw wrong(
        value, "an entry with fields", span, "Give it fields, as in {name: Ridge, size: 2}.");
  }

  /**
   * The ground under a zone or a placed entry, or under each of a list of them. One that was left
   * off the table has none.
   */
  public static List<Value.Ground> ground(Value value, Span span) {
    List<Value.Ground> all = new ArrayList<>();
    for (Value item : items(value)) {
      if (item instanceof Value.Items) {
        all.addAll(ground(item, span));
      } else if (item instanceof Value.Entry entry
          && entry.get("shape") instanceof Value.Ground g) {
        all.add(g);
      } else if (!(item instanceof Value.Entry entry
          && entry.fields().get("shape") instanceof Value.Blank)) {
        String hint = "Name a zone, or a value or force that has a place.";
        throw wrong(item, "something on the map", span, hint);
      }
    }
    return all;
  }

  static InputException wrong(Value value, String needed, Span span, String hint) {
    return wrong(value, needed, span, Hint.of(hint));
  }

  private static InputException wrong(Value value, String needed, Span span, Hint hint) {
    String shown = value.shown();
    String brief = shown.length() > 40 ? shown.substring(0, 40) + "…" : shown;
    String what = brief.isEmpty() ? value.kind() : value.kind() + " (" + brief + ")";
    return span.error("this is " + what + ", but " + needed + " is needed", hint);
  }
}
