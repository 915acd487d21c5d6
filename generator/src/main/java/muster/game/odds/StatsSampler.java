package muster.game.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Recipe;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Unit;
import muster.source.InputException;

/** Rolls many games and counts what is in them. */
public final class StatsSampler {
  private static final int MOST_LOPSIDED = 5;
  private static final int BATCH = 40;

  private final Scenario scenario;
  private final int games;
  private final Map<String, List<Value>> figures = new LinkedHashMap<>();
  private final Set<String> ofSides = new HashSet<>();
  private final Map<String, List<Value>> models = new HashMap<>();

  private final List<List<Strength>> strengths = new ArrayList<>();

  private StatsSampler(Scenario scenario, int games) {
    this.scenario = scenario;
    this.games = games;
  }

  /** Rolls the games with seeds 1 and up, telling {@code progress} how many are done. */
  public static Statistics take(Recipe recipe, int games, IntConsumer progress) {
    StatsSampler census = new StatsSampler(recipe.scenario().scenario(), games);
    for (int done = 0; done < games; done += BATCH) {
      int end = Math.min(games, done + BATCH);
      for (SampledGame attempt : SampledGame.of(recipe, done + 1, end)) {
        Game game = attempt.game();
        if (game == null) {
          String hint = "To see it, print with --seed " + attempt.seed();
          throw new InputException(attempt.errors()).hinting(hint);
        }
        census.count(game);
      }
      progress.accept(end);
    }
    return census.statistics();
  }

  private void count(Game game) {
    strengths.add(scenario.sides().keySet().stream().map(side -> count(game, side)).toList());
    for (Map.Entry<Name, Step> step : scenario.generate().entrySet()) {
      Value value = game.values().getOrDefault(step.getKey().key(), Value.BLANK);
      String title = step.getKey().titleOr(step.getValue().title());
      if (value instanceof Value.Items list && !step.getValue().isWorking()) {
        note(figures, title + " (how many)", Value.of(list.items().size()));
      } else if (value instanceof Value.Num && !Boolean.FALSE.equals(step.getValue().show())) {
        note(figures, title, value);
      }
    }
    game.figures().forEach(needed -> note(models, needed.unit(), Value.of(needed.needed())));
  }

  private Strength count(Game game, Name side) {
    Strength strength = Strength.of(game, side);
    Map<String, Fraction> own = new LinkedHashMap<>(Map.of("points", strength.points()));
    own.put("units", Fraction.of(strength.units()));
    own.putAll(strength.arrivals());
    for (Map.Entry<String, Fraction> figure : own.entrySet()) {
      String title = title(side) + ": " + figure.getKey();
      ofSides.add(title);
      note(figures, title, Value.of(figure.getValue()));
    }
    return strength;
  }

  private static void note(Map<String, List<Value>> notes, String title, Value figure) {
    notes.computeIfAbsent(title, key -> new ArrayList<>()).add(figure);
  }

  private Statistics statistics() {
    List<Statistics.Spread> spreads = new ArrayList<>();
    Set<List<Value>> told = new HashSet<>();
    for (Map.Entry<String, List<Value>> figure : figures.entrySet()) {
      Statistics.Spread spread = spread(figure.getKey(), figure.getValue());
      // A list's length often only repeats the roll that set it.
      boolean fresh = told.add(figure.getValue()) && spread.varies();
      if (ofSides.contains(spread.title()) ? !spread.most().equals(Value.of(0)) : fresh) {
        spreads.add(spread);
      }
    }
    List<Statistics.Spread> needed = new ArrayList<>();
    List<String> neverSeen = new ArrayList<>();
    for (Map.Entry<Name, Unit> unit : scenario.units().entrySet()) {
      String name = unit.getKey().titleOr(unit.getValue().name());
      List<Value> counts = models.get(unit.getKey().key());
      if (counts == null) {
        neverSeen.add(name);
      } else {
        needed.add(spread(name, counts));
      }
    }
    boolean priced =
        IntStream.range(0, scenario.sides().size())
            .allMatch(i -> strengths.stream().anyMatch(game -> game.get(i).points().signum() > 0));
    List<Statistics.Lopsided> lopsided = lopsided(priced ? Strength::points : Strength::numbers);
    return new Statistics(
        scenario.title(),
        games,
        spreads,
        needed,
        neverSeen,
        priced ? "points" : "numbers",
        lopsided);
  }

  /** A game that lacks the figure counts as 0. */
  private Statistics.Spread spread(String title, List<Value> values) {
    List<Value> all = new ArrayList<>(values);
    all.addAll(Collections.nCopies(Math.max(0, games - values.size()), Value.of(0)));
    return new Statistics.Spread(title, Finding.sampled(all));
  }

  /** Sides are often meant to be unequal, so a game is measured against the usual shares. */
  private List<Statistics.Lopsided> lopsided(Function<Strength, Fraction> measure) {
    List<String> sides = scenario.sides().keySet().stream().map(this::title).toList();
    double[][] shares = new double[games][];
    double[] usual = new double[sides.size()];
    for (int game = 0; game < games; game++) {
      double[] amounts =
          strengths.get(game).stream().map(measure).mapToDouble(Fraction::toDouble).toArray();
      double total = Arrays.stream(amounts).sum();
      shares[game] = Arrays.stream(amounts).map(a -> total == 0 ? 0 : a / total).toArray();
      for (int side = 0; side < usual.length; side++) {
        usual[side] += shares[game][side] / games;
      }
    }
    double[] lean = new double[games];
    for (int game = 0; game < games; game++) {
      for (int side = 0; side < usual.length; side++) {
        lean[game] = Math.max(lean[game], Math.abs(shares[game][side] - usual[side]));
      }
    }
    List<Statistics.Lopsided> worst = new ArrayList<>();
    Stream<Integer> leaning = IntStream.range(0, games).filter(game -> lean[game] > 1e-9).boxed();
    Comparator<Integer> furthest = Comparator.comparingDouble(game -> -lean[game]);
    for (int game : leaning.sorted(furthest).limit(MOST_LOPSIDED).toList()) {
      Map<String, Fraction> amounts = new LinkedHashMap<>();
      for (int side = 0; side < usual.length; side++) {
        amounts.put(sides.get(side), measure.apply(strengths.get(game).get(side)));
      }
      worst.add(new Statistics.Lopsided(Integer.toString(game + 1), amounts));
    }
    return worst;
  }

  private String title(Name side) {
    return side.titleOr(side.in(scenario.sides()).getValue().name());
  }
}
