package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.HostFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** An outside validator and the reader agree on what is a scenario. */
class SchemaTest {
  private static final com.networknt.schema.Schema SCENARIO = validator(Scenario.class);

  private static com.networknt.schema.Schema validator(Class<? extends Record> type) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
        .getSchema(Schema.json(type), InputFormat.JSON);
  }

  static List<Path> bundled() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("scenarios"))) {
      return files.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void everyBundledScenarioIsValid(Path file) throws IOException {
    // The validator's own YAML reader doesn't follow aliases, as an editor's does.
    Object data = new Yaml().load(Files.readString(file));
    assertThat(SCENARIO.validate(new ObjectMapper().writeValueAsString(data), InputFormat.JSON))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sides: {red: , blue: Blue}",
        "rules: One line",
        "rules: [{map: yes, score: true, tables: a}, words]",
        "forces: {a: [mtb, {unit: mtb, count: D3}], b: mtb}",
        "generate: {a: [1, 2], b: {place: bay, each: {c: D6}}}",
        "map: {width: 6ft, depth: 48, entry_points: 20, note: }"
      })
  void bothAcceptTheShortForms(String keys) {
    assertThat(SCENARIO.validate("title: T\n" + keys, InputFormat.YAML)).isEmpty();
    assertThat(Reading.of("title: T\n" + keys).diagnostics()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "about: No title",
        "title: [a]",
        "title: T\ntabels: {}",
        "title: T\nsides: [a, b]",
        "title: T\noptions: {a: {min: 1}}",
        "title: T\nrules: [{map: perhaps}]",
        "title: T\nsheets: {a: {heading: b}}",
        "title: T\nsheets: {a: {columns: two}}",
        "title: T\nforces: {a: [{unit: b, cuont: 2}]}",
        "title: T\nmap: {width: 1, depth: 1, zones: {a: {style: lava}}}"
      })
  void bothRefuse(String text) {
    assertThat(SCENARIO.validate(text, InputFormat.YAML)).isNotEmpty();
    assertThat(Reading.of(text).only().isError()).isTrue();
  }

  @Test
  void aHostsFileMayHaveOptionsAtTheTop() {
    var host = validator(HostFile.class);
    assertThat(
            host.validate("infantry: 65\nunits: {mtb: 40}\nforces: {a: [mtb]}", InputFormat.YAML))
        .isEmpty();
    assertThat(host.validate("ownd: {mtb: 2}", InputFormat.YAML)).isNotEmpty();
  }

  @Test
  void everyKeyIsDescribed() {
    assertThat(Schema.json(Scenario.class) + Schema.json(HostFile.class))
        .contains("The scenario's name, on every sheet.")
        .doesNotContain("\"description\": \"\"");
  }
}
