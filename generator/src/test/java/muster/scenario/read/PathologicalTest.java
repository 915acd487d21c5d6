package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import muster.source.Diagnostic;
import muster.source.Limit;
import org.junit.jupiter.api.Test;

/** Files made to be large, deep or garbled end in a scenario or a message, and in nothing else. */
class PathologicalTest {
  private static void assertRefused(String text, Limit limit) {
    assertThat(Reading.of(text).diagnostics())
        .anyMatch(d -> d.isError() && d.message().contains(limit.past()));
  }

  @Test
  void aliasesOfAliasesAreCountedExpanded() {
    StringBuilder text = new StringBuilder("title: T\nlists:\n  a0: &a0 [x]\n");
    for (int i = 1; i < 20; i++) {
      text.append("  a%d: &a%d [*a%d, *a%d, *a%d]\n".formatted(i, i, i - 1, i - 1, i - 1));
    }
    assertRefused(text.toString(), Limit.NODES);
  }

  @Test
  void nestingIsCountedThroughAliases() {
    assertRefused("title: " + "[".repeat(100_000), Limit.NESTING);
    String deep = "[".repeat(30) + "%s" + "]".repeat(30);
    assertRefused(
        "lists:\n  a: &a " + deep.formatted("x") + "\n  b: " + deep.formatted("*a"), Limit.NESTING);
  }

  @Test
  void manyHonestAliasesAreFine() {
    String text = "title: T\nrules:\n  - &a {text: x}\n" + "  - *a\n".repeat(500);
    assertThat(Reading.of(text).clean().rules()).hasSize(501);
  }

  @Test
  void longTextsAndFloodsOfErrorsAreCutShort() {
    assertRefused("title: " + "word ".repeat(Limit.TEXT.most() / 4), Limit.TEXT);
    assertRefused(
        "title: T\nrules: " + "${a}".repeat(Limit.PLACEHOLDERS.most() + 1), Limit.PLACEHOLDERS);
    assertRefused("title: T\n" + "what: 1\n".repeat(5_000), Limit.PROBLEMS);
    assertRefused("title: T\nsides: {" + "a: b, c, ".repeat(5_000) + "}", Limit.PROBLEMS);
  }

  @Test
  void aFloodOfWarningsIsNoError() {
    Reading reading = Reading.of("title: T\nrules:\n" + "  - “Hold fast”\n".repeat(500));
    assertThat(reading.diagnostics()).isNotEmpty().noneMatch(Diagnostic::isError);
    assertThat(reading.scenario().rules()).hasSize(500);
  }

  @Test
  void aGarbledFileNeverCrashesOrFailsInSilence() {
    Random random = new Random(8);
    for (int round = 0; round < Integer.getInteger("muster.rounds", 1_500); round++) {
      String text = garbled(SavedFormsTest.CLEAN, random);
      Reading reading = Reading.of(text);
      boolean whole =
          reading
              .loaded()
              .filter(
                  all -> all.unreadable().isEmpty() && !all.scenario().title().equals("Untitled"))
              .isPresent();
      assertThat(whole || reading.diagnostics().stream().anyMatch(Diagnostic::isError))
          .as(text)
          .isTrue();
      for (Diagnostic diagnostic : reading.diagnostics()) {
        assertThat(diagnostic.toString())
            .as(text)
            .startsWith("s.yaml")
            .doesNotContain("scalar", "token", "mapping");
        assertThat(diagnostic.hint()).as(text).isNotBlank();
      }
    }
  }

  static String garbled(String clean, Random random) {
    String[] scraps =
        "\n~\n  ~ ~\t~: ~:~- ~? ~,~;~[~]~{~}~(~\"~'~\\~#~ #1~&a ~*a~!~|~>~<<: ~${~---\n~%~“~– ~😀~1,000"
            .split("~", -1);
    StringBuilder text = new StringBuilder(clean);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int end =
          at + (random.nextInt(3) == 0 ? random.nextInt(random.nextInt(20) == 0 ? 400 : 12) : 0);
      text.replace(at, end, scraps[random.nextInt(scraps.length)]);
    }
    return text.toString();
  }
}
