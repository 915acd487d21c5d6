package muster.scenario.read.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

class YamlEditTest {
  private static List<String> path(String steps) {
    return List.of(steps.split("/"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a: {b: 1}  # why     | a/b   | a: {b: NEW}  # why",
        "a: {b: '1', c: 2}    | a/b   | a: {b: NEW, c: 2}",
        "a: {b: 1,}           | a/c/d | a: {b: 1, c: {d: NEW},}",
        "a: {}                | a/c   | a: {c: NEW}",
        "a: {}                | a/c/- | a: {c: [NEW]}",
        "a:¶  c:¶b: 1          | a/c/- | a:¶  c:¶    - NEW¶b: 1",
        "a:  # none¶b: 1      | a/c   | a:  # none¶  c: NEW¶b: 1",
        "a:¶    b: 1 # x¶¶# y¶c: 2 | a/d/e | a:¶    b: 1 # x¶    d:¶      e: NEW¶¶# y¶c: 2",
        "a:¶- b: 1¶- c        | a/0/d | a:¶- b: 1¶  d: NEW¶- c",
        "a: &s [1]¶b: {c: *s} | b/c   | a: &s [1]¶b: {c: NEW}",
        "a: &s [1]¶b: {c: *s} | b/d   | a: &s [1]¶b: {c: *s, d: NEW}",
        "a: &s {c: 1}¶b: {<<: *s} | b/c | a: &s {c: 1}¶b: {<<: *s, c: NEW}",
        "Big Hill: {At: 1}    | big_hill/at | Big Hill: {At: NEW}"
      })
  void settingTouchesNothingElse(String before, String steps, String after) {
    assertThat(new YamlEdit(before.replace('¶', '\n')).set(path(steps), "NEW").text())
        .isEqualTo(after.replace('¶', '\n'));
  }

  @Test
  void commentsAmongPointsOutlastTheirNeighbours() {
    YamlEdit edit =
        new YamlEdit("line: [\n  [1, 2], # the ford\n  [3, 4], # the mill\n  [5, 6]]\n");
    assertThat(edit.remove(path("line/1")).insert(path("line"), 2, "[7, 8]").text())
        .isEqualTo("line: [\n  [1, 2], # the ford\n  # the mill\n  [5, 6], [7, 8]]\n");
  }

  @Test
  void whatAnAliasBorrowsIsNotChangedThroughIt() {
    assertThatThrownBy(() -> new YamlEdit("a: &s [1, 2]\nb: *s").set(path("b/0"), "3"))
        .hasMessageContaining("can't change");
  }

  /** SnakeYAML writes a random tree, and reads back what the same change makes of it. */
  @Test
  void anyChangeToAnyLayoutReadsBackAsThatChange() {
    Random random = new Random(29);
    for (int round = 0; round < 600; round++) {
      Map<String, Object> tree = keyed(random, 3);
      DumperOptions layout = new DumperOptions();
      layout.setDefaultFlowStyle(DumperOptions.FlowStyle.values()[round % 3]);
      layout.setIndent(2 + random.nextInt(3));
      layout.setWidth(20 + random.nextInt(60));
      String text = new Yaml(layout).dump(tree);
      YamlEdit changed = changed(new YamlEdit(text), tree, new ArrayList<>(), random);
      assertThat(new Yaml().<Object>load(changed.text()))
          .as("%s%nbecame%n%s", text, changed.text())
          .isEqualTo(tree);
    }
  }

  @SuppressWarnings("unchecked")
  private static YamlEdit changed(YamlEdit edit, Object node, List<String> path, Random random) {
    List<Object> list = node instanceof List ? (List<Object>) node : null;
    Map<String, Object> map = list == null ? (Map<String, Object>) node : null;
    int at = random.nextInt(list == null ? map.size() : list.size());
    String step = list == null ? "k" + at : "" + at;
    Object child = list == null ? map.get(step) : list.get(at);
    int what = random.nextInt(3);
    if (what == 0 && child instanceof String) {
      if (list != null) {
        int place = random.nextInt(list.size() + 1);
        list.add(place, "new");
        return edit.insert(path, place, "new");
      }
      map.put("more", Map.of("deep", "new"));
      path.addAll(List.of("more", "deep"));
      return edit.set(path, "new");
    }
    path.add(step);
    if (!(child instanceof String) && random.nextInt(4) > 0) {
      return changed(edit, child, path, random);
    } else if (what == 1 && child instanceof String) {
      if (list == null) {
        map.put(step, "new");
      } else {
        list.set(at, "new");
      }
      return edit.set(path, "new");
    }
    if (list == null) {
      map.remove(step);
    } else {
      list.remove(at);
    }
    return edit.remove(path);
  }

  private static Map<String, Object> keyed(Random random, int depth) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 2 + random.nextInt(2); map.size() < i; ) {
      map.put("k" + map.size(), any(random, depth - 1));
    }
    return map;
  }

  private static Object any(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(3)) {
      case 0 -> List.of("word", "6\"", "a, b", "no # comment", "two words").get(random.nextInt(5));
      case 1 -> keyed(random, depth);
      default -> new ArrayList<>(keyed(random, depth).values());
    };
  }
}
