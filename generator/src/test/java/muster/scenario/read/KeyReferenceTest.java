package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.HostFile;
import muster.scenario.read.KeyForm.Leaf;
import muster.source.Typing;
import org.junit.jupiter.api.Test;

/** Makes docs/keys.md from the model, and fails when the file differs. */
class KeyReferenceTest {
  /** Each kind of file, in the order of the page. */
  private static final List<Class<? extends Record>> FILES =
      List.of(Scenario.class, HostFile.class, Pack.class);

  private static final String OPENING =
      """
      # Keys

      <!-- Made from the model by KeyReferenceTest. Edit the @About notes, not this file. -->

      Every key of %s.

      - A key in **bold** is needed. Any other may be left out, or left empty.
      - Keys and names are read in any letter case, with spaces, hyphens or underscores between words.
      - Where a list is wanted, one value alone is a list of one.
      - A *short form* is a value or list written in place of the keys: `entry_points: 20` means `entry_points: {count: 20}`.

      | Takes | Meaning |
      |---|---|
      | text | Kept exactly as typed |
      | prose | Markdown, with `${…}` placeholders filled in |
      | expression | A number, a distance, dice, a name, or a sum or test made of them |
      | name | The name of something in the scenario |
      | score | A table row's scores, such as `3`, `4-6` or `10+`, or a word |
      | result | Prose, a number or a distance; named fields; or a list of results |
      | A → B | Keys of your own choosing, each an A, with a B for its value |
      """;

  private final List<Class<?>> order = new ArrayList<>();

  @Test
  void theReferenceIsCurrent() throws IOException {
    Path file = Path.of("docs/keys.md");
    String page = page();
    if (Boolean.getBoolean("muster.update")) {
      Files.writeString(file, page);
    }
    assertThat(Files.readString(file))
        .withFailMessage(
            "%s is stale. Run: mvn test -Dtest=KeyReferenceTest -Dmuster.update=true", file)
        .isEqualTo(page);
  }

  private String page() {
    FILES.forEach(type -> gather(new KeyForm.Keyed(type)));
    StringBuilder page =
        new StringBuilder(
            OPENING.formatted(
                FILES.stream()
                    .map(KeyReferenceTest::link)
                    .collect(Collectors.joining(", ", "each kind of file: ", ""))));
    for (Class<?> type : order) {
      Keys keys = Keys.of(type);
      page.append(FILES.contains(type) ? "\n## " : "\n### ").append(Typing.capital(noun(type)));
      page.append("\n\n").append(escaped(keys.about()));
      if (keys.shorthand() != null) {
        page.append(" Short form: `").append(keys.shorthand().key()).append("`.");
      }
      page.append("\n\n| Key | Takes | Meaning |\n|---|---|---|\n");
      for (Keys.Field field : keys.fields()) {
        String key = (field.isNeeded() ? "**`%s`**" : "`%s`").formatted(field.key());
        page.append(
            "| %s | %s | %s |\n".formatted(key, takes(field.form()), escaped(field.about())));
      }
    }
    return page.toString();
  }

  private void gather(KeyForm form) {
    if (form instanceof KeyForm.ListOf list) {
      gather(list.item());
    } else if (form instanceof KeyForm.MapOf map) {
      gather(map.value());
    } else if (form instanceof KeyForm.Keyed keyed && !order.contains(keyed.type())) {
      order.add(keyed.type());
      keyed.keys().fields().forEach(field -> gather(field.form()));
    }
  }

  private static String takes(KeyForm form) {
    if (form instanceof KeyForm.ListOf list) {
      return "list of " + takes(list.item());
    }
    if (form instanceof KeyForm.MapOf map) {
      return takes(map.key()) + " → " + takes(map.value());
    }
    if (form instanceof KeyForm.Keyed keyed) {
      return link(keyed.type());
    }
    if (form instanceof KeyForm.Either either) {
      return takes(either.plain()) + ", or " + takes(either.keyed());
    }
    if (form instanceof KeyForm.Choice choice) {
      return choice.words().stream()
          .collect(Collectors.joining("`, `", "`", choice.open() ? "`, or expression" : "`"));
    }
    return switch ((Leaf) form) {
      case TEXT, WRITTEN -> "text";
      case NAME -> "name";
      case ROW_KEY -> "score";
      case EXPRESSION -> "expression";
      case PROSE -> "prose";
      case WHOLE -> "whole number";
      case FLAG -> "yes or no";
      case DATUM -> "result";
    };
  }

  private static String link(Class<?> type) {
    return "[" + noun(type) + "](#" + noun(type).replace(' ', '-') + ")";
  }

  private static String noun(Class<?> type) {
    return Keys.of(type).noun();
  }

  private static String escaped(String about) {
    return about.replaceAll("[|*<\\[$]|_(?=_)|(?<=_)_", "\\\\$0");
  }
}
