package muster.sheet.prose;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import org.jspecify.annotations.Nullable;

/**
 * A number or dice in a line of text, with any unit of length after it.
 *
 * @param amountEnd where the number or dice ends, and any plus sign or unit begins
 * @param amount null for dice
 * @param joint the text between the term before and this one
 */
record DistanceTerm(
    int start, int amountEnd, int end, @Nullable Fraction amount, String unit, String joint) {
  private static final List<String> SPELT =
      List.of("one two three four five six seven eight nine ten eleven twelve".split(" ", -1));
  private static final String SPACE = "[ \u00a0\u202f\u2009]?";
  private static final String NUMBER =
      "(?:\\d{1,3} )?(?<![/\\d])(?:1/[2348]|3/4)(?![\\d/])|\\d{0,6}[½¼¾]"
          + "|\\d{1,6}(?:,\\d{3}(?!\\d))?(?:\\.\\d{1,6}|,\\d(?![\\d,]))?|\\.\\d{1,6}";
  private static final String DIE = "\\d{0,3}D(?:\\d{1,3}|Av)(?:k[hl]\\d{1,2}|!)?";
  private static final String UNIT =
      "[″′]|in(?=x\\d|\\b)|(?:-|"
          + SPACE
          + ")(?:ins|inch(?:es)?|ft|feet|foot|cms?|centimet(?:re|er)s?)(?=x\\d|\\b)";
  private static final Pattern TERM =
      Pattern.compile(
          "(?:(?<![\\p{L}\\d.])|(?<=[\\d″′)]x|cmx|inx|ftx))"
              + "(?:(?<dice>"
              + DIE
              + "|\\((?=[^)]{0,20}D[\\dA])[\\dDAv+\\-–−×x*/ ]{2,24}\\))"
              + "|(?<number>"
              + NUMBER
              + ")"
              + "|(?<![-\\w])(?<word>(?:half )?an(?= inch\\b)|"
              + String.join("|", SPELT)
              + "))"
              + "(?:\\+?(?<unit>"
              + UNIT
              + ")|(?![\\d%]|[.,]\\d(?![\\d,])|(?!x[\\dD])\\p{L}))",
          Pattern.CASE_INSENSITIVE);

  /** Every term of a text whose inch and foot marks are already ″ and ′. */
  static List<DistanceTerm> in(String text) {
    List<DistanceTerm> terms = new ArrayList<>();
    Matcher found = TERM.matcher(text);
    while (found.find()) {
      String kind =
          found.group("dice") != null ? "dice" : found.group("word") != null ? "word" : "number";
      String typed = found.group(kind).toLowerCase(Locale.ROOT);
      Fraction amount =
          switch (kind) {
            case "number" -> number(typed);
            case "word" ->
                typed.equals("half an")
                    ? Fraction.of(1, 2)
                    : Fraction.of(Math.max(1, SPELT.indexOf(typed) + 1L));
            default -> null;
          };
      int from = terms.isEmpty() ? 0 : terms.get(terms.size() - 1).end;
      String joint = text.substring(from, found.start()).replaceAll("[\u00a0\u202f\u2009]", " ");
      String unit = Objects.requireNonNullElse(found.group("unit"), "");
      terms.add(new DistanceTerm(found.start(), found.end(kind), found.end(), amount, unit, joint));
    }
    return terms;
  }

  boolean isDice() {
    return amount == null;
  }

  boolean hasUnit() {
    return !unit.isEmpty();
  }

  Fraction number() {
    return Objects.requireNonNull(amount);
  }

  Measure measure() {
    String word = unit.toLowerCase(Locale.ROOT);
    return word.contains("″") || word.contains("in")
        ? Measure.INCHES
        : word.contains("c") ? Measure.CENTIMETRES : Measure.FEET;
  }

  private static Fraction number(String typed) {
    String text = typed.replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4").strip();
    int slash = text.indexOf('/');
    if (slash < 0) {
      return Fraction.of(new BigDecimal(text.replaceAll(",(?=\\d{3})", "").replace(',', '.')));
    }
    Fraction part = Fraction.of(text.charAt(slash - 1) - '0', text.charAt(slash + 1) - '0');
    return slash == 1 ? part : part.plus(number(text.substring(0, slash - 2)));
  }
}
