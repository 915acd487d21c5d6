package muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiConsumer;

/**
 * Facts about a release, one to a line in a file. Each must stay true; new ones may join them. With
 * {@code -Dpins=add} the new ones are recorded.
 */
final class Pins {
  static final Path FIXTURES = Path.of("generator/src/test/resources/format1");

  private static final boolean ADDING = "add".equals(System.getProperty("pins"));

  private Pins() {}

  static void keep(String name, Collection<String> facts) throws IOException {
    Path file = FIXTURES.resolve("pins/" + name + ".txt");
    assertThat(facts).isNotEmpty();
    if (Files.exists(file) || !ADDING) {
      List<String> pinned = Files.readAllLines(file);
      Set<String> now = Set.copyOf(facts);

      assertThat(pinned.stream().filter(fact -> !now.contains(fact)))
          .as("facts of %s that no longer hold; see docs/promises.md", file)
          .isEmpty();
    }
    if (ADDING) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, String.join("\n", new TreeSet<>(facts)) + "\n");
    }
  }

  /** A fact for each field of some JSON: a digest of all that it holds, and where. */
  static List<String> values(String label, String json) throws IOException {
    Map<String, StringBuilder> fields = new TreeMap<>();
    leaves(
        json,
        (path, leaf) ->
            fields
                .computeIfAbsent(general(path), key -> new StringBuilder())
                .append(path)
                .append('=')
                .append(leaf)
                .append('\n'));
    return fields.entrySet().stream()
        .map(field -> label + " " + field.getKey() + " " + digest(field.getValue().toString()))
        .toList();
  }

  /** A fact for each field of some JSON: its type. */
  static List<String> shape(String label, String json) throws IOException {
    List<String> facts = new ArrayList<>();
    leaves(
        json,
        (path, leaf) ->
            facts.add(label + " " + general(path) + " " + leaf.substring(0, leaf.indexOf(':'))));
    return facts;
  }

  private static String general(String path) {
    return path.replaceAll("/\\d+(?=/|$)", "[]");
  }

  private static void leaves(String json, BiConsumer<String, String> each) throws IOException {
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          String type =
              token.isNumeric()
                  ? "number"
                  : token.isBoolean() ? "boolean" : token == JsonToken.VALUE_NULL ? "null" : "text";
          each.accept(
              parser.getParsingContext().pathAsPointer().toString(), type + ":" + parser.getText());
        }
      }
    }
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString().substring(0, 8);
  }
}
