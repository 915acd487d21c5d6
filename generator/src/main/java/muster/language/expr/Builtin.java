package muster.language.expr;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.dice.DiceStream;
import muster.language.geometry.Corner;
import muster.language.geometry.Edge;
import muster.plumbing.Plural;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;

/**
 * The functions of the language. The first few are written as signs or words, not called by name.
 */
public enum Builtin {
  LIST("", 0, Integer.MAX_VALUE),
  NOT("", 1, 1),
  NEGATE("", 1, 1),
  ROUND("", 1, 1),
  ROUND_UP("", 1, 1),
  ROUND_DOWN("", 1, 1),
  COUNTED("", 3, 3),
  COUNT("count(list)", 1, 1),
  SUM("sum(list)", 1, 1),
  MAX("max(a, b) or max(list)", 1, Integer.MAX_VALUE),
  MIN("min(a, b) or min(list)", 1, Integer.MAX_VALUE),
  ABS("abs(number)", 1, 1),
  ANY("any(list)", 1, 1),
  ALL("all(list)", 1, 1),
  FIRST("first(list)", 1, 1),
  LAST("last(list)", 1, 1),
  TAKE("take(3, list)", 2, 2),
  REVERSE("reverse(list)", 1, 1),
  UNIQUE("unique(list)", 1, 1),
  DEAL("deal(number, list)", 2, 2),
  JOIN("join(list, ' and ')", 2, 2),
  CAPITAL("capital(text)", 1, 1),
  OPPOSITE("opposite(edge)", 1, 1),
  DISTANCE("distance(here, there)", 2, 2),
  BOXES("boxes(5), or boxes(25, 7) with 7 crossed", 1, 2),
  PICK("pick(list)", 1, 1),
  DRAW("draw(3, list)", 2, 2),
  SHUFFLE("shuffle(list)", 1, 1);

  private final String usage;
  private final int fewest;
  private final int most;

  Builtin(String usage, int fewest, int most) {
    this.usage = usage;
    this.fewest = fewest;
    this.most = most;
  }

  /** The functions that are called by name. */
  public static List<String> names() {
    return Stream.of(values())
        .filter(f -> !f.usage.isEmpty())
        .map(f -> f.name().toLowerCase(Locale.ROOT))
        .toList();
  }

  static Optional<Builtin> named(String name) {
    return Stream.of(values()).filter(f -> f.usage.startsWith(name + "(")).findFirst();
  }

  Builtin taking(int arguments, Span span) {
    if (arguments < fewest || arguments > most) {
      throw span.error(
          "this function can't take " + Plural.of(arguments, "value"),
          "Write it as " + usage + ".");
    }
    return this;
  }

  /** Whether it needs dice. */
  public boolean isRandom() {
    return this == PICK || this == DRAW || this == SHUFFLE;
  }

  /** Applies it. {@code dice} is asked for only by a random function. */
  public Value apply(List<Value> arguments, Supplier<DiceStream> dice, Span span) {
    if (this == LIST) {
      return Value.of(arguments);
    }
    Value first = arguments.get(0);
    Value last = arguments.get(arguments.size() - 1);
    List<Value> list = Expect.items(last);
    int size = list.size();
    return switch (this) {
      case LIST -> Value.of(arguments);
      case NOT -> Value.of(!Expect.truth(first, span));
      case NEGATE -> Operator.MINUS.apply(Value.of(0), first, span);
      case ROUND -> rounded(first, RoundingMode.HALF_UP, span);
      case ROUND_UP -> rounded(first, RoundingMode.CEILING, span);
      case ROUND_DOWN -> rounded(first, RoundingMode.FLOOR, span);
      case COUNTED ->
          CountedUnit.valueOf(arguments.get(1).shown())
              .times(Expect.number(first, span), last, span);
      case COUNT -> Value.of(size);
      case SUM -> list.stream().reduce(Value.of(0), (a, b) -> Operator.PLUS.apply(a, b, span));
      case MAX -> Collections.max(flat(arguments, span), (a, b) -> Ordering.compare(a, b, span));
      case MIN -> Collections.min(flat(arguments, span), (a, b) -> Ordering.compare(a, b, span));
      case ABS ->
          Ordering.compare(first, Value.of(0), span) < 0
              ? NEGATE.apply(arguments, dice, span)
              : first;
      case ANY -> Value.of(list.stream().anyMatch(item -> Expect.truth(item, span)));
      case ALL -> Value.of(list.stream().allMatch(item -> Expect.truth(item, span)));
      case FIRST -> list.isEmpty() ? Value.BLANK : list.get(0);
      case LAST -> list.isEmpty() ? Value.BLANK : list.get(size - 1);
      case TAKE ->
          Value.of(list.subList(0, Math.min(size, Expect.count(first, Limit.REPEATS, span))));
      case REVERSE ->
          Value.of(IntStream.range(0, size).mapToObj(i -> list.get(size - 1 - i)).toList());
      case UNIQUE -> Value.of(list.stream().distinct().toList());
      case DEAL -> filled(list, span).get(Math.floorMod(Expect.whole(first, span) - 1, size));
      case JOIN -> joined(Expect.items(first), last.shown(), span);
      case CAPITAL -> Value.of(Typing.capital(first.shown()));
      case OPPOSITE -> opposite(first, span);
      case DISTANCE -> distance(Expect.ground(first, span), Expect.ground(last, span), span);
      case BOXES -> boxes(first, arguments.size() == 2 ? last : Value.of(0), span);
      case PICK -> filled(list, span).get(dice.get().roll(size) - 1);
      case DRAW -> Value.of(dice.get().shuffled(list).subList(0, drawn(first, size, span)));
      case SHUFFLE -> Value.of(dice.get().shuffled(list));
    };
  }

  /** How many a draw takes, refusing more than the pool holds. */
  public static int drawn(Value wanted, int pool, Span span) {
    int count = Expect.count(wanted, Limit.REPEATS, span);
    if (count > pool) {
      throw span.error(
          "this draws " + count + " from a list of " + pool,
          "Draw fewer or add to the list. take(n, shuffle(list)) takes what there is.");
    }
    return count;
  }

  private static List<Value> flat(List<Value> values, Span span) {
    return filled(values.stream().flatMap(value -> Expect.items(value).stream()).toList(), span);
  }

  /** Refuses to choose from an empty list. */
  public static <T> List<T> filled(List<T> list, Span span) {
    if (list.isEmpty()) {
      throw span.error(
          "the list is empty, so there is nothing to choose",
          "Test it first, as in: if count(list) > 0 then … else ….");
    }
    return list;
  }

  private static Value rounded(Value value, RoundingMode mode, Span span) {
    if (value instanceof Value.Distance d) {
      return new Value.Distance(d.amount().rounded(mode), d.measure());
    }
    return Value.of(Expect.number(value, span).rounded(mode));
  }

  private static Value joined(List<Value> items, String between, Span span) {
    List<Value> pieces = new ArrayList<>();
    for (Value item : items) {
      pieces.add(Value.of(pieces.isEmpty() ? "" : between));
      pieces.add(item);
    }
    return Prose.Filled.joining(pieces, span).text();
  }

  private static Value opposite(Value edge, Span span) {
    Optional<Corner> corner = Corner.named(edge.shown());
    if (corner.isPresent()) {
      return Value.of(corner.get().opposite().word());
    }
    int index = Edge.WORDS.indexOf(Typing.key(edge.shown()));
    if (index < 0) {
      throw Expect.wrong(
          edge, "a table edge or corner", span, NearMiss.hint(edge.shown(), Edge.WORDS));
    }
    return Value.of(Edge.WORDS.get((index + 2) % Edge.WORDS.size()));
  }

  private static Value distance(List<Value.Ground> here, List<Value.Ground> there, Span span) {
    double least = Double.MAX_VALUE;
    for (Value.Ground a : filled(here, span)) {
      for (Value.Ground b : filled(there, span)) {
        least = Math.min(least, a.shape().distanceTo(b.shape()));
      }
    }
    return Value.Distance.of(least, here.get(0).measure());
  }

  private static Value boxes(Value total, Value gone, Span span) {
    int crossed = gone instanceof Value.Blank ? 0 : Expect.count(gone, Limit.BOXES, span);
    if (total instanceof Value.Blank) {
      // In words, since a row of crosses reads as dead.
      List<Value> printed = List.of(Value.of(crossed), new Value.Text("lost of", null, "lost_of"));
      return crossed == 0
          ? total
          : new Prose.Filled(List.of("**", "** ", " ___"), printed, span).text();
    }
    int count = Expect.count(total, Limit.BOXES, span);
    if (crossed > count) {
      throw span.error(
          "this crosses " + crossed + " of only " + count + " boxes",
          "Cross no more than there are.");
    }
    return new Value.Boxes(count, crossed);
  }
}
