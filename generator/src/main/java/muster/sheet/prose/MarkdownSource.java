package muster.sheet.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import org.jspecify.annotations.Nullable;

/**
 * Filled prose as Markdown source. Slots, blanks, boxes and daggers are lifted out and numbered, so
 * that Markdown never sees them.
 */
final class MarkdownSource {
  private static final char OPEN = '\uFDD2';
  private static final char CLOSE = '\uFDD3';

  /** Punctuation around a dagger, box or blank, so that **bold.**[^name] still closes. */
  private static final char STOP = '\u2E00';

  private static final Pattern NUMBERED =
      Pattern.compile(STOP + "?" + OPEN + "(\\d+)" + CLOSE + STOP + "?");

  /** The last three are marks that Markdown would swallow: D6*10, "[Optional]: rule" and &#1;. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "(?<!\\\\)(?:(?<blank>_{3,})"
              + "|(?<boxes>(?:\\[[xX]] ?){0,250}\\[[ xX]](?:(?<=\\[ ])(?: ?\\[ ]){1,249})?)(?!\\()"
              + "| ?\\[\\^(?<ruling>[^\\]\\n]{1,80})]"
              + "|(?<=\\d)\\*(?=\\d|[dD]\\d)|(?<=]):|&(?=#))");

  /** A distance in a slot is part of the author's own sum or range: 3D6+${bonus}, 6–${far}. */
  private static final Pattern LEADS_ON = Pattern.compile("(?:[dD]\\d{1,3} ?[-+–−] ?|\\d[-–])$");

  private static final Pattern RUNS_ON = Pattern.compile("(?:[-–−]| ?\\+ ?)\\d{0,3}[dD]\\d");

  /** What was lifted out: as typed, and as set, unless it is read with the words around it. */
  private record Piece(String typed, @Nullable Supplier<Markup> markup, @Nullable Value value) {}

  private final List<Piece> pieces = new ArrayList<>();
  private final StringBuilder source = new StringBuilder();
  private final Prose.Filled prose;
  private final Wording wording;

  MarkdownSource(Prose.Filled prose, Wording wording) {
    this.prose = prose;
    this.wording = wording;
    for (int i = 0; i < prose.values().size(); i++) {
      addWords(prose.words().get(i));
      addSlot(prose.values().get(i), prose.words().get(i), prose.words().get(i + 1));
    }
    addWords(prose.words().get(prose.values().size()));
  }

  /** Without its comments. */
  String source() {
    return source.indexOf("<!--") < 0
        ? source.toString()
        : source.toString().replaceAll("(?s)(?<![\\\\`])<!--.*?-->", "");
  }

  /** Adds a stretch of the source to a line, with what was lifted out put back. */
  void restore(String text, LineBuilder line) {
    int from = 0;
    for (int open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, from)) {
      int close = text.indexOf(CLOSE, open);
      line.words(
          text.substring(from, open > from && text.charAt(open - 1) == STOP ? open - 1 : open));
      Piece piece = pieces.get(Integer.parseInt(text, open + 1, close, 10));
      if (piece.markup == null) {
        line.words(piece.typed);
      } else {
        line.thing(piece.markup.get());
      }
      from = close + (close + 1 < text.length() && text.charAt(close + 1) == STOP ? 2 : 1);
    }
    line.words(text.substring(from));
  }

  /** A stretch of the source as it was typed, for a code span or an address. */
  String verbatim(String text) {
    return NUMBERED.matcher(text).replaceAll(n -> Matcher.quoteReplacement(piece(n).typed));
  }

  /** The prose in the slot, if a stretch of the source is one such slot and nothing else. */
  Prose.@Nullable Filled loneProse(String text) {
    Matcher number = NUMBERED.matcher(text);
    return number.matches() && piece(number).value instanceof Value.Text t ? t.prose() : null;
  }

  private Piece piece(MatchResult number) {
    return pieces.get(Integer.parseInt(number.group(1)));
  }

  private void addSlot(Value value, String before, String after) {
    if (value instanceof Value.Num) {
      lift(new Piece(value.shown(), null, value));
    } else if (value instanceof Value.Distance
        && (LEADS_ON.matcher(before.substring(Math.max(0, before.length() - 8))).find()
            || RUNS_ON.matcher(after).lookingAt())) {
      lift(new Piece(value.shown().replace('"', '″'), null, value));
    } else {
      lift(new Piece(value.shown(), () -> wording.value(value), value));
    }
  }

  private void addWords(String typed) {
    String words = Markup.isOrdinary(typed.replace('\n', ' ')) ? typed : cleaned(typed);
    if (!mayBeSpecial(words)) {
      source.append(words);
      return;
    }
    Matcher special = SPECIAL.matcher(words);
    int from = 0;
    while (special.find()) {
      source.append(words, from, special.start());
      from = special.end();
      source.append(STOP);
      lift(new Piece(special.group(), markup(special), null));
      source.append(STOP);
    }
    source.append(words, from, words.length());
  }

  private static String cleaned(String typed) {
    StringBuilder clean = new StringBuilder();
    typed
        .codePoints()
        .forEach(
            c -> clean.appendCodePoint(c == '\n' || c == '\t' || Markup.isPrintable(c) ? c : ' '));
    return clean.toString();
  }

  /** All that {@link #SPECIAL} finds has one of these in it. */
  private static boolean mayBeSpecial(String words) {
    for (int star = words.indexOf('*', 1); star > 0; star = words.indexOf('*', star + 1)) {
      if (Character.isDigit(words.charAt(star - 1))) {
        return true;
      }
    }
    return words.indexOf(']') >= 0 || words.contains("___") || words.contains("&#");
  }

  private @Nullable Supplier<Markup> markup(Matcher special) {
    String typed = special.group();
    String ruling = special.group("ruling");
    if (ruling != null) {
      return () -> wording.dagger(ruling, prose.span());
    }
    if (special.group("blank") != null) {
      return () -> Wording.blank(typed.length());
    }
    if (special.group("boxes") == null) {
      return null;
    }
    int count = (int) typed.chars().filter(c -> c == '[').count();
    int crossed = (int) typed.chars().filter(c -> c == 'x' || c == 'X').count();
    return () -> Wording.boxes(count, crossed);
  }

  private void lift(Piece piece) {
    source.append(OPEN).append(pieces.size()).append(CLOSE);
    pieces.add(piece);
  }
}
