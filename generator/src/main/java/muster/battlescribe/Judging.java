package muster.battlescribe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Holds selections to their entries' constraints. */
record Judging(Modifying modifying) {
  /** The faults in a unit: what it has that it may not, and what it lacks. */
  List<Fault> unit(Selection unit) {
    List<Fault> faults = new ArrayList<>();
    for (Selection one : unit.all()) {
      if (modifying.isHidden(one)) {
        faults.add(new Fault(Fault.Kind.HIDDEN, one, null, one.parent(), one.number, 0, ""));
      } else {
        constraints(one, constraint -> !constraint.isMin() || isOwn(constraint, one), faults);
        for (Entry group : one.entry.groups) {
          constraints(
              new Selection(group, group, one.parent), constraint -> !constraint.isMin(), faults);
        }
      }
      stated(one, faults);
      demands(one, one.entry, demand -> faults.addAll(minimums(demand)));
    }
    return faults;
  }

  /** Shows each of a holder's options and groups that may have a minimum, the innermost first. */
  void demands(Selection holder, Entry within, Consumer<Selection> visitor) {
    for (Entry demand : within.demands()) {
      Selection at = standing(holder, demand);
      if (demand.kind != Entry.Kind.GROUP) {
        visitor.accept(at);
      } else if (!modifying.isHidden(at)) {
        demands(holder, demand, visitor);
        visitor.accept(at);
      }
    }
  }

  /** The faults of a force, a kind of force or a category, or the lack of an entry in a force. */
  List<Fault> standing(Selection at) {
    Entry entry = at.entry;
    List<Fault> faults = new ArrayList<>();
    if (entry.kind == Entry.Kind.SELECTION || entry.kind == Entry.Kind.GROUP) {
      modifying.categorise(at);
      if (entry.kind == Entry.Kind.GROUP) {
        demands(at.parent(), entry, demand -> faults.addAll(minimums(demand)));
      }
      faults.addAll(admits(at) ? minimums(at) : List.of());
    } else if (!modifying.isHidden(at)) {
      // What a kind of force may have is asked of each one, and how many there must be of the kind.
      constraints(
          at,
          one ->
              !at.isForce()
                  || (at.number == 0) == (one.isMin() && one.cost() < 0 && !isOwn(one, at)),
          faults);
      stated(at, faults);
    } else if (entry.kind == Entry.Kind.CATEGORY && !entry.own.get("targetId").isEmpty()) {
      modifying.counting().tallies().read(at.force(), entry.id(), -1, false);
      at.force().children.stream()
          .filter(unit -> unit.primary.equals(entry.id()))
          .forEach(
              unit -> faults.add(new Fault(Fault.Kind.HIDDEN, unit, null, at.force(), 1, 0, "")));
    }
    return faults;
  }

  /** Whether its force has a place for its primary category. */
  static boolean admits(Selection unit) {
    return unit.primary.isEmpty()
        || unit.force().entry.both("categoryLinks").stream()
            .anyMatch(link -> link.get("targetId").equals(unit.primary));
  }

  /** The first selection of an entry in a holder, or else one that stands in for it. */
  static Selection standing(Selection holder, Entry entry) {
    for (Selection child : holder.children) {
      if (child.entry.equals(entry)) {
        return child;
      }
    }
    return new Selection(entry, entry, holder);
  }

  List<Fault> minimums(Selection at) {
    List<Fault> faults = new ArrayList<>();
    constraints(at, constraint -> constraint.isMin() && !isOwn(constraint, at), faults);
    return faults.isEmpty() || modifying.isHidden(at) ? List.of() : faults;
  }

  /** How many more times an entry can be selected, by its own plain maximums. */
  double room(Selection at) {
    double room = Double.POSITIVE_INFINITY;
    for (Criterion constraint : at.entry.constraints()) {
      double limit =
          constraint.isCount() && !constraint.isMin() ? modifying.limit(constraint, at) : -1;
      if (limit >= 0 && modifying.counting().scope(constraint.scope(), at) != null) {
        room = Math.min(room, Math.floor(limit - actual(constraint, at)));
      }
    }
    return room;
  }

  private void constraints(Selection at, Predicate<Criterion> wanted, List<Fault> faults) {
    for (Criterion constraint : at.entry.constraints()) {
      Selection scope =
          wanted.test(constraint) ? modifying.counting().scope(constraint.scope(), at) : null;
      double limit = scope == null ? -1 : modifying.limit(constraint, at);
      if (scope != null && (constraint.isMin() ? limit > 0 : limit >= 0)) {
        double actual = actual(constraint, at);
        if (constraint.isMin() ? actual < limit : actual > limit) {
          String cost = modifying.counting().data().costName(constraint.cost());
          faults.add(
              new Fault(
                  constraint.isMin() ? Fault.Kind.TOO_FEW : Fault.Kind.TOO_MANY,
                  at,
                  constraint,
                  scope,
                  actual,
                  limit,
                  cost));
        }
      }
    }
  }

  private double actual(Criterion constraint, Selection at) {
    Entry entry = at.entry;
    if (isOwn(constraint, at) && at.isForce()) {
      return modifying.counting().count(constraint, "any", at);
    } else if (isOwn(constraint, at)) {
      return constraint.cost() < 0 ? at.number : at.total(constraint.cost());
    }
    double actual = modifying.counting().count(constraint, entry.countedAs(constraint), at);
    boolean each =
        constraint.scope().equals("parent")
            && at.parent().number > 1
            && (entry.kind == Entry.Kind.GROUP
                ? entry.options().stream().allMatch(Entry::isCollective)
                : entry.isCollective());
    return each ? actual / at.parent().number : actual;
  }

  /** Whether a constraint's scope is the selection that has it. */
  private boolean isOwn(Criterion constraint, Selection at) {
    return (at.entry.kind == Entry.Kind.SELECTION || at.isForce())
        && at.equals(modifying.counting().scope(constraint.scope(), at));
  }

  private void stated(Selection at, List<Fault> faults) {
    for (Modifying.Grant error :
        at.number == 0 ? List.<Modifying.Grant>of() : modifying.active(at, "error"::equals)) {
      String message = error.modifier().value().replace("{this}", at.entry.name);
      faults.add(new Fault(Fault.Kind.STATED, at, null, at.parent(), 1, 0, message));
    }
  }
}
