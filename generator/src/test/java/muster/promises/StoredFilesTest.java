package muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.Muster;
import muster.Printout;
import muster.RolledGame;
import muster.cli.Run;
import muster.game.Solvers;
import muster.language.expr.Builtin;
import muster.page.Mark;
import muster.publish.Kit;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Place;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.service.Opening;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import org.apache.commons.io.FileUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored opens whole, and the same scenario, options and seed roll the same game. */
@Tag("slow")
class StoredFilesTest {
  private static final Path EVERYTHING = Pins.FIXTURES.resolve("everything.yaml");
  private static final Path SAVED = Pins.FIXTURES.resolve("saved");

  private static final Resolution EVERYTHING_NAMES = names(EVERYTHING);
  private static final Resolution PARTS_NAMES = names(Pins.FIXTURES.resolve("bundled-parts.yaml"));

  @TempDir Path temp;

  @Test
  void frozenScenariosRollTheSameGames() throws IOException {
    List<String> facts = new ArrayList<>(games("everything", EVERYTHING, 12));
    facts.addAll(
        games(
            "winter-night",
            EVERYTHING,
            4,
            "--set",
            "season=winter",
            "--set",
            "night=yes",
            "--set",
            "breadth=240cm",
            "--reroll",
            "patrol"));
    facts.addAll(games("bundled-parts", Pins.FIXTURES.resolve("bundled-parts.yaml"), 6));
    facts.addAll(games("survivors", EVERYTHING, 2, "--with", SAVED.resolve("results.yaml")));
    Map<Boolean, List<String>> searched =
        facts.stream()
            .filter(fact -> !fact.contains("/board/"))
            .collect(Collectors.partitioningBy(StoredFilesTest::isSearchedFor));
    Pins.keep("frozen-games", searched.get(false));
    // A saved game's reprint line relies on the edition changing whenever these do.
    Pins.keep("solvers-" + Solvers.EDITION, searched.get(true));
  }

  @Test
  void bundledScenariosKeepTheirNamesAndOptions() throws IOException {
    List<String> facts = new ArrayList<>();
    for (String name : Muster.bundled()) {
      facts.add(name);
      Opening.bundled(name)
          .scenario()
          .options()
          .keySet()
          .forEach(option -> facts.add(name + " " + option.key()));
    }
    Pins.keep("bundled", facts);
  }

  /** Whether a fact is of something bought, placed or loaded, or of what is made from that. */
  private static boolean isSearchedFor(String fact) {
    Matcher path = Pattern.compile("/values/(\\w+)(?:\\S*/(\\w+))?").matcher(fact);
    if (!path.find()) {
      return false;
    }
    Resolution names = fact.startsWith("bundled-parts") ? PARTS_NAMES : EVERYTHING_NAMES;
    for (Definition used : names.reach(List.of(new Definition(Meaning.VALUE, path.group(1))))) {
      Force force = names.scenario().forces().get(Name.of(used.name()));
      Step step = names.scenario().generate().get(Name.of(used.name()));
      if ((force != null && force.buy() != null) || (step != null && step.load() != null)) {
        return true;
      }
      List<Place> places =
          Stream.concat(
                  Stream.ofNullable(step).map(Step::place),
                  Stream.ofNullable(force)
                      .flatMap(
                          one ->
                              Stream.concat(
                                  Stream.ofNullable(one.place()),
                                  one.units().stream().map(Force.Line::place))))
              .filter(Objects::nonNull)
              .toList();
      for (Place place : places) {
        if (!used.name().equals(path.group(1))
            || place.fields().contains(path.group(2))
            || Arrays.asList("x", "y", "facing").contains(path.group(2))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Resolution names(Path scenario) {
    return Opening.named(scenario.toString()).recipe().scenario().names();
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.json", "all.pdf"})
  void aSavedGameReprintsAndRerollsAlone(String name) throws IOException {
    Path alone = Files.copy(SAVED.resolve(name), temp.resolve(name));
    Printout printout = Muster.open(alone).roll().print();
    assertThat(
            new Kit(Opening.named(alone.toString()).roll(), PrintOptions.USUAL)
                .sheets().stream().flatMap(sheet -> sheet.pages().stream()))
        .anyMatch(page -> page.text().contains("Zoë"))
        .anyMatch(page -> !page.all(Mark.Image.class).isEmpty());
    List<String> facts =
        new ArrayList<>(
            Pins.values("rerolled", Muster.open(alone).reroll("garrison").roll().json()));
    facts.removeIf(fact -> fact.contains("/board/") || isSearchedFor(fact));
    facts.add("code " + Muster.open(alone).roll().code());
    Stream.of("rules", "map", "counters", "roster-red", "roster-blue", "umpire", "schedule", "all")
        .forEach(sheet -> assertThat(printout.files()).containsKey(sheet + ".pdf"));
    Pins.keep("saved-game", facts);
  }

  /** A later Muster may give an entry more fields than an old file has. */
  @Test
  void aSavedGameMayLackAFieldAndKeepsOneThatTheDiceDontGive() throws IOException {
    String saved = Files.readString(SAVED.resolve("game.json"));
    String older = saved.replaceAll("\\s*\"facing\": [\\d.]+,", "");
    assertThat(older).isNotEqualTo(saved);
    Run.of("roll", Files.writeString(temp.resolve("older.json"), older)).ok();
    Path edited =
        Files.writeString(
            temp.resolve("game.json.txt"), saved.replace("\"luck\": 2", "\"luck\": 9"));
    assertThat(Run.of("roll", edited, "--format", "json").ok()).contains("\"luck\": 9");
  }

  @Test
  void aPackHoldsTheSameGames() throws IOException {
    Path copy = temp.resolve("copy");
    FileUtils.copyDirectory(Pins.FIXTURES.toFile(), copy.toFile());
    Run.of("pack", copy.resolve("pack.yaml"), "--out", temp.resolve("out")).ok();
    String book = text(temp.resolve("out/pack.pdf"));
    assertThat(book).contains("Play this one first.", "Café edition");
    assertThat(temp.resolve("out/players.pdf")).exists();
    // The games with secrets get longer seeds, which nobody can work out.
    Pins.keep(
        "pack",
        Pattern.compile("(?<=seed.)[0-9a-f]{8}\\b")
            .matcher(book)
            .results()
            .map(MatchResult::group)
            .toList());
  }

  @Test
  void customTemplatesStillFindTheirData() throws IOException {
    Run.of(
            "print",
            SAVED.resolve("game.json"),
            "--templates",
            Pins.FIXTURES.resolve("templates"),
            "--out",
            temp)
        .ok();
    assertThat(text(temp.resolve("roster-red.pdf")))
        .contains("is Zoë, a Soldier.", "Rerolls one failed test.");
    assertThat(text(temp.resolve("record-red.pdf")))
        .containsIgnoringCase("Frozen turns")
        .containsIgnoringCase("Zoë wounds 1/3");
    assertThat(text(temp.resolve("rules.pdf")))
        .containsIgnoringCase("Frozen Moving")
        .contains("It is winter", "Fights on");
  }

  /** docs/keys.md is made from the model, so it has every key and every choice of word. */
  @Test
  void everyKeyAndLabelStays() throws IOException {
    List<String> facts = new ArrayList<>();
    String heading = "";
    for (String line : Files.readAllLines(Path.of("docs/keys.md"))) {
      heading = line.startsWith("#") ? line.replaceFirst("#+ ", "") : heading;
      Matcher row = Pattern.compile("\\| \\**`(\\w+)`(\\**) \\| (.*?) \\|").matcher(line);
      if (row.lookingAt()) {
        String key = heading + ": " + row.group(1);
        facts.add(key);
        facts.addAll(row.group(2).isEmpty() ? List.of(key + " may be left out") : List.of());
        Pattern.compile("`(\\w+)`")
            .matcher(row.group(3))
            .results()
            .forEach(word -> facts.add(key + " = " + word.group(1)));
      }
    }
    Files.readAllLines(Path.of("generator/src/main/resources/muster/labels.properties")).stream()
        .filter(line -> line.matches("\\w+ *=.*"))
        .forEach(line -> facts.add("label " + line.replaceFirst(" *=.*", "")));
    Diagnostic.CODES.forEach(code -> facts.add("warning " + code));
    Builtin.names().forEach(function -> facts.add("function " + function));
    Pins.keep("format", facts);
  }

  private static List<String> games(String label, Object scenario, int count, Object... flags)
      throws IOException {
    String lines =
        Run.of(
                Stream.concat(
                        Stream.of(
                            "roll",
                            scenario,
                            "--seed",
                            "pin",
                            "--count",
                            count,
                            "--format",
                            "json"),
                        Stream.of(flags))
                    .toArray())
            .ok();
    return Pins.values(label, lines.lines().collect(Collectors.joining(",", "[", "]")));
  }

  private static String text(Path file) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      return new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
    }
  }

  /** Each was saved by a Muster that misread its files in silence. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "seeming",
        "half-an-import",
        "distances",
        "headings",
        "emptied",
        "damaged",
        "platoon",
        "twins",
        "painted",
        "cargo-blank",
        "cargo-negative",
        "rosters",
        "armies",
        "secret-size",
        "secret-ruling",
        "price",
        "nested",
        "near",
        "word"
      })
  void aGameRolledWithFaultsOpensAsItWasSaved(String name) throws IOException {
    Path saved = Path.of("generator/src/test/resources/saved-with-faults", name + ".json");
    RolledGame game = Muster.open(saved).roll();
    List<String> stored =
        Pins.values(name, Files.readString(saved)).stream()
            .filter(fact -> fact.matches(".*/(values|options)/.*"))
            .toList();
    assertThat(Pins.values(name, game.json())).containsAll(stored);
    Path again = Files.write(temp.resolve("game.json"), game.print().files().get("game.json"));
    assertThat(Muster.open(again).roll().json()).isEqualTo(game.json());
  }
}
