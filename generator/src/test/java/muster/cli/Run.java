package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(Stream.of(args).map(Object::toString).toList(), new Terminal(out, err, false));
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** Its standard output, once it is known to have succeeded. */
  public String ok() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** Its messages, once it is known to have failed with this status and no stack trace. */
  public String failed(int expected) {
    assertThat(status).as(err).isEqualTo(expected);
    assertThat(err).doesNotContain("Exception", "\tat ");
    return err;
  }
}
