package muster.scenario.read.yaml;

import java.util.List;
import muster.plumbing.Quoting;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Works out, from where the YAML parser gave up, what the author did and how to mend it.
 *
 * @param retry the text to parse next, in which a faulty value is made one plain word
 */
public record SyntaxHints(SourceFile file, String text, StringBuilder retry) {
  private static final String SIGNS = "*&!|>@%`,?-[]{}\"'";

  /**
   * Where the parser gave up. All are offsets.
   *
   * @param reason the library's words, which are looked at and never shown
   * @param context the start of what it was in the middle of
   * @param reached the start of the last thing that it read
   * @param bracket the outermost bracket still open, or -1
   */
  record Stop(String reason, int at, int context, int reached, int bracket) {}

  Diagnostic explain(Stop stop) {
    String reason = stop.reason;
    if (reason.contains("escape")) {
      return badEscape(stop.context);
    }
    if (reason.contains("quoted scalar")) {
      YamlLine opened = YamlLine.at(text, stop.context);
      return stop.context > opened.value() && !isAny(opened.value(), "[{")
          ? blanked(quote(file.span(opened.value(), opened.end())))
          : unclosedQuote(stop.context);
    }
    boolean noColon = reason.contains("simple key");
    YamlLine line =
        YamlLine.at(text, noColon || reason.contains("while scanning a") ? stop.context : stop.at);
    Diagnostic fault = runawayQuote(stop, line);
    if (fault == null) {
      fault = oddStart(line);
    }
    if (fault == null) {
      fault = brackets(stop, line);
    }
    if (fault == null) {
      fault = noColon ? missingColon(line) : inValue(stop, line);
    }
    return fault == null ? misaligned(line) : fault;
  }

  /** For the first backslash in double quotes at or after {@code from}. */
  Diagnostic badEscape(int from) {
    int slash = Math.max(from, text.indexOf('\\', from));
    int open = Math.max(0, text.lastIndexOf('"', slash));
    int end = YamlLine.at(text, slash).end();
    int close = text.indexOf('"', slash);
    Span span = file.span(open, close < 0 || close >= end ? end : close + 1);
    return blanked(Misreads.backslash(span));
  }

  /** For {@code key:value}. */
  public static Diagnostic tightColon(Span span) {
    int colon = span.start() + span.text().indexOf(':');
    Span mark = span.file().span(colon, colon + 1);
    return Diagnostic.error(
        mark, "a key's colon needs a space after it", Fixes.showing("Add one", mark, ": "));
  }

  /** A quote left open on an earlier line runs on to the next one, wherever that is. */
  private @Nullable Diagnostic runawayQuote(Stop stop, YamlLine line) {
    YamlLine earlier = YamlLine.at(text, stop.reached);
    while (earlier.start() < line.start()) {
      int open = earlier.value();
      if (open >= stop.reached
          && isAny(open, "'\"")
          && YamlLine.pastQuote(text, open, earlier.end()) < 0
          && YamlLine.pastQuote(text, open, line.end()) > line.start()) {
        return unclosedQuote(open);
      }
      earlier = YamlLine.at(text, text.indexOf('\n', earlier.start()) + 1);
    }
    return null;
  }

  private Diagnostic unclosedQuote(int open) {
    Span span = file.span(open, YamlLine.at(text, open).end());
    String typed = span.text();
    boolean wrapped = typed.length() > 2 && typed.endsWith(typed.substring(0, 1));
    String meant = wrapped ? typed.substring(1, typed.length() - 1) : typed;
    String advice = "Close it. If it is part of the text, put other quotes round the whole";
    Hint hint = Fixes.showing(advice, span, Quoting.yaml(meant));
    return blanked(Diagnostic.error(span, "this quote is never closed", hint));
  }

  /** A tab or a word processor's bullet, on this line or the one above. */
  private @Nullable Diagnostic oddStart(YamlLine line) {
    Span indent = file.span(line.start(), line.first());
    if (indent.text().indexOf('\t') >= 0) {
      String advice = "Replace each tab with spaces, here and on any other line";
      Hint hint = Fixes.showing(advice, indent, indent.text().replace("\t", "  "));
      return Diagnostic.error(indent, "this line is indented with a tab", hint);
    }
    for (YamlLine near : List.of(line.above(text), line)) {
      if (Misreads.isBullet(text, near.first())) {
        return Misreads.bullet(file.span(near.first(), near.first() + 1));
      }
    }
    return null;
  }

  private @Nullable Diagnostic brackets(Stop stop, YamlLine line) {
    int open = stop.bracket;
    // The parser reads ahead, so it may give up before telling of a bracket on the same line.
    if (open < 0 && isAny(line.value(), "[{") && stop.at > line.value()) {
      open = line.value();
    }
    return open < 0 ? null : new BracketHints(file, text, this).explain(open, stop.at);
  }

  private Diagnostic missingColon(YamlLine line) {
    Span span = file.span(line.key(), line.end());
    if (span.text().matches("[\\w -]+:\\S.*")) {
      return tightColon(span);
    }
    if (span.text().matches("-\\S.*")) {
      return tightHyphen(line);
    }
    if (span.text().matches("\\w+")) {
      return bareKey(span);
    }
    return Diagnostic.error(
        span,
        "this line has no key and colon",
        "Write it as key: value. If it carries on a text above, indent it as far as that text.");
  }

  static Diagnostic bareKey(Span key) {
    return Diagnostic.error(
        key, "this key has no colon", Fixes.showing("Add one", key, key.text() + ":"));
  }

  private Diagnostic tightHyphen(YamlLine line) {
    Span mark = file.span(line.first(), line.first() + 1);
    return Diagnostic.error(
        mark, "a list's hyphen needs a space after it", Fixes.showing("Add one", mark, "- "));
  }

  private @Nullable Diagnostic inValue(Stop stop, YamlLine line) {
    if (stop.at == line.colon() && stop.reason.contains("mapping values")) {
      return keyInText(line);
    }
    if (stop.at < line.value() && stop.at >= line.key() && isAny(line.key(), SIGNS)) {
      boolean aligned = stop.at > line.key() || stop.reason.contains("cannot start");
      int end = line.key() > line.first() ? line.end() : line.colon();
      return aligned ? blanked(quote(file.span(line.key(), end))) : null;
    }
    boolean started = stop.at > line.first() || stop.reason.contains("scanning");
    if (!started || stop.at < line.value() || line.value() == line.end()) {
      return null;
    }
    return blanked(quote(file.span(line.value(), line.end())));
  }

  /** A key was met while the line above was still being read as text. */
  private Diagnostic keyInText(YamlLine line) {
    YamlLine above = line.above(text);
    Span words = file.span(above.key(), above.end());
    if (above.colon() < 0 && words.text().matches("[\\w -]+:\\S.*")) {
      return tightColon(words);
    }
    if (above.colon() < 0 && words.text().matches("[\\w-]+")) {
      return bareKey(words);
    }
    if (above.key() == above.first() && words.text().matches("-[^\\d ].*")) {
      return tightHyphen(above);
    }
    Span indent = file.span(line.start(), line.key());
    Hint aligned =
        above.colon() < 0
            ? Hint.of("If it is a key, the line above needs a colon too.")
            : Fixes.showing(
                "If it is a key, line it up", indent, " ".repeat(above.key() - above.start()));
    return Diagnostic.error(
        file.span(line.key(), line.colon() + 1),
        "this looks like a key, but it carries on the value of the line above",
        aligned.then("\nIf it is text, put | after the text's key and start it on the next line."));
  }

  /** For a value that YAML takes for something else. */
  static Diagnostic quote(Span span) {
    String typed = span.text();
    char first = typed.isEmpty() ? ' ' : typed.charAt(0);
    String meant = typed;
    String cause;
    if (first == '#') {
      cause = "# starts a comment, so there is no value here";
    } else if (first == '"' || first == '\'') {
      cause = "the quotes close before this value ends";
      boolean wrapped = typed.length() > 2 && typed.charAt(typed.length() - 1) == first;
      boolean oneInside = typed.chars().filter(c -> c == first).count() == 3;
      meant = wrapped && oneInside ? typed.substring(1, typed.length() - 1) : typed;
    } else if (first == '|' && typed.length() > 2) {
      return Diagnostic.error(
          span, "nothing may follow | on its line", "Start the text on the next line, indented.");
    } else if (SIGNS.indexOf(first) >= 0 && (first != '-' || !typed.contains(": "))) {
      cause = "a value that starts with " + first + " needs quotes";
    } else if (typed.contains(": ") || typed.endsWith(":")) {
      cause = "a value with a colon in it needs quotes";
    } else {
      cause = "this value can't be read as it stands";
    }
    Hint hint = Fixes.showing("Put quotes round all of it", span, Quoting.yaml(meant));
    return Diagnostic.error(span, cause, hint);
  }

  private Diagnostic misaligned(YamlLine line) {
    Span span = file.span(line.first(), line.end());
    YamlLine above = line.above(text);
    boolean item = line.key() > line.first();
    while (above.indent() > line.indent() && above.above(text).start() < above.start()) {
      above = above.above(text);
    }
    if (above.indent() == line.indent() && item != (above.key() > above.first())) {
      return Diagnostic.error(
          span,
          item
              ? "this item of a list stands among keys"
              : "this line stands among a list's items, without a hyphen",
          item
              ? "Put the list under a key of its own, or take the hyphen out."
              : "Indent it to line up with the words after the hyphen above, or start it with a hyphen and a space.");
    }
    return Diagnostic.error(
        span,
        "this line's indent of " + line.indent() + " doesn't fit the lines above",
        "Line it up exactly with the other keys, items or lines of text that it belongs with.");
  }

  /** For a fault that lies in one value, past which the parser can look for the next. */
  Diagnostic blanked(Diagnostic fault) {
    Span value = fault.span();
    retry.replace(value.start(), value.end(), "x".repeat(value.text().length()));
    return fault;
  }

  private boolean isAny(int at, String signs) {
    return at < text.length() && signs.indexOf(text.charAt(at)) >= 0;
  }
}
