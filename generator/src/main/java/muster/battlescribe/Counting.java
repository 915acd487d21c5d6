package muster.battlescribe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the scope of a criterion, as seen from a selection, and counts what is in it. */
record Counting(GameData data, Tallies tallies, List<Double> limits) {
  /** Rid of the dust that binary fractions leave, so that three tenths are 0.3. */
  static double tidy(double number) {
    return Math.rint(number * 1e6) / 1e6 + 0.0;
  }

  /** Whether nothing between it and a scope goes by this id, and so has its cost already. */
  static boolean isOutermost(Selection one, String id, Selection scope) {
    return one.parent().equals(scope)
        || (!one.parent().is(id) && isOutermost(one.parent(), id, scope));
  }

  /** The roster, a force or a selection. Null if there is none such above it. */
  @Nullable Selection scope(String scope, Selection at) {
    return switch (scope) {
      case "self" -> at.entry.kind == Entry.Kind.SELECTION || at.isForce() ? at : at.parent;
      case "parent" -> at.parent;
      case "force", "primary-catalogue" -> at.force();
      case "roster" -> at.parent == null ? at : scope(scope, at.parent);
      case "root-entry" -> at.root();
      case "model-or-unit" -> nearest(at, one -> one.is("model") || one.is("unit"));
      default -> isCategory(scope) ? at.force() : nearest(at, one -> one.is(scope));
    };
  }

  private boolean isCategory(String scope) {
    return scope.equals("primary-category") || data.isA("categoryEntry", scope);
  }

  private static @Nullable Selection nearest(@Nullable Selection from, Predicate<Selection> test) {
    if (from == null || (from.entry.kind != Entry.Kind.GROUP && test.test(from))) {
      return from;
    }
    return nearest(from.parent, test);
  }

  /** The number or the cost of what goes by an id, within a criterion's scope. */
  double count(Criterion criterion, String id, Selection at) {
    Selection scope = scope(criterion.scope(), at);
    if (scope == null) {
      return 0;
    } else if (criterion.ofForces() || data.isA("forceEntry", id)) {
      return forces(criterion, id, scope);
    } else if (isCategory(criterion.scope())) {
      String category =
          criterion.scope().equals("primary-category") ? at.root().primary : criterion.scope();
      tallies.read(scope, Tallies.CHANGES, -1, false);
      return scope.children.stream()
          .filter(unit -> unit.is(category))
          .mapToDouble(unit -> own(criterion, id, unit))
          .sum();
    } else if (scope.parent != null && !scope.isForce()) {
      return tidy(inside(criterion, id, scope));
    }
    double count = 0;
    for (Selection force : forcesIn(scope, criterion.nested())) {
      count += tallies.read(force, id, criterion.cost(), criterion.deep());
    }
    return tidy(count);
  }

  /** The forces whose selections are in a scope. */
  static List<Selection> forcesIn(Selection scope, boolean nested) {
    if (scope.isForce() && (!nested || scope.forces.isEmpty())) {
      return List.of(scope);
    }
    List<Selection> forces = scope.forces(nested);
    forces.addAll(scope.isForce() ? List.of(scope) : List.of());
    return forces;
  }

  /** Every selection in a criterion's scope. */
  List<Selection> within(Criterion criterion, Selection scope) {
    List<Selection> found = new ArrayList<>();
    boolean wide = scope.parent == null || scope.isForce();
    for (Selection holder : wide ? forcesIn(scope, criterion.nested()) : List.of(scope)) {
      if (wide) {
        tallies.read(holder, Tallies.CHANGES, -1, false);
      }
      holder.children.forEach(
          child -> found.addAll(criterion.deep() ? child.all() : List.of(child)));
    }
    return found;
  }

  private double forces(Criterion criterion, String id, Selection scope) {
    boolean costed = criterion.cost() >= 0;
    double count = 0;
    for (Selection force : scope.forces(criterion.nested())) {
      if (force.is(id) && costed) {
        for (Selection part : forcesIn(force, criterion.nested())) {
          count += tallies.read(part, "any", criterion.cost(), false);
        }
      } else if (force.is(id)) {
        count++;
      }
    }
    return count;
  }

  private static double inside(Criterion criterion, String id, Selection holder) {
    double count = 0;
    for (Selection child : holder.children) {
      count += own(criterion, id, child);
    }
    return count;
  }

  private static double own(Criterion criterion, String id, Selection one) {
    boolean counted = one.is(id);
    if (counted && criterion.cost() >= 0) {
      return one.total(criterion.cost());
    }
    return (counted ? one.number : 0) + (criterion.deep() ? inside(criterion, id, one) : 0);
  }

  /**
   * A number of a criterion's, which may be a share of the limit or of all that is in its scope.
   */
  double amount(Criterion criterion, double value, Selection at) {
    if (!criterion.percent()) {
      return value;
    }
    return tidy(
        value
            / 100
            * (criterion.ofLimit() ? limits.get(criterion.cost()) : count(criterion, "any", at)));
  }
}
