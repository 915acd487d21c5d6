package muster.sheet.prose;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Sets typed quotes, inch marks and ranges as a printer would. */
final class Typography {
  private static final String ENGLISH = "“”‘’";
  private static final int LONGEST_QUOTE = 400;
  private static final Pattern RANGE =
      Pattern.compile("(?<![\\w/.:+-])(\\d{1,4})-(\\d{1,4})(?![\\d/:-]|[dD]\\d)");

  /** A mark after a number is an inch or a foot, unless it has to close a quotation. */
  static String marks(String typed, String quotes) {
    String text = typed.contains("''") ? typed.replaceAll("(?<=[\\d½¼¾])''", "″") : typed;
    char[] set = text.toCharArray();
    boolean inDouble = false;
    boolean inSingle = false;
    for (int i = 0; i < set.length; i++) {
      char c = set[i];
      if (c == '“' || (c == '"' && opens(text, i))) {
        set[i] = c == '"' ? quotes.charAt(0) : c;
        inDouble = c == '"' || quotes.equals(ENGLISH);
      } else if (c == '"' || c == '”') {
        boolean inches = followsNumber(text, i) && (!inDouble || closesLater(text, i));
        set[i] = inches ? '″' : c == '"' ? quotes.charAt(1) : c;
        inDouble &= inches;
      } else if (c == '‘' || (c == '\'' && opens(text, i) && isQuoted(text, i))) {
        set[i] = c == '\'' ? quotes.charAt(2) : c;
        inSingle = true;
      } else if (c == '\'' || c == '’') {
        boolean ends =
            !isLetter(text, i + 1)
                || text.substring(i + 1, Math.min(text.length(), i + 3)).matches("[xX]\\d");
        set[i] =
            ends && !inSingle && followsNumber(text, i)
                ? '′'
                : ends && inSingle && c == '\'' ? quotes.charAt(3) : '’';
        inSingle &= !ends;
      }
    }
    return new String(set);
  }

  /** 4-6 becomes 4–6. D6-1, 3-1 and a date stay. */
  static String ranges(String text) {
    return text.indexOf('-') < 0 ? text : RANGE.matcher(text).replaceAll(Typography::range);
  }

  private static String range(MatchResult ends) {
    return Integer.parseInt(ends.group(1)) < Integer.parseInt(ends.group(2)) ? "$1–$2" : "$0";
  }

  private static boolean opens(String text, int at) {
    int before = before(text, at);
    return before < 0
        || Character.isSpaceChar(text.charAt(before))
        || "([{—–/".indexOf(text.charAt(before)) >= 0;
  }

  private static boolean followsNumber(String text, int at) {
    int before = before(text, at);
    if (before > 0 && (text.charAt(before) == ')' || text.charAt(before) == '+')) {
      before--;
    }
    return before >= 0
        && ("0123456789½¼¾".indexOf(text.charAt(before)) >= 0
            || text.regionMatches(true, before - 2, "DAv", 0, 3));
  }

  /** Whether a later mark, which can't be an inch, closes the quotation before another opens. */
  private static boolean closesLater(String text, int at) {
    for (int i = at + 1; i < Math.min(text.length(), at + LONGEST_QUOTE); i++) {
      if ("\"”“".indexOf(text.charAt(i)) >= 0 && !followsNumber(text, i)) {
        return text.charAt(i) != '“' && !opens(text, i);
      }
    }
    return false;
  }

  /** Whether a single mark has a partner, and so isn't the apostrophe of '82 or 'em. */
  private static boolean isQuoted(String text, int at) {
    for (int i = at + 1; i < Math.min(text.length(), at + LONGEST_QUOTE); i++) {
      if ((text.charAt(i) == '\'' || text.charAt(i) == '’') && !isLetter(text, i + 1)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLetter(String text, int at) {
    return at < text.length() && Character.isLetter(text.charAt(at));
  }

  private static int before(String text, int at) {
    int before = at - 1;
    while (before >= 0 && text.charAt(before) == LineBuilder.TAG) {
      before--;
    }
    return before;
  }

  /** A language's marks: to open and close a quotation, and then one inside it. */
  static String quotes(String language) {
    return switch (Locale.forLanguageTag(language).getLanguage()) {
      case "de", "cs", "sk", "sl", "bg", "et", "lt", "is" -> "„“‚‘";
      case "pl", "hu", "ro", "hr" -> "„”‚’";
      case "fr", "es", "it", "pt", "ca", "el", "nb", "no" -> "«»“”";
      case "ru", "uk" -> "«»„“";
      case "sv", "fi" -> "””’’";
      case "da" -> "»«›‹";
      case "ja" -> "「」『』";
      default -> ENGLISH;
    };
  }
}
