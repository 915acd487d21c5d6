package muster.game;

import java.util.Set;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.semantics.FieldedUnit;

/**
 * A named player, and their share of their side's units.
 *
 * @param first whether they are the first at the table, who keeps what everyone shares
 * @param leads whether they are the first of their side
 * @param others the labels of their side's units that others command
 * @param otherGroups the groups of which they command nothing
 * @param umpired whether someone else keeps the turns and the score
 */
public record Seat(
    String name,
    Audience side,
    boolean first,
    boolean leads,
    Set<String> others,
    Set<String> otherGroups,
    boolean umpired) {
  /**
   * Whether a member of a list is a team-mate's: a unit of theirs, or something of their group's.
   */
  public boolean isAnothers(Value member) {
    return FieldedUnit.in(member)
        .filter(
            unit ->
                unit.side().isEmpty()
                    ? otherGroups.contains(unit.group())
                    : unit.side().equals(side.key()) && others.contains(unit.label()))
        .isPresent();
  }

  /** Stands in for an umpire whom nobody is, to hold what lies face down between the players. */
  public static Seat faceDown(String name) {
    return new Seat(name, Audience.UMPIRE, false, true, Set.of(), Set.of(), false);
  }

  public boolean isUmpire() {
    return side.equals(Audience.UMPIRE);
  }

  public boolean isFaceDown() {
    return isUmpire() && !umpired;
  }
}
