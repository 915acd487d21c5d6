package muster.scenario.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.Muster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers and distances as hosts in other countries type them. */
class TypedAmountsTest {
  @TempDir Path home;

  private Muster scenario() throws IOException {
    String yaml =
        """
        title: Field
        options:
          width: {default: 72", min: 10", max: 200"}
          pace: {default: 1, min: 0.1, max: 2000}
          motto: Onward
        rules: ['${width} ${pace} ${motto}']
        """;
    return Muster.open(Files.writeString(home.resolve("field.yaml"), yaml).toString()).seed("a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "width|2.4m|240cm",
        "width|2,4 m|240cm",
        "width|2 Metres|200cm",
        "width|182,5cm|182.5cm",
        "width|900mm|900mm",
        "width|72,5|72.5in",
        "pace|0,5|0.5",
        "pace|0,125|0.125",
        "pace|1,25|1.25",
        "pace|1/2|0.5"
      })
  void eachIsTheSameGameAsItsPlainSpelling(String option, String typed, String plain)
      throws IOException {
    assertThat(scenario().set(option, typed).roll().code())
        .isEqualTo(scenario().set(option, plain).roll().code());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"width|6m", "width|m", "width|0m", "pace|2m", "pace|1,2,3"})
  void whatIsOutOfBoundsOrNoAmountIsRefused(String option, String typed) {
    assertThatThrownBy(() -> scenario().set(option, typed).roll())
        .hasMessageContaining("can't be " + typed);
  }

  @Test
  void textIsLeftAsTyped() throws IOException {
    assertThat(scenario().set("motto", "2,4m").roll().json()).contains("2,4m");
  }
}
