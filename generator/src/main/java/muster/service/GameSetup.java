package muster.service;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.Rerolls;
import muster.game.Seeds;
import muster.game.odds.Odds;
import muster.game.odds.Statistics;
import muster.game.odds.StatsSampler;
import muster.game.roll.Generator;
import muster.language.dice.DiceStream;
import muster.plumbing.ShellWords;
import muster.plumbing.files.FileNames;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.host.Episode;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Player;
import muster.scenario.read.HostReader;
import muster.scenario.read.SlippedLines;
import muster.scenario.semantics.OptionValues;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Origin;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Sources;
import muster.source.Span;
import muster.source.Typing;
import muster.source.workbook.Workbook;

/**
 * A checked scenario and the choices made so far for its next game.
 *
 * @param warnings what reading the scenario and the host's files warned of
 */
public record GameSetup(Recipe recipe, List<Diagnostic> warnings) {
  public String name() {
    return recipe.scenario().id();
  }

  public String title() {
    return scenario().title();
  }

  public Sources sources() {
    return recipe.scenario().sources();
  }

  /** Those of its campaign, if it is in one, or else its own. */
  public Sources allSources() {
    CampaignPlan.Progress campaign = recipe.hosting().campaign();
    return campaign == null ? sources() : campaign.plan().files();
  }

  public Scenario scenario() {
    return recipe.scenario().scenario();
  }

  public HostFacts host() {
    return recipe.host();
  }

  /** With these facts in place of the host's. Its armies must be the same. */
  public GameSetup hosted(HostFacts facts) {
    return new GameSetup(recipe.withHost(facts), warnings);
  }

  /** In a campaign it is the campaign's, which is on no sheet because it foretells later games. */
  public String seed() {
    CampaignPlan.Progress campaign = recipe.hosting().campaign();
    return campaign == null ? recipe.seed() : campaign.seed();
  }

  public GameSetup seed(String typed) {
    String seed = Seeds.checked(typed, Span.named("seed"));
    CampaignPlan.Progress campaign = recipe.hosting().campaign();
    if (campaign == null) {
      return new GameSetup(recipe.withSeed(seed), warnings);
    } else if (seed.equals(campaign.seed())) {
      return this;
    }
    Stage stage = recipe.hosting().stage().orElseThrow();
    List<Episode> story = recipe.hosting().story();
    byte[] hash = DiceStream.hash("campaign-v1", seed, stage.name().key(), "" + story.size());
    // A game that is played again is rolled again, even if its entry has a seed.
    String own =
        stage.item().seeds().isEmpty()
                || story.stream().anyMatch(game -> Name.of(game.title()).equals(stage.name()))
            ? HexFormat.of().formatHex(hash, 0, 6)
            : Seeds.checked(stage.item().seeds().get(0).text(), stage.item().span());
    Hosting hosting = recipe.hosting().in(new CampaignPlan.Progress(campaign.plan(), stage, seed));
    return new GameSetup(recipe.withHosting(hosting).withSeed(own), warnings);
  }

  /** What its kit's folder is named after: its scenario, or its campaign and its number there. */
  public String kitName() {
    CampaignPlan.Progress campaign = recipe.hosting().campaign();
    return campaign == null
        ? name()
        : FileNames.brief(campaign.plan().title(), "campaign") + "-" + recipe.hosting().number();
  }

  /** Where it is in a campaign, in words; empty if it is in none. */
  public String inCampaign() {
    CampaignPlan.Progress campaign = recipe.hosting().campaign();
    return campaign == null
        ? ""
        : "game %s of %s: %s"
            .formatted(
                recipe.hosting().number(),
                campaign.plan().title(),
                recipe.hosting().stage().orElseThrow().name().typed());
  }

  /** The name of the game that its scenario hands on to; empty if there is none. */
  public String sequel() {
    HandsOn handsOn = scenario().handsOn();
    return handsOn == null ? "" : handsOn.to();
  }

  /** With an option set, to a value as a host would type it. It is checked when it is rolled. */
  public GameSetup set(String option, String value) {
    SourceFile typed = new SourceFile("--set", option + "=" + value, Origin.FLAG);
    Name name = Name.of(option.strip(), typed.span(0, option.length()));
    Span span = typed.span(option.length() + 1, typed.text().length());
    return with(HostFacts.setting(Map.of(name, new Written(value.strip(), span))));
  }

  /** The same, checked at once. */
  public GameSetup setChecked(String option, String value) {
    OptionValues.checked(
        scenario(), Map.of(Name.of(option), new Written(value.strip(), Span.NOWHERE)));
    return set(option, value);
  }

  /** With a host's file. An army for one side may be given as {@code SIDE=FILE}. */
  public GameSetup with(Path file) {
    String[] sided = file.toString().split("=", 2);
    if (sided.length == 2 && !Files.exists(file)) {
      byte[] bytes = Opening.bytes(Path.of(sided[1]), Limit.IMPORT_BYTES);
      if (!Armies.isArmy(sided[1], bytes)) {
        throw Span.named(sided[1])
            .error(
                "only a roster, a catalogue or an imported list is given to a side",
                "Take out " + sided[0] + "=.");
      }
      return with(Armies.read(sided[0], Path.of(sided[1]), bytes, recipe));
    }
    byte[] bytes = Opening.bytes(file, Limit.IMPORT_BYTES);
    return Armies.isArmy(file.toString(), bytes)
        ? with(Armies.read("", file, bytes, recipe))
        : with(file.toString(), bytes);
  }

  /** With the facts in a host's YAML, spreadsheet or roster, laid over any given before. */
  public GameSetup with(String fileName, byte[] bytes) {
    if (Armies.isArmy(fileName, bytes)) {
      return with(Armies.read("", fileName, bytes, recipe));
    }
    Report report = new Report();
    Optional<HostFile> facts = HostReader.read(fileName, bytes, report);
    if (facts.isEmpty()
        && (Workbook.is(fileName, bytes)
            || report.diagnostics().stream()
                .anyMatch(fault -> fault.origin() == Origin.SPREADSHEET))) {
      throw new InputException(report.diagnostics());
    } else if (facts.isEmpty()) {
      throw new InputException(
          SlippedLines.explain(
              report.diagnostics(),
              (file, text) -> {
                Report again = new Report();
                HostReader.read(fileName, text.getBytes(StandardCharsets.UTF_8), again);
                return again.diagnostics();
              }));
    }
    report.addAll(warnings);
    return new GameSetup(recipe, report.diagnostics()).with(facts.orElseThrow());
  }

  GameSetup with(HostFile file) {
    return new GameSetup(recipe.withHosting(recipe.hosting().and(file.hosting())), warnings)
        .with(file.facts());
  }

  public GameSetup with(HostFacts facts) {
    Recipe more = recipe.with(facts);
    if (!facts.armies().isEmpty()) {
      more = more.withScenario(Armies.fielded(sources(), more.host(), false));
    }
    return new GameSetup(more, warnings);
  }

  public List<String> rerollable() {
    return Rerolls.offered(recipe);
  }

  public GameSetup reroll(String name) {
    return new GameSetup(Rerolls.again(recipe, name), warnings);
  }

  public GameSetup reroll(List<String> names) {
    return names.isEmpty() ? this : reroll(names.get(0)).reroll(names.subList(1, names.size()));
  }

  /**
   * What came of the last reroll of one part. Nothing, if the game before it couldn't be rolled.
   */
  public List<String> lastReroll(String typed, UnaryOperator<String> called) {
    String name = Typing.key(typed);
    SortedMap<String, Integer> fewer = new TreeMap<>(recipe.rerolls());
    fewer.computeIfPresent(name, (key, times) -> times == 1 ? null : times - 1);
    try {
      return Rerolls.outcome(Generator.roll(recipe.withRerolls(fewer)), roll(), name, called);
    } catch (InputException e) {
      return List.of();
    }
  }

  /** With nothing rerolled that {@link #reroll} could reroll again. */
  public GameSetup unrerolled() {
    NavigableMap<String, Integer> kept = new TreeMap<>(recipe.rerolls());
    kept.keySet().removeAll(rerollable());
    return new GameSetup(recipe.withRerolls(kept), warnings);
  }

  public Game roll() {
    return Generator.roll(recipe);
  }

  /** The odds with the options as they are set. */
  public Odds odds() {
    return new Odds(recipe.scenario(), OptionValues.checked(scenario(), host().options()), host());
  }

  /** What the games with seeds from 1 up have in them. */
  public Statistics stats(int games, IntConsumer progress) {
    return StatsSampler.take(recipe, games, progress);
  }

  /**
   * With these players in place of any others, unless there are none. Each must name their side.
   */
  public GameSetup seating(List<String> typed) {
    List<Player> players = new ArrayList<>();
    for (String one : typed) {
      Span span = new SourceFile("--player", one, Origin.FLAG).whole();
      Player player = Player.read(one, Name.of(""), span);
      if (player.side().key().isEmpty()) {
        String side =
            scenario().sides().keySet().stream().map(Name::key).findFirst().orElse("umpire");
        throw span.error(
            "this names no side",
            "Write it as in --player " + ShellWords.shown(player.name() + "=" + side) + ".");
      }
      players.add(player);
    }
    return players.isEmpty() ? this : withPlayers(players);
  }

  public GameSetup withPlayers(List<Player> players) {
    return new GameSetup(recipe.withHosting(recipe.hosting().withPlayers(players)), warnings);
  }

  /** These options, over any that the game remembers. */
  public PrintOptions printing(PrintOptions options) {
    return options.over(recipe);
  }

  public boolean hasSecrets() {
    return recipe.scenario().names().hasSecrets();
  }
}
