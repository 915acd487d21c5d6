package muster.scenario.read.csv;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.scenario.model.Written;
import muster.source.Fixes;
import muster.source.Report;
import muster.source.Typing;

/** Numbers as spreadsheets in different countries save them, made plain or refused. */
final class CsvNumbers {
  /** A sign, the digits with their marks, and any unit. */
  private static final Pattern NUMBER =
      Pattern.compile("([+-]?)(\\d[\\d.,' ]{0,40}(?<=\\d))( ?[\\p{L}\"'%]{0,12})");

  private static final Pattern DATE =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}");

  private final boolean decimalCommas;
  private final Report report;

  /** Where commas don't part the cells, that is often because they mark decimals. */
  CsvNumbers(Spreadsheet sheet, Report report) {
    this.decimalCommas =
        sheet.separator() == ';'
            || (sheet.separator() != ','
                && sheet.rows().stream()
                    .flatMap(List::stream)
                    .anyMatch(cell -> cell.text().matches("\\d+,\\d\\d?")));
    this.report = report;
  }

  /** A cell that may be a number or words, such as a characteristic. */
  Written any(Written cell) {
    if (DATE.matcher(cell.text()).matches()) {
      report.warning(
          "date",
          cell.span(),
          "this looks like a date, which a spreadsheet makes of an entry such as 1-3",
          "If it isn't one, format the column as text and type it again.");
    }
    return plain(cell, false);
  }

  /** A cell that can only be a number, whatever currency it is formatted in. */
  Written number(Written cell) {
    String typed =
        Normalizer.normalize(cell.text(), Normalizer.Form.NFKC)
            .replaceAll("^\\p{Sc} ?| ?\\p{Sc}$", "");
    Written number = plain(new Written(typed, cell.span()), true);
    return new Written(number.text().replaceFirst("(?<=\\d)\\.0+$", ""), cell.span());
  }

  private Written plain(Written cell, boolean numeric) {

    if (cell.text().matches("-?\\d([.,]\\d{1,15})?[Ee][+-]\\d\\d?")) {
      BigDecimal amount = new BigDecimal(cell.text().replace(',', '.'));
      return new Written(amount.stripTrailingZeros().toPlainString(), cell.span());
    }
    Matcher number = NUMBER.matcher(Typing.plain(cell.text()));
    if (!number.matches() || !(numeric || decimalCommas)) {
      return cell;
    }
    String digits = number.group(2);
    String plain = digits;
    if (digits.matches("[1-9]\\d{0,2}[.,]\\d{3}") && (decimalCommas || digits.contains("."))) {
      String advice = "For decimals, give more or fewer than three. For thousands, leave it out";
      throw cell.error(
          "the mark in " + digits + " could be for thousands or for decimals",
          Fixes.showing(advice, cell.span(), cell.text().replaceFirst("[.,]", "")));
    } else if (digits.matches("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?")) {
      plain = digits.replace(",", "");
    } else if (digits.matches("\\d+,\\d+|[1-9]\\d{0,2}([.' ]\\d{3})+(,\\d+)?")) {
      plain = digits.replaceAll("[.' ]", "").replace(',', '.');
    } else if (digits.matches("[1-9]\\d{0,2}([' ]\\d{3})+\\.\\d+")) {
      plain = digits.replaceAll("[' ]", "");
    }
    return plain.equals(digits)
        ? cell
        : new Written(number.group(1) + plain + number.group(3), cell.span());
  }
}
