package muster.battlescribe.buying;

import java.util.regex.Pattern;
import muster.battlescribe.GameData;
import muster.battlescribe.Selection;

/** The part that a unit plays in an army, going by the words that catalogues use. */
enum Role {
  LEADER(
      0.15,
      "hq|hero(es)?|characters?|leaders?|lords?|command(ers?)?|officers?|generals?|headquarters|warlords?|admirals?|flagships?"),
  CORE(
      0.5,
      "core|corps|compulsory|formations?|troops?|battleline|infantry|line|regiments?|warriors?|fighters?|soldiers?|tactical|cruisers?|combat|players?"),
  SUPPORT(0.35, "support|special|rare|elites?|heavy|artillery");

  /** The share of the points that it is given. */
  final double share;

  private final Pattern words;

  Role(double share, String words) {
    this.share = share;
    this.words = Pattern.compile("(?i)\\b(" + words + ")\\b");
  }

  /** By its primary category, or its name if it has none. Any category can make it a leader. */
  static Role of(Selection unit, GameData data) {
    String primary = unit.primary().isEmpty() ? unit.entry.name : data.name(unit.primary());
    if (LEADER.words.matcher(primary).find()
        || unit.categories().stream()
            .anyMatch(id -> LEADER.words.matcher(data.name(id)).matches())) {
      return LEADER;
    }
    return CORE.words.matcher(primary).find() && !SUPPORT.words.matcher(primary).find()
        ? CORE
        : SUPPORT;
  }
}
