package muster.battlescribe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import muster.source.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * What an element of a catalogue states. What a link states is added to what its target does, and
 * its costs and primary category win.
 */
record Terms(
    List<Criterion> constraints,
    List<Modifier> modifiers,
    List<Double> costs,
    List<String> categories,
    String primary) {
  /**
   * A change to a field, made once for each time that all its guards allow.
   *
   * @param guards its own, and those of the groups of modifiers that it is in
   * @param affects set if it changes other selections than its own
   */
  record Modifier(
      Tree element,
      String type,
      String field,
      String value,
      double number,
      List<Guard> guards,
      @Nullable Affects affects) {}

  /** A condition, and the repeats that say how often a modifier is made while that holds. */
  record Guard(Condition condition, List<Repeat> repeats) {}

  /** So many times for each of the criterion's value. */
  record Repeat(Criterion criterion, double times, boolean roundsUp) {}

  /** Something that is true or not of a roster, as seen from one selection. */
  sealed interface Condition {}

  /** One comparison. */
  record Test(Criterion criterion) implements Condition {}

  /** At least so many of these hold. */
  record Several(int least, List<Condition> parts) implements Condition {}

  /** Compares the number of selections of which a condition holds. New Recruit added this. */
  record Tallied(Criterion criterion, Condition each) implements Condition {}

  static Terms of(Tree own, GameData data) {
    List<Criterion> constraints = new ArrayList<>();
    List<Modifier> modifiers = new ArrayList<>();
    List<Double> costs = new ArrayList<>(Collections.nCopies(data.costTypes.size(), 0.0));
    Set<String> categories = new LinkedHashSet<>();
    String primary = "";
    for (Tree element :
        Stream.concat(data.find(own.get("targetId")).stream(), Stream.of(own)).toList()) {
      element.all("constraints").forEach(one -> constraints.add(Criterion.of(one, "id", data)));
      gather(element, List.of(), modifiers, data);
      for (Tree cost : element.all("costs")) {
        int type = data.costIndex(cost.get("typeId") + cost.get("costTypeId"));
        if (type >= 0 && cost.number("value") != 0) {
          costs.set(type, cost.number("value"));
        }
      }
      for (Tree link :
          element.tag().startsWith("force") ? List.<Tree>of() : element.all("categoryLinks")) {
        categories.add(link.get("targetId"));
        primary = link.is("primary") ? link.get("targetId") : primary;
      }
    }
    return new Terms(
        List.copyOf(constraints),
        List.copyOf(modifiers),
        List.copyOf(costs),
        List.copyOf(categories),
        primary);
  }

  boolean isPriced(int cost, GameData data) {
    return costs.get(cost) != 0
        || modifiers.stream().anyMatch(one -> data.costIndex(one.field) == cost);
  }

  /** Whether it is in a category, or a modifier of its own can put it there. */
  boolean brings(String category) {
    return categories.contains(category)
        || modifiers.stream()
            .anyMatch(one -> one.field.equals("category") && one.value.equals(category));
  }

  private static void gather(Tree holder, List<Guard> above, List<Modifier> found, GameData data) {
    for (Tree one : holder.all("modifiers")) {
      found.add(
          new Modifier(
              one,
              one.get("type"),
              one.get("field"),
              one.get("value"),
              one.number("value"),
              guarded(above, one, data),
              Affects.of(one)));
    }
    holder
        .all("modifierGroups")
        .forEach(group -> gather(group, guarded(above, group, data), found, data));
  }

  private static List<Guard> guarded(List<Guard> above, Tree holder, GameData data) {
    List<Repeat> repeats = new ArrayList<>();
    for (Tree repeat : holder.all("repeats")) {
      repeats.add(
          new Repeat(
              Criterion.of(repeat, "childId", data),
              repeat.number("repeats"),
              repeat.is("roundUp")));
    }
    List<Guard> guards = new ArrayList<>(above);
    guards.add(new Guard(condition(holder, "and", data), repeats));
    return guards;
  }

  private static Condition condition(Tree holder, String type, GameData data) {
    List<Condition> parts = new ArrayList<>();
    holder
        .all("conditions")
        .forEach(one -> parts.add(new Test(Criterion.of(one, "childId", data))));
    holder
        .all("conditionGroups")
        .forEach(group -> parts.add(condition(group, group.get("type"), data)));
    for (Tree group : holder.all("localConditionGroups")) {
      parts.add(new Tallied(Criterion.of(group, "childId", data), condition(group, "and", data)));
    }
    int least =
        switch (type) {
          case "or" -> Math.min(1, parts.size());
          case "count" -> (int) holder.number("min");
          default -> parts.size();
        };
    return new Several(least, parts);
  }
}
