package muster.scenario.exact;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.language.dice.Distribution;
import muster.language.expr.Value;
import muster.language.expr.ValueSize;

/**
 * The way from a list's members to a tally, through any {@code where}, {@code for each} and field
 * between them. Members are fed in one at a time, so the list itself is never enumerated.
 *
 * @param need what is needed of each member
 * @param direct whether the members themselves are tallied
 * @param stage gives the items that a member brings to the tally
 */
record ListFold(
    ExactOdds context,
    Need need,
    ListTally tally,
    boolean direct,
    Function<Value, Distribution<List<Value>>> stage) {
  static final Distribution<List<Value>> START = Distribution.certain(List.of());

  ListFold(ExactOdds context, Need need, ListTally tally) {
    this(context, need, tally, true, member -> Distribution.certain(List.of(member)));
  }

  /** A fold of another list, each of whose members turns into some members of this one's. */
  ListFold after(Need of, Function<Value, Distribution<List<Value>>> turn) {
    Map<Value, Distribution<List<Value>>> yields = new HashMap<>();
    Function<Value, Distribution<List<Value>>> onward =
        member -> context.then(turn.apply(member), this::yieldOfAll);
    return new ListFold(
        context, of, tally, false, member -> yields.computeIfAbsent(member, onward));
  }

  /** The items that one member brings to the tally. */
  Distribution<List<Value>> yieldOf(Value member) {
    return stage.apply(need.trim(member));
  }

  private Distribution<List<Value>> yieldOfAll(List<Value> members) {
    Distribution<List<Value>> all = START;
    for (Value member : members) {
      Distribution<List<Value>> next = yieldOf(member);
      all = context.then(all, before -> next.map(items -> context.joined(before, items)));
    }
    return all;
  }

  /** The tallies of a list whose members are known. */
  Distribution<List<Value>> over(List<Value> members) {
    Distribution<List<Value>> tallies = START;
    for (Value member : members) {
      tallies = advance(tallies, yieldOf(member));
    }
    return tallies;
  }

  /** The tallies after a rolled number of members, each rolled by itself in the same way. */
  Distribution<List<Value>> repeated(
      Distribution<List<Value>> before,
      Distribution<Integer> counts,
      Supplier<Distribution<Value>> member) {
    int most = counts.isEmpty() ? 0 : Collections.max(counts.outcomes());
    Map<Integer, Distribution<List<Value>>> after = new HashMap<>(Map.of(0, before));
    if (most > 0) {
      Distribution<List<Value>> items = context.then(member.get(), this::yieldOf);
      Distribution<List<Value>> tallies = before;
      for (int done = 1; done <= most; done++) {
        tallies = advance(tallies, items);
        if (counts.outcomes().contains(done)) {
          after.put(done, tallies);
        }
      }
    }
    return context.then(counts, count -> Objects.requireNonNull(after.get(count)));
  }

  /** The tallies after one more member, which is independent of those before. */
  private Distribution<List<Value>> advance(
      Distribution<List<Value>> tallies, Distribution<List<Value>> items) {
    return context.then(tallies, kept -> add(kept, items));
  }

  Distribution<List<Value>> add(List<Value> kept, Distribution<List<Value>> items) {
    return tally.isFinal(kept) ? Distribution.certain(kept) : items.map(some -> add(kept, some));
  }

  List<Value> add(List<Value> kept, List<Value> items) {
    List<Value> now = kept;
    for (Value item : items) {
      context.effort.spend(ValueSize.of(now));
      now = tally.add(now, item);
    }
    return now;
  }
}
