package muster.scenario.read.yaml;

import muster.source.Diagnostic;
import muster.source.Hint;
import muster.source.Span;

/**
 * A fault that stops YAML from being parsed.
 *
 * @param inValue whether the parser could go on if its place were one plain word
 */
record SyntaxFault(Diagnostic diagnostic, boolean inValue) {
  SyntaxFault(Diagnostic diagnostic) {
    this(diagnostic, false);
  }

  SyntaxFault(Span span, String message, String hint) {
    this(Diagnostic.error(span, message, hint));
  }

  SyntaxFault(Span span, String message, Hint hint) {
    this(Diagnostic.error(span, message, hint));
  }

  /** Makes a faulty value one plain word, and says whether that changed anything. */
  boolean blankOut(char[] text) {
    boolean changed = false;
    for (int i = diagnostic.span().start(); inValue && i < diagnostic.span().end(); i++) {
      changed |= text[i] != 'x';
      text[i] = 'x';
    }
    return changed;
  }
}
