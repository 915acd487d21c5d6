package muster.battlescribe.buying;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.battlescribe.ArmyList;
import muster.battlescribe.GameData;
import muster.source.Span;
import muster.source.tree.Tree;

/**
 * What an army is wanted for.
 *
 * @param choices the names of its kind of force, and of settings such as a theatre
 * @param points the index of the kind of cost that is points, or -1 if the game has none
 * @param limit the size of the game, which the catalogue's own limits go by
 * @param spend what this army may cost, which is less if its side has other units too
 * @param stock the terms on which each unit can be had, by its entry's name. An entry that isn't
 *     here is a setting
 * @param wishes the units that it must have
 * @param whole false for part of an army, which need not have all that an army must
 * @param house how far some units fall short of further limits, by the wording of each
 */
public record ArmyOrder(
    GameData data,
    Tree catalogue,
    List<String> choices,
    int points,
    double limit,
    double spend,
    Map<String, Stock> stock,
    List<Wish> wishes,
    boolean whole,
    Function<ArmyList, Map<String, Double>> house) {

  /**
   * The terms for one unit.
   *
   * @param price that of its basic form
   * @param surcharge what the host adds to the catalogue's price
   * @param weight how much it is favoured. With 0, it isn't bought
   * @param most how many there are models for
   */
  public record Stock(double price, double surcharge, double weight, int most) {
    static Stock freely(double price) {
      return new Stock(price, 0, 1, Integer.MAX_VALUE);
    }
  }

  /** A unit by its name, with some of its models and upgrades. */
  public record Wish(String name, List<Count> parts, Span span) {}

  /** So many of an option, which goes by its name, by "Holder: Name" or by its id. */
  public record Count(String name, int count, Span span) {}

  /** With no limit but the catalogue's, and nothing asked for. */
  static ArmyOrder of(CatalogueUnits units, List<String> choices, Map<String, Stock> stock) {
    return new ArmyOrder(
        units.data(),
        units.catalogue(),
        choices,
        units.points(),
        -1,
        Double.POSITIVE_INFINITY,
        stock,
        List.of(),
        true,
        list -> Map.of());
  }

  /** In a game of another size, with as much set aside for other units. */
  public ArmyOrder sized(double other) {
    return new ArmyOrder(
        data,
        catalogue,
        choices,
        points,
        other,
        other - Math.max(0, limit - spend),
        stock,
        wishes,
        whole,
        house);
  }
}
