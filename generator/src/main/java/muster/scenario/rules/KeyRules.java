package muster.scenario.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The few kinds of rule by which the keys at one place go together. */
record KeyRules(Span span, Report report) {

  void between(@Nullable Integer number, int least, int most, String key) {
    boolean fits = number == null || (number >= least && number <= most);
    require(fits, key + " can't be " + number, "Give from " + least + " to " + most + ".");
  }

  void exactlyOne(String keys, @Nullable Object... values) {
    String hint = given(values) == 0 ? "Add one of them." : "Keep one of them.";
    require(given(values) == 1, "this needs just one of " + keys, hint);
  }

  void require(boolean holds, String message, String hint) {
    if (!holds) {
      report.error(span, message, hint);
    }
  }

  static int given(@Nullable Object... values) {
    return (int)
        Stream.of(values)
            .filter(value -> value != null && !List.of().equals(value) && !Map.of().equals(value))
            .count();
  }
}
