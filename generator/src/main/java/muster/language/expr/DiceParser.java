package muster.language.expr;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.language.dice.DiceRule;
import muster.language.dice.Die;
import muster.language.dice.Fraction;
import muster.language.dice.Scores;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Reads the dice of an expression, from the D onward: {@code D6kh3}, {@code D6 keep highest 3}. */
final class DiceParser {
  private static final int USUAL_EXPLOSIONS = 9;
  private static final Pattern STANDARD = Pattern.compile("d(\\d+|av)((kh|kl|ro|cs|xd?)\\d*)*");

  private final Cursor cursor;
  private @Nullable Scores reroll;
  private int explosions;
  private DiceRule.@Nullable Keep keep;
  private @Nullable Scores successes;

  DiceParser(Cursor cursor) {
    this.cursor = cursor;
  }

  /** Whether D6, D% or DAv comes next, and not a name such as d6_table. */
  static boolean atDie(Cursor cursor) {
    String word = cursor.peekWord();
    return word.equals("d")
        ? cursor.charAt(cursor.next() + 1) == '%'
        : STANDARD.matcher(word).matches();
  }

  /** After a count, a touching word that starts with D is one of the author's own dice. */
  static boolean atDieAfterCount(Cursor cursor) {
    return atDie(cursor)
        || Character.toLowerCase(cursor.touching()) == 'd'
        || (Character.isLetter(cursor.touching()) && Die.isLocal(cursor.peekWord()));
  }

  Expr roll(Expr count, int start) {
    int dieStart = cursor.next();
    boolean standard = atDie(cursor);
    String name = standard ? cursor.peekWord() : Typing.key(cursor.word());
    Die die = standard ? standardDie() : Die.local(name).orElse(null);
    if (die == null && name.equals("d")) {
      throw cursor.error(dieStart, "this die has no size", "Write it as in 2D6.");
    }
    DiceRule rule = rule();
    Span span = cursor.from(start);
    if (count instanceof Expr.Literal fixed) {
      int dice = Expect.count(fixed.value(), Limit.DICE, span);
      if (keep != null && keep.count() > dice) {
        throw span.error(
            "this keeps " + keep.count() + " of only " + dice + " dice",
            "Roll more dice, or keep fewer.");
      }
    }
    return new Expr.Roll(count, name, die, rule, span);
  }

  /**
   * The roll with the shortest rule that, taken off the end of its die's name, leaves a known die.
   */
  static Expr.Roll split(Expr.Roll roll, Predicate<String> dice) {
    String name = roll.dieName();
    for (int end = name.length() - 2; end > 1; end--) {
      if (dice.test(name.substring(0, end))
          && name.substring(end).matches("((kh|kl)\\d*|(ro|cs)\\d+)+")) {
        DiceParser rules = new DiceParser(new Cursor(name.substring(end), roll.span()));
        rules.reroll = roll.reading().rerollOnce();
        rules.explosions = roll.reading().explosions();
        rules.keep = roll.reading().keep();
        rules.successes = roll.reading().successes();
        return new Expr.Roll(roll.count(), name.substring(0, end), null, rules.rule(), roll.span());
      }
    }
    return roll;
  }

  private DiceRule rule() {
    boolean more = true;
    while (more) {
      more = modifier();
    }
    return new DiceRule(reroll, explosions, keep, successes);
  }

  private Die standardDie() {
    int start = cursor.next();
    cursor.take("d");
    if (cursor.takeTouching("%")) {
      return Die.of(100);
    }
    if (cursor.takeTouching("av")) {
      return Die.AVERAGE;
    }
    Value sides = Value.of(Fraction.of(new BigDecimal(cursor.digits())));
    int faces = Expect.count(sides, Limit.FACES, cursor.from(start));
    if (faces == 0) {
      throw cursor.error(
          start, "a die can't have 0 faces", "A die has from 1 to 10,000 faces, as in D6.");
    }
    return Die.of(faces);
  }

  private boolean modifier() {
    int start = cursor.next();
    boolean twice;
    if (cursor.takeTouching("kh")) {
      twice = keep(true);
    } else if (cursor.takeTouching("kl")) {
      twice = keep(false);
    } else if (cursor.takeWord("keep")) {
      boolean highest = cursor.takeAnyWord("highest", "best");
      if (!highest && !cursor.takeAnyWord("lowest", "worst")) {
        throw cursor.error(
            "keep needs to say which dice", "Write keep highest 3, or keep lowest 1.");
      }
      twice = keep(highest);
    } else if (cursor.takeTouching("ro") || cursor.takeWord("reroll")) {
      twice = reroll != null;
      reroll = scores();
      cursor.takeWord("once");
    } else if (cursor.takeTouching("cs") || cursor.takeWord("count")) {
      twice = successes != null;
      successes = scores();
    } else if (explodes()) {
      twice = explosions > 0;
      explosions = cursor.atDigit() ? small(Limit.EXPLOSIONS) : USUAL_EXPLOSIONS;
      cursor.takeWord("times");
    } else {
      return false;
    }
    if (twice) {
      throw cursor.error(start, "these dice already have such a rule", "Keep one of the two.");
    }
    return true;
  }

  private boolean explodes() {
    boolean notEqual = cursor.charAt(cursor.position() + 1) == '=';
    return (!notEqual && cursor.takeTouching("!")) || cursor.takeAnyWord("exploding", "explode");
  }

  private boolean keep(boolean highest) {
    boolean twice = keep != null;
    keep = new DiceRule.Keep(cursor.atDigit() ? small(Limit.DICE) : 1, highest);
    return twice;
  }

  /** scores: (">=" | ">" | "<=" | "<" | "=")? NUMBER ("+" | "s" | "or more" | "or less")? */
  private Scores scores() {
    String sign =
        Stream.of(">=", "≥", "<=", "≤", ">", "<", "=").filter(cursor::take).findFirst().orElse("");
    if (!cursor.atDigit()) {
      throw cursor.error(
          "a score is needed here", "Write it as in 10D6 count 5+, or 2D6 reroll 1.");
    }
    int score = small(Limit.SCORE);
    if (!sign.isEmpty()) {
      return Scores.parse(sign.equals("=") ? "" + score : sign + score).orElseThrow();
    }
    boolean plus =
        !Cursor.isDigit(cursor.charAt(cursor.position() + 1)) && cursor.takeTouching("+");
    if (plus || cursor.takeWords("or", "more")) {
      return Scores.atLeast(score);
    }
    if (cursor.takeWords("or", "less")) {
      return Scores.atMost(score);
    }
    cursor.takeTouching("s");
    return Scores.between(score, score);
  }

  private int small(Limit limit) {
    int start = cursor.next();
    BigInteger number = new BigInteger(cursor.digits());
    if (number.compareTo(BigInteger.valueOf(limit.most())) > 0) {
      throw limit.passed(cursor.from(start), "Use a smaller number.");
    }
    return number.intValue();
  }
}
