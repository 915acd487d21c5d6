package muster.game.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import muster.Games;
import muster.game.Game;
import muster.scenario.model.Name;
import muster.scenario.semantics.FieldedUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every path of each bundled campaign, through the command line. */
@Tag("slow")
class BundledCampaignsTest {
  @TempDir Path home;
  private final Set<String> tried = new HashSet<>();
  private final Set<List<String>> finished = new HashSet<>();
  private final Random random = new Random(5);

  /** The games so far, by this test's own count. */
  private record Ledger(List<String> path, List<int[]> scores) {
    Ledger and(String entry, int[] score) {
      return new Ledger(
          Stream.concat(path.stream(), Stream.of(entry)).toList(),
          Stream.concat(scores.stream(), Stream.of(score)).toList());
    }

    int wins(int side) {
      return (int) scores.stream().filter(score -> score[side] > score[1 - side]).count();
    }

    int points(int side) {
      return scores.stream().mapToInt(score -> score[side]).sum();
    }

    String line(int side) {
      int draws = scores.size() - wins(0) - wins(1);
      return "%s %s %s %s %s"
          .formatted(side == 0 ? "Ann" : "Bob", wins(side), draws, wins(1 - side), points(side));
    }

    void assertIsOn(PrintedKit kit) throws IOException {
      assertThat(kit.text("campaign")).as(path.toString()).contains(line(0), line(1));
      assertThat(kit.folder().resolve("campaign-2.pdf")).doesNotExist();
      if (kit.isClosing()) {
        int lead = wins(0) == wins(1) ? points(0) - points(1) : wins(0) - wins(1);
        assertThat(kit.folder().toFile().list((in, name) -> !name.startsWith(".")))
            .containsExactly("campaign.pdf");
        assertThat(kit.text("campaign"))
            .containsPattern(
                lead == 0
                    ? "A draw between"
                    : "The victor"
                        + (wins(0) == wins(1) ? ", on points" : "")
                        + ": [^(]+\\("
                        + (lead > 0 ? "Ann" : "Bob"));
      }
    }
  }

  @Test
  void everyPathOfFrontier() throws IOException {
    play(
        PrintedKit.print(
            home.resolve("first"),
            "frontier",
            "--seed",
            "paths",
            "--player",
            "Ann=red",
            "--player",
            "Bob=blue",
            "--short"),
        new Ledger(List.of(), List.of()));
    // Either second game, and then the ambush with three endings or the supply road with two.
    assertThat(finished)
        .hasSize(2 * (3 + 2))
        .allSatisfy(path -> assertThat(path).hasSizeBetween(3, 5));
  }

  private void play(PrintedKit kit, Ledger before) throws IOException {
    String entry = kit.entry();
    List<Integer> outcomes = new ArrayList<>(List.of(1, 0, -1));
    Collections.shuffle(outcomes, random);
    for (int outcome : outcomes) {
      for (String choice :
          before.path.isEmpty() ? List.of("The River", "The Heights") : List.of("")) {
        int low = random.nextInt(10);
        int high = low + 1 + random.nextInt(9);
        int[] score = {outcome > 0 ? high : low, outcome < 0 ? high : low};
        Ledger now = before.and(entry, score);
        String expected = follows(entry, now, outcome == 0 ? "The Heights" : choice);
        int most = Math.max(now.wins(0), now.wins(1));
        if (!tried.add(now.path + expected + most + " " + (now.wins(0) + now.wins(1)))) {
          continue;
        }
        List<String> answers = new ArrayList<>(List.of("red=" + score[0], "blue=" + score[1]));
        answers.addAll(choice.isEmpty() ? List.of() : List.of("next=" + choice));
        Set<String> lost = new HashSet<>();
        for (String side : List.of("red", "blue")) {
          double share = random.nextInt(5) / 4.0;
          kit.units(side + "_army").stream()
              .filter(unit -> random.nextDouble() < share)
              .forEach(unit -> lost.add(unit.label()));
        }
        lost.forEach(label -> answers.add(label + "=no"));
        kit.fill(answers.toArray(String[]::new));
        PrintedKit next =
            PrintedKit.print(home.resolve("kit-" + tried.size()), "--after", kit.folder());
        now.assertIsOn(next);
        assertThat(next.isClosing() ? "end" : next.entry())
            .as(now.path.toString())
            .isEqualTo(expected);
        if (next.isClosing()) {
          finished.add(now.path);
        } else {
          assertIsWorthPlaying(kit, next, lost, outcome);
          play(next, now);
        }
      }
    }
  }

  /** The campaign's rules, as its introduction and tree give them. */
  private static String follows(String entry, Ledger now, String choice) {
    int most = Math.max(now.wins(0), now.wins(1));
    return switch (entry) {
      case "The Border" -> choice;
      case "The River", "The Heights" -> most == 2 ? "The Ambush" : "The Supply Road";
      case "The Ambush" -> most == 3 ? "end" : "The Stronghold";
      case "The Supply Road" -> "The Stronghold";
      case "The Stronghold" -> Math.abs(now.wins(0) - now.wins(1)) > 1 ? "end" : "The Last Field";
      default -> "end";
    };
  }

  private static void assertIsWorthPlaying(
      PrintedKit last, PrintedKit next, Set<String> lost, int outcome) throws IOException {
    Game game = next.game();
    assertThat(game.value("period")).isEqualTo(last.game().value("period"));
    if (outcome != 0 && !next.entry().equals("The Last Field")) {
      boolean redAttacks = (outcome > 0) != next.entry().equals("The Ambush");
      assertThat(game.value("attacker").shown()).isEqualToIgnoringCase(redAttacks ? "red" : "blue");
    }
    for (String side : List.of("red", "blue")) {
      List<FieldedUnit> army = game.units(Name.of(side + "_army"));
      int allowed = Games.whole(game.value(side + "_points"));
      // Three quarters, less the half a unit by which buying and rounding may fall short.
      assertThat(FieldedUnit.worth(army)).isBetween(allowed * 0.75 - 75, (double) allowed);
      assertThat(army).map(FieldedUnit::label).doesNotHaveDuplicates().noneMatch(lost::contains);
    }
    assertThat(next.text("player-ann") + next.text("campaign") + next.text("map"))
        .doesNotContainPattern("\\.(json|csv|html|yaml|pdf)|--\\w|muster print");
  }

  @ParameterizedTest
  @CsvSource({
    "8, 2, 1, 9, B1=no",
    "3, 3, 5, 5, B2 Cargo=1",
    "1, 6, 9, 2, B1 Hull lost=3",
    "0, 9, , , convoy=no"
  })
  void everyPathOfTheEvacuation(
      int british, int german, Integer raf, Integer luftwaffe, String ships) throws IOException {
    PrintedKit first =
        PrintedKit.print(
            home.resolve("1"),
            "evacuation",
            "--seed",
            "may",
            "--player",
            "Ann=british",
            "--player",
            "Bob=german",
            "--short");
    first.fill("british=" + british, "german=" + german, ships);
    Ledger ledger = new Ledger(List.of(), List.of()).and("Dunkirk", new int[] {british, german});
    PrintedKit second = PrintedKit.print(home.resolve("2"), "--after", first.folder());
    ledger.assertIsOn(second);
    assertThat(second.isClosing()).isEqualTo(raf == null);
    if (raf != null) {
      assertThat(second.units("convoy"))
          .map(FieldedUnit::name)
          .isEqualTo(
              first.units("british_fleet").stream()
                  .filter(ship -> !ships.equals(ship.label() + "=no"))
                  .map(FieldedUnit::name)
                  .toList());
      second.fill("raf=" + raf, "luftwaffe=" + luftwaffe);
      ledger
          .and("Naval Strike", new int[] {raf, luftwaffe})
          .assertIsOn(PrintedKit.print(home.resolve("3"), "--after", second.folder()));
    }
  }
}
