package muster.language.dice;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One die: its equally likely faces. */
public record Die(List<Integer> faces) {
  public static final Die AVERAGE = new Die(List.of(2, 3, 3, 4, 4, 5));
  private static final Pattern LOCAL = Pattern.compile("[wkt](2|3|4|6|8|10|12|20|66|100)");

  /** The die written D{@code sides}. D66 and D666 are six-sided dice read as digits. */
  public static Die of(int sides) {
    if (sides == 66 || sides == 666) {
      List<Integer> leading = of(sides / 10).faces;
      return new Die(
          leading.stream().flatMap(tens -> of(6).faces.stream().map(u -> tens * 10 + u)).toList());
    }
    return new Die(IntStream.rangeClosed(1, sides).boxed().toList());
  }

  /** Whether a word is a die as German, Polish or Swedish rules write it: w6, k6 or t6. */
  public static boolean isLocal(String word) {
    return LOCAL.matcher(word).matches();
  }

  /** The die that such a word stands for. */
  public static Optional<Die> local(String word) {
    return isLocal(word) ? Optional.of(of(Integer.parseInt(word.substring(1)))) : Optional.empty();
  }

  public int highest() {
    return Collections.max(faces);
  }

  public int roll(DiceStream dice) {
    return faces.get(dice.roll(faces.size()) - 1);
  }
}
