package muster.plumbing.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlFile;
import muster.source.Decoding;
import muster.source.Report;
import org.junit.jupiter.api.Test;

class YamlTest {
  /** What YAML, or the reader's tidying and its hints, might take for something else. */
  private static final List<String> TRAPS =
      List.of(
          ("a¦b c¦1¦500¦ ¦\n¦\t¦:¦: ¦ #¦#1¦-¦- ¦---¦,¦(¦)¦[¦]¦{¦}¦'¦\"¦\\¦C:¦.png¦&¦*¦!¦|¦>¦?¦%¦@¦```¦<<"
                  + "¦~¦• ¦“¦”¦–¦é¦e\u0301¦\u0301¦\u212b¦ﬁ¦\u00a0¦\u00ad¦\u200d¦\u2028¦\ufeff¦\ufffd¦😀¦森")
              .split("¦"));

  private final Random random = new Random(1);

  @Test
  void whateverIsWrittenIsReadBackTheSame() {
    for (int round = 0; round < Integer.getInteger("muster.rounds", 3000); round++) {
      Yaml.Keyed file = keyed(3);
      assertThat(read(file.document())).as(file.document()).isEqualTo(file);
    }
  }

  @Test
  void aCharacterThatNoFileMayHoldBecomesASpace() {
    assertThat(read(Yaml.keyed().with("a", "1\0002\r3\ud8004\uffff5").document()))
        .isEqualTo(Yaml.keyed().with("a", "1 2 3 4 5"));
  }

  @Test
  void onlyWhatNeedsItIsQuotedOrBrokenOverLines() {
    String wide = "w".repeat(Yaml.WIDTH);
    Yaml.Keyed unit = Yaml.keyed().with("name", "Café").with("note", wide);
    assertThat(
            Yaml.keyed()
                .with("muster", 1)
                .with("unsaid", "")
                .with("tags", Yaml.words(List.of("6\" gun", "a: b")))
                .with("units", new Yaml.Items(List.of(unit)))
                .document())
        .isEqualTo(
            "muster: 1\n\ntags: [6\" gun, 'a: b']\n\nunits:\n  - name: Café\n    note: %s\n", wide);
  }

  private Yaml value(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(3)) {
      case 0 -> Yaml.of(text());
      case 1 ->
          new Yaml.Items(Stream.generate(() -> value(depth - 1)).limit(random.nextInt(4)).toList());
      default -> keyed(depth - 1);
    };
  }

  private Yaml.Keyed keyed(int depth) {
    Map<String, Yaml> values = new LinkedHashMap<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      values.put(text(), value(depth));
    }
    return new Yaml.Keyed(values);
  }

  private String text() {
    StringBuilder text = new StringBuilder(random.nextInt(60) == 0 ? "long ".repeat(220) : "");
    for (int left = random.nextInt(5); left > 0; left--) {
      int any = random.nextInt(random.nextBoolean() ? 0x3000 : Character.MAX_CODE_POINT);
      if (random.nextInt(8) == 0 && !Decoding.isUnprintable(any)) {
        text.appendCodePoint(any);
      } else {
        text.append(TRAPS.get(random.nextInt(TRAPS.size())));
      }
    }
    return text.toString();
  }

  private static Yaml read(String text) {
    Report report = new Report();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    Node root = YamlFile.read(Decoding.decode("a.yaml", bytes, report), report).orElse(null);
    assertThat(report.diagnostics()).as(text).isEmpty();
    return asValue(root);
  }

  private static Yaml asValue(Node node) {
    if (node instanceof Node.Pairs keyed) {
      Map<String, Yaml> values = new LinkedHashMap<>();
      keyed.pairs().forEach(pair -> values.put(pair.key().text(), asValue(pair.value())));
      return new Yaml.Keyed(values);
    }
    return node instanceof Node.Scalar scalar
        ? Yaml.of(scalar.text())
        : new Yaml.Items(node.parts().stream().map(YamlTest::asValue).toList());
  }
}
