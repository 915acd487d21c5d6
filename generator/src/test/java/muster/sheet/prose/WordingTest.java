package muster.sheet.prose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.Labels;
import muster.sheet.Kits;
import muster.source.InputException;
import muster.source.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  private static final Scenario SCENARIO =
      Kits.checked("{title: T, sides: {british: Royal Navy}, rulings: {one: A, two_words: B}}")
          .scenario();

  private static Prose.Filled filled(String typed, Value... values) {
    List<String> words = List.of(typed.split("@", -1));
    return new Prose.Filled(words, List.of(values), new SourceFile("t.yaml", typed).whole());
  }

  private static Wording wording() {
    return new Wording(
        SCENARIO,
        List.copyOf(SCENARIO.rulings().keySet()),
        new Distances(Measure.CENTIMETRES, Fraction.ONE),
        new Labels(Map.of()),
        false);
  }

  /** Each @ is a slot. */
  private static String inline(String typed, Value... values) {
    return wording().inline(filled(typed, values)).xml().replace('\u00a0', ' ');
  }

  private static String blocks(String typed, Value... values) {
    return wording().blocks(filled(typed, values), "body").xml().replace(" style=\"body\"", "");
  }

  @Test
  void aPlainValueIsNeverMarkdownMarkupOrADistance() {
    assertThat(inline("**@**", Value.of("<b>& *6\"* [ ] ___ [^one]")))
        .isEqualTo("<b>&lt;b&gt;&amp; *6&quot;* [ ] ___ [^one]</b>");
  }

  @Test
  void proseInASlotIsSetAsProse() {
    assertThat(inline("Then @.", filled("*run* 6\"").text())).isEqualTo("Then <i>run</i> 15 cm.");
    assertThat(blocks("@", filled("- a\n- b").text()))
        .isEqualTo("<list><item><p>a</p></item><item><p>b</p></item></list>");
  }

  @Test
  void aNumberInASlotTakesTheUnitAfterIt() {
    assertThat(inline("@\" or **@** inches", Value.of(6), Value.of(12)))
        .isEqualTo("15 cm or <b>30 cm</b>");
    Value three = new Value.Distance(Fraction.of(3), Measure.INCHES);
    assertThat(inline("3D6+@, 2 × @", three, three)).isEqualTo("(3D6+3) × 2.5 cm, 2 × 7.6 cm");
  }

  @Test
  void aNumberInASlotStartsNoList() {
    assertThat(blocks("@. Go", Value.of(3))).isEqualTo("<p>3. Go</p>");
  }

  @Test
  void aCodeSpanIsLeftAsTyped() {
    assertThat(inline("`4\" gun [ ] ___ 1-3`")).isEqualTo("4&quot; gun [ ] ___ 1-3");
  }

  @Test
  void setsBoxesBlanksAndDaggers() {
    assertThat(inline("[x][x][ ] [ ] a ___ b [^Two words]"))
        .isEqualTo(
            "<boxes count=\"4\" crossed=\"2\"/> a <blank size=\"short\"/> b<sup ruling=\"2\">†2</sup>");
    assertThat(inline("[ ][x]"))
        .isEqualTo("<boxes count=\"1\" crossed=\"0\"/><boxes count=\"1\" crossed=\"1\"/>");
    assertThat(inline("@ @", new Value.Boxes(25, 7), Value.BLANK))
        .isEqualTo("<boxes count=\"25\" crossed=\"7\"/> <blank size=\"short\"/>");
  }

  @Test
  void emphasisClosesBeforeADagger() {
    assertThat(inline("**Ours.**[^one]")).isEqualTo("<b>Ours.</b><sup ruling=\"1\">†1</sup>");
  }

  @Test
  void aBoxSitsNearerToItsOwnWords() {
    assertThat(wording().inline(filled("[ ] won [ ] lost")).plain())
        .matches("☐\\hwon\\h{5}☐\\hlost");
    assertThat(wording().inline(filled("Crew [ ] Mines [x]")).plain())
        .matches("Crew\\h☐\\h{3}Mines\\h☒");
  }

  @Test
  void aSidesKeyPrintsAsItsName() {
    assertThat(inline("@", Value.of("british"))).isEqualTo("Royal Navy");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div>raw</div>",
        "[Optional]: rule",
        "D6*10 or D6*20",
        "[Note](below)",
        "&#64978;0&#64979;",
        "a < b > c & d"
      })
  void dropsNothingThatMarkdownWouldSwallow(String typed) {
    assertThat(wording().blocks(filled(typed), "body").plain()).isEqualTo(typed);
  }

  @Test
  void setsHeadingsTablesAndNumberedLists() {
    assertThat(blocks("## Night\n3. a\n\n| A | B |\n|---|--:|\n| 1 | 2 |"))
        .isEqualTo(
            "<section title=\"Night\"><list kind=\"number\" start=\"3\"><item><p>a</p></item></list>"
                + "<table><head><cell>A</cell><cell align=\"right\">B</cell></head>"
                + "<row><cell>1</cell><cell align=\"right\">2</cell></row></table></section>");
  }

  @Test
  void refusesWhatItCannotPrint() {
    assertThatThrownBy(() -> blocks("![bay](bay.png)")).hasMessageContaining("can't stand here");
    assertThatThrownBy(() -> blocks("| A |\n|---|\n| 1 | 2 |")).hasMessageContaining("more cells");
    assertThatThrownBy(() -> blocks("> ".repeat(500) + "x"))
        .hasMessageContaining("levels of Markdown");
    assertThatThrownBy(() -> blocks("See [^onw]"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.yaml:1:5", "Did you mean one?");
  }

  @Test
  void labelsAreOverriddenOrRefused() {
    assertThat(new Labels(Map.of(Name.of("Code"), "Partie {code}")).get("code", "code", "$1"))
        .isEqualTo("Partie $1");
    assertThatThrownBy(() -> new Labels(Map.of(Name.of("chanse"), "x")))
        .hasMessageContaining("Did you mean chance?");
    assertThatThrownBy(() -> new Labels(Map.of(Name.of("code"), "{seed}")))
        .hasMessageContaining("nothing to put for {seed}");
  }
}
