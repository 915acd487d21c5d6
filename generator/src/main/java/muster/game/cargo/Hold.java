package muster.game.cargo;

import java.util.Set;

/**
 * The room in one transport.
 *
 * @param takes the kinds of lot that it carries; empty for any
 */
public record Hold(int capacity, Set<String> takes, String group) {

  /** Whether it carries such a lot, size aside. */
  boolean suits(Lot lot) {
    return (takes.isEmpty() || takes.contains(lot.kind()))
        && (lot.group().isEmpty() || lot.group().equals(group));
  }
}
