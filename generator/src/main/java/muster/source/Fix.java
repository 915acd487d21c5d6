package muster.source;

import muster.plumbing.Json;

/**
 * A change that may mend a problem: a stretch of a file, and what to type in its place.
 *
 * @param retypesLine whether its hint shows the whole line as it should be, and not just a name
 */
public record Fix(Span span, String text, boolean retypesLine) {
  /** {@code old} lets an editor see that the stretch is still as it was. */
  Json json() {
    return Diagnostic.place(span).with("old", span.text()).with("text", text);
  }
}
