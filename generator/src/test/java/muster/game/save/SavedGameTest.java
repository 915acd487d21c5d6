package muster.game.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.publish.Kit;
import muster.scenario.read.files.Folder;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that is saved today opens as the same value, with nothing rolled. */
class SavedGameTest {
  @TempDir Path temp;

  static Stream<String> scenarios() {
    return Stream.concat(
        Opening.bundled().stream(),
        Stream.of("generator/src/test/resources/format1/everything.yaml"));
  }

  private static GameSetup open(String json) {
    return new GameFile("game.json", json.getBytes(StandardCharsets.UTF_8)).open();
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void itOpensAsTheSameGameAndPrintsTheSameBytes(String scenario) {
    Game game = Opening.named(scenario).seed("kept").roll();
    Game opened = open(SavedGame.write(game)).roll();
    assertThat(opened.values()).isEqualTo(game.values());
    assertThat(opened.options()).isEqualTo(game.options());
    assertThat(opened.board()).isEqualTo(game.board());
    assertThat(opened.budgets()).isEqualTo(game.budgets());
    assertThat(opened.figures()).isEqualTo(game.figures());
    assertThat(opened.warnings())
        .usingRecursiveComparison()
        .ignoringFields("span.file.name")
        .isEqualTo(game.warnings());
    assertThat(new Kit(opened, PrintOptions.USUAL).all())
        .isEqualTo(new Kit(game, PrintOptions.USUAL).all());
  }

  /** No value could be the same if any were rolled from the other seed. */
  @Test
  void openingRollsNothing() {
    Game game = Opening.named("tumbledown").seed("kept").roll();
    Game opened =
        open(SavedGame.write(game).replaceFirst("\"seed\": \"kept\"", "\"seed\": \"other\""))
            .roll();
    assertThat(opened.recipe().seed()).isEqualTo("other");
    assertThat(opened.values()).isEqualTo(game.values());
    assertThat(opened.board()).isEqualTo(game.board());
  }

  private static final String CHAIN =
"""
title: Chain
options: {extra: 0}
units: {foot: {points: 1}, horse: {points: 2}}
forces: {band: {buy: {budget: 30, from: [foot, horse]}}}
generate: {wind: D1000, gust: wind + D1000, tide: D1000 + extra, rain: D1000}
""";

  /** The seed is changed in the file, so whatever is rolled again shows. */
  @ParameterizedTest
  @CsvSource({
    "--reroll, wind, wind gust",
    "--reroll, gust, gust",
    "--set, extra=5000, tide",
    "--set, extra=0, ''",
    "--with, shelf.yaml, band"
  })
  void aChangeRollsJustWhatDependsOnIt(String flag, String typed, String changed)
      throws IOException {
    Game game =
        Opening.scenario(Folder.bundled().with("chain.yaml", CHAIN), "chain.yaml")
            .seed("kept")
            .roll();
    GameSetup saved =
        open(SavedGame.write(game).replaceFirst("\"seed\": \"kept\"", "\"seed\": \"other\""));
    GameSetup next =
        switch (flag) {
          case "--reroll" -> saved.reroll(typed);
          case "--set" -> saved.set("extra", typed.split("=")[1]);
          default -> saved.with(Files.writeString(temp.resolve(typed), "owned: {horse: 0}"));
        };
    Game after = next.roll();
    assertThat(
            game.values().keySet().stream()
                .filter(name -> !game.value(name).equals(after.value(name)))
                .collect(Collectors.joining(" ")))
        .isEqualTo(changed);
    assertThat(open(SavedGame.write(after)).roll().values()).isEqualTo(after.values());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
"seed": "kept"     | "seed": 5            | "seed" should be text
"code":            | "kode":              | "code" is missing
"unit": "\\w+"     | "unit": "dragon"     | "values.red_army[0].unit" should be one of
"x": [\\d.]+       | "x": "far"           | "values.buildings[0].x" should be a number
"width": \\d+      | "width": -1          | "board.width" should be from 1
"type":"Polygon"   | "type":"Blob"        | "board.features[0].geometry.type" should be one of
"for":"everyone"   | "for":"nobody"       | "board.features[0].properties.for" should be one of
"red_army": \\d+   | "red_army": 1.5      | "budgets.red_army" should be a whole number
""")
  void damageIsAnErrorThatNamesItsField(String sound, String damaged, String message) {
    String saved = SavedGame.write(Opening.named("crossroads").seed("kept").roll());
    assertThatThrownBy(() -> open(saved.replaceFirst(sound, damaged)).roll())
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  /** Each mutant has one word, number or name of the file replaced. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"hancock", "generator/src/test/resources/format1/kits/corners/game.json"})
  void anyOtherDamageGivesAnErrorOrAKit(String source) throws IOException {
    String saved =
        source.endsWith(".json")
            ? Files.readString(Path.of(source))
            : SavedGame.write(Opening.named(source).seed("kept").roll());
    List<MatchResult> tokens =
        Pattern.compile("\"[^\"\\\\]*\"|-?[\\d.]+|null|true|false")
            .matcher(saved.substring(0, saved.indexOf("\"files\"")))
            .results()
            .toList();
    List<String> others =
        List.of("null", "-1", "0", "0.5", "99999999999", "\"\"", "\"x\"", "[]", "{}", "true");
    Random random = new Random(1);
    int refused = 0;
    int rounds = Integer.getInteger("muster.rounds", 60);
    for (int round = 0; round < rounds; round++) {
      MatchResult token = tokens.get(random.nextInt(tokens.size()));
      String other =
          random.nextBoolean()
              ? others.get(random.nextInt(others.size()))
              : tokens.get(random.nextInt(tokens.size())).group();
      String mutant = saved.substring(0, token.start()) + other + saved.substring(token.end());
      Throwable thrown =
          catchThrowable(() -> new Kit(open(mutant).roll(), PrintOptions.USUAL).sheets());
      if (thrown != null) {
        assertThat(thrown)
            .as("%s at %d as %s", token.group(), token.start(), other)
            .isInstanceOf(InputException.class);
        refused++;
      }
    }
    assertThat(refused).isBetween(1, rounds - 1);
  }
}
