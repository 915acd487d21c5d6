package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.battlescribe.Entry;
import muster.battlescribe.Fault;
import muster.battlescribe.Selection;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Typing;

/** Puts a unit that a player or an author has asked for into a list, legal or not. */
final class WishedUnit {
  private final Attempt attempt;
  private final Repair repair;
  private final ArmyOrder.Wish wish;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Set<String> found = new HashSet<>();

  /** Whether the wish lists all that the unit has by ids, as one from an earlier game does. */
  private boolean exact;

  WishedUnit(Attempt attempt, Repair repair, ArmyOrder.Wish wish) {
    this.attempt = attempt;
    this.repair = repair;
    this.wish = wish;
    wish.parts().forEach(part -> counts.merge(Typing.key(part.name()), part.count(), Integer::sum));
  }

  /** Of the entries with its name and the forces that it could join, takes the best suited. */
  Selection add() {
    List<Entry> entries =
        attempt.list.top.menu.options().stream()
            .filter(entry -> entry.name.equals(wish.name()))
            .toList();
    ForceSettings settings = new ForceSettings(attempt, repair);
    List<Supplier<Selection>> forces = new ArrayList<>();
    attempt.list.top.forces(true).forEach(force -> forces.add(0, () -> force));
    for (Selection force : attempt.list.top.forces(true)) {
      settings.kinds(force).forEach(kind -> forces.add(() -> settings.open(force, kind)));
    }
    Supplier<Selection> best = () -> build(forces.get(0).get(), entries.get(0));
    double least = Double.POSITIVE_INFINITY;
    double before = excess();
    for (int i = 0; i < forces.size() * entries.size() && least > before; i++) {
      Supplier<Selection> force = forces.get(i / entries.size());
      Entry entry = entries.get(i % entries.size());
      double misfit =
          attempt.measure(
              () ->
                  (attempt.list.isOffered(build(force.get(), entry)) ? 0 : 100)
                      + 1_000 * (counts.size() - found.size())
                      + excess());
      if (misfit < least) {
        least = misfit;
        best = () -> build(force.get(), entry);
      }
    }
    Selection unit = best.get();
    for (ArmyOrder.Count part : wish.parts()) {
      if (!found.contains(Typing.key(part.name()))) {
        List<String> known =
            unit.all().stream()
                .flatMap(one -> one.entry.options().stream())
                .map(option -> option.name)
                .distinct()
                .toList();
        throw part.span()
            .error(
                wish.name() + " has no model or upgrade called " + part.name(),
                NearMiss.hint(part.span(), part.name(), known));
      }
    }
    unit.all().forEach(attempt.kept::add);
    return unit;
  }

  /** What a list lacks may yet come, so only what it has too much of counts against an entry. */
  private double excess() {
    return attempt.list.faults().stream()
        .filter(
            fault -> fault.kind() != Fault.Kind.TOO_FEW && fault.kind() != Fault.Kind.OVER_LIMIT)
        .mapToDouble(fault -> fault.actual() - fault.limit())
        .sum();
  }

  private Selection build(Selection force, Entry entry) {
    found.clear();
    exact = counts.containsKey(Typing.key(entry.id()));
    found.addAll(exact ? Set.of(Typing.key(entry.id())) : Set.of());
    Selection unit = attempt.select(force, entry);
    attempt.kept.add(unit);
    // One option may bring another into sight, so those that are hidden wait for a second pass.
    fit(List.of(unit), false);
    fit(List.of(unit), true);
    new Outfitting(attempt, repair).nameMember(unit);
    repair.only(
        fault ->
            fault.isWithinUnit()
                && fault.scope().root().equals(unit)
                && fault.kind() == Fault.Kind.TOO_FEW);
    return unit;
  }

  /** Gives some selections of one entry the options that are asked for, between them. */
  private void fit(List<Selection> copies, boolean hiddenToo) {
    Selection first = copies.get(0);
    Set<String> done = new HashSet<>();
    int turn = 0;
    for (Entry option : counts.isEmpty() ? List.<Entry>of() : first.entry.options()) {
      String key =
          Stream.of(option.id(), first.entry.name + ": " + option.name, option.name)
              .map(Typing::key)
              .filter(counts::containsKey)
              .findFirst()
              .orElse("");
      boolean seen =
          !key.isEmpty()
              && ((hiddenToo && !found.contains(key))
                  || !attempt.list.isHidden(attempt.list.preview(first, option)));
      if (seen ? done.add(key) : exact && key.isEmpty()) {
        found.addAll(seen ? Set.of(key) : Set.of());
        turn = share(copies, option, counts.getOrDefault(key, 0), turn);
      }
    }
    Selection unit = first.root();
    repair.only(fault -> !exact && fault.at().root().equals(unit) && !fault.at().equals(unit));
    for (Entry option :
        copies.stream()
            .flatMap(copy -> copy.children().stream())
            .map(child -> child.entry)
            .distinct()
            .toList()) {
      List<Selection> inner =
          copies.stream()
              .filter(Selection::isInRoster)
              .flatMap(copy -> copy.taken(option).stream())
              .toList();
      if (!inner.isEmpty()) {
        fit(inner, hiddenToo);
      }
    }
  }

  /** Deals out so many of an option, starting with one copy, and says which is next. */
  private int share(List<Selection> copies, Entry option, int wanted, int turn) {
    Limit.BOXES.check(wanted, wish.span(), "Ask for fewer of " + option.name + ".");
    Supplier<List<Selection>> taken =
        () -> copies.stream().flatMap(copy -> copy.taken(option).stream()).toList();
    IntSupplier number = () -> taken.get().stream().mapToInt(Selection::number).sum();
    while (number.getAsInt() > wanted) {
      attempt.editing.deselect(taken.get().get(0));
    }
    int next = turn;
    while (number.getAsInt() < wanted) {
      attempt.select(copies.get(next++ % copies.size()), option);
    }
    attempt.kept.addAll(taken.get());
    return next;
  }
}
