package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.Games;
import muster.cli.Run;
import muster.scenario.read.files.Folder;
import muster.service.Opening;
import muster.source.Diagnostic;
import muster.source.InputException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A line that is moved is the one that is marked, and its fix gives back a sound file. */
@Tag("slow")
class SlippedLinesTest {
  @TempDir static Path temp;

  static Stream<String> scenarios() throws IOException {
    Run.of("new", temp.resolve("starter")).ok();
    return Stream.of(
        Files.readString(temp.resolve("starter.yaml")),
        Files.readString(Path.of("scenarios/naval-strike.yaml")));
  }

  private static List<Diagnostic> errors(List<String> lines) {
    try {
      Opening.scenario(Folder.bundled().with("slip.yaml", String.join("\n", lines)), "slip.yaml");
      return List.of();
    } catch (InputException e) {
      return e.diagnostics().stream().filter(Diagnostic::isError).toList();
    }
  }

  private static List<String> with(List<String> lines, int number, String line) {
    List<String> changed = new ArrayList<>(lines);
    changed.set(number - 1, line);
    return changed;
  }

  /** Whether an error marks this line, with a fix that mends the file. */
  private static boolean isMended(List<String> lines, int number, List<Diagnostic> errors) {
    return errors.stream()
        .filter(error -> error.span().line() == number)
        .flatMap(error -> error.hint().lines().filter(line -> line.startsWith("  ")).limit(1))
        .anyMatch(fix -> errors(with(lines, number, fix.substring(2))).isEmpty());
  }

  @ParameterizedTest(name = "scenario {index}")
  @MethodSource("scenarios")
  void everyShiftedLineIsMarked(String scenario) {
    List<String> lines = scenario.lines().toList();
    List<String> missed = Collections.synchronizedList(new ArrayList<>());
    long refused =
        IntStream.rangeClosed(1, lines.size())
            .parallel()
            .mapToLong(
                number ->
                    IntStream.of(-2, -1, 1, 2)
                        .filter(shift -> isRefused(lines, number, shift, missed))
                        .count())
            .sum();
    assertThat(missed)
        .withFailMessage(() -> missed.size() + " missed\n" + String.join("\n", missed))
        .isEmpty();
    assertThat(refused).isGreaterThan(lines.size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7|\t4-6: Rain",
        "7|  \t4-6: Rain",
        "6|\t1-3: Sun",
        "10|Victory Conditions",
        "8|Rules of play"
      })
  void whatIsPastedFromAWordProcessorHasAFixThatWorks(String pasted) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "title: T",
                "tables:",
                "  sky:",
                "    roll: D6",
                "    rows:",
                "      1-3: Sun",
                "      4-6: Rain",
                "rules:",
                "  - tables: sky",
                "  - Then fire."));

    int number = Integer.parseInt(pasted.substring(0, pasted.indexOf('|')));
    String line = pasted.substring(pasted.indexOf('|') + 1);
    if (line.contains("\t")) {
      lines.set(number - 1, line);
    } else {
      lines.add(number - 1, line);
    }
    assertThat(isMended(lines, number, errors(lines))).as("%s", errors(lines)).isTrue();
  }

  @Test
  void aSlipInAHostsFileIsMarkedToo() {
    byte[] host =
        "units:\n   boat:\n    points: 3\n  tug:\n    points: 4\n".getBytes(StandardCharsets.UTF_8);
    assertThatThrownBy(() -> Games.scenario("").with("host.yaml", host))
        .hasMessageContainingAll("host.yaml:2:4", "indented too far");
  }

  private static boolean isRefused(List<String> lines, int number, int shift, List<String> missed) {
    String words = lines.get(number - 1).stripLeading();
    int indent = lines.get(number - 1).length() - words.length() + shift;
    List<String> slipped = with(lines, number, " ".repeat(Math.max(0, indent)) + words);
    List<Diagnostic> errors = indent < 0 || words.isEmpty() ? List.of() : errors(slipped);
    if (!errors.isEmpty() && !isMended(slipped, number, errors)) {
      missed.add("line " + number + " by " + shift + ": " + errors.get(0));
    }
    return !errors.isEmpty();
  }
}
