package muster.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import muster.language.dice.Fraction;
import muster.language.expr.Literals;
import muster.language.expr.Measure;
import muster.page.Paper;
import muster.source.Typing;

/**
 * One choice of how sheets are printed. The flags, the web form and its addresses are all made from
 * {@link #ALL}.
 *
 * @param usage what its flag takes, as the help shows it; empty for a switch
 * @param label its name on the web form
 * @param menu the form's values, the usual one first, and their labels; one pair if it is typed in
 * @param accepts what to tell someone who gave another value
 */
public record PrintOption<T>(
    String name,
    String usage,
    String help,
    String label,
    List<String> menu,
    String accepts,
    Function<String, Optional<T>> reader) {
  public static final PrintOption<Paper> PAPER =
      new PrintOption<>(
          "paper",
          "a4|letter",
          "The paper; A4 unless you say",
          "Paper",
          List.of("a4", "A4", "letter", "US Letter"),
          "Choose a4 or letter.",
          word(Map.of("a4", Paper.A4, "letter", Paper.LETTER)));

  /** Empty leaves each distance as it was written. */
  public static final PrintOption<Optional<Measure>> UNITS =
      new PrintOption<>(
          "units",
          "in|cm",
          "Convert every distance",
          "Distances",
          List.of("", "As written", "in", "Inches", "cm", "Centimetres"),
          "Choose in, cm or as-written.",
          PrintOption::units);

  public static final PrintOption<Boolean> LOW_INK =
      new PrintOption<>(
          "ink",
          "full|low",
          "Low leaves out filled bands and tints",
          "Ink",
          List.of("full", "Full", "low", "Low"),
          "Choose low or full.",
          word(Map.of("full", false, "low", true)));

  public static final PrintOption<Boolean> LARGE_PRINT =
      toggle("large-print", "Larger type, on more pages", "Large print");

  public static final PrintOption<Boolean> DUPLEX =
      toggle(
          "duplex", "For two-sided printing: no secret or cut-out backs another page", "Two-sided");

  public static final PrintOption<Boolean> SHORT =
      toggle("short", "Only the least that the game can be played from", "Short kit");

  /** On top of the scenario's own scale. */
  public static final PrintOption<Fraction> SCALE =
      new PrintOption<>(
          "scale",
          "FACTOR",
          "Multiply every distance, such as by 0.5 for a small table",
          "Scale distances",
          List.of("1", "0.5 halves them."),
          "Give a factor from 0.1 to 10, such as 0.5 or 2/3.",
          PrintOption::factor);

  public static final List<PrintOption<?>> ALL =
      List.of(PAPER, UNITS, LOW_INK, LARGE_PRINT, DUPLEX, SCALE, SHORT);

  public boolean isSwitch() {
    return usage.isEmpty();
  }

  public String usual() {
    return menu.get(0);
  }

  private static PrintOption<Boolean> toggle(String name, String help, String label) {
    List<String> menu = List.of("no", "No", "yes", "Yes");
    return new PrintOption<>(name, "", help, label, menu, "Choose yes or no.", Literals::truth);
  }

  private static <T> Function<String, Optional<T>> word(Map<String, T> words) {
    return typed -> Optional.ofNullable(words.get(Typing.key(typed)));
  }

  private static Optional<Optional<Measure>> units(String typed) {
    return switch (Typing.key(typed)) {
      case "", "as_written" -> Optional.of(Optional.empty());
      case "in", "inch", "inches" -> Optional.of(Optional.of(Measure.INCHES));
      case "cm" -> Optional.of(Optional.of(Measure.CENTIMETRES));
      default -> Optional.empty();
    };
  }

  private static Optional<Fraction> factor(String typed) {
    return Literals.factor(typed)
        .filter(by -> by.compareTo(Fraction.of(1, 10)) >= 0 && by.compareTo(Fraction.of(10)) <= 0);
  }
}
