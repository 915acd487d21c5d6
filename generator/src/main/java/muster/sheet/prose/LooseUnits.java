package muster.sheet.prose;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.language.expr.Measure;

/** Units of length that can't be converted: in another language, oddly typed, or with no number. */
final class LooseUnits {
  private static final Pattern UNIT =
      Pattern.compile(
          "(?:(?<![\\p{L}\\d.])(?<amount>\\d{0,3}[DW]\\d{1,3}(?:[-+]\\d{1,2})?|\\d{1,4}(?:[.,]\\d{1,2})?)[ \u00a0-]?"
              + "(?:(?<inches>zoll|pouces?|pulgadas?|pollic[ei]|polegadas?|tum|duim|cali|tommer|tuumaa|дюйм\\p{L}*"
              + "|in(?=[.,;)]|$| (?:of|from|away|apart|long|wide|range|move)\\b)|´´|[“″](?=[ .,;)]|$))"
              + "|(?<feet>fuß|fuss|pieds?|pies|piedi|pés|voet|фут\\p{L}*)"
              + "|zentimetern?|centimètres?|centímetros?|centimetr[io]|см|m(?= (?:table|board|mat)\\b))"
              + "|(?<!\\p{L})(?<word>inch(?:es)?|centimet(?:re|er)s?|(?<=\\()(?:ins?|cm)(?=\\)))|(?<mark>″))(?!\\p{L})",
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  /** Those of a text that are no part of its terms. */
  static List<DistancePhrase> in(String text, List<DistanceTerm> terms) {
    Set<Integer> read = terms.stream().map(DistanceTerm::end).collect(Collectors.toSet());
    List<DistancePhrase> doubts = new ArrayList<>();
    Matcher found = UNIT.matcher(text);
    while (found.find()) {
      if (read.contains(found.end())) {
        continue;
      }
      String all = found.group().toLowerCase(Locale.ROOT);
      Measure measure =
          found.group("inches") != null || all.matches("in.*|″")
              ? Measure.INCHES
              : found.group("feet") != null ? Measure.FEET : Measure.CENTIMETRES;
      String amount = Objects.requireNonNullElse(found.group("amount"), "").replace(',', '.');
      String one = "${1" + mark(measure) + "}";
      String sure = "(" + amount + ") × " + one;
      if (amount.isEmpty()) {
        sure = (found.group("mark") == null ? "steps of " : " × ") + one;
      } else if (amount.matches("[\\d.]+")) {
        boolean metres = all.matches("[^\\p{L}]+m");
        String figure = metres ? new BigDecimal(amount).movePointRight(2).toPlainString() : amount;
        sure = "${" + figure + mark(measure) + "}";
      }
      doubts.add(new DistancePhrase.Doubt(found.start(), found.end(), measure, List.of(sure)));
    }
    return doubts;
  }

  /** As an author can type it inside any of YAML's quotes. */
  static String mark(Measure measure) {
    return measure.equals(Measure.INCHES) ? "in" : measure.equals(Measure.FEET) ? "ft" : "cm";
  }
}
