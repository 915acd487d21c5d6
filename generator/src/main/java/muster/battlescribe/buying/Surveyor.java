package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.battlescribe.Defects;
import muster.battlescribe.Entry;
import muster.battlescribe.GameData;
import muster.battlescribe.Selection;
import muster.language.dice.DiceStream;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Typing;
import muster.source.tree.Tree;

/** Looks a catalogue over, by building armies from it. */
public final class Surveyor {
  private static final Pattern POINTS = Pattern.compile("(?i)pts?\\.?|points?|point\\(s\\)");
  private static final int MOST_KINDS = 6;

  private final GameData data;
  private final Tree catalogue;
  private final List<String> asked;
  private final int points;
  private final Map<String, ArmyOrder.Stock> stock = new LinkedHashMap<>();
  private final Set<String> defects = new LinkedHashSet<>();

  /** A survey, and the share of its budget that an army could spend; below 0 if there was none. */
  private record Trial(Survey survey, ArmyOrder order, double fullness) {}

  private Surveyor(GameData data, Tree catalogue, List<String> asked) {
    this.data = data;
    this.catalogue = catalogue;
    this.asked = asked;
    this.points = points(data, catalogue);
    units(data, catalogue, points)
        .forEach(name -> stock.put(name, new ArmyOrder.Stock(0, 0, 1, Integer.MAX_VALUE)));
  }

  /** The index of the kind of cost that a catalogue's armies are bought with, or -1. */
  public static int points(GameData data, Tree catalogue) {
    List<Entry> roots = data.menu(catalogue).options();
    return pointsFirst(data.costTypes)
        .map(type -> data.costIndex(type.get("id")))
        .filter(cost -> roots.stream().anyMatch(root -> root.leadsToCost(cost)))
        .findFirst()
        .orElse(-1);
  }

  /** The names of the entries that have a model or a price. The others are settings. */
  public static List<String> units(GameData data, Tree catalogue, int points) {
    return data.menu(catalogue).options().stream()
        .filter(root -> (points >= 0 && root.leadsToCost(points)) || root.leadsToFighter())
        .map(root -> root.name)
        .toList();
  }

  /** Some kinds of cost, with any that is called points first. */
  public static Stream<Tree> pointsFirst(List<Tree> costs) {
    return costs.stream()
        .sorted(Comparator.comparing(cost -> !POINTS.matcher(cost.get("name").strip()).matches()));
  }

  /**
   * Takes the first kind of force that makes a full army, unless one is {@code asked} for.
   *
   * @throws InputException if no army can be built at any budget
   */
  public static Survey of(GameData data, Tree catalogue, List<String> asked) {
    Surveyor surveyor = new Surveyor(data, catalogue, asked);
    Trial best = null;
    for (Entry kind : surveyor.kinds()) {
      Trial next = surveyor.trial(kind, false);
      next = next.fullness < 0 ? surveyor.trial(kind, true) : next;
      best = best == null || next.fullness > best.fullness ? next : best;
      if (best.fullness > 0.85) {
        break;
      }
    }
    if (best == null || best.fullness < 0) {
      throw surveyor.hopeless(best == null ? surveyor.order(asked) : best.order);
    }
    return best.survey;
  }

  private InputException hopeless(ArmyOrder order) {
    List<String> limits = Shortfall.of(order).limits();
    Defects finder = new Defects(data);
    Entry menu = data.menu(catalogue);
    return finder.broken(menu).stream()
        .findFirst()
        .map(link -> finder.leadsNowhere(menu, link))
        .orElseGet(
            () ->
                data.span(catalogue)
                    .error(
                        limits.isEmpty()
                            ? "this catalogue has no units of its own to build an army from"
                            : "no legal army was found in this catalogue, at any budget: "
                                + String.join("; ", limits),
                        "Give an army's own catalogue, or pick another kind of force with --choose."));
  }

  private ArmyOrder order(List<String> choices) {
    return new ArmyOrder(data, catalogue, choices, points, new LinkedHashMap<>(stock));
  }

  /** One that is named after the army comes first, and those that take few of its units last. */
  private List<Entry> kinds() {
    Attempt attempt = new Attempt(order(asked), null);
    ForceSettings settings = new ForceSettings(attempt, new Repair(attempt));
    Selection top = attempt.list.top;
    List<Entry> named = attempt.list.kinds(top).stream().filter(settings::isChosen).toList();
    Map<Entry, Double> sizes = new LinkedHashMap<>();
    for (Entry kind : named.isEmpty() ? settings.kinds(top) : named) {
      sizes.put(kind, attempt.measure(() -> offered(attempt, settings.open(top, kind))));
    }
    double most =
        sizes.values().stream().mapToDouble(size -> size).filter(Double::isFinite).max().orElse(0);
    String army = Typing.key(catalogue.get("name"));
    Comparator<Entry> namesakes =
        Comparator.comparing(
            kind -> army.contains(Typing.key(kind.name)) ? -kind.name.length() : 0);
    return sizes.keySet().stream()
        .sorted(
            Comparator.comparing((Entry kind) -> sizes.getOrDefault(kind, 0.0) < most / 2)
                .thenComparing(namesakes))
        .limit(MOST_KINDS)
        .toList();
  }

  /** How many units a force is offered, itself or through one kind of force inside it. */
  private static double offered(Attempt attempt, Selection force) {
    double most =
        force.menu.options().stream()
            .filter(entry -> attempt.isUnit(entry) && attempt.isOpen(force, entry))
            .count();
    for (Entry kind :
        new ForceSettings(attempt, new Repair(attempt)).kinds(force).stream().limit(2).toList()) {
      most =
          Math.max(
              most,
              attempt.measure(
                  () -> offered(attempt, attempt.list.addForce(force, kind, force.menu.target))));
    }
    return most;
  }

  /** If {@code eager}, it takes every setting that brings units into sight. */
  private Trial trial(Entry kind, boolean eager) {
    List<String> choices = new ArrayList<>(List.of(kind.name));
    choices.addAll(asked);
    Attempt attempt = new Attempt(order(choices), null);
    Repair repair = new Repair(attempt);
    ForceSettings settings = new ForceSettings(attempt, repair);
    Selection force = settings.start();
    openUp(attempt, settings, force);
    for (List<Entry> path :
        eager
            ? settings.paths(force, entry -> entry.options().isEmpty())
            : List.<List<Entry>>of()) {
      double before = offered(attempt, force);
      attempt.tries(
          () -> path.size() == 1 && settings.take(force, path) && offered(attempt, force) > before);
    }
    Map<String, List<String>> others = new LinkedHashMap<>();
    others.put(
        kind.name,
        settings.kinds(attempt.list.top).stream()
            .map(other -> other.name)
            .filter(name -> !name.equals(kind.name))
            .toList());
    List<String> chosen = new ArrayList<>(List.of(kind.name));
    OptionalDouble stated = ForceSettings.size(kind.name);
    for (Selection one :
        force.children().stream()
            .filter(root -> !attempt.isUnit(root.entry))
            .flatMap(root -> root.all().stream())
            .toList()) {
      OptionalDouble size = ForceSettings.size(one.entry.name);
      stated = settings.isChosen(one.entry) && size.isPresent() ? size : stated;
      // The size of the game follows the budget, unless it was asked for.
      if (settings.isChosen(one.entry)
          || (size.isEmpty() && (attempt.kept.contains(one) || !one.entry.groups.isEmpty()))) {
        chosen.add(one.entry.name);
        Stream<Entry> rivals =
            one.entry.groups.stream().limit(1).flatMap(group -> group.options().stream());
        others.put(
            one.entry.name,
            rivals
                .filter(
                    rival ->
                        one.parent().taken(rival).isEmpty() && attempt.isOpen(one.parent(), rival))
                .map(rival -> rival.name)
                .toList());
      }
    }
    others.put(
        "",
        force.menu.options().stream()
            .filter(
                entry ->
                    !attempt.isUnit(entry)
                        && force.taken(entry).isEmpty()
                        && attempt.isOpen(force, entry))
            .map(entry -> entry.name)
            .toList());
    List<Survey.Listed> units = units(attempt, repair, force);
    ArmyOrder order = order(chosen);
    double limit =
        stated.orElse(points < 0 ? 0 : data.costTypes.get(points).number("defaultCostLimit"));
    long budget =
        limit > 0
            ? (long) Math.ceil(limit)
            : round(Recruiting.USUAL_UNITS * middle(attempt, force));
    if (limit <= 0) {
      // A game may name its sizes among its settings.
      long guess = budget;
      budget =
          settings.paths(force, entry -> ForceSettings.size(entry.name).isPresent()).stream()
              .filter(
                  path ->
                      path.size() > 1
                          && attempt.list.isOffered(attempt.list.preview(force, path.get(0))))
              .map(path -> (long) ForceSettings.size(path.get(path.size() - 1).name).orElseThrow())
              .filter(size -> size % 5 == 0 && size >= guess / 2 && size <= 2 * guess)
              .min(Comparator.comparing(size -> Math.abs(size - guess)))
              .orElse(guess);
    }
    double spent = spent(order, budget);
    for (int i = 1; spent < 0 && i <= 3; i++) {
      long more = round((double) (budget << i));
      spent = ArmyBuilder.exists(order.sized((double) more)) ? spent(order, more) : -1;
      budget = spent < 0 ? budget : more;
    }
    double fullness = spent < 0 ? -1 : points < 0 ? 1 : spent / (double) budget;
    if (limit <= 0 && spent > 0 && fullness < 0.85 && spent(order, round(spent * 0.7)) > 0) {
      budget = round(spent * 0.7);
    }
    return new Trial(
        new Survey(chosen, points, units, budget, others, List.copyOf(defects)),
        order.sized((double) budget),
        fullness);
  }

  /** Takes the setting that brings most units into sight, if without it there are few. */
  private static void openUp(Attempt attempt, ForceSettings settings, Selection force) {
    double most = 2 * offered(attempt, force);
    List<Entry> best = null;
    for (List<Entry> path :
        most > Recruiting.USUAL_UNITS
            ? List.<List<Entry>>of()
            : settings.paths(force, entry -> entry.options().isEmpty())) {
      double opened =
          attempt.measure(() -> settings.take(force, path) ? offered(attempt, force) : 0);
      if (opened > most && Double.isFinite(opened)) {
        most = opened;
        best = path;
      }
    }
    if (best != null) {
      settings.take(force, best);
    }
  }

  /** Prices each name by the first of its entries that is on offer, or else by the first. */
  private List<Survey.Listed> units(Attempt attempt, Repair repair, Selection force) {
    Map<String, Survey.Listed> units = new LinkedHashMap<>();
    List<Entry> roots = force.menu.options().stream().filter(attempt::isUnit).toList();
    List<Entry> open = roots.stream().filter(root -> attempt.isOpen(force, root)).toList();
    Stream.concat(Stream.of(force.menu), open.stream())
        .forEach(
            entry ->
                attempt
                    .defects
                    .broken(entry)
                    .forEach(
                        link ->
                            defects.add(
                                entry.name
                                    + " has a link to "
                                    + link.get("name")
                                    + " that leads nowhere")));
    for (Entry root : Stream.concat(open.stream(), roots.stream()).toList()) {
      if (!units.containsKey(root.name)) {
        attempt.defect = null;
        double price =
            Math.max(
                0,
                attempt.measure(
                    () -> attempt.price(new Outfitting(attempt, repair).enlist(force, root))));
        if (attempt.defect != null) {
          defects.add(attempt.defect.diagnostics().get(0).message());
        }
        double known = Double.isFinite(price) ? price : 0;
        units.put(
            root.name,
            new Survey.Listed(
                root.name,
                known,
                root.categories.stream()
                    .filter(id -> data.find(id).isPresent())
                    .map(data::name)
                    .toList()));
        stock.put(root.name, new ArmyOrder.Stock(known, 0, 1, Integer.MAX_VALUE));
      }
    }
    return List.copyOf(units.values());
  }

  /** The middle price of the units on offer. */
  private double middle(Attempt attempt, Selection force) {
    List<Entry> open =
        force.menu.options().stream()
            .filter(root -> attempt.isUnit(root) && attempt.isOpen(force, root))
            .toList();
    Stream<ArmyOrder.Stock> terms =
        open.size() < 3
            ? stock.values().stream()
            : open.stream().flatMap(root -> Stream.ofNullable(stock.get(root.name)));
    double[] prices =
        terms.mapToDouble(ArmyOrder.Stock::price).filter(price -> price > 0).sorted().toArray();
    return prices.length == 0 ? 0 : prices[prices.length / 2];
  }

  /** Below 0 if no army was found. */
  private static double spent(ArmyOrder order, long budget) {
    return ArmyBuilder.rolled(order.sized((double) budget), DiceStream.of("survey", "army"))
        .map(army -> army.list().cost(order.points()))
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
