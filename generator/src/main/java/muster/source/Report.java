package muster.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the problems of one run, so that all are shown together and each only once. */
public final class Report {
  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private int errors;

  public void error(Span span, String message, String hint) {
    add(Diagnostic.error(span, message, hint));
  }

  public void error(Span span, String message, Hint hint) {
    add(Diagnostic.error(span, message, hint));
  }

  public void warning(String code, Span span, String message, String hint) {
    add(Diagnostic.warning(code, span, message, hint));
  }

  public void warning(String code, Span span, String message, Hint hint) {
    add(Diagnostic.warning(code, span, message, hint));
  }

  public void add(Diagnostic diagnostic) {
    if (found.add(diagnostic) && diagnostic.isError()) {
      errors++;
    }
  }

  public void addAll(Collection<Diagnostic> diagnostics) {
    diagnostics.forEach(this::add);
  }

  /** Runs a step, and keeps its problems in place of throwing them. */
  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      addAll(e.diagnostics());
    }
  }

  public int errorCount() {
    return errors;
  }

  /** Whether so much has been found that looking for more to warn of helps nobody. */
  public boolean isFull() {
    return found.size() >= Limit.PROBLEMS.most();
  }

  /** Gives up at this place, if there are more errors already than anyone would read. */
  public void checkErrorCount(Span at) {
    Limit.PROBLEMS.check(errors, at, "Mend those above, and check again.");
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  /** Everything found, in the order of the files. */
  public List<Diagnostic> diagnostics() {
    return found.stream()
        .sorted(
            Comparator.comparing((Diagnostic d) -> d.span().file().name())
                .thenComparingInt(d -> d.span().start()))
        .toList();
  }

  /** Throws everything found, if any of it is an error. */
  public void stopOnErrors() {
    if (hasErrors()) {
      throw new InputException(diagnostics());
    }
  }
}
