package muster.scenario.imports.tables;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import muster.language.dice.Scores;
import muster.language.expr.Parser;
import muster.source.InputException;
import muster.source.Span;

/** The dice of an imported table: as its source states them, or else a guess from its scores. */
final class TableDice {
  static final Pattern STATED =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\d])\\d{0,2}[dwk](?:\\d{1,4}|%)(?:;1?d\\d+)*(?: ?[+-] ?\\d+)?(?!\\w)");

  /** Dice that people own, the likeliest first. */
  private static final List<String> REAL =
      List.of(
          "D6 2D6 D10 D20 D100 D8 D12 3D6 2D10 D4 D3 2D4 2D8 2D3 2D12 3D10 4D6 2D20"
              .split(" ", -1));

  private TableDice() {}

  /** As we write them: 1d6 is D6, and two dice read as digits are D66. */
  static String spelt(String dice) {
    return dice.strip()
        .replaceAll("(?i)^1?d6;1?d6$", "D66")
        .replaceAll("(?i)(?<![\\w)])1(?=[dwk][\\d%])", "")
        .replaceAll("(?<!\\p{L})[dwk](?=[\\d%])", "D")
        .replaceAll("(?<=\\d)(k[hl])(?!\\d)", "$11");
  }

  /** Whether Muster can roll this with nothing else known. */
  static boolean isOnlyDice(String text) {
    try {
      return !text.contains("}") && Parser.parse(text, Span.NOWHERE).refs().isEmpty();
    } catch (InputException e) {
      return false;
    }
  }

  /**
   * Real dice come first. An open row doesn't say where the scores end, only that they reach it.
   */
  static String guess(List<Scores> rows) {
    List<Scores.Run> runs = rows.stream().flatMap(scores -> scores.runs().stream()).toList();
    Scores.Run first = Collections.min(runs, Comparator.comparingLong(Scores.Run::low));
    Scores.Run last = Collections.max(runs, Comparator.comparingLong(Scores.Run::high));
    boolean openBelow = first.low() == Long.MIN_VALUE;
    boolean openAbove = last.high() == Long.MAX_VALUE;
    long low = openBelow ? first.high() : first.low();
    long high = Math.max(low, openAbove ? last.low() : last.high());
    if (low == 11 && high > 60 && high <= 66) {
      return "D66";
    }
    for (String dice : REAL) {
      int count = dice.startsWith("D") ? 1 : dice.charAt(0) - '0';
      int most = count * Integer.parseInt(dice.substring(dice.indexOf('D') + 1));
      if ((openBelow ? count <= low : count == low) && (openAbove ? most >= high : most == high)) {
        return dice;
      }
    }
    long span = high - low + 1;
    long faces =
        openAbove
            ? LongStream.of(6, 10, 20, 100).filter(real -> real >= span).findFirst().orElse(span)
            : span;
    return "D" + faces + (low == 1 ? "" : low > 1 ? " + " + (low - 1) : " - " + (1 - low));
  }
}
