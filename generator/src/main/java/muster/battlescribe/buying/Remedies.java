package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battlescribe.Criterion;
import muster.battlescribe.Editing;
import muster.battlescribe.Entry;
import muster.battlescribe.Fault;
import muster.battlescribe.Selection;

/** The changes that might lessen a fault, the likeliest first. */
record Remedies(Attempt attempt, Repair repair) {
  /** How far into a unit's options a category is looked for. */
  private static final int LEVELS = 3;

  /** Wild guesses are made only at a {@code depth} of 0, for a fault that no remedy caused. */
  List<Runnable> of(Fault fault, int depth) {
    Selection at = fault.at();
    List<Runnable> remedies = new ArrayList<>();
    switch (fault.kind()) {
      case TOO_FEW -> more(fault, remedies);
      case TOO_MANY -> fewer(fault, remedies);
      case HIDDEN, STATED ->
          remedies.addAll(at.number() > 0 && !at.isForce() ? removals(List.of(at)) : List.of());
      case OVER_LIMIT -> {
        List<Selection> units = attempt.units();
        // An army that was within its budget isn't stripped to pay for something more.
        cheaper(
            depth == 0 || attempt.dice == null
                ? units
                : units.stream()
                    .filter(unit -> !attempt.kept.contains(unit) || unit.equals(attempt.newest))
                    .toList(),
            remedies);
      }
    }
    if (depth == 0 && !fault.isWithinUnit() && fault.kind() != Fault.Kind.OVER_LIMIT) {
      roots(fault.scope(), any -> true, remedies);
    }
    return remedies;
  }

  private void more(Fault fault, List<Runnable> remedies) {
    Selection at = fault.at();
    Entry entry = at.entry;
    if (entry.kind == Entry.Kind.CATEGORY) {
      category(fault, remedies);
    } else if (at.isForce() && at.number() == 0) {
      remedies.add(() -> new ForceSettings(attempt, repair).open(at.parent(), entry));
    } else if (at.isForce()) {
      roots(at, any -> true, remedies);
      attempt
          .shuffled(attempt.units())
          .forEach(
              unit ->
                  remedies.add(
                      () -> new Outfitting(attempt, repair).improve(unit, new HashSet<>())));
    } else {
      boolean own = fault.scope().equals(at);
      Selection holder = own ? at : at.parent();
      List<Entry> options =
          own || entry.kind == Entry.Kind.GROUP ? attempt.options(holder, entry) : List.of(entry);
      for (Entry option : ordered(holder, options, Editing.usual(entry))) {
        remedies.add(() -> add(holder, option));
      }
    }
  }

  /** A group's default, then those that are taken already, then the rest at random or by price. */
  private List<Entry> ordered(Selection holder, List<Entry> options, Optional<Entry> usual) {
    List<Entry> open =
        new ArrayList<>(options.stream().filter(option -> attempt.isOpen(holder, option)).toList());
    if (open.size() > 1 && !holder.isForce() && !attempt.isUnit(holder.root().entry)) {
      return ForceSettings.ordered(open, usual, attempt.order.limit());
    } else if (open.size() > 1 && attempt.dice == null) {
      Map<Entry, Double> prices = new HashMap<>();
      open.forEach(option -> prices.put(option, attempt.measure(() -> priceWith(holder, option))));
      open.sort(Comparator.comparing(prices::get));
    }
    List<Entry> ranked = new ArrayList<>(attempt.shuffled(open));
    ranked.sort(
        Comparator.comparing((Entry option) -> !usual.equals(Optional.of(option)))
            .thenComparing(option -> holder.taken(option).isEmpty()));
    return ranked;
  }

  /** What a unit costs with an option, and the cheapest of all that the option needs. */
  private double priceWith(Selection holder, Entry option) {
    Selection added = attempt.select(holder, option);
    repair.only(fault -> added.all().contains(fault.scope()));
    return attempt.price(added.root());
  }

  private void add(Selection holder, Entry option) {
    if (holder.isForce()) {
      new Outfitting(attempt, repair).enlist(holder, option);
    } else {
      attempt.another(holder, option);
    }
  }

  /** An option that brings the category, a unit that is in it, or a unit with such an option. */
  private void category(Fault fault, List<Runnable> remedies) {
    String id = fault.at().entry.id();
    Predicate<Entry> brings = entry -> entry.brings(id);
    Predicate<Entry> leads = entry -> entry.leadsTo(id);
    List<Runnable> options = new ArrayList<>();
    for (Selection unit : attempt.shuffled(attempt.list.roots())) {
      for (Selection holder : unit.all()) {
        paths(holder.entry, leads, brings, LEVELS).stream()
            .filter(path -> attempt.isOpen(holder, path.get(0)))
            .forEach(path -> options.add(() -> attempt.follow(holder, path)));
      }
    }
    boolean counted = Objects.requireNonNull(fault.constraint()).cost() < 0;
    remedies.addAll(counted ? options : List.of());
    roots(fault.scope(), brings, remedies);
    for (Selection force : forces(fault.scope())) {
      for (Entry root :
          new Recruiting(attempt, repair).ordered(force, leads.and(brings.negate()))) {
        for (List<Entry> path : paths(root, leads, brings, LEVELS).stream().limit(2).toList()) {
          remedies.add(
              () -> attempt.follow(new Outfitting(attempt, repair).enlist(force, root), path));
        }
      }
    }
    for (Selection unit : counted ? List.<Selection>of() : attempt.units()) {
      if (unit.is(id)) {
        remedies.add(() -> new Outfitting(attempt, repair).improve(unit, new HashSet<>()));
      }
    }
  }

  /**
   * The ways down from an entry to the options that are wanted, through those that may lead there.
   */
  static List<List<Entry>> paths(
      Entry from, Predicate<Entry> leads, Predicate<Entry> wanted, int levels) {
    List<List<Entry>> paths = new ArrayList<>();
    for (Entry option : from.options(leads)) {
      if (wanted.test(option)) {
        paths.add(List.of(option));
      }
      if (levels > 1 && leads.test(option)) {
        paths(option, leads, wanted, levels - 1)
            .forEach(rest -> paths.add(Stream.concat(Stream.of(option), rest.stream()).toList()));
      }
    }
    return paths;
  }

  /** Each unit that passes a test, in each force of a scope, and then in a new force inside it. */
  private void roots(Selection scope, Predicate<Entry> wanted, List<Runnable> remedies) {
    Recruiting recruiting = new Recruiting(attempt, repair);
    for (Selection force : forces(scope)) {
      recruiting.ordered(force, wanted).forEach(root -> remedies.add(() -> add(force, root)));
    }
    for (Selection force : forces(scope)) {
      for (Entry kind : new ForceSettings(attempt, repair).kinds(force)) {
        remedies.add(
            () -> {
              Selection inner = new ForceSettings(attempt, repair).open(force, kind);
              recruiting.ordered(inner, wanted).stream().limit(1).forEach(root -> add(inner, root));
            });
      }
    }
  }

  private static List<Selection> forces(Selection scope) {
    List<Selection> forces = scope.forces(true);
    forces.addAll(0, scope.isForce() ? List.of(scope) : List.of());
    return forces;
  }

  /** Takes from the unit that has the fault, or from the newest if the whole force has it. */
  private void fewer(Fault fault, List<Runnable> remedies) {
    Criterion constraint = Objects.requireNonNull(fault.constraint());
    String id = fault.at().entry.countedAs(constraint);

    List<Selection> counted =
        new ArrayList<>((fault.isWithinUnit() ? fault.scope() : attempt.newest).all());
    counted.removeIf(one -> !one.is(id) || !one.isInRoster() || one.isForce());
    Collections.reverse(counted);
    // The commonest makes way, as a plain rifleman does for a gunner.
    counted.sort(
        Comparator.comparingInt(one -> -one.parent().taken(one.entry).size() * one.number()));
    remedies.addAll(removals(counted));
    if (constraint.cost() >= 0) {
      cheaper(counted, remedies);
    }
    if (constraint.percent() && !constraint.ofLimit() && !fault.isWithinUnit()) {
      // A share of what is spent also falls when more goes on other things.
      roots(
          fault.scope(),
          entry -> attempt.isUnit(entry) && !entry.brings(id) && !entry.equals(fault.at().entry),
          remedies);
    }
  }

  private void cheaper(List<Selection> units, List<Runnable> remedies) {
    for (Selection unit : units) {
      List<Selection> parts = new ArrayList<>(unit.all());
      parts.remove(unit);
      Collections.reverse(parts);
      parts.sort(Comparator.comparing(part -> -attempt.price(part) / part.number()));
      parts.removeIf(part -> attempt.price(part) <= 0);
      remedies.addAll(removals(parts));
      for (Entry option :
          attempt.dice == null ? attempt.options(unit, unit.entry) : List.<Entry>of()) {
        if (attempt.order.points() >= 0
            && option.isPriced(attempt.order.points())
            && attempt.isOpen(unit, option)) {
          remedies.add(() -> attempt.select(unit, option));
        }
      }
    }
  }

  /** A unit is taken out only if it came by itself. */
  private List<Runnable> removals(List<Selection> some) {
    return some.stream()
        .filter(one -> one.all().stream().noneMatch(attempt.kept::contains))
        .<Runnable>map(one -> () -> attempt.editing.deselect(one))
        .toList();
  }
}
