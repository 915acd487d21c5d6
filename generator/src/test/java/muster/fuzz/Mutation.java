package muster.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes the slips that an author makes in editing a scenario, and some that nobody would. */
final class Mutation {
  private static final Pattern KEY = Pattern.compile("\\b[a-z_]+(?=: |:$)");
  private static final Pattern NAME = Pattern.compile("\\b[a-z][a-z_]{2,}\\b(?!:)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern VALUE = Pattern.compile("(?<=: )[^,{}\\[\\]|>]+");
  private static final List<String> NUMBERS =
      List.of("0", "1", "-1", "2", "7", "0.5", "0.001", "40", "360", "501", "9999", "2147483648");
  private static final List<String> VALUES =
      List.of(
          "___",
          "blank",
          "yes",
          "no",
          "[]",
          "{}",
          "''",
          "0",
          "0\"",
          "-3\"",
          "1cm",
          "D6",
          "50%",
          "[1, 2]",
          "[[1], []]",
          "[blank]",
          "it",
          "earlier",
          "previous",
          "number",
          "map",
          "units",
          "options",
          "north",
          "umpire",
          "'${blank}'",
          "'<b>&'",
          "boxes(3)",
          "1 / 3 exactly");

  private final List<String> lines;
  private final Random random;
  private final StringBuilder story = new StringBuilder();

  Mutation(String scenario, long seed) {
    this.lines = new ArrayList<>(scenario.lines().toList());
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    do {
      change();
    } while (random.nextInt(4) == 0);
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }

  /** The lines that were changed. */
  @Override
  public String toString() {
    return story.toString();
  }

  private void change() {
    int at = random.nextInt(lines.size());
    String old = lines.get(at);
    String line =
        switch (random.nextInt(10)) {
          case 0 -> "";
          case 1 -> old + "\n" + any(lines);
          case 2 -> swapped(old, KEY, found(KEY));
          case 3, 4 -> swapped(old, NAME, found(KEY));
          case 5, 6 -> swapped(old, NUMBER, NUMBERS);
          case 7 -> swapped(old, VALUE, found(VALUE));
          default -> swapped(old, VALUE, VALUES);
        };
    if (line.equals(old)) {
      change();
    } else {
      lines.set(at, line);
      story.append("\n").append(at + 1).append(" - ").append(old);
      story.append("\n").append(at + 1).append(" + ").append(line);
    }
  }

  private String swapped(String line, Pattern what, List<String> others) {
    List<MatchResult> places = what.matcher(line).results().toList();
    if (places.isEmpty()) {
      return line;
    }
    var place = any(places);
    return line.substring(0, place.start()) + any(others) + line.substring(place.end());
  }

  private List<String> found(Pattern what) {
    return lines.stream()
        .flatMap(line -> what.matcher(line).results())
        .map(match -> match.group())
        .toList();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
