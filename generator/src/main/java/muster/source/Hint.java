package muster.source;

import java.util.List;
import java.util.stream.Stream;

/** How to mend a problem: in words, and as the changes that the words offer. */
public record Hint(String words, List<Fix> fixes) {
  /** Words alone. */
  public static Hint of(String words) {
    return new Hint(words, List.of());
  }

  public boolean isEmpty() {
    return words.isEmpty();
  }

  /** This, ending with the message of another problem. */
  public Hint citing(Diagnostic other) {
    return then(other.message() + ".");
  }

  /** This with more words straight after it. */
  public Hint then(String more) {
    return then(of(more));
  }

  public Hint then(Hint more) {
    return new Hint(
        words + more.words, Stream.concat(fixes.stream(), more.fixes.stream()).distinct().toList());
  }
}
