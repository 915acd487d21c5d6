package muster.battlescribe.buying;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.battlescribe.Entry;
import muster.battlescribe.GameData;
import muster.source.tree.Tree;

/**
 * Which of a catalogue's entries are units, and what they are bought with.
 *
 * @param points the index of the kind of cost that is points, or -1 if the game has none
 * @param names those of the entries that have a model or a price. The others are settings
 */
public record CatalogueUnits(GameData data, Tree catalogue, int points, List<String> names) {
  private static final Pattern POINTS = Pattern.compile("(?i)pts?\\.?|points?|point\\(s\\)");

  /** The army's own catalogue comes first. */
  public static CatalogueUnits of(List<GameData.DataFile> files) {
    GameData data = new GameData(files);
    List<Entry> roots = data.menu(files.get(0).root()).options();
    int points =
        pointsFirst(data.costTypes)
            .map(type -> data.costIndex(type.get("id")))
            .filter(cost -> roots.stream().anyMatch(root -> root.leadsToCost(cost)))
            .findFirst()
            .orElse(-1);
    Stream<Entry> units =
        roots.stream()
            .filter(root -> (points >= 0 && root.leadsToCost(points)) || root.leadsToFighter());
    return new CatalogueUnits(
        data, files.get(0).root(), points, units.map(root -> root.name).toList());
  }

  /** Some kinds of cost, with any that is called points first. */
  public static Stream<Tree> pointsFirst(List<Tree> costs) {
    return costs.stream()
        .sorted(Comparator.comparing(cost -> !POINTS.matcher(cost.get("name").strip()).matches()));
  }

  /** The names of its kinds of force, its settings and their options. */
  public List<String> choosable() {
    Entry menu = data.menu(catalogue);
    Stream<List<Entry>> settings =
        ForceSettings.paths(menu, root -> !names.contains(root.name), entry -> true).stream();
    return Stream.concat(menu.forces().stream(), settings.flatMap(List::stream))
        .map(entry -> entry.name)
        .distinct()
        .toList();
  }

  /** With every unit on these terms. */
  public Map<String, ArmyOrder.Stock> stock(ArmyOrder.Stock terms) {
    Map<String, ArmyOrder.Stock> stock = new LinkedHashMap<>();
    names.forEach(name -> stock.put(name, terms));
    return stock;
  }
}
