package muster.scenario.model.campaign;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;

/**
 * One game that a campaign may have.
 *
 * @param name its title, by which other entries lead to it
 * @param sides the printed name of each of its sides
 * @param between what happens after it
 */
public record Stage(
    Name name, Pack.Item item, Map<Name, String> sides, List<Branch> branches, Between between) {
  /**
   * A result, and the games that it leads to. With none the campaign ends. Several are a choice.
   */
  public record Branch(Trigger when, List<Name> to) {}

  /** The first branch that holds. */
  public Optional<Branch> after(Map<Name, Trigger.Position> result) {
    return branches.stream().filter(branch -> branch.when.holds(result)).findFirst();
  }

  /** Every game that can follow it. */
  public List<Name> following() {
    return branches.stream().flatMap(branch -> branch.to.stream()).distinct().toList();
  }

  /** The games among which a winner may have to choose. */
  public List<Name> choices() {
    return branches.stream()
        .filter(branch -> branch.to.size() > 1)
        .flatMap(branch -> branch.to.stream())
        .distinct()
        .toList();
  }
}
