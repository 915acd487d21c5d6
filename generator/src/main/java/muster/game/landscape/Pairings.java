package muster.game.landscape;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import muster.game.ground.OwnTerrain;
import muster.language.expr.Measure;
import muster.language.geometry.Bounds;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.ground.Country;
import muster.scenario.model.ground.Demand;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/** Knows which missions can be played in which countries, with the terrain that the host has. */
public record Pairings(Scenario scenario, OwnTerrain owned, Bounds table, Measure measure) {
  /** A line that wanders is about this much longer than the table that it crosses. */
  private static final double WANDERING = 1.15;

  /** The countries that the scenario allows. */
  public List<Name> countries() {
    List<Name> named = Objects.requireNonNull(scenario.landscape()).country();
    return scenario.countries().keySet().stream()
        .filter(name -> named.isEmpty() || named.contains(name))
        .toList();
  }

  /** What the scenario demands, and then what a mission does. */
  public Map<Name, Demand> demands(@Nullable Name mission) {
    Map<Name, Demand> all =
        new LinkedHashMap<>(Objects.requireNonNull(scenario.landscape()).features());
    all.putAll(mission == null ? Map.of() : mission.in(scenario.missions()).getValue().features());
    return all;
  }

  /** Why the two don't go together, if they don't. */
  public Optional<String> clash(@Nullable Name mission, Name country) {
    Country land = country.in(scenario.countries()).getValue();
    OwnTerrain box = owned.copy();
    for (Demand demand : demands(mission).values()) {
      List<Style> styles = styles(demand, land);
      Supplier<String> what =
          () -> demand.style().stream().map(Style::word).collect(Collectors.joining(" or "));
      if (styles.isEmpty()) {
        return Optional.of("that country has no " + what.get());
      }
      if (land.find(Style.SEA).isPresent()
          && styles.get(0).kind == Style.Kind.WAY
          && runsAcross(demand)) {
        return Optional.of("its road would run into the sea");
      }
      for (int i = Objects.requireNonNullElse(demand.count(), 1);
          i > 0 && demand.isTerrain();
          i--) {
        if (styles.stream().noneMatch(style -> takes(box, style, demand))) {
          return Optional.of("it needs more " + what.get() + " than you own");
        }
      }
    }
    return Optional.empty();
  }

  /** Those of a demand's styles that a country has. */
  public static List<Style> styles(Demand demand, Country country) {
    return demand.style().stream()
        .filter(style -> !style.isTerrain() || country.find(style).isPresent())
        .toList();
  }

  public static boolean runsAcross(Demand demand) {
    return demand.runs() == null
        ? demand.style().get(0).isWatercourse()
        : demand.runs() == Demand.Run.ACROSS;
  }

  private boolean takes(OwnTerrain box, Style style, Demand demand) {
    return (style.isWatercourse() || style.kind == Style.Kind.WAY)
        ? box.takeLength(
            style, WANDERING * (runsAcross(demand) ? table.width() : table.depth()), measure)
        : box.take(style, 1) == 1;
  }
}
