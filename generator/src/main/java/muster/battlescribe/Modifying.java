package muster.battlescribe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries conditions, and makes the changes that modifiers call for. */
record Modifying(Counting counting) {
  /** A modifier whose conditions hold, and how often it is made. */
  record Grant(Terms.Modifier modifier, double times) {}

  /** Those of a selection's own modifiers, and of those that reach it, that change a field. */
  List<Grant> active(Selection at, Predicate<String> field) {
    List<Grant> found = active(at.entry.terms.modifiers(), at, field);
    found.addAll(reaching(at, null, field));
    return found;
  }

  List<Grant> active(List<Terms.Modifier> modifiers, Selection at, Predicate<String> field) {
    List<Grant> found = new ArrayList<>();
    for (Terms.Modifier modifier : modifiers) {
      double times =
          modifier.affects() == null && field.test(modifier.field()) ? times(modifier, at) : 0;
      if (times > 0) {
        found.add(new Grant(modifier, times));
      }
    }
    return found;
  }

  /** The changes that other selections make to this one, or to its profiles of one type. */
  List<Grant> reaching(Selection target, @Nullable String profiles, Predicate<String> field) {
    List<Grant> found = new ArrayList<>();
    int level = 0;
    for (Selection from = target; from != null; from = from.parent, level++) {
      for (List<Grant> grants : from.grants.values()) {
        for (Grant grant : grants) {
          Affects affects = Objects.requireNonNull(grant.modifier.affects());
          if (field.test(grant.modifier.field())
              && Objects.equals(affects.profiles(), profiles)
              && affects.covers(target, level)) {
            found.add(grant);
          }
        }
      }
    }
    return found;
  }

  double times(Terms.Modifier modifier, Selection at) {
    // "Leader, if the force has no leader" would undo itself, were it to count its own unit.
    String own =
        modifier.affects() != null && modifier.field().equals("category") ? modifier.value() : "";
    double times = 1;
    for (Terms.Guard guard : modifier.guards()) {
      if (!holds(guard.condition(), at, own)) {
        return 0;
      }
      double repeats = guard.repeats().isEmpty() ? 1 : 0;
      for (Terms.Repeat repeat : guard.repeats()) {
        double each = counting.amount(repeat.criterion(), repeat.criterion().value(), at);
        double steps = each <= 0 ? 0 : Counting.tidy(count(repeat.criterion(), at) / each);
        repeats += repeat.times() * (repeat.roundsUp() ? Math.ceil(steps) : Math.floor(steps));
      }
      times *= repeats;
    }
    return times;
  }

  private boolean holds(Terms.Condition condition, Selection at, String own) {
    if (condition instanceof Terms.Several several) {
      int wanted = several.least();
      int left = several.parts().size();
      for (int i = 0; wanted > 0 && wanted <= left; i++, left--) {
        wanted -= holds(several.parts().get(i), at, own) ? 1 : 0;
      }
      return wanted <= 0;
    } else if (condition instanceof Terms.Tallied tallied) {
      Criterion criterion = tallied.criterion();
      Selection scope = counting.scope(criterion.scope(), at);
      int count = 0;
      for (Selection one :
          scope == null ? List.<Selection>of() : counting.within(criterion, scope)) {
        count += holds(tallied.each(), one, "") ? one.number : 0;
      }
      return compares(criterion.type(), count, criterion.value());
    }
    Criterion criterion = ((Terms.Test) condition).criterion();
    if (criterion.type().endsWith("nstanceOf")) {
      return isInstance(criterion, at) == criterion.type().equals("instanceOf");
    } else if (criterion.id().isEmpty() && !criterion.ofLimit()) {
      return false;
    }
    double count =
        count(criterion, at)
            - (criterion.id().equals(own) && at.root().is(own) ? at.root().number : 0);
    return compares(criterion.type(), count, counting.amount(criterion, criterion.value(), at));
  }

  private static boolean compares(String type, double count, double value) {
    return switch (type) {
      case "lessThan" -> count < value;
      case "greaterThan" -> count > value;
      case "equalTo" -> count == value;
      case "notEqualTo" -> count != value;
      case "atLeast" -> count >= value;
      case "atMost" -> count <= value;
      default -> type.equals("always");
    };
  }

  private double count(Criterion criterion, Selection at) {
    if (criterion.ofLimit() && !criterion.percent()) {
      return counting.limits().get(criterion.cost());
    } else if (criterion.shared() || !counting.data().isShared(criterion.id())) {
      return counting.count(criterion, criterion.id(), at);
    }
    // Unshared, a linked entry is known only through the link by which the asker itself came.
    for (Selection above = at; above != null; above = above.parent) {
      if (above.entry.target.get("id").equals(criterion.id())) {
        return counting.count(criterion, above.entry.id(), at);
      }
    }
    return 0;
  }

  private boolean isInstance(Criterion criterion, Selection at) {
    String id = criterion.id();
    if (criterion.scope().equals("ancestor")) {
      Selection above = at.parent;
      while (above != null && !above.is(id)) {
        above = above.parent;
      }
      return above != null && above.parent != null;
    } else if (criterion.scope().equals("primary-category")) {
      return at.root().primary.equals(id);
    }
    Selection scope = counting.scope(criterion.scope(), at);
    return scope != null && scope.parent != null && scope.is(id);
  }

  /** Whether it is hidden, or is in a group that is. */
  boolean isHidden(Selection at) {
    Entry entry = at.entry;
    if (isHidden(
        entry.own.is("hidden") || entry.target.is("hidden"), active(at, "hidden"::equals))) {
      return true;
    }
    return !entry.groups.isEmpty()
        && isHidden(new Selection(entry.groups.get(0), entry.groups.get(0), at.parent));
  }

  static boolean isHidden(boolean usually, List<Grant> changes) {
    return changes.isEmpty()
        ? usually
        : changes.get(changes.size() - 1).modifier.value().equals("true");
  }

  /** The number that a constraint of a selection's entry comes to. Below 0, it is no limit. */
  double limit(Criterion constraint, Selection at) {
    double value =
        number(constraint.value(), active(at.entry.terms.modifiers(), at, constraint.id()::equals));
    boolean none =
        value < 0 || (constraint.ofLimit() && counting.limits().get(constraint.cost()) < 0);
    return none ? -1 : counting.amount(constraint, value, at);
  }

  static double number(double start, List<Grant> changes) {
    double value = start;
    for (Grant change : changes) {
      double by = change.modifier.number();
      value =
          switch (change.modifier.type()) {
            case "set" -> by;
            case "increment" -> value + by * change.times;
            case "decrement" -> value - by * change.times;
            case "multiply" -> value * StrictMath.pow(by, change.times);
            case "divide" -> by == 0 ? value : value / StrictMath.pow(by, change.times);
            case "floor" -> Math.max(value, by);
            case "ceil" -> Math.min(value, by);
            default -> value;
          };
    }
    return Counting.tidy(value);
  }

  /** Gives a selection its categories, and says whether they have changed. */
  boolean categorise(Selection at) {
    List<String> categories = new ArrayList<>(at.entry.categories);
    String primary = at.entry.terms.primary();
    for (Grant change : active(at, "category"::equals)) {
      String category = change.modifier.value();
      String type = change.modifier.type();
      if (type.equals("remove")) {
        categories.remove(category);
      } else if (!type.equals("unset-primary") && !categories.contains(category)) {
        categories.add(category);
      }
      if (type.equals("set-primary")) {
        primary = category;
      } else if (!type.equals("add") && primary.equals(category)) {
        primary = "";
      }
    }
    boolean changed = !categories.equals(at.categories) || !primary.equals(at.primary);
    at.categories = categories;
    at.primary = primary;
    return changed;
  }

  /** For so many of it. */
  double[] costs(Selection at, int number) {
    double[] costs = at.entry.terms.costs().stream().mapToDouble(Double::doubleValue).toArray();
    GameData data = counting.data();
    for (Grant change : active(at, field -> data.costIndex(field) >= 0)) {
      int cost = data.costIndex(change.modifier.field());
      costs[cost] = number(costs[cost], List.of(change));
    }
    Arrays.setAll(costs, cost -> Counting.tidy(costs[cost] * number));
    return costs;
  }
}
