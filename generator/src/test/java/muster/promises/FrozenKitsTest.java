package muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import muster.cli.Run;
import muster.game.Game;
import muster.game.ground.Feature;
import muster.game.save.GameJson;
import muster.game.save.SavedGame;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.service.GameSetup;
import muster.service.Opening;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every game that a release saved opens as it was rolled, whatever today's solvers would do. */
class FrozenKitsTest {
  static final Path KITS = Pins.FIXTURES.resolve("kits");

  /** Format 1 has places to a thousandth, and facings to a tenth of a degree. */
  private static final double NEAR = 0.01;

  /** Format 1 doesn't say which try or which piece was kept, so these rest on today's search. */
  private static final Set<String> UNSTORED_OUTLINES = Set.of("knoll", "ponds");

  @TempDir Path temp;

  static Stream<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(KITS)) {
      return all
          .filter(file -> file.toString().matches(".*\\.(json|pdf|zip)"))
          .map(file -> KITS.relativize(file).toString())
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void opensAsItWasRolled(String name) throws IOException {
    Path file = KITS.resolve(name);
    Game game = Opening.named(file.toString()).roll();
    String stored = Files.readString(file.resolveSibling("game.json"));
    assertThat(Pins.values("", GameJson.of(game).text(false)))
        .containsAll(
            Pins.values("", stored).stream()
                .filter(fact -> fact.matches(" /(values|options|seed)\\b.*"))
                .toList());
    assertIsAsRolled(game, file);

    Game again =
        Opening.named(
                Files.writeString(temp.resolve("game.json"), SavedGame.write(game)).toString())
            .roll();
    assertThat(again.values()).isEqualTo(game.values());
    assertThat(again.board()).isEqualTo(game.board());
  }

  /** The pages of the old file are the reference. */
  @ParameterizedTest
  @ValueSource(strings = {"corners", "first-hancock"})
  void printsItsOldLayout(String kit) throws IOException {
    Run.of("print", KITS.resolve(kit).resolve("kit.zip"), "--out", temp).ok();
    Game game = Opening.named(temp.toString()).roll();
    assertIsAsRolled(game, KITS.resolve(kit).resolve("game.json"));
    try (PDDocument map = Loader.loadPDF(temp.resolve("map.pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(map)).contains(game.code());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "b", "c", "d"})
  void anUnstoredOutlineIsFoundWhileTheSearchStillAgrees(String seed) throws IOException {
    Game game = Opening.named(KITS.resolve("corners").toString()).seed(seed).roll();
    String older = SavedGame.write(game).replaceFirst("\"muster\": 2", "\"muster\": 1");
    Game opened =
        Opening.named(Files.writeString(temp.resolve("game.json"), older).toString()).roll();
    assertThat(unstored(opened)).isNotEmpty().isEqualTo(unstored(game));
  }

  private static List<Shape> unstored(Game game) {
    return game.board()
        .features()
        .filter(feature -> UNSTORED_OUTLINES.contains(feature.source()))
        .map(Feature::shape)
        .toList();
  }

  @Test
  void aRerollLeavesTheRestAsItWasStored() {
    GameSetup setup = Opening.named(KITS.resolve("rosters").toString());
    Game before = setup.roll();
    Game after = setup.reroll("woods").roll();
    assertThat(after.values().get("woods")).isNotEqualTo(before.values().get("woods"));
    assertThat(after.board().placed().stream().filter(thing -> !thing.source().equals("woods")))
        .containsExactlyElementsOf(
            before.board().placed().stream()
                .filter(thing -> !thing.source().equals("woods"))
                .toList());
    assertThat(after.warned().get("hills")).isNotEmpty().isEqualTo(before.warned().get("hills"));
  }

  @Test
  void aCampaignGoesOnFromEitherOfItsOldForms() throws IOException {
    for (String form : List.of("results.csv", "results.yaml")) {
      Path kit = Files.createDirectory(temp.resolve(form + "-kit"));
      for (String file : List.of("game.json", "results.csv", "results.yaml")) {
        Files.copy(KITS.resolve("campaign-1").resolve(file), kit.resolve(file));
      }
      assertThat(Run.of("roll", "naval-strike", "--after", kit).failed(1))
          .contains("hasn't been filled in");
      String filled = Files.readString(kit.resolve(form)).replaceFirst("(?m)^.*\\bB1\\b.*\\R", "");
      Files.writeString(kit.resolve(form), filled);
      assertThat(Run.of("roll", "naval-strike", "--after", kit, "--format", "json").ok())
          .contains("\"B2\"")
          .doesNotContain("\"B1\"");
    }
  }

  private static void assertIsAsRolled(Game game, Path file) throws IOException {
    List<String> facts = new ArrayList<>(List.of("code " + game.code()));
    game.budgets().forEach((force, points) -> facts.add("budget " + force + " " + points));
    game.figures()
        .forEach(
            one -> facts.add("figures " + one.unit() + " " + one.needed() + " " + one.owned()));
    Map<Boolean, List<String>> lines =
        Files.readAllLines(file.resolveSibling("as-rolled.txt")).stream()
            .collect(Collectors.partitioningBy(line -> line.contains(": ")));
    assertThat(facts).containsExactlyInAnyOrderElementsOf(lines.get(false));

    List<Feature> features = game.board().features().toList();
    assertThat(features).hasSameSizeAs(lines.get(true));
    for (int i = 0; i < features.size(); i++) {
      Feature now = features.get(i);
      String[] was = lines.get(true).get(i).split(": ");
      assertThat(
              String.join(
                  " ",
                  now.source(),
                  now.label(),
                  now.style().name(),
                  now.shape().getClass().getSimpleName()))
          .isEqualTo(was[0]);
      if (!UNSTORED_OUTLINES.contains(now.source())) {
        assertThat(numbers(now.shape()))
            .as(was[0])
            .containsExactly(
                Stream.of(was[1].split(" ")).mapToDouble(Double::parseDouble).toArray(),
                within(NEAR));
      }
    }
  }

  private static double[] numbers(Shape shape) {
    List<Point> points =
        shape instanceof Shape.Polygon polygon
            ? polygon.corners()
            : shape instanceof Shape.Line line ? line.points() : List.of(shape.centre());
    return DoubleStream.concat(
            shape instanceof Shape.Circle circle
                ? DoubleStream.of(circle.radius())
                : DoubleStream.empty(),
            points.stream().flatMapToDouble(at -> DoubleStream.of(at.x(), at.y())))
        .toArray();
  }
}
