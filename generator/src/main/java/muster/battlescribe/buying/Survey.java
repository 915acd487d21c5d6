package muster.battlescribe.buying;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import muster.battlescribe.Defects;
import muster.battlescribe.Entry;
import muster.battlescribe.Selection;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Typing;

/**
 * What a catalogue offers, and how an army is best built from it.
 *
 * @param choices its kind of force, and the settings that go with that
 * @param units each name once
 * @param budget the usual size of a game
 * @param fullness the share of that which an army could spend, or below 0 if there was no army
 * @param others what could have been chosen instead, by what was. Under "" is what wasn't needed
 * @param defects the entries that can't be used, and why
 */
public record Survey(
    List<String> choices,
    List<Listed> units,
    long budget,
    double fullness,
    Map<String, List<String>> others,
    List<Diagnostic> defects) {
  static final double FULL = 0.85;
  private static final int MOST_KINDS = 6;

  /** A unit, with the price of its basic form and the names of its categories. */
  public record Listed(String name, double price, List<String> categories) {}

  /**
   * Takes the first kind of force that makes a full army, with the settings that are {@code asked}
   * for.
   *
   * @throws InputException if no army is found
   */
  public static Survey of(CatalogueUnits units, List<String> asked) {
    List<String> choosable = units.choosable().stream().map(Typing::key).toList();
    List<String> keys = asked.stream().map(Typing::key).filter(choosable::contains).toList();
    Predicate<Survey> obeys =
        one ->
            one.fullness >= 0 && one.choices.stream().map(Typing::key).toList().containsAll(keys);
    Comparator<Survey> merit = Comparator.comparing(obeys::test);
    Survey best = null;
    for (Entry kind : kinds(units, asked)) {
      Survey next = new Surveyor(units, kind, asked).survey();
      if (next.fullness < 0) {
        Surveyor wider = new Surveyor(units, kind, asked);
        next = wider.openAll() ? wider.survey() : next;
      }
      best =
          best == null || merit.thenComparing(Survey::fullness).compare(next, best) > 0
              ? next
              : best;
      if (best.fullness > FULL && obeys.test(best)) {
        break;
      }
    }
    if (Objects.requireNonNull(best).fullness < 0) {
      throw best.hopeless(units);
    }
    return best;
  }

  /** One that is named after the army comes first, and those that take few of its units last. */
  private static List<Entry> kinds(CatalogueUnits units, List<String> asked) {
    Attempt attempt =
        new Attempt(ArmyOrder.of(units, asked, units.stock(ArmyOrder.Stock.freely(0))), null);
    ForceSettings settings = new ForceSettings(attempt, new Repair(attempt));
    Selection top = attempt.list.top;
    List<Entry> named = attempt.list.kinds(top).stream().filter(settings::isChosen).toList();
    Map<Entry, Double> sizes = new LinkedHashMap<>();
    for (Entry kind : named.isEmpty() ? settings.firstKinds() : named) {
      sizes.put(kind, attempt.measure(() -> settings.offered(settings.open(top, kind))));
    }
    double most = sizes.values().stream().filter(Double::isFinite).reduce(0.0, Math::max);
    String army = Typing.key(units.catalogue().get("name"));
    Comparator<Entry> narrow =
        Comparator.comparing(kind -> sizes.getOrDefault(kind, 0.0) < most / 2);
    ToIntFunction<Entry> namesake =
        kind -> army.contains(Typing.key(kind.name)) ? -kind.name.length() : 0;
    return sizes.keySet().stream()
        .sorted(narrow.thenComparingInt(namesake))
        .limit(MOST_KINDS)
        .toList();
  }

  /** An order for its army, at its prices. */
  static ArmyOrder order(
      CatalogueUnits catalogue, List<String> choices, List<Listed> units, long budget) {
    Map<String, ArmyOrder.Stock> stock = new LinkedHashMap<>();
    units.forEach(unit -> stock.put(unit.name, ArmyOrder.Stock.freely(unit.price)));
    return ArmyOrder.of(catalogue, choices, stock).sized((double) budget);
  }

  private InputException hopeless(CatalogueUnits catalogue) {
    String limits =
        String.join("; ", Shortfall.of(order(catalogue, choices, units, budget)).limits());
    Defects finder = new Defects(catalogue.data());
    Entry menu = catalogue.data().menu(catalogue.catalogue());
    String message =
        limits.isEmpty()
            ? "this catalogue has no units to build an army from"
            : "no legal army was found in this catalogue: " + limits;
    String hint = "Give an army's own catalogue, or pick another kind of force with --choose.";
    return finder.broken(menu).isEmpty()
        ? catalogue.data().span(menu.target).error(message, hint)
        : finder.leadsNowhere(menu, finder.broken(menu).get(0));
  }
}
