package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.battlescribe.Entry;
import muster.battlescribe.GameData;
import muster.battlescribe.Selection;
import muster.language.dice.DiceStream;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;

/** Looks over one kind of force: its settings, its units' prices, and a budget that suits it. */
final class Surveyor {
  private final CatalogueUnits catalogue;
  private final Attempt attempt;
  private final Repair repair;
  private final ForceSettings settings;
  private final Selection force;
  private final List<String> chosen = new ArrayList<>();
  private final Map<String, List<String>> others = new LinkedHashMap<>();
  private final List<Diagnostic> defects = new ArrayList<>();

  Surveyor(CatalogueUnits catalogue, Entry kind, List<String> asked) {
    this.catalogue = catalogue;
    List<String> choices = Stream.concat(Stream.of(kind.name), asked.stream()).toList();
    attempt =
        new Attempt(
            ArmyOrder.of(catalogue, choices, catalogue.stock(ArmyOrder.Stock.freely(0))), null);
    repair = new Repair(attempt);
    settings = new ForceSettings(attempt, repair);
    force = settings.start();
    openUp();
  }

  Survey survey() {
    double stated = noteChoices();
    List<Survey.Listed> units = units();
    long budget = stated > 0 ? (long) Math.ceil(stated) : guess(units);
    double spent = spent(units, budget);
    for (int i = 1; spent < 0 && i <= 3; i++) {
      long more = round((double) (budget << i));
      spent =
          ArmyBuilder.exists(Survey.order(catalogue, chosen, units, more))
              ? spent(units, more)
              : -1;
      budget = spent < 0 ? budget : more;
    }
    double fullness = spent < 0 ? -1 : catalogue.points() < 0 ? 1 : spent / (double) budget;
    if (stated <= 0
        && spent > 0
        && fullness < Survey.FULL
        && spent(units, round(0.7 * spent)) > 0) {
      budget = round(0.7 * spent);
    }
    return new Survey(chosen, units, budget, fullness, others, List.copyOf(defects));
  }

  /** Takes the setting that brings most units into sight, if without it there are few. */
  private void openUp() {
    List<List<Entry>> paths = settings.paths(force, entry -> entry.children().isEmpty());
    double most = 2 * settings.offered(force);
    List<Entry> best = List.of();
    for (List<Entry> path : most > Recruiting.USUAL_UNITS ? List.<List<Entry>>of() : paths) {
      double opened =
          attempt.measure(() -> settings.take(force, path) ? settings.offered(force) : 0);
      if (opened > most && Double.isFinite(opened)) {
        most = opened;
        best = path;
      }
    }
    if (!best.isEmpty()) {
      settings.take(force, best);
    }
  }

  /** Takes every setting that brings units into sight, and says whether there was any. */
  boolean openAll() {
    int mark = attempt.list.mark();
    for (List<Entry> path : settings.paths(force, entry -> entry.children().isEmpty())) {
      double before = path.size() == 1 ? settings.offered(force) : 0;
      attempt.tries(
          () -> path.size() == 1 && settings.take(force, path) && settings.offered(force) > before);
    }
    return attempt.list.mark() > mark;
  }

  /** Notes what was taken and what else could be, and gives any size of game that is stated. */
  private double noteChoices() {
    choose(
        force.entry,
        settings.kinds(attempt.list.top).stream().filter(kind -> !kind.equals(force.entry)));
    List<String> choosable = catalogue.choosable();
    OptionalDouble stated = ForceSettings.size(force.entry.name);
    for (Selection one :
        force.all().stream().skip(1).filter(one -> !attempt.isUnit(one.root().entry)).toList()) {
      OptionalDouble size = ForceSettings.size(one.entry.name);
      stated = settings.isChosen(one.entry) && size.isPresent() ? size : stated;
      // The size of the game follows the budget, unless it was asked for.
      boolean picked = attempt.kept.contains(one) || !one.entry.groups.isEmpty();
      if (settings.isChosen(one.entry)
          || (size.isEmpty() && picked && choosable.contains(one.entry.name))) {
        choose(
            one.entry,
            one.entry.groups.stream().limit(1).flatMap(group -> untaken(one.parent(), group)));
      }
    }
    others.put(
        "",
        untaken(force, force.menu)
            .filter(entry -> !attempt.isUnit(entry))
            .map(entry -> entry.name)
            .toList());
    int points = catalogue.points();
    return stated.orElse(
        points < 0 ? 0 : catalogue.data().costTypes.get(points).number("defaultCostLimit"));
  }

  private void choose(Entry taken, Stream<Entry> rivals) {
    chosen.add(taken.name);
    others.put(taken.name, rivals.map(rival -> rival.name).toList());
  }

  private Stream<Entry> untaken(Selection holder, Entry within) {
    return within.options().stream()
        .filter(option -> holder.taken(option).isEmpty() && attempt.isOpen(holder, option));
  }

  /** Prices each name by the first of its entries that is on offer, or else by the first. */
  private List<Survey.Listed> units() {
    GameData data = catalogue.data();
    List<Entry> open = untaken(force, force.menu).filter(attempt::isUnit).toList();
    for (Entry entry : Stream.concat(Stream.of(force.menu), open.stream()).toList()) {
      attempt
          .defects
          .broken(entry)
          .forEach(link -> note(attempt.defects.leadsNowhere(entry, link)));
    }
    Map<String, Survey.Listed> units = new LinkedHashMap<>();
    for (Entry root : Stream.concat(open.stream(), force.menu.options().stream()).toList()) {
      if (attempt.isUnit(root) && !units.containsKey(root.name)) {
        attempt.defect = null;
        double price =
            attempt.measure(
                () -> attempt.price(new Outfitting(attempt, repair).enlist(force, root)));
        Optional.ofNullable(attempt.defect).ifPresent(this::note);
        Stream<String> categories =
            root.categories.stream().filter(id -> data.find(id).isPresent()).map(data::name);
        units.put(
            root.name,
            new Survey.Listed(
                root.name, Double.isFinite(price) ? Math.max(0, price) : 0, categories.toList()));
      }
    }
    return List.copyOf(units.values());
  }

  private void note(InputException defect) {
    defects.addAll(defect.diagnostics());
  }

  /** A dozen units of the middle price, or a size near that which the game's settings name. */
  private long guess(List<Survey.Listed> units) {
    Set<String> open =
        untaken(force, force.menu)
            .filter(attempt::isUnit)
            .map(root -> root.name)
            .collect(Collectors.toSet());
    double[] prices =
        units.stream()
            .filter(unit -> unit.price() > 0 && (open.size() < 3 || open.contains(unit.name())))
            .mapToDouble(Survey.Listed::price)
            .sorted()
            .toArray();
    long guess = round(prices.length == 0 ? 0 : Recruiting.USUAL_UNITS * prices[prices.length / 2]);
    return settings.paths(force, entry -> ForceSettings.size(entry.name).isPresent()).stream()
        .filter(
            path ->
                path.size() > 1 && attempt.list.isOffered(attempt.list.preview(force, path.get(0))))
        .map(path -> (long) ForceSettings.size(path.get(path.size() - 1).name).orElseThrow())
        .filter(size -> size % 5 == 0 && size >= guess / 2 && size <= 2 * guess)
        .min(Comparator.comparing(size -> Math.abs(size - guess)))
        .orElse(guess);
  }

  /** Below 0 if no army was found. */
  private double spent(List<Survey.Listed> units, long budget) {
    return ArmyBuilder.rolled(
            Survey.order(catalogue, chosen, units, budget), DiceStream.of("survey", "army"))
        .map(army -> army.list().cost(catalogue.points()))
        .orElse(-1.0);
  }

  /** A number such as 750 or 2,000, which is not much less. */
  private static long round(double wanted) {
    return LongStream.iterate(1, scale -> scale * 10)
        .flatMap(scale -> LongStream.of(10, 15, 20, 30, 50, 75).map(step -> step * scale))
        .filter(round -> round >= Math.min(0.8 * wanted, Limit.POINTS.most()))
        .findFirst()
        .orElseThrow();
  }
}
