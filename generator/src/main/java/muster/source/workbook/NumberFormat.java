package muster.source.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a number as a cell's format code does, such as {@code 0"cm"} or {@code # ?/?}. */
final class NumberFormat {
  private static final MathContext SHOWN = new MathContext(15, RoundingMode.HALF_UP);

  private static final Pattern PART =
      Pattern.compile(
          "(?i)\"(?<quoted>[^\"]*)\"|\\\\(?<escaped>.)|\\[\\$(?<currency>[^\\]-]*)[^\\]]*]"
              + "|(?<date>\\[[hms]+])|\\[[^\\]]*]|[_*]."
              + "|(?<whole>[#0?]+(?:\\\\ |\" \"| ))?[#0?]+/(?<under>[#0?]+(?!\\d)|\\d{1,6})"
              + "|(?<plain>General|@|[#0.]+E[+-]0+)|(?<digits>\\.?[#0?][#0?,.]*)|(?<other>.)");

  private static final Pattern SECTION = Pattern.compile("\\G((?:\"[^\"]*\"|\\\\.|[^;])*+)(?:;|$)");
  private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2})(-?\\d+(?:\\.\\d+)?)]");

  private NumberFormat() {}

  /** Whether a format makes a date or a time of a number. */
  static boolean isDate(String code) {
    for (Matcher part = PART.matcher(code); part.find(); ) {
      if (part.group("date") != null
          || String.valueOf(part.group("other")).matches("(?i)[ymdhs]")) {
        return true;
      }
    }
    return false;
  }

  /** Empty if the format scatters its digits, as that of a telephone number does. */
  static Optional<String> show(BigDecimal stored, String code) {
    BigDecimal number = stored.round(SHOWN);
    List<String> sections =
        SECTION
            .matcher(code)
            .results()
            .limit(code.endsWith(";") ? 3 : Math.min(3, 1 + semicolons(code)))
            .map(found -> found.group(1))
            .toList();
    int chosen = choose(sections, number);
    String section = sections.get(chosen);
    // The second section is for negative numbers, and has any sign that they need.
    boolean signed = number.signum() < 0 && (chosen != 1 || CONDITION.matcher(code).find());
    boolean percent = PART.matcher(section).results().anyMatch(part -> part.group().equals("%"));
    BigDecimal size = number.abs().movePointRight(percent ? 2 : 0);
    StringBuilder out = new StringBuilder();
    int figures = 0;
    for (Matcher part = PART.matcher(section); part.find(); ) {
      String figure = figure(part, size);
      figures += figure == null ? 0 : 1;
      out.append(figure != null ? figure : literal(part));
    }
    String text = out.toString().strip();
    return figures > 1
        ? Optional.empty()
        : Optional.of(signed && text.matches(".*[1-9].*") ? "-" + text : text);
  }

  private static long semicolons(String code) {
    return PART.matcher(code).results().filter(part -> part.group().equals(";")).count();
  }

  private static int choose(List<String> sections, BigDecimal number) {
    for (int i = 0; i < sections.size() - 1; i++) {
      Matcher test = CONDITION.matcher(sections.get(i));
      boolean stated = test.find();
      int order = number.compareTo(stated ? new BigDecimal(test.group(2)) : BigDecimal.ZERO);
      String usual = i > 0 ? "<" : sections.size() > 2 ? ">" : ">=";
      if ((stated ? test.group(1) : usual).contains(order < 0 ? "<" : order > 0 ? ">" : "=")) {
        return i;
      }
    }
    return sections.size() - 1;
  }

  private static String literal(Matcher part) {
    return Stream.of("quoted", "escaped", "currency", "other")
        .map(part::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  /** Null for a part that is only words. */
  private static @Nullable String figure(Matcher part, BigDecimal size) {
    if (part.group("plain") != null) {
      return size.stripTrailingZeros().toPlainString();
    } else if (part.group("under") != null) {
      return fraction(size, part.group("whole") != null, part.group("under"));
    }
    return part.group("digits") == null ? null : decimal(size, part.group("digits"));
  }

  /** Each comma after the last digit takes off three noughts. */
  private static String decimal(BigDecimal size, String digits) {
    String bare = digits.replaceFirst(",+$", "");
    String[] halves = (bare + ".").split("\\.", -1);
    DecimalFormat format =
        new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT));
    format.setRoundingMode(RoundingMode.HALF_UP);
    format.setGroupingUsed(bare.contains(","));
    format.setMinimumIntegerDigits(halves[0].replaceAll("[^0]", "").length());
    format.setMaximumFractionDigits(halves[1].length());
    format.setMinimumFractionDigits(halves[1].replaceAll("[^0]", "").length());
    return format.format(size.movePointLeft(3 * (digits.length() - bare.length())));
  }

  /** Over a stated number, or else the nearest with so many digits under its line. */
  private static String fraction(BigDecimal size, boolean mixed, String under) {
    double amount = size.doubleValue();
    boolean stated = under.matches("[1-9]\\d*");
    int most =
        stated ? Integer.parseInt(under) : (int) Math.pow(10, Math.min(4, under.length())) - 1;
    int best = stated ? most : 1;
    for (int tried = best; tried <= most; tried++) {
      best = miss(amount, tried) < miss(amount, best) - 1e-12 ? tried : best;
    }
    long over = Math.round(amount * best);
    if (!mixed || (over > 0 && over < best)) {
      return over + "/" + best;
    }
    return over / best + (over % best == 0 ? "" : " " + over % best + "/" + best);
  }

  private static double miss(double amount, int under) {
    return Math.abs(amount - Math.rint(amount * under) / under);
  }
}
