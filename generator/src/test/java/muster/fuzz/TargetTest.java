package muster.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TargetTest {
  /** A fuzzer that starts from refused samples never gets far. */
  @ParameterizedTest
  @EnumSource(Target.class)
  void everySampleIsAccepted(Target target) throws IOException {
    assertThat(target.samples())
        .isNotEmpty()
        .allMatch(sample -> target.accepts(sample.getBytes(StandardCharsets.UTF_8)));
  }
}
