package muster.scenario.read.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.plumbing.Quoting;
import muster.scenario.read.yaml.Node.Faulty;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Decoding;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;

/** Values that are good YAML but don't say what their author meant, so that words would be lost. */
record Misreads(SourceFile file, Report report) {
  private static final String BULLETS = "–—•·▪●‣−";
  private static final Pattern FOLDED_BULLET = Pattern.compile("\n[ \t]*+([-–—•]) ");
  private static final Pattern WINDOWS_PATH =
      Pattern.compile(
          "(?:[A-Za-z]:|[^\\\\]++(?=.*\\.[A-Za-z]{3,4}$))\\\\(?![\\\\\"]|u\\p{XDigit}{4}).+");

  /** Whether a word processor's bullet stands at this offset. */
  static boolean isBullet(String text, int at) {
    return at + 1 < text.length()
        && BULLETS.indexOf(text.charAt(at)) >= 0
        && Character.isWhitespace(text.charAt(at + 1));
  }

  static Diagnostic bullet(Span mark) {

    Span spaced = mark.file().span(mark.start(), mark.end() + 1);
    return Diagnostic.error(
        mark,
        "this " + mark.text() + " isn't the plain hyphen that starts an item of a list",
        Fixes.showing("Type a hyphen, here and for any other bullet", spaced, "- "));
  }

  Node plain(Scalar scalar) {
    Span span = scalar.span();
    String text = file.text();
    int hash = span.end();
    while (hash < text.length() && (text.charAt(hash) == ' ' || text.charAt(hash) == '\t')) {
      hash++;
    }
    if (text.startsWith("#", hash) && hash + 1 < text.length()) {
      char next = text.charAt(hash + 1);
      Span all = Fixes.restOfLine(file, scalar.isEmpty() ? hash : span.start());
      if (scalar.isEmpty() && Character.isLetterOrDigit(next)) {
        report.add(SyntaxHints.quote(all));
        return new Faulty(all);
      }
      if (Character.isDigit(next) && !report.isFull()) {
        report.warning(
            "comment",
            Fixes.restOfLine(file, hash),
            "# starts a comment, so the rest of this line is left out",
            Fixes.quoting("For a comment, put a space after the #. To keep it, use quotes", all));
      }
    }
    if (isBullet(scalar.text(), 0) && startsLine(span.start())) {
      report.add(bullet(file.span(span.start(), span.start() + 1)));
      return new Faulty(span);
    }
    curlyQuotes(scalar);
    return span.text().indexOf('\n') < 0 ? scalar : folded(scalar);
  }

  private Node folded(Scalar scalar) {
    Span span = scalar.span();
    Matcher item = FOLDED_BULLET.matcher(file.text()).region(span.start(), span.end());
    if (!item.find()) {
      return scalar;
    }
    return fault(
        file.span(item.start(1), item.end(1)),
        "this line would be run into the one above, not be an item of its own",
        Hint.of(
            "In a list, start each item with a hyphen and line the hyphens up.\n"
                + "For a text of several lines, put | after its key and start it on the next line."));
  }

  private void curlyQuotes(Scalar scalar) {
    String value = scalar.text();
    int kind = value.isEmpty() ? -1 : "“‘".indexOf(value.charAt(0));
    // A sentence in a row of a table, or in a list, is speech.
    boolean speech =
        kind >= 0
            && value.matches("(?s).* .*[.!?…][”’]")
            && scalar.span().lineText().matches("\\s*(-|[\\d,+ –-]+:) .*");
    if (kind < 0 || speech || report.isFull()) {
      return;
    }
    int close = value.indexOf("”’".charAt(kind));
    if (close == value.length() - 1 || (close < 0 && kind == 0)) {
      Span rest = Fixes.restOfLine(file, scalar.span().start());
      int length = rest.text().indexOf("”’".charAt(kind)) + 1;
      Span span = length == 0 ? rest : file.span(rest.start(), rest.start() + length);
      String inner = span.text().substring(1, span.text().length() - (length == 0 ? 0 : 1));
      report.warning(
          "quotes",
          span,
          "curly quotes are part of the text: they don't mark where it starts and ends",
          Fixes.showing(
              "To print them, put straight quotes round them. Otherwise use straight ones",
              span,
              Quoting.yaml(inner)));
    }
  }

  Node quoted(Scalar scalar) {
    Span span = scalar.span();
    String typed = span.text();
    if (typed.indexOf('\\') < 0 || file.text().charAt(span.start() - 1) != '"') {
      return scalar;
    }
    if ((WINDOWS_PATH.matcher(typed).matches()
            && !typed.matches("(?s).:\\\\(U\\p{XDigit}{8}|u\\p{XDigit}{4}|x\\p{XDigit}{2}|\").*"))
        || scalar.text().codePoints().anyMatch(Decoding::isUnprintable)) {
      report.add(backslash(file.span(span.start() - 1, span.end() + 1)));
      return new Faulty(span);
    }
    return scalar;
  }

  /** For a value with its double quotes. */
  static Diagnostic backslash(Span quoted) {
    String inner = quoted.text().replaceAll("^\"|\"$", "");
    return Diagnostic.error(
        quoted,
        "inside double quotes, a backslash changes the letter after it",
        Fixes.showing("Use single quotes, or / in a path", quoted, Quoting.singly(inner)));
  }

  Node emptyBlock(Span header) {
    String message = header.text().charAt(0) + " announces indented lines of text, and none follow";
    String hint =
        "Indent the text further than its key. To print the sign itself, put it in quotes.";
    return fault(
        header, message, header.text().length() > 1 ? Fixes.quoting(header) : Hint.of(hint));
  }

  Node tag(Span span) {
    Span rest = Fixes.restOfLine(file, span.start());
    return fault(rest, "a value can't start with !", Fixes.quoting(rest));
  }

  Node unknownAlias(Span span) {
    String mark = "&" + Fixes.brief(span.text().substring(1));
    String message = "* repeats what is marked " + mark + " above, and nothing is";
    return fault(span, message, Fixes.quoting(span));
  }

  /** A column headed # is a comment to YAML. */
  void hashKeys() {
    String text = file.text();
    for (int at = text.indexOf(" #: ");
        at >= 0 && !report.isFull();
        at = text.indexOf(" #: ", at + 1)) {
      if (startsLine(at)) {
        Span key = file.span(at + 1, at + 2);
        report.warning(
            "comment", key, "# starts a comment, so this line is left out", Fixes.quoting(key));
      }
    }
  }

  /** For braces with no colon inside, as in {name}. */
  Node bracedWords(Span span) {
    String advice =
        "A placeholder is written ${…} and a list [a, b]. To print the braces, use quotes";
    String message = "braces hold keys with values, and these have none";
    return fault(span, message, Fixes.quoting(advice, span));
  }

  void unusedAnchor(Span mark) {
    if (report.isFull()) {
      return;
    }
    Span rest = Fixes.restOfLine(file, mark.start());
    report.warning(
        "anchor",
        mark,
        Fixes.brief(mark.text())
            + " is left out: & marks a value for reuse, and nothing reuses this",
        Fixes.quoting("Take it out, or to keep it use quotes", rest));
  }

  void bracketedKey(Span span) {
    report.error(span, "a key can't be a list or have keys of its own", Fixes.quoting(span));
  }

  private boolean startsLine(int at) {
    String text = file.text();
    int before = at - 1;
    while (before >= 0 && text.charAt(before) == ' ') {
      before--;
    }
    return before < 0 || text.charAt(before) == '\n';
  }

  private Node fault(Span span, String message, Hint hint) {
    report.error(span, message, hint);
    return new Faulty(span);
  }
}
