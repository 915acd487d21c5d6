package muster.battlescribe;

import java.util.regex.Pattern;
import muster.source.tree.Tree;

/** Tells what a profile is of, by the words that catalogues use. */
public final class ProfileKinds {
  private static final Pattern WEAPON =
      Pattern.compile("(?i).*(weapon|artillery|\\bguns?\\b|ranged|melee|armament).*");
  private static final Pattern FIGHTER =
      Pattern.compile("(?i)m|mo?ve?(ment)?|(flank )?speed|sailing|stamina|damage value");
  private static final Pattern FIGHTER_KIND =
      Pattern.compile(
          "(?i)(units?|models?|profile|hero|warrior|vehicle|ship|character|creature|monster)");
  private static final Pattern TRACK = Pattern.compile("(?i).*(damage|track|remaining).*");

  private static final Pattern MAN =
      Pattern.compile(
          "(?i)\\b(soldiers?|nco|men|man|crewm[ae]n|troopers?|riflem[ae]n)\\b( (with|w/) .*)?\\s*$");

  private ProfileKinds() {}

  /** Whether an entry's name is that of a man. Some catalogues call their men upgrades. */
  public static boolean isMan(String name) {
    return MAN.matcher(name).find();
  }

  public static boolean isWeapon(Tree profile) {
    return WEAPON.matcher(kind(profile)).matches();
  }

  /** Whether it is a model's own. */
  public static boolean fights(Tree profile) {
    return FIGHTER_KIND.matcher(kind(profile)).matches()
        || (!isWeapon(profile)
            && !TRACK.matcher(kind(profile)).matches()
            && profile.all("characteristics").stream()
                .anyMatch(figure -> FIGHTER.matcher(figure.get("name").strip()).matches()));
  }

  private static String kind(Tree profile) {
    return (profile.get("typeName") + profile.get("profileTypeName")).strip();
  }
}
