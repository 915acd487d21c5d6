package muster.battlescribe.buying;

import java.util.List;
import java.util.Map;

/**
 * What a catalogue offers, and how an army is best built from it.
 *
 * @param choices its kind of force, and the settings that go with that
 * @param units each name once
 * @param budget the usual size of a game
 * @param others what could have been chosen instead, by what was. Under "" is what wasn't needed
 * @param defects the entries that can't be used, and why
 */
public record Survey(
    List<String> choices,
    int points,
    List<Listed> units,
    long budget,
    Map<String, List<String>> others,
    List<String> defects) {
  /** A unit, with the price of its basic form and the names of its categories. */
  public record Listed(String name, double price, List<String> categories) {}
}
