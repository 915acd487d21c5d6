package muster.scenario.read.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.SourceFile;
import muster.source.Span;

/** Slips inside YAML's {@code [ ]} and <code>{ }</code>, where more signs are its own. */
record BracketHints(SourceFile file, String text, SyntaxHints hints) {
  /** The last word of a value, the gap after it, and then another key or another pair of braces. */
  private static final Pattern NO_COMMA =
      Pattern.compile(
          "([^\\s,:\\[{]{1,40}?)(\\s++|(?<=[\"\\d\\]}])(?=\\p{L}{3}))(?:[^\\s,:\\[\\]{}]{1,40}+:(?=\\s)|(?<=}\\s{1,40})\\{)");

  /** The parser gave up at {@code stop}, with the bracket at {@code open} not closed. */
  Diagnostic explain(int open, int stop) {
    YamlLine first = YamlLine.at(text, open);
    int end = extent(first);
    int close = closing(open, end);
    if (close >= 0
        && close < first.end()
        && !text.substring(close + 1, first.end()).matches(" *(#.*)?")) {
      Span rest = file.span(close + 1, first.end());
      return rest.text().matches(" *[\\]},]")
          ? Diagnostic.error(
              rest,
              "this " + rest.text().strip() + " is one too many",
              Fixes.showing("Take it out", rest, ""))
          : hints.blanked(SyntaxHints.quote(file.span(open, first.end())));
    }
    if (close < 0) {
      Span mark = file.span(open, open + 1);
      String closer = text.charAt(open) == '[' ? "]" : "}";
      return Diagnostic.error(
          mark,
          "this " + mark.text() + " is never closed",
          "Add %s where it ends. If it is part of a text, put the whole text in quotes."
              .formatted(closer));
    }
    Span value = valueAround(open, Math.min(stop, close), close);
    String typed = value.text();
    Matcher run = NO_COMMA.matcher(text).region(open, close);
    while (run.find() && run.start(2) <= stop) {
      if (run.end() > stop) {
        return missingComma(run, value);
      }
    }
    if (typed.isEmpty()) {
      Span gap = file.span(stop, stop + 1);
      return Diagnostic.error(
          gap, "a value is missing here", "Add it, or take out the spare comma.");
    }
    String sign = typed.replaceAll("(?s)^[^\\[{?:]*(.?).*", "$1");
    boolean colon = sign.equals(":");
    if (sign.isEmpty() || "\"'*".indexOf(typed.charAt(0)) >= 0) {
      return hints.blanked(SyntaxHints.quote(value));
    }
    String what = colon ? "a colon" : sign;
    String message = "inside brackets or braces, a value with " + what + " in it needs quotes";
    String advice = "If a comma is missing, add it. Otherwise use quotes";
    Hint hint = colon ? Fixes.quoting(advice, value) : Fixes.quoting(value);
    Diagnostic fault = Diagnostic.error(value, message, hint);
    return typed.indexOf('\n') < 0 ? hints.blanked(fault) : fault;
  }

  /** Quotes would fold two values into one, so they are offered only for what may be a sentence. */
  private Diagnostic missingComma(Matcher run, Span value) {
    Span word = file.span(run.start(1), run.end(1));
    Hint hint = Fixes.showing("Add one", word, word.text() + (run.group(2).isEmpty() ? ", " : ","));
    if (run.group(2).startsWith(" ")) {
      hints.retry().setCharAt(word.end(), ',');
    }
    return value.text().matches("\\p{L}+( \\p{L}[^:]* \\S+| \\d+): .*")
        ? Diagnostic.error(
            value,
            "a comma is missing here, or else a value with a colon in it needs quotes",
            hint.then(Fixes.quoting("\nIf it is all one text, use quotes", value)))
        : Diagnostic.error(word, "a comma is missing after " + word.text(), hint);
  }

  /** Where the lines end that are indented under this one, or start with a closing bracket. */
  private int extent(YamlLine first) {
    int end = first.end();
    for (int at = text.indexOf('\n', end); at >= 0; at = text.indexOf('\n', at + 1)) {
      YamlLine line = YamlLine.at(text, at + 1);
      if (line.first() < line.end()) {
        if (line.indent() <= first.indent() && "]}".indexOf(text.charAt(line.first())) < 0) {
          break;
        }
        end = line.end();
      }
    }
    return end;
  }

  private int closing(int open, int end) {
    int depth = 0;
    for (int at = open; at < end; at = next(at, end)) {
      char c = text.charAt(at);
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }

  /** Splits as the author meant it, where brackets that a value opens are part of that value. */
  private Span valueAround(int open, int stop, int close) {
    int start = YamlLine.pastSpace(text, open + 1, close);
    int depth = 0;
    boolean keyed = false;
    int at = start;
    for (; at < close; at = next(at, close)) {
      char c = text.charAt(at);
      boolean opens = (c == '[' || c == '{') && at == start && !text.startsWith("[ ]", at);
      boolean ends = depth == 0 && (c == ',' || c == ']' || c == '}');
      boolean keys = depth == 0 && !keyed && text.startsWith(": ", at);
      if ((ends || keys) && at >= stop) {
        break;
      }
      if (opens || ends || keys) {
        keyed = keys;
        start = YamlLine.pastSpace(text, at + 1, close);
      } else if ("([{".indexOf(c) >= 0) {
        depth++;
      } else if (")]}".indexOf(c) >= 0) {
        depth = Math.max(0, depth - 1);
      }
    }
    return file.span(start, start + file.span(start, at).text().stripTrailing().length());
  }

  /** The next offset, passing over a value in quotes. An inch mark starts none. */
  private int next(int at, int end) {
    if (text.charAt(at) == '"' || text.charAt(at) == '\'') {
      int before = at - 1;
      while (Character.isWhitespace(text.charAt(before))) {
        before--;
      }
      if ("[{,:".indexOf(text.charAt(before)) >= 0) {
        return Math.max(at + 1, YamlLine.pastQuote(text, at, end));
      }
    }
    return at + 1;
  }
}
