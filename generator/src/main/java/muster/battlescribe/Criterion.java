package muster.battlescribe;

import muster.source.tree.Tree;

/**
 * What a constraint, a condition or a repeat counts, and the number that it holds that against.
 *
 * @param id a constraint's own id, or else the id of what is counted
 * @param type such as max or atLeast
 * @param cost the index of the kind of cost that is added up, or -1 to count
 * @param ofLimit whether it is about the roster's limit on that cost
 * @param deep whether selections inside selections count
 * @param nested whether forces inside forces count
 */
public record Criterion(
    String id,
    String type,
    String scope,
    double value,
    int cost,
    boolean ofForces,
    boolean ofLimit,
    boolean percent,
    boolean shared,
    boolean deep,
    boolean nested) {
  private static final String LIMIT = "limit::";

  static Criterion of(Tree element, String idKey, GameData data) {
    String field = element.get("field");
    boolean ofLimit = field.startsWith(LIMIT);
    int cost = data.costIndex(ofLimit ? field.substring(LIMIT.length()) : field);
    boolean known = cost >= 0 || field.equals("selections") || field.equals("forces");
    return new Criterion(
        element.get(idKey),
        element.get("type"),
        known ? element.get("scope") : "",
        element.number("value"),
        cost,
        field.equals("forces"),
        ofLimit && known,
        element.is("percentValue"),
        element.is("shared"),
        element.is("includeChildSelections"),
        // BattleScribe always says. New Recruit doesn't, and counts forces at any depth.
        element.is("includeChildForces")
            || (field.equals("forces") && element.get("includeChildForces").isEmpty()));
  }

  public boolean isMin() {
    return type.equals("min");
  }

  /** Whether it is a plain number of selections. */
  public boolean isCount() {
    return cost < 0 && !ofForces && !percent;
  }
}
