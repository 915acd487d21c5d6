package muster.language.dice;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** A set of whole scores, such as the {@code 1-3} or {@code 10+} of a table's row. */
public record Scores(List<Run> runs) {
  private static final String NUMBER = "([+-]?\\d{1,9})";
  private static final Pattern ONE = Pattern.compile(NUMBER);
  private static final Pattern BETWEEN = Pattern.compile(NUMBER + "(?:-|to|\\.\\.\\.?)" + NUMBER);
  private static final Pattern UPWARD =
      Pattern.compile(NUMBER + "(?:\\+|(?:or|and)(?:more|higher|over|above|up|greater|better))");
  private static final Pattern DOWNWARD =
      Pattern.compile(NUMBER + "(?:-|(?:or|and)(?:less|lower|under|below|fewer))");
  private static final Pattern COMPARED = Pattern.compile("(>=|≥|>|<=|≤|upto|<)" + NUMBER);
  private static final Pattern SEPARATOR = Pattern.compile(",(?:or|and)?|(?:or|and)(?=[+-]?\\d)");

  /** From {@code low} to {@code high}, both included. An open end is the extreme of long. */
  public record Run(long low, long high) {
    @Override
    public String toString() {
      if (high == Long.MAX_VALUE) {
        return signed(low) + "+";
      }
      if (low == Long.MIN_VALUE) {
        return signed(high) + " or less";
      }
      return low == high ? signed(low) : signed(low) + (low < 0 ? " to " : "–") + signed(high);
    }

    private static String signed(long score) {
      return Long.toString(score).replace('-', '−');
    }
  }

  public static Scores between(long low, long high) {
    return new Scores(List.of(new Run(low, high)));
  }

  public static Scores atLeast(long low) {
    return between(low, Long.MAX_VALUE);
  }

  public static Scores atMost(long high) {
    return between(Long.MIN_VALUE, high);
  }

  /** The given scores, with neighbours joined into runs. */
  public static Scores of(Collection<Long> scores) {
    List<Run> runs = new ArrayList<>();
    for (long score : new TreeSet<>(scores)) {
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).high == score - 1) {
        runs.set(last, new Run(runs.get(last).low, score));
      } else {
        runs.add(new Run(score, score));
      }
    }
    return new Scores(List.copyOf(runs));
  }

  /** Reads scores as rulebooks write them; empty if the text is something else. */
  public static Optional<Scores> parse(String typed) {
    String spaced = Typing.plain(typed).toLowerCase(Locale.ROOT);
    if (spaced.matches(".*\\d +\\d.*")) {
      return Optional.empty();
    }
    List<Run> runs = new ArrayList<>();
    for (String part : SEPARATOR.split(spaced.replace(" ", ""), -1)) {
      Run run = run(part);
      if (run == null || run.low > run.high) {
        return Optional.empty();
      }
      runs.add(run);
    }
    return Optional.of(new Scores(List.copyOf(runs)));
  }

  private static @Nullable Run run(String part) {
    Matcher m = ONE.matcher(part);
    if (m.matches()) {
      return new Run(score(m.group(1)), score(m.group(1)));
    }
    if (m.usePattern(BETWEEN).matches()) {
      return new Run(m.group(1).equals("00") ? 0 : score(m.group(1)), score(m.group(2)));
    }
    if (m.usePattern(UPWARD).matches()) {
      return new Run(score(m.group(1)), Long.MAX_VALUE);
    }
    if (m.usePattern(DOWNWARD).matches()) {
      return new Run(Long.MIN_VALUE, score(m.group(1)));
    }
    if (!m.usePattern(COMPARED).matches()) {
      return null;
    }
    long score = score(m.group(2));
    return switch (m.group(1)) {
      case ">=", "≥" -> new Run(score, Long.MAX_VALUE);
      case ">" -> new Run(score + 1, Long.MAX_VALUE);
      case "<" -> new Run(Long.MIN_VALUE, score - 1);
      default -> new Run(Long.MIN_VALUE, score);
    };
  }

  /** Percentile dice show 100 as 00. */
  private static long score(String digits) {
    return digits.equals("00") ? 100 : Long.parseLong(digits);
  }

  public long lowest() {
    return runs.stream().mapToLong(Run::low).min().orElse(Long.MAX_VALUE);
  }

  public long highest() {
    return runs.stream().mapToLong(Run::high).max().orElse(Long.MIN_VALUE);
  }

  public boolean overlaps(Scores other) {
    return firstShared(other).isPresent();
  }

  /** The first run of scores that both have. */
  public Optional<Run> firstShared(Scores other) {
    for (Run run : runs) {
      for (Run one : other.runs) {
        if (one.low <= run.high && run.low <= one.high) {
          return Optional.of(new Run(Math.max(run.low, one.low), Math.min(run.high, one.high)));
        }
      }
    }
    return Optional.empty();
  }

  public boolean contains(long score) {
    for (Run run : runs) {
      if (run.low <= score && score <= run.high) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return runs.stream().map(Run::toString).collect(Collectors.joining(", "));
  }
}
