package muster.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.read.files.Folder;
import muster.source.Diagnostic;
import muster.source.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One slip gives one error, whose first fix gives back what the author meant. */
class SlipFixesTest {
  private static final String STARTER =
      new String(Starter.forBrowser("a.yaml").files().get("a.yaml"), StandardCharsets.UTF_8);

  private static List<Diagnostic> errors(String text) {
    Report report = new Report();
    report.attempt(() -> Opening.scenario(Folder.bundled().with("a.yaml", text), "a.yaml"));
    return report.diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  private static List<String> mended(String text, List<Diagnostic> errors) {
    return errors.stream()
        .flatMap(error -> error.fixes().stream())
        .map(
            fix ->
                text.substring(0, fix.span().start())
                    + fix.text()
                    + text.substring(fix.span().end()))
        .toList();
  }

  /** Each text that is refused has this first fix. Most of them must be refused. */
  private static void assertMended(Stream<String> slips, UnaryOperator<String> otherMistake) {
    List<String> texts = slips.map(otherMistake).toList();
    List<String> missed = new ArrayList<>();
    int refused = 0;
    for (String text : texts) {
      List<Diagnostic> errors = errors(text);
      refused += errors.isEmpty() ? 0 : 1;
      if (!errors.isEmpty() && mended(text, errors).indexOf(otherMistake.apply(STARTER)) != 0) {
        missed.add(
            text.lines().filter(line -> !STARTER.lines().toList().contains(line)).findFirst()
                + " "
                + errors);
      }
    }
    assertThat(missed)
        .withFailMessage(() -> missed.size() + " missed\n" + String.join("\n", missed))
        .isEmpty();
    assertThat(refused).isGreaterThan(texts.size() / 2);
  }

  /** The starter with each match replaced in turn. */
  private static Stream<String> each(String pattern, UnaryOperator<String> slip) {
    return Pattern.compile(pattern)
        .matcher(STARTER)
        .results()
        .map(
            found ->
                STARTER.substring(0, found.start())
                    + slip.apply(found.group())
                    + STARTER.substring(found.end()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " "})
  void aLostHyphenIsPutBack(String left) {
    assertMended(each("(?<=  )- ", hyphen -> left), text -> text);
  }

  @Test
  void anItemIsNeverMadeAComment() {
    String text = STARTER.replace("- guns", " gnus");
    assertThat(mended(text, errors(text))).noneMatch(fixed -> fixed.contains("# gnus"));
  }

  @Test
  void aLostCommaIsPutBack() {
    assertMended(each(",(?= \\w+: )(?=.*})", comma -> ""), text -> text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"move: 6\" range", "Attackers aim", "3 shells"})
  void twoValuesAreNeverFoldedIntoOne(String typed) {
    String text = STARTER.replace(typed.replaceFirst(" (\\w+)$", ", $1"), typed);
    assertThat(mended(text, errors(text))).containsExactly(STARTER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text |", "heading Weather", "range 36", "count D2", "min 3"})
  void aLostColonIsNotTakenForPartOfAValue(String typed) {
    String text = STARTER.replace(typed.replace(" ", ": "), typed);
    assertThat(mended(text, errors(text))).containsExactly(STARTER);
  }

  @Test
  void aMistypedKeyIsNotMovedIntoAText() {
    String text = STARTER.replace("heading: Shooting", "heading:Shooting");
    assertThat(mended(text, errors(text))).containsExactly(STARTER);
  }

  @Test
  void aSentenceWithAColonMayStillBeQuoted() {
    String text = STARTER.replace("bridge before dark.", "bridge today: or else.");
    assertThat(mended(text, errors(text)))
        .anyMatch(fixed -> fixed.contains("aim: \"Take the bridge today: or else.\""));
  }

  @ParameterizedTest
  @CsvSource({
    "20, 22, -2",
    "23, 28, -2",
    "23, 28, 2",
    "18, 22, -2",
    "26, 28, -2",
    "17, 28, -2",
    "41, 45, -2",
    "41, 45, 2",
    "42, 45, -2",
    "32, 33, -2",
    "52, 53, -2",
    "23, 28, -1",
    "23, 28, 1",
    "60, 62, 2"
  })
  void aBlockIsMovedWhole(int first, int last, int by) {
    List<String> lines = new ArrayList<>(STARTER.lines().toList());
    lines.subList(first - 1, last).replaceAll(line -> line.indent(by).stripTrailing());
    String text = String.join("\n", lines) + "\n";
    List<Diagnostic> errors = errors(text);
    assertThat(errors).hasSize(1);
    assertThat(mended(text, errors)).as("%s", errors).startsWith(STARTER);
  }

  @ParameterizedTest
  @CsvSource({"'hits: 5}}', 'hits: 5}'", "'${turns}', '${trns}'"})
  void aSlippedLineIsMarkedDespiteAnotherMistake(String right, String wrong) {
    assertMended(
        each("(?m)^ +(?=roll|rows|1-3|4-5)", indent -> indent.substring(1)),
        text -> text.replace(right, wrong));
  }

  @Test
  void anUnknownKeyIsTakenForOneThatSuitsItsLines() {
    String text = STARTER.replace("\ntables:", "\ntable:");
    assertThat(mended(text, errors(text))).containsExactly(STARTER);
    String map = STARTER + "table: {width: 6ft, depth: 4ft}\n";
    assertThat(mended(map, errors(map))).containsExactly(map.replace("\ntable:", "\nmap:"));
  }

  @ParameterizedTest
  @CsvSource({
    "default: 6, usual: 6",
    "default: 6, xyz: 6",
    "today: weather, today:weather",
    "today: weather, today weather"
  })
  void whatOnlyFollowsFromAnErrorIsLeftOut(String right, String wrong) {
    int line = (int) STARTER.substring(0, STARTER.indexOf(right) + 1).lines().count();
    assertThat(errors(STARTER.replace(right, wrong)))
        .extracting(error -> error.span().line())
        .containsExactly(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "D6|1-3 5 6|1-4 5 6;1-3 4-5 6",
        "D6|1-3 3-5 6|1-3 4-5 6;1-2 3-5 6",
        "D6|1-3 4-5|1-3 4+",
        "D6|3-4 5-6|1-4 5-6",
        "D6|1-3 4+ 6|1-3 4-5 6",
        "D6|1-2 5-6|1-4 5-6;1-2 3-6",
        "D66|11-16 22-66|11-21 22-66;11-16 21-66"
      })
  void aGapOrAnOverlapHasAFixForEachRowBesideIt(String dice, String rows, String fixed) {
    UnaryOperator<String> table =
        keys ->
            "title: T\ntables:\n  t:\n    roll: "
                + dice
                + "\n    rows:\n"
                + keys.replaceAll("(\\S+) ?", "      $1: x\n");
    List<String> texts = mended(table.apply(rows), errors(table.apply(rows)));
    assertThat(texts)
        .containsExactlyElementsOf(Stream.of(fixed.split(";")).map(table).toList())
        .allMatch(text -> errors(text).isEmpty());
  }
}
