package muster.source;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the name that a user probably meant. */
public final class NearMiss {
  private static final int MOST_LISTED = 16;

  private NearMiss() {}

  /** A hint that offers the closest known name, or else lists them. */
  public static String hint(String typed, Collection<String> known) {
    return hint(Span.NOWHERE, typed, known).words();
  }

  /** The same, with a fix where the name is all that stands at its place. */
  public static Hint hint(Span at, String typed, Collection<String> known) {
    return closest(typed, known).map(name -> offer(at, typed, name)).orElse(Hint.of(listed(known)));
  }

  /** Asks whether a name was meant in place of what was typed. */
  public static Hint offer(Span at, String typed, String meant) {
    boolean alone = !at.text().isEmpty() && Typing.key(at.text()).equals(Typing.key(typed));
    return new Hint(
        "Did you mean " + meant + "?", alone ? List.of(new Fix(at, meant, false)) : List.of());
  }

  public static Optional<String> closest(String typed, Collection<String> known) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int least = Math.min(4, Math.max(1, (wanted.length() + 1) / 3)) + 1;
    for (String name : known) {
      if (Math.abs(name.length() - wanted.length()) < least) {
        int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          best = name;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static String listed(Collection<String> known) {
    if (known.isEmpty()) {
      return "There are none yet: add it, or take this out.";
    }
    String some = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return "Choose from: " + some + (known.size() > MOST_LISTED ? " and others." : ".");
  }

  /** Edits needed, a swap of neighbours counting as one. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
