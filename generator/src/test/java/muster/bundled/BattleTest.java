package muster.bundled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.Games;
import muster.Muster;
import muster.cli.Run;
import muster.game.Game;
import muster.game.ground.Feature;
import muster.game.odds.Odds;
import muster.game.pace.DryRun;
import muster.game.save.SavedGame;
import muster.language.expr.Parser;
import muster.language.expr.Value;
import muster.page.Page;
import muster.page.layout.PageChecks;
import muster.page.markup.Markup;
import muster.publish.Kit;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.UnitType;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Span;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The generated battle is complete, fair and on few pages, whatever is rolled. */
@Tag("slow")
class BattleTest {
  private static final GameSetup BATTLE = Opening.bundled("battle").seed("7");

  /** How many seeds each pairing gets at each size. With none given, they share a few out. */
  private static final int SEEDS = Integer.getInteger("battles", 0);

  private static final List<List<String>> TABLES =
      List.of(List.of("30in", "22in"), List.of("72in", "48in"), List.of("144in", "72in"));

  @TempDir Path temp;

  static List<String> missions() {
    return Name.keys(BATTLE.scenario().missions().keySet());
  }

  private static Value.Entry landscape(Game game) {
    return (Value.Entry) game.value("landscape");
  }

  private static int points(Game game, String side) {
    return Games.sum(Games.list(game, side + "_army"), "points")
        + Games.sum(Games.list(game, side + "_support"), "points");
  }

  private static String text(Kit kit) {
    return kit.sheets().stream()
        .flatMap(sheet -> sheet.pages().stream())
        .map(Page::text)
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ");
  }

  private static int pages(Kit kit) {
    return kit.sheets().stream().mapToInt(sheet -> sheet.pages().size()).sum();
  }

  @ParameterizedTest
  @MethodSource("missions")
  void everyPairingRollsAtEverySizeAndPrintsOnFewPages(String mission) {
    List<String> countries = Name.keys(BATTLE.scenario().countries().keySet());
    IntStream.range(0, countries.size() * TABLES.size() * Math.max(1, SEEDS))
        .parallel()
        .forEach(
            i -> {
              String country = countries.get(i % countries.size());
              List<String> table = TABLES.get(i / countries.size() % TABLES.size());
              GameSetup setup =
                  BATTLE
                      .seed(mission + i)
                      .set("mission", mission)
                      .set("ground", country)
                      .set("table_width", table.get(0))
                      .set("table_depth", table.get(1));
              if (Set.of(
                      "race desert", "river_crossing desert", "bridgehead desert", "ambush coast")
                  .contains(mission + " " + country)) {
                assertThatThrownBy(setup::roll)
                    .hasMessageContaining(mission + " can't be laid in " + country);
              } else {
                Game game = setup.roll();
                playable(game);
                if (SEEDS > 0 || i % 10 == 0) {
                  printable(game);
                }
              }
            });
  }

  private static void playable(Game game) {
    assertThat(game.warnings()).as(game.recipe().seed()).isEmpty();
    assertThat(DryRun.of(game).orElseThrow().warnings()).as(game.recipe().seed()).isEmpty();
    assertThat(game.board().zones().stream().filter(Feature::isDeploymentZone).map(Feature::side))
        .contains("red", "blue");
    assertThat(Games.whole(landscape(game), "longest")).isLessThan(Games.whole(game.turns()));
    String attacker = game.value("attacker").shown();
    String defender = game.value("defender").shown();
    if (landscape(game).text("even").equals("yes")) {
      assertThat(game.budgets().get("red_army")).isEqualTo(game.budgets().get("blue_army"));
      assertThat(game.budgets().get(attacker + "_support")).isZero();
    }
    assertThat(game.budgets().get(defender + "_support")).isZero();
    assertThat(points(game, defender))
        .isGreaterThan((int) (0.85 * game.budgets().get(defender + "_army")));
  }

  private static void printable(Game game) {
    Kit whole = new Kit(game, PrintOptions.USUAL);
    assertThat(pages(whole)).isLessThanOrEqualTo(7);
    assertThat(
            pages(
                new Kit(
                    game,
                    PrintOptions.USUAL
                        .with(PrintOption.SHORT, "yes")
                        .with(PrintOption.PAPER, "letter"))))
        .as(game.recipe().seed())
        .isEqualTo(3);
    whole.sheets().forEach(sheet -> sheet.pages().forEach(PageChecks::assertSound));
    assertThat(whole.sheets())
        .noneMatch(sheet -> Markup.of(sheet.source().root()).xml().contains("<blank"));
    assertThat(text(whole)).contains(game.title()).doesNotContain("**", "${");
    game.board().zones().stream()
        .filter(one -> one.style() == Style.OBJECTIVE)
        .forEach(one -> assertThat(text(whole)).contains(one.name()));
  }

  @Test
  void consecutiveSeedsGiveEveryMissionOnce() {
    assertThat(
            Games.many(BATTLE, missions().size()).stream()
                .map(game -> game.value("mission").shown()))
        .hasSizeGreaterThanOrEqualTo(12)
        .containsExactlyInAnyOrderElementsOf(missions());
  }

  @Test
  void theShortestGameStillHasTimeForEveryMission() {
    missions()
        .forEach(mission -> playable(BATTLE.set("mission", mission).set("turns", "5").roll()));
  }

  @Test
  void anImpossiblePairingNamesThoseThatWouldDo() {
    assertThat(
            Run.of("roll", "battle", "--set", "mission=River Crossing", "--set", "ground=desert")
                .failed(1))
        .contains(
            "river_crossing can't be laid in desert",
            "farmland, bocage",
            "one of these missions: meeting");
  }

  @Test
  void strongerGroundGivesTheAttackerMorePoints() {
    List<Game> games = new ArrayList<>(Games.many(BATTLE.set("mission", "storm"), 12));
    games.sort(
        Comparator.comparing(game -> ((Value.Num) landscape(game).get("strength")).amount()));
    List<Long> extra =
        games.stream()
            .map(game -> game.budgets().get(game.value("attacker").shown() + "_support"))
            .toList();
    assertThat(extra).isSorted();
    assertThat(extra.get(0)).isPositive().isLessThan(extra.get(11));
  }

  @Test
  void theGroundTheMissionOrOneArmyIsRerolledAlone() throws IOException {
    Game first = BATTLE.set("mission", "flank_march").roll();
    GameSetup saved =
        Opening.named(
            Files.writeString(temp.resolve("game.json"), SavedGame.write(first)).toString());
    assertThat(saved.roll().board()).isEqualTo(first.board());
    assertThat(saved.roll().values()).isEqualTo(first.values());

    Game ground = saved.reroll("ground").roll();
    assertThat(ground.value("ground")).isNotEqualTo(first.value("ground"));
    Stream.of("mission", "period", "red_army", "blue_army")
        .forEach(name -> assertThat(ground.value(name)).isEqualTo(first.value(name)));

    Game army = saved.reroll("red_army").roll();
    assertThat(army.value("red_army")).isNotEqualTo(first.value("red_army"));
    assertThat(army.value("blue_army")).isEqualTo(first.value("blue_army"));
    assertThat(army.board().zones()).isEqualTo(first.board().zones());
    assertThat(army.board().built()).isEqualTo(first.board().built());
    assertThat(army.board().ground()).isEqualTo(first.board().ground());

    for (Game before : Games.many(BATTLE, 15)) {
      Game after = BATTLE.seed(before.recipe().seed()).reroll("mission").roll();
      assertThat(after.value("mission")).isNotEqualTo(before.value("mission"));
      assertThat(after.value("period")).isEqualTo(before.value("period"));
      if (!Set.of("desert", "coast").contains(before.value("ground").shown())
          && !Set.of("desert", "coast").contains(after.value("ground").shown())) {
        assertThat(after.value("ground")).isEqualTo(before.value("ground"));
      }
    }
  }

  @Test
  void aCompleteShelfIsAllThatIsUsed() {
    byte[] shelf =
        "Unit;Owned\nLINE INFANTRY;12\nArtillery;1\nAnything else;0\n"
            .getBytes(StandardCharsets.UTF_8);
    for (String scenario : List.of("battle", "crossroads")) {
      for (Game game : Games.many(Opening.bundled(scenario).with("shelf.csv", shelf), 8)) {
        assertThat(game.figures())
            .allMatch(unit -> unit.shortfall() == 0)
            .map(Game.Figures::name)
            .contains("Line infantry")
            .isSubsetOf("Line infantry", "Artillery", "Commander");
      }
    }
  }

  @Test
  void missionsThatTheHostsTerrainCannotGiveAreNotRolled() {
    GameSetup bare = Games.with(BATTLE, "terrain: {woods: [{count: 4}], anything else: []}");
    assertThat(Games.many(bare, 6))
        .allSatisfy(
            game ->
                assertThat(game.board().features().filter(one -> one.style().isTerrain()))
                    .hasSizeBetween(1, 4)
                    .allMatch(one -> one.style().blocksSight()));
    assertThatThrownBy(bare.set("mission", "ridge")::roll)
        .hasMessageContaining("needs more hill than you own");
  }

  private static GameSetup fielding(GameSetup setup, int points) {
    String army =
        "title: R\nsides: {own: Own}\nunits: {host: {points: %d}}\nforces: {army: {side: own, units: [{unit: host, count: 4}]}}";
    return setup.with("army.yaml", army.formatted(points / 4).getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void ownArmiesPrintTheirTrueTotalsWithoutOurRules() {
    Game game = fielding(fielding(BATTLE.set("mission", "meeting"), 1200), 800).roll();
    // Red is 400 over an even game, which is a third of its army, and a third of 15 is 5.
    assertThat(text(new Kit(game, PrintOptions.USUAL)))
        .contains(
            "Red has 1200 and Blue has 800",
            "Red is 400 points too strong",
            "Blue starts with 5 VP",
            "Your own rules")
        .doesNotContain("Hit on");
    assertThat(
            text(
                new Kit(
                    fielding(BATTLE.set("mission", "meeting"), 600).roll(), PrintOptions.USUAL)))
        .contains("Red has 600 and Blue has 600")
        .doesNotContain("too strong");
  }

  @Test
  void soloAddsOrdersAndAReactionTable() {
    assertThat(text(new Kit(BATTLE.set("play", "solo").roll(), PrintOptions.USUAL)))
        .contains("Secret orders", "What a Blue unit does");
    assertThat(text(new Kit(BATTLE.roll(), PrintOptions.USUAL))).doesNotContain("Secret orders");
  }

  /** The formula is at the head of parts/periods.yaml. */
  @Test
  void eachPriceComesFromTheExactOdds() {
    Odds odds = BATTLE.odds();
    ToDoubleFunction<String> mean =
        dice -> odds.of(Parser.parse(dice, Span.NOWHERE)).mean().amount().toDouble();
    List<UnitType> types = BATTLE.roll().scope().units().list();
    assertThat(types).hasSizeGreaterThan(18);
    for (UnitType type : types) {
      Value.Entry unit = type.entry();
      ToDoubleFunction<String> hits =
          field ->
              unit.get(field) instanceof Value.Num dice
                  ? mean.applyAsDouble(dice.shown() + "D6 count 4+")
                  : 0;
      ToDoubleFunction<String> moves =
          field -> unit.get(field) instanceof Value.Distance far ? far.amount().toDouble() / 6 : 0;
      double attack =
          0.6 * hits.applyAsDouble("fight")
              + hits.applyAsDouble("shoot") * (0.4 + 0.15 * moves.applyAsDouble("range"));
      double stamina =
          Games.whole(unit, "hits") / mean.applyAsDouble("1D6 count " + unit.text("hit_on"));
      double price = 18 * Math.sqrt(attack * stamina) * (0.7 + 0.3 * moves.applyAsDouble("move"));
      for (String trait : unit.text("traits").split(", ")) {
        price *=
            trait.equals("–")
                ? 1
                : Set.of("Mounted", "Heavy", "Vehicle").contains(trait) ? 0.9 : 1.1;
      }
      assertThat(type.price()).as(type.name()).isEqualTo(5 * Math.round(price / 5));
    }
  }

  @Test
  void checkTriesEveryMission() throws IOException {
    Path file =
        Files.writeString(
            temp.resolve("mine.yaml"),
            """
        imports: battle
        missions:
          far: {features: {attackers: {style: outline, side: attacker, y: [0%, 5%]}, defenders: {style: outline, side: defender, y: [95%, 100%]}}}
          near: {features: {attackers: {style: outline, side: attacker, y: [0%, 30%]}, defenders: {style: outline, side: defender, y: [70%, 100%]}}}
        """);
    assertThat(Muster.check(file.toString()))
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).contains("the sides couldn't meet by turn 3");
              assertThat(problem.span().line()).isEqualTo(3);
            });
  }
}
