package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battlescribe.ArmyList;
import muster.battlescribe.Entry;
import muster.battlescribe.Selection;

/** Gives a unit its size and its upgrades. */
record Outfitting(Attempt attempt, Repair repair) {
  /**
   * How many of a model that costs something are taken where the catalogue sets no limit. Of
   * anything else, one is.
   */
  private static final int UNLIMITED = 8;

  private static final int MOST_UPGRADES = 4;

  /** An option, and the selection that could take it. */
  record Step(Selection holder, Entry option) {}

  /** Adds a unit that is whole in itself and, with dice, has been fitted out. */
  Selection enlist(Selection force, Entry entry) {
    Selection unit = attempt.select(force, entry);
    attempt.kept.add(unit);
    nameMember(unit);
    if (!repair.inside(unit) || !attempt.isUnit(entry) || isUtility(entry)) {
      return unit;
    }
    if (attempt.price(unit) == 0 && Attempt.models(unit) == 0) {
      // Some entries are only a heading, for a unit that is picked inside them.
      improve(unit, new HashSet<>());
    }
    if (attempt.dice != null && attempt.left() >= 0) {
      fitOut(unit);
    }
    attempt.newest = unit;
    return unit;
  }

  /** Makes a unit that is priced as a class, as ships are, one of the members that it lists. */
  void nameMember(Selection unit) {
    List<Entry> members = members(unit);
    if (members.stream().allMatch(member -> unit.taken(member).isEmpty())) {
      attempt.shuffled(members).stream()
          .filter(
              member -> !member.isPriced(attempt.order.points()) && attempt.isOpen(unit, member))
          .findFirst()
          .ifPresent(member -> attempt.select(unit, member));
    }
  }

  /**
   * None of the models of a class is required or comes in numbers, and one at least adds nothing to
   * its price.
   */
  private List<Entry> members(Selection unit) {
    int points = attempt.order.points();
    List<Entry> models =
        unit.entry.children().stream().filter(child -> child.type().equals("model")).toList();
    boolean isClass =
        points >= 0
            && unit.isRoot()
            && unit.entry.isPriced(points)
            && !unit.entry.fights()
            && models.stream()
                .flatMap(model -> model.constraints().stream())
                .noneMatch(one -> one.isMin() || one.value() > 1)
            && models.stream().anyMatch(model -> !model.isPriced(points));
    return isClass ? models : List.of();
  }

  private void fitOut(Selection unit) {
    double basic = attempt.price(unit);
    double spend = attempt.order.spend();
    double most = Math.max(basic, Math.min(spend / 4, Math.max(2.5 * basic, spend / 7)));
    List<Step> models = steps(unit).stream().filter(step -> step.option.isModel()).toList();
    if (!models.isEmpty() && (attempt.chance() < 0.6 || basic < spend / 30)) {
      // A unit grows by what it has most of.
      Step step =
          Collections.max(attempt.shuffled(models), Comparator.comparing(one -> taken(one)));
      double full = attempt.chance() < 0.5 ? most : (basic + most) / 2;
      grow(unit, step, full);
    }
    double dearest = Math.min(1.2 * most, 1.5 * attempt.price(unit) + spend / 50);
    int wanted = (int) (attempt.chance() * (MOST_UPGRADES + 1));
    Set<Entry> touched = new HashSet<>();
    for (Step step : attempt.shuffled(steps(unit)).stream().limit(3L * wanted).toList()) {
      Entry group = step.option.groups.isEmpty() ? step.option : step.option.groups.get(0);
      if (touched.size() < wanted && !touched.contains(group) && take(unit, step, true, dearest)) {
        touched.add(group);
      }
    }
    freeModels(unit);
  }

  /** Takes one more option that costs something. Those that have {@code failed} aren't tried. */
  boolean improve(Selection unit, Set<Step> failed) {
    return improve(unit, failed, option -> true);
  }

  /** The same, of the options that pass a test. */
  boolean improve(Selection unit, Set<Step> failed, Predicate<Entry> wanted) {
    List<Step> steps =
        new ArrayList<>(attempt.shuffled(isUtility(unit.entry) ? List.of() : steps(unit)));
    // More of the models that it has come first, as often as not.
    if (attempt.chance() < 0.5) {
      steps.sort(Comparator.comparing(step -> !step.option.isModel() || taken(step) == 0));
    }
    steps.removeIf(step -> failed.contains(step) || !wanted.test(step.option));
    for (Step step : steps) {
      if (take(unit, step, false, Double.POSITIVE_INFINITY)) {
        freeModels(unit);
        return true;
      }
      failed.add(step);
    }
    return false;
  }

  /** Whether it is something that every list has, only so that extras can be noted under it. */
  private static boolean isUtility(Entry root) {
    return root.type().equals("upgrade")
        && root.constraints().stream().anyMatch(one -> one.isMin() && one.value() > 0)
        && root.both("profiles").isEmpty()
        && !root.leadsToFighter()
        && root.options().stream()
            .allMatch(option -> option.both("profiles").isEmpty() && option.children().isEmpty());
  }

  /** Where a size has one price, nobody takes fewer than it allows. */
  private void freeModels(Selection unit) {
    double price = attempt.price(unit);
    for (Step step : price == 0 ? List.<Step>of() : steps(unit)) {
      if (step.option.isModel() && taken(step) > 0) {
        grow(unit, step, price);
      }
    }
  }

  private void grow(Selection unit, Step step, double most) {
    boolean growing = true;
    while (growing) {
      int models = Attempt.models(unit);
      double least = attempt.price(unit);
      growing =
          isOpen(step)
              && add(
                  step,
                  added ->
                      attempt.price(unit) >= least
                          && attempt.price(unit) <= most
                          && Attempt.models(unit) > models);
    }
  }

  /** If {@code idly}, an option that costs nothing is taken for a weapon, or in another's place. */
  private boolean take(Selection unit, Step step, boolean idly, double most) {
    double before = attempt.price(unit);
    int parts = step.holder.children().size();
    return isOpen(step)
        && add(
            step,
            added -> {
              if (attempt.price(unit) == before && !added.entry.isModel()) {
                // It may be only a heading, as "Magic items" is.
                attempt.shuffled(attempt.options(added, added.entry)).stream()
                    .limit(3)
                    .takeWhile(inner -> attempt.price(unit) == before)
                    .forEach(inner -> take(unit, new Step(added, inner), false, most));
              }
              double after = attempt.price(unit);
              boolean swapped = step.holder.children().size() <= parts;
              boolean arms = !added.entry.both("profiles").isEmpty() || added.entry.isModel();
              return after <= most
                  && (after > before
                      || (idly && after > 0.7 * before && (swapped || (arms && after == before)))
                      || (idly && before == 0 && (swapped || arms)));
            });
  }

  private boolean add(Step step, Predicate<Selection> wanted) {
    return repair.adding(() -> attempt.another(step.holder, step.option), wanted);
  }

  private List<Step> steps(Selection unit) {
    List<Step> steps = new ArrayList<>();
    for (Selection holder : unit.all()) {
      attempt.options(holder, holder.entry).forEach(option -> steps.add(new Step(holder, option)));
    }
    return steps;
  }

  private boolean isOpen(Step step) {
    if (!step.holder.isInRoster()
        || (step.option.isModel() && members(step.holder).contains(step.option))
        || !attempt.isOpen(step.holder, step.option)) {
      return false;
    }
    ArmyList list = attempt.list;
    int points = attempt.order.points();
    boolean paid = step.option.isModel() && points >= 0 && step.option.leadsToCost(points);
    return taken(step) < (paid ? UNLIMITED : 1)
        || Stream.concat(Stream.of(step.option), step.option.groups.stream())
            .anyMatch(entry -> Double.isFinite(list.room(list.preview(step.holder, entry))));
  }

  private static int taken(Step step) {
    return step.holder.taken(step.option).stream().mapToInt(Selection::number).sum();
  }
}
