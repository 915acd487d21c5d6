package muster.language.expr;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import muster.language.dice.Fraction;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Typing;

/** A place in an expression. Every {@code take} skips spaces and ignores case. */
final class Cursor {
  private static final Set<String> KEYWORDS =
      Set.of(
          "if", "then", "else", "and", "or", "not", "in", "is", "to", "mod", "where", "sorted",
          "for", "until", "times", "rounded", "exactly");

  private static final Pattern THOUSANDS = Pattern.compile(",\\d{3}(?!\\d)");

  private final String typed;
  private final String text;
  private final Span whole;
  private int at;

  Cursor(String typed, Span whole) {
    this.typed = typed;
    this.text = Typing.plain(typed);
    this.whole = whole;
  }

  static boolean isKeyword(String word) {
    return KEYWORDS.contains(word);
  }

  int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  /** Where the next thing starts. */
  int next() {
    int next = at;
    while (next < text.length() && text.charAt(next) == ' ') {
      next++;
    }
    return next;
  }

  char charAt(int position) {
    return position < text.length() ? text.charAt(position) : 0;
  }

  char touching() {
    return charAt(at);
  }

  char peek() {
    return charAt(next());
  }

  boolean atEnd() {
    return next() >= text.length();
  }

  boolean atDigit() {
    return isDigit(peek());
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  boolean atOperand() {
    String word = peekWord();
    return word.isEmpty() ? atDigit() || "(['\"".indexOf(peek()) >= 0 : !isKeyword(word);
  }

  boolean take(String symbol) {
    return takeAt(next(), symbol);
  }

  boolean takeTouching(String symbol) {
    return takeAt(at, symbol);
  }

  private boolean takeAt(int start, String symbol) {
    boolean there = text.regionMatches(true, start, symbol, 0, symbol.length());
    at = there ? start + symbol.length() : at;
    return there;
  }

  /** The next word in lower case, or nothing. */
  String peekWord() {
    return text.substring(next(), wordEnd()).toLowerCase(Locale.ROOT);
  }

  private int wordEnd() {
    int end = next();
    if (Character.isLetter(charAt(end)) || charAt(end) == '_') {
      while (Character.isLetterOrDigit(charAt(end)) || charAt(end) == '_' || isApostrophe(end)) {
        end++;
      }
    }
    return end;
  }

  private boolean isApostrophe(int position) {
    return charAt(position) == '\''
        && Character.isLetter(charAt(position - 1))
        && Character.isLetter(charAt(position + 1));
  }

  String word() {
    String word = peekWord();
    at = wordEnd();
    return word;
  }

  boolean takeWord(String word) {
    boolean there = peekWord().equals(word);
    at = there ? wordEnd() : at;
    return there;
  }

  /** Takes both words, or neither. */
  boolean takeWords(String first, String second) {
    int before = at;
    boolean there = takeWord(first) && takeWord(second);
    at = there ? at : before;
    return there;
  }

  boolean takeAnyWord(String... words) {
    for (String word : words) {
      if (takeWord(word)) {
        return true;
      }
    }
    return false;
  }

  String digits() {
    int start = next();
    at = start;
    while (isDigit(touching())) {
      at++;
    }
    if (at - start > Limit.DIGITS.most()) {
      throw Limit.DIGITS.passed(from(start), "Use a smaller number.");
    }
    return text.substring(start, at);
  }

  /** Whether a comma and exactly three digits come next, as in 1,500. */
  boolean atThousands() {
    return THOUSANDS.matcher(text).region(at, text.length()).lookingAt();
  }

  Fraction number(boolean withThousands) {
    int start = next();
    StringBuilder number = new StringBuilder(digits());
    while (withThousands && atThousands() && takeTouching(",")) {
      number.append(digits());
      Limit.DIGITS.check(number.length(), from(start), "Use a smaller number.");
    }
    if (touching() == '.' && isDigit(charAt(at + 1)) && takeTouching(".")) {
      number.append('.').append(digits());
    }
    return Fraction.of(new BigDecimal(number.toString()));
  }

  /** The text between the quote at the cursor and its partner. */
  String quoted() {
    int start = next();
    int end = text.indexOf(text.charAt(start), start + 1);
    // An apostrophe inside a word, as in 'the Queen's Own', doesn't end it.
    while (end > 0 && isApostrophe(end)) {
      end = text.indexOf(text.charAt(start), end + 1);
    }
    if (end < 0) {
      throw error("this quotation is never closed", "End it with " + text.charAt(start) + ".");
    }
    at = end + 1;
    return typed.substring(start + 1, end);
  }

  /** From {@code start} to the cursor. */
  Span from(int start) {
    return whole.within(typed, start, at);
  }

  /** A fault in what comes next. */
  InputException error(String message, String hint) {
    return whole.within(typed, next(), Math.max(wordEnd(), next() + 1)).error(message, hint);
  }

  /** What comes next, for a message. */
  String upcoming() {
    return atEnd()
        ? "the end"
        : '"'
            + typed.substring(next(), Math.max(wordEnd(), typed.offsetByCodePoints(next(), 1)))
            + '"';
  }

  /** A fault in what has been read since {@code start}. */
  InputException error(int start, String message, String hint) {
    return from(start).error(message, hint);
  }
}
