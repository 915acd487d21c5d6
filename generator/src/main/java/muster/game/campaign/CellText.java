package muster.game.campaign;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.game.save.GameCsv;
import muster.source.Typing;

/** Keeps a name or a figure as it is through a spreadsheet, which likes to change some. */
final class CellText {
  private static final String MONTH =
      "(jan|f[eé][bv]|m[aä]r|mrz|a[bpv]r|ma[giy]|ju[iln]|a[gou][gûo]|se[pt]|o[cktu]t|nov|d[eéi][cz]|ene|gen|giu|lug)\\p{L}*";

  /** What a spreadsheet may take for a number, a date, a time or a truth, in any language. */
  private static final Pattern VALUE =
      Pattern.compile(
          "(?iu)(?=.*\\d)(?:[\\d\\s.,:/%#$£€()-]|\\b"
              + MONTH
              + "|(?<=\\d)"
              + MONTH
              + "|[ap]m\\b|(?<=\\d)e\\+?(?=\\d)){1,40}|true|false|wahr|falsch|vrai|faux");

  private static final Pattern COUNT = Pattern.compile("0|-?[1-9]\\d{0,8}");

  private CellText() {}

  /** A spreadsheet leaves alone what starts with an apostrophe. */
  static String guarded(String text) {
    return COUNT.matcher(text).matches()
        ? text
        : VALUE.matcher(text).matches() || text.startsWith("'") ? "'" + text : GameCsv.text(text);
  }

  /** Without the apostrophe that {@link #guarded} would have put there. */
  static String plain(String cell) {
    String rest = cell.replaceFirst("^['’‘]", "");
    return guarded(rest).equals(rest) && !COUNT.matcher(rest).matches() ? cell : rest;
  }

  /** Whether a cell is what a spreadsheet would make of some text, and not the text itself. */
  static boolean isSpoilt(String cell, String was) {
    if (plain(cell).equals(was)) {
      return false;
    }
    boolean converted =
        !COUNT.matcher(was).matches()
            && VALUE.matcher(was).matches()
            && VALUE.matcher(cell).matches();
    String accents =
        was.codePoints()
            .mapToObj(
                c -> c < 128 ? Pattern.quote(Character.toString(c)) : "(?:\\P{ASCII}{1,4}|\\?)")
            .collect(Collectors.joining());
    return converted || (was.length() <= 100 && cell.matches(accents));
  }

  /** A whole number, which a spreadsheet may have given decimals of nought. */
  static Optional<Integer> whole(String cell) {
    String digits = Typing.plain(plain(cell)).strip().replaceFirst("[.,]0{1,2}$", "");
    return digits.matches("[-+]?\\d{1,7}")
        ? Optional.of(Integer.valueOf(digits))
        : Optional.empty();
  }
}
