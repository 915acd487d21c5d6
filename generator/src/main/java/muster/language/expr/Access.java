package muster.language.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;

/** Gets at the inside of lists and entries. */
public final class Access {
  private Access() {}

  /** An entry's field, blank if it lacks one; of a list, that field of each member, in one list. */
  public static Value field(Value of, String name, Span span) {
    if (of instanceof Value.Items list) {
      List<Value> all = new ArrayList<>();
      for (Value item : list.items()) {
        all.addAll(Expect.items(field(item, name, span)));
        Limit.REPEATS.check(all.size(), span, "Use shorter lists.");
      }
      return Value.of(all);
    }
    return of instanceof Value.Blank ? of : Expect.entry(of, span).get(name);
  }

  /** A list's member by its number from 1, or an entry's field by its name. */
  public static Value member(Value of, Value index, Span span) {
    if (of instanceof Value.Entry entry) {
      Value found = entry.fields().get(Typing.key(index.shown()));
      if (found == null) {
        throw span.error(
            "there is no field called " + index.shown(),
            NearMiss.hint(index.shown(), entry.fields().keySet()));
      }
      return found;
    }
    List<Value> items = Expect.items(of);
    int number = Expect.whole(index, span);
    if (number < 1 || number > items.size()) {
      throw span.error(
          "a list of " + items.size() + " has no number " + number,
          "Lists count from 1. deal(n, list) goes round again after the last.");
    }
    return items.get(number - 1);
  }

  /** What a walk over a list gives, once its body has a result for each member. */
  public static Value walked(Expr.Over over, List<Value> members, List<Value> results) {
    if (over.walk() == Expr.Walk.FOR_EACH) {
      return Value.of(results);
    }
    Span span = over.body().span();
    Stream<Integer> places = IntStream.range(0, members.size()).boxed();
    places =
        over.walk() == Expr.Walk.WHERE
            ? places.filter(i -> Expect.truth(results.get(i), span))
            : places.sorted((i, j) -> Ordering.compare(results.get(i), results.get(j), span));
    return Value.of(places.map(members::get).toList());
  }
}
