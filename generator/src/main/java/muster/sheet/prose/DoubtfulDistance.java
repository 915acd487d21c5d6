package muster.sheet.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Span;

/**
 * Words that were printed as typed, though they may be a distance.
 *
 * @param words as they are set, with their marks curled
 * @param sure the ways to write them as distances
 * @param otherwise how to write them as none; empty if they only need to be in a code span
 * @param within the text that they are part of, or nowhere if that isn't known
 */
public record DoubtfulDistance(String words, List<String> sure, String otherwise, Span within) {
  private static final int MOST_PLACES = 20;

  /** A warning at each place where they were typed. */
  public List<Diagnostic> warnings(List<Span> files) {
    Pattern typed = typed();
    List<Span> texts = within.equals(Span.NOWHERE) ? files : List.of(within);
    List<Diagnostic> warnings = new ArrayList<>();
    for (Span text : texts) {
      places(typed, text)
          .limit(within.equals(Span.NOWHERE) ? 1 : MOST_PLACES)
          .forEach(span -> warnings.add(warning(span, hint(span))));
    }
    String unplaced =
        "If it is a distance on the table, write %s. If it isn't, put it between ` marks.";
    return warnings.isEmpty()
        ? List.of(warning(within, Hint.of(unplaced.formatted(sure.get(0)))))
        : warnings;
  }

  /** Where a pattern is found in a text, other than in a line of comment. */
  public static Stream<Span> places(Pattern typed, Span text) {
    return typed
        .matcher(text.text())
        .results()
        .map(found -> text.file().span(text.start() + found.start(), text.start() + found.end()))
        .filter(span -> !span.lineText().strip().startsWith("#"));
  }

  private Hint hint(Span span) {
    Hint lastOnly =
        sure.size() == 1
            ? Hint.of("")
            : Fixes.replacing("If only its last figure is, write", span, sure.get(1)).then("\n");
    return Fixes.replacing("If it is a distance on the table, write", span, sure.get(0))
        .then("\n")
        .then(lastOnly)
        .then(
            otherwise.isEmpty()
                ? Fixes.wrapping("If it isn't, write", span, "`", "`")
                : Fixes.replacing("If it isn't, write", span, otherwise));
  }

  private Diagnostic warning(Span span, Hint hint) {
    return Diagnostic.warning(
            "distance", span, words + " may or may not be a distance, so it isn't converted", hint)
        .about(words);
  }

  /**
   * Finds them however their marks were typed, escaped or wrapped, but not in a code span or
   * placeholder.
   */
  private Pattern typed() {
    StringBuilder pattern = new StringBuilder("(?<![\\p{L}\\d`{])");
    for (int c : words.codePoints().toArray()) {
      pattern.append(
          switch (c) {
            case '″', '“', '”' -> "(?:\\\\?[\"″“”]|''(?:'')?)";
            case '′' -> "(?:''?|[′’])";
            case ' ', '\u00a0' -> "\\s+";
            default -> Pattern.quote(Character.toString(c));
          });
    }
    return Pattern.compile(pattern.toString());
  }
}
