package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import muster.language.dice.Distribution;
import muster.language.expr.Access;
import muster.language.expr.Builtin;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Ordering;
import muster.language.expr.Value;
import muster.scenario.model.Step;
import muster.scenario.semantics.TableUse;
import muster.source.Limit;
import muster.source.Span;

/** Folds each kind of expression that gives a list. */
record ListOdds(ExactOdds context) {
  /** Part-way through a draw: how many of each card are left, and the tally of those drawn. */
  private record Hand(List<Integer> left, List<Value> kept) {}

  Distribution<Value> tallied(Expr list, Case known, Need need, ListTally tally) {
    return context.map(fold(list, known, new ListFold(context, need, tally)), tally::answer);
  }

  /** Whether a list has a member, which needs no more of it than that. */
  Distribution<Value> includes(Expr list, Value wanted, Case known, Span span) {
    ListTally any = new ListTally.Running(Builtin.ANY, span);
    Function<Value, Distribution<List<Value>>> test =
        member -> Distribution.certain(List.of(Value.of(Ordering.same(wanted, member, span))));
    ListFold tests = new ListFold(context, Need.ALL, any).after(Need.ALL, test);
    return context.map(fold(list, known, tests), any::answer);
  }

  Distribution<Value> member(Expr.Index index, Case known, Need need) {
    return context.then(
        context.value(index.index(), known),
        number -> tallied(index.of(), known, need, new ListTally.Member(number, index.span())));
  }

  Distribution<Value> taken(List<Expr> arguments, Case known, Need need) {
    return context.then(
        counts(arguments.get(0), known),
        count -> tallied(arguments.get(1), known, need, new ListTally.Leading(count)));
  }

  /** Folds what a walk goes over: a list, or the numbers from 1 up to a number. */
  Distribution<List<Value>> members(Expr list, Case known, ListFold fold) {
    if (context.usage.isList(list)) {
      return fold(list, known, fold);
    }
    return context.then(
        context.value(list, known, fold.need()),
        value -> fold.over(Expect.members(value, list.span())));
  }

  private Distribution<List<Value>> fold(Expr list, Case known, ListFold fold) {
    if (list instanceof Expr.Times times) {
      return repeating(times, known, fold.need(), settled -> times(times, settled, fold));
    } else if (list instanceof Expr.Over over && over.walk() != Expr.Walk.SORTED_BY) {
      return repeating(over, known, fold.need(), settled -> walk(over, settled, fold));
    } else if (list instanceof Expr.Field field) {
      Function<Value, Distribution<List<Value>>> turn =
          member ->
              Distribution.certain(Expect.items(Access.field(member, field.name(), field.span())));
      return fold(field.of(), known, fold.after(Need.field(field.name(), fold.need()), turn));
    } else if (list instanceof Expr.Apply apply && context.usage.isList(apply)) {
      return context.sharing.settle(
          apply, fold.need(), known, settled -> draw(apply, settled, fold));
    } else if (list instanceof Expr.Ref ref
        && context.usage.isList(ref)
        && !known.locals().containsKey(ref.name())
        && !known.settled().containsKey(ref.name())) {
      Step step = context.usage.step(ref.name());
      return step == null || step.repeats()
          ? context.steps.fold(ref.name(), known, fold)
          : fold(Objects.requireNonNull(step.value()), known.afresh(Map.of()), fold);
    }
    return context.then(
        context.value(list, known, fold.need()), value -> fold.over(Expect.items(value)));
  }

  /** Settles what is shared by an expression whose second part is worked out many times. */
  private <T> Distribution<T> repeating(
      Expr expr, Case known, Need need, Function<Case, Distribution<T>> rest) {
    List<Uses> parts = context.usage.parts(expr, need);
    return context.sharing.settle(List.of(parts.get(0), parts.get(1), parts.get(1)), known, rest);
  }

  private Distribution<List<Value>> times(Expr.Times times, Case known, ListFold fold) {
    return fold.repeated(
        ListFold.START,
        counts(times.count(), known),
        () -> context.value(times.body(), known, fold.need()));
  }

  Distribution<Integer> counts(Expr count, Case known) {
    return context.map(
        context.value(count, known), value -> Expect.count(value, Limit.REPEATS, count.span()));
  }

  private Distribution<List<Value>> walk(Expr.Over over, Case known, ListFold fold) {
    Need need = context.usage.ofPart(over, 0, fold.need());
    return members(
        over.list(), known, fold.after(need, member -> walked(over, member, known, fold.need())));
  }

  private Distribution<List<Value>> walked(Expr.Over over, Value member, Case known, Need need) {
    Case here = known.about(member);
    return over.walk() == Expr.Walk.WHERE
        ? context.holds(over.body(), here).map(holds -> holds ? List.of(member) : List.of())
        : context.value(over.body(), here, need).map(List::of);
  }

  Distribution<Value> sorted(Expr.Over over, Case known, Need need) {
    Need members = context.usage.ofPart(over, 0, need);
    Function<Case, Distribution<Value>> sort =
        settled ->
            context.then(
                context.value(over.list(), settled, members), list -> sorted(over, list, settled));
    return repeating(over, known, need, sort);
  }

  private Distribution<Value> sorted(Expr.Over over, Value list, Case known) {
    List<Value> members = Expect.members(list, over.list().span());
    ListFold whole = new ListFold(context, Need.ALL, new ListTally.Whole());
    ListFold keys = whole.after(Need.ALL, member -> walked(over, member, known, Need.ALL));
    return context.map(keys.over(members), by -> Access.walked(over, members, by));
  }

  private Distribution<List<Value>> draw(Expr.Apply draw, Case known, ListFold fold) {
    List<Expr> arguments = draw.arguments();
    Expr source = arguments.get(arguments.size() - 1);
    TableUse table = draw.applies(Builtin.DRAW) ? context.names.tableUse(source) : null;
    if (table != null) {
      Uses uses = context.usage.of(source);
      return context.sharing.settle(
          List.of(uses, uses),
          known,
          settled ->
              context.then(
                  context.value(arguments.get(0), settled),
                  wanted -> fromTable(context.value(source, settled), wanted, fold, draw.span())));
    }
    return context.then(
        context.value(source, known, fold.need()),
        list -> {
          List<Value> pool = Expect.items(list);
          return draw.function() == Builtin.SHUFFLE
              ? deal(pool, pool.size(), fold)
              : context.then(
                  context.value(arguments.get(0), known),
                  wanted -> deal(pool, Builtin.drawn(wanted, pool.size(), draw.span()), fold));
        });
  }

  /** Different results of a table. One that gives a list is drawn from as a list. */
  private Distribution<List<Value>> fromTable(
      Distribution<Value> results, Value wanted, ListFold fold, Span span) {
    int count = Expect.count(wanted, Limit.REPEATS, span);
    return context.then(
        results,
        first -> {
          if (first instanceof Value.Items list) {
            return deal(list.items(), Builtin.drawn(wanted, list.items().size(), span), fold);
          }
          Builtin.drawn(wanted, results.outcomes().size(), span);
          Distribution<List<Value>> hands =
              Distribution.certain(Expect.items(first).stream().limit(count).toList());
          for (int i = 0; i < count; i++) {
            hands =
                context.then(
                    hands,
                    hand ->
                        hand.size() == count
                            ? Distribution.certain(hand)
                            : results
                                .given(next -> !hand.contains(next))
                                .map(next -> context.joined(hand, List.of(next))));
          }
          return context.then(hands, fold::over);
        });
  }

  /** Cards that are sure to bring the same to the tally count as one kind. */
  private Distribution<List<Value>> deal(List<Value> pool, int count, ListFold fold) {
    Map<Object, List<Value>> alike = new LinkedHashMap<>();
    for (Value card : pool) {
      Set<List<Value>> items = fold.yieldOf(card).outcomes();
      alike.computeIfAbsent(items.size() == 1 ? items : card, key -> new ArrayList<>()).add(card);
    }
    List<List<Value>> kinds = List.copyOf(alike.values());
    Distribution<Hand> hands =
        Distribution.certain(new Hand(kinds.stream().map(List::size).toList(), List.of()));
    for (int i = 0; i < count; i++) {
      hands = context.then(hands, hand -> dealOne(hand, kinds, fold));
    }
    return hands.map(Hand::kept);
  }

  private Distribution<Hand> dealOne(Hand hand, List<List<Value>> kinds, ListFold fold) {
    if (fold.tally().isFinal(hand.kept)) {
      return Distribution.certain(new Hand(List.of(), hand.kept));
    }
    List<Integer> cards = new ArrayList<>();
    for (int kind = 0; kind < kinds.size(); kind++) {
      cards.addAll(Collections.nCopies(hand.left.get(kind), kind));
    }
    context.effort.spend((cards.size() + (long) kinds.size() * kinds.size()) / 4);
    return context.then(
        Distribution.evenly(cards),
        kind -> {
          List<Integer> left = new ArrayList<>(hand.left);
          left.set(kind, left.get(kind) - 1);
          return fold.add(hand.kept, fold.yieldOf(kinds.get(kind).get(0)))
              .map(kept -> new Hand(left, kept));
        });
  }
}
