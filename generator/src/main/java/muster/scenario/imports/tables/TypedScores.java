package muster.scenario.imports.tables;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.language.dice.Scores;
import muster.source.Typing;

/** Reads a row's scores as a scenario may have them, and in the other usual English ways. */
final class TypedScores {
  private static final int LONGEST = 80;

  /** A bullet, or the stars or bracket that open the scores. */
  private static final Pattern LEAD = Pattern.compile("(?:[-*•] +)?(?:\\*\\*|\\()?");

  /** Where the scores may end, with what parts them from the result. */
  private static final Pattern PARTING =
      Pattern.compile(
          "(?<=[\\w+-])(?:(?:\\*\\*[.):]?|[.):](?:\\*\\*)?|,(?= *\\p{L}))(?!\\d)\\s*(?:[-:=] )?|\\s*=\\s*|\\s+(?:[-:] )?|(?<=\\d)-(?=\\p{L})|$)");

  private static final Pattern MODIFIER =
      Pattern.compile("[+-]\\d+ (?:if|for|when|per|with|against|unless) ");

  /** A pasted line's scores, and the rest of it. */
  record Start(Scores scores, String result) {}

  private TypedScores() {}

  static Optional<Scores> of(String typed) {
    if (typed.length() > LONGEST || typed.chars().noneMatch(Character::isDigit)) {
      return Optional.empty();
    }
    String text = Typing.plain(typed).replaceAll("[*`]|\\.$", "").strip().toLowerCase(Locale.ROOT);
    if (text.matches("\\d(-\\d)?;\\d(-\\d)?")) {
      return digits(text);
    }
    return Scores.parse(
        text.replaceFirst("^(?:natural|nat|unmodified|on an?|roll of) ", "")
            .replaceFirst("^(?:more than|greater than|higher than|over|above) ", ">")
            .replaceFirst("^(?:less than|fewer than|lower than|under|below) ", "<")
            .replaceFirst("^(?:at least|=>|⩾)", ">=")
            .replaceFirst("^(?:at most|=<|⩽)", "<=")
            .replaceFirst(" (?:plus|or bigger|or larger|and upwards?)$", "+")
            .replaceFirst(" (?:or smaller|or worse|and down)$", " or less")
            .replaceAll(" (?:through|thru) |(?<=\\d)--(?=\\d)(?<!^-\\d--)|…|~", " to ")
            .replaceFirst("(?<=^[1-9] ?- ?)0$", "10")
            .replaceAll("[&/;]", ","));
  }

  /** Dice that are read as digits are written 1;3-6. */
  private static Optional<Scores> digits(String text) {
    String[] dice = text.split(";", -1);
    return Scores.parse(
        IntStream.rangeClosed(dice[0].charAt(0) - '0', dice[0].charAt(dice[0].length() - 1) - '0')
            .mapToObj(tens -> dice[1].replaceAll("\\d", tens + "$0"))
            .collect(Collectors.joining(", ")));
  }

  /**
   * The longest start of a line that is scores. In "3 - Fog" the dash only parts them, and in "1 -2
   * to morale" it is the result's.
   *
   * @param dashes whether "3- Fog" is how this text parts them, and doesn't mean 3 or less
   */
  static Optional<Start> starting(String line, boolean dashes) {
    String plain = Typing.plain(line);
    if (MODIFIER.matcher(plain).lookingAt()) {
      return Optional.empty();
    }
    Matcher lead = LEAD.matcher(plain);
    int from = lead.lookingAt() ? lead.end() : 0;
    Start longest = null;
    for (Matcher end = PARTING.matcher(plain); end.find() && end.start() <= LONGEST; ) {
      String typed = plain.substring(Math.min(from, end.start()), end.start());
      Optional<Scores> scores =
          typed.matches(".*\\d [-+]\\d.*|.* -")
              ? Optional.empty()
              : of(dashes ? typed.replaceFirst("-$", "") : typed);
      if (scores.isPresent()) {
        longest = new Start(scores.get(), line.substring(end.end()));
      }
    }
    return Optional.ofNullable(longest);
  }

  /** As a row's key. */
  static String key(Scores scores) {
    return Typing.plain(scores.toString());
  }
}
