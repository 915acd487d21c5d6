package muster.publish.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.Muster;
import muster.ScenarioPack;
import muster.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What players can see is the same whatever the secrets are, and has none of their words. */
class PublicFilesTest {
  /**
   * Nothing public is rolled. The secrets add sheets and pages, and take parts from public sheets.
   */
  private static final String AMBUSH =
      """
      title: Ambush
      options: {turns: 6}
      sides: {red: Red, blue: Blue}
      units: {cart: {tracks: {hits: 2}}}
      forces: {carts: [cart], column: {side: blue, units: [cart]}}
      generate:
        trap: {value: D2 = 1, for: red}
        spies: {value: D3, for: umpire}
      victory: {scores: [{side: blue, each: Cart saved, points: 1}]}
      sheets:
        trap:
          for: red
          when: trap
          sections: [{text: Marzipan waits., turns: turns, score: yes, records: carts}]
        spies:
          for: umpire
          sections: [{when: spies > 1, rows: 100 * spies, columns: {Name: Marzipan}, turns: 4}]
      """;

  @TempDir Path home;

  @Test
  void nothingPublicVariesWithASecret() throws IOException {
    Files.writeString(home.resolve("ambush.yaml"), AMBUSH);
    Set<Map<String, String>> seen = new HashSet<>();
    Set<Integer> lengths = new HashSet<>();
    for (int seed = 0; seed < 6; seed++) {
      Path pack =
          Files.writeString(
              home.resolve("pack.yaml"),
              "title: P\nscenarios: [{scenario: ambush, seed: s" + seed + "}]");
      Path out =
          Packs.publish(
              pack,
              home.resolve("out" + seed),
              ScenarioPack.Extra.SITE,
              ScenarioPack.Extra.BOOKLET);
      String code = Muster.open(home.resolve("ambush.yaml")).seed("s" + seed).roll().code();
      Map<String, String> open = new TreeMap<>();
      for (Map.Entry<String, String> file : Packs.files(out).entrySet()) {
        String name = file.getKey();
        boolean readable = name.matches("players.*|site/(?!secret/).*") && !name.endsWith(".png");
        open.put(
            name,
            !readable
                ? ""
                : (name.endsWith(".pdf")
                        ? String.join("\f", Packs.pages(out.resolve(name)))
                        : file.getValue())
                    .replace(code, "CODE"));
      }
      assertThat(open.values()).noneMatch(text -> text.contains("Marzipan"));
      assertThat(out.resolve("site/secret/ambush/ambush.yaml")).hasContent(AMBUSH);
      seen.add(open);
      lengths.add(Packs.pages(out.resolve("insert.pdf")).size());
    }
    assertThat(lengths).hasSizeGreaterThan(1);
    assertThat(seen).hasSize(1);
  }

  @Test
  void aSourceWhoseSecretsAreBareDiceStaysPublic() throws IOException {
    String yaml = "title: Dice\ngenerate: {turn: {value: 2D6, for: umpire}}\n";
    Files.writeString(home.resolve("dice.yaml"), yaml);
    Path pack =
        Files.writeString(
            home.resolve("pack.yaml"), "title: P\nscenarios: [{scenario: dice, seed: s}]");
    assertThat(
            Packs.publish(pack, home.resolve("out"), ScenarioPack.Extra.SITE)
                .resolve("site/files/dice/dice.yaml"))
        .hasContent(yaml);
  }

  @Test
  void aGameWithSecretsAndNoSeedGetsOneThatIsKept() throws IOException {
    List<String> codes = new ArrayList<>();
    for (String club : List.of("ours", "ours", "theirs")) {
      Path folder = Files.createDirectories(home.resolve(club));
      Files.writeString(folder.resolve("ambush.yaml"), AMBUSH);
      Path pack = Files.writeString(folder.resolve("pack.yaml"), "title: P\nscenarios: [ambush]");
      assertThat(Muster.check(pack.toString())).isEmpty();
      assertThat(Files.exists(folder.resolve("pack.seed"))).isEqualTo(codes.size() == 1);
      Path out = Packs.publish(pack, home.resolve("out" + codes.size()));
      codes.add(HexFormat.of().formatHex(Files.readAllBytes(out.resolve("pack.pdf"))));
    }
    assertThat(codes.get(0).equals(codes.get(1))).as("a later build").isTrue();
    assertThat(codes.get(0).equals(codes.get(2))).as("the same lines elsewhere").isFalse();
  }

  @Test
  void aSeedThatIsATitleWarnsWithOneToPaste() throws IOException {
    String item = "  - {scenario: ambush, seed: Ambush}";
    Files.writeString(home.resolve("ambush.yaml"), AMBUSH);
    Path pack = Files.writeString(home.resolve("pack.yaml"), "title: P\nscenarios:\n" + item);
    List<Diagnostic> problems = Muster.check(pack.toString());
    assertThat(problems).extracting(Diagnostic::code).containsExactly("seed");
    String fix =
        problems
            .get(0)
            .hint()
            .lines()
            .filter(line -> line.startsWith("  "))
            .map(line -> line.substring(2))
            .collect(Collectors.joining("\n"));
    assertThat(Muster.check(Files.writeString(pack, "title: P\nscenarios:\n" + fix).toString()))
        .as(fix)
        .isEmpty();
  }
}
