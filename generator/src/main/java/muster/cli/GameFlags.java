package muster.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import muster.game.Game;
import muster.game.Seeds;
import muster.plumbing.InOrder;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.service.PlayedGame;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Typing;

/** The flags that choose a game, shared by every command that rolls one. */
record GameFlags(Call call, Terminal terminal) {
  static final Flag SEED =
      Flag.taking("seed", "TEXT", "Any word or number; the same seed gives the same game");
  static final Flag SET =
      Flag.repeating("set", "NAME=VALUE", "Set an option; muster list shows them");
  static final Flag WITH =
      Flag.repeating(
          "with",
          "FILE",
          "Your options, prices, models or list, in YAML, CSV or .xlsx; or an army, as [SIDE=]FILE");
  static final Flag REROLL =
      Flag.repeating("reroll", "NAME", "Roll one force or value again, and keep the rest");
  static final Flag AFTER =
      Flag.taking(
          "after",
          "KIT",
          "Carry on from this kit's folder and its results. A campaign needs no SCENARIO");
  static final Flag RESULTS =
      Flag.taking("results", "FILE", "With --after, its results, if they are not in that folder");
  static final Flag COUNT =
      Flag.taking("count", "N", "This many games, with the seeds SEED-1, SEED-2 and so on");
  static final List<Flag> ALL = List.of(SEED, SET, WITH, REROLL, COUNT, AFTER, RESULTS);

  /** Opens a scenario with the seed, files and options given, and tells its warnings. */
  GameSetup open(String scenario) {
    GameSetup setup = chosen(Opening.named(scenario), options());
    setup.warnings().forEach(terminal::tell);
    return setup;
  }

  /** Opens the game that a command names, or that follows the one given to --after. */
  GameSetup open() {
    Optional<PlayedGame> played = played();
    return next(played)
        .orElseThrow(
            () ->
                new UsageException(
                    played.orElseThrow().isInCampaign()
                        ? "that was the last game of its campaign"
                        : "that game is in no campaign, so nothing says what follows it",
                    "For the standings, use muster print --after. For another game, name its scenario."));
  }

  /** The game that --after names, with its results. */
  Optional<PlayedGame> played() {
    call.operands(call.has(AFTER) ? 0 : 1, 1);
    if (call.has(RESULTS) && !call.has(AFTER)) {
      throw new UsageException(
          "--results needs the game that they are of", "Add --after, with that game's folder.");
    }
    return call.path(AFTER).map(kit -> PlayedGame.at(kit, call.path(RESULTS).orElse(null)));
  }

  Optional<GameSetup> next(Optional<PlayedGame> played) {
    return next(played, file -> {});
  }

  /**
   * With the seed, files and options given; empty if no game follows. It tells any warnings, and
   * tells {@code wanted} of each of the scenario's files.
   */
  Optional<GameSetup> next(Optional<PlayedGame> played, Consumer<Path> wanted) {
    Map<String, String> options = options();
    Optional<GameSetup> named =
        call.operands(0, 1).stream().findFirst().map(typed -> Opening.named(typed, wanted));
    Optional<GameSetup> setup =
        played.isEmpty()
            ? named.map(game -> chosen(game, options))
            : (named.isEmpty() ? played.get().next() : played.get().next(named.get()))
                .map(game -> played.get().into(game, carried -> chosen(carried, options)));
    setup
        .map(GameSetup::warnings)
        .orElseGet(() -> played.orElseThrow().warnings())
        .forEach(terminal::tell);
    return setup;
  }

  private GameSetup chosen(GameSetup opened, Map<String, String> options) {
    GameSetup setup = call.value(SEED).map(opened::seed).orElse(opened);
    for (String file : call.values(WITH)) {
      setup = setup.with(Call.path(file));
    }
    for (Map.Entry<String, String> option : options.entrySet()) {
      setup = setup.set(option.getKey(), option.getValue());
    }
    return setup;
  }

  OptionalInt count() {
    return call.number(COUNT, 1, Limit.GAMES.most());
  }

  /**
   * Rolls the games of a {@code --count}, telling each warning once and showing progress. What
   * {@code make} makes of each, on any core, is given to {@code take} in order.
   */
  <T> void each(GameSetup setup, String doing, Function<Game, T> make, Consumer<T> take) {
    int count = count().orElseThrow();
    List<String> parts = call.listed(REROLL);
    IntFunction<Runnable> job =
        number -> {
          String seed = Seeds.derived(setup.seed(), number);
          try {
            Game game = setup.seed(seed).reroll(parts).roll();
            T made = make.apply(game);
            List<Diagnostic> warnings = game.warnings();
            return () -> {
              warnings.forEach(terminal::tellOnce);
              take.accept(made);
              terminal.progress(doing, number, count);
            };
          } catch (InputException e) {
            throw e.hinting("This was in the game with seed " + seed + ".");
          }
        };
    InOrder.run(count, job, Runnable::run);
  }

  /** Rolls the one game, and tells its warnings. */
  Game one(GameSetup setup) {
    List<String> parts = call.listed(REROLL);
    Game game = setup.reroll(parts).roll();
    for (int i = 0; i < parts.size(); i++) {
      GameSetup rerolled = setup.reroll(parts.subList(0, i + 1));
      rerolled.lastReroll(parts.get(i), key -> key).forEach(terminal::tell);
    }
    game.warnings().forEach(terminal::tell);
    return game;
  }

  private Map<String, String> options() {
    Map<String, String> options = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (String setting : call.values(SET)) {
      String[] parts = setting.split("=", 2);
      if (parts.length < 2 || parts[0].isBlank()) {
        throw new UsageException(
            "--set " + setting + " isn't of the form NAME=VALUE",
            "Write it with no spaces round the =, as in --set turns=8.");
      }
      if (!seen.add(Typing.key(parts[0].strip()))) {
        throw new UsageException("--set gives " + parts[0] + " twice", "Keep one.");
      }
      options.put(parts[0], parts[1]);
    }
    return options;
  }
}
