package muster.battlescribe;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A limit that a roster breaks.
 *
 * @param at the selection that the limit is on, which for a minimum may be one that isn't taken
 * @param constraint null unless its kind is too few or too many
 * @param scope what the limit holds within
 * @param about the name of the kind of cost, or the catalogue's own message
 */
public record Fault(
    Kind kind,
    Selection at,
    @Nullable Criterion constraint,
    Selection scope,
    double actual,
    double limit,
    String about) {
  /** What is wrong. */
  public enum Kind {
    TOO_FEW,
    TOO_MANY,
    HIDDEN,
    /** The catalogue has a message of its own for it. */
    STATED,
    /** The roster is over its limit on a kind of cost. */
    OVER_LIMIT
  }

  /** Whether BattleScribe says nothing of it, as of some limits on a unit that has no category. */
  public boolean isOverlooked() {
    return at.isRoot()
        && at.entry.kind == Entry.Kind.SELECTION
        && at.primary.isEmpty()
        && (kind == Kind.HIDDEN || (constraint != null && constraint.scope().equals("parent")));
  }

  /** Whether it is a matter for one unit alone, whatever else is in the army. */
  public boolean isWithinUnit() {
    return scope.parent != null && !scope.isForce();
  }

  /** The same for the same limit in the same place, whichever selection found it broken. */
  public List<Object> identity() {
    return constraint == null
        ? List.of(kind, at, about)
        : List.of(scope, constraint, at.entry.countedAs(constraint));
  }

  /** Such as: Platoon must have at least 2 of Infantry, and has 1. */
  public String wording() {
    String holder = scope.parent == null ? "the army" : scope.entry.name;
    String amount = figure(limit) + (about.isEmpty() ? "" : " " + about);
    String found =
        (about.isEmpty() ? " of " : " in ") + at.entry.name + ", and has " + figure(actual);
    return switch (kind) {
      case TOO_FEW -> holder + " must have at least " + amount + found;
      case TOO_MANY -> holder + " may have at most " + amount + found;
      case HIDDEN -> holder + " can't have " + at.entry.name + " as it stands";
      case STATED ->
          (at.parent == null ? "it must keep to the limit " : at.entry.name + ": ") + about;
      case OVER_LIMIT -> "the army may cost at most " + amount + ", and costs " + figure(actual);
    };
  }

  /** With no needless decimals. */
  public static String figure(double number) {
    return BigDecimal.valueOf(Counting.tidy(number)).stripTrailingZeros().toPlainString();
  }
}
