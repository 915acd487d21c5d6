package muster.scenario.model.campaign;

import java.util.List;
import java.util.Map;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** What becomes of the forces between two games of a campaign. */
@About("What happens between a campaign's games.")
public record Between(
    @About("The forces whose survivors go on, and the options that stay as they were rolled.")
        List<Name> carry,
    @About("The share of each survivor's damage that is repaired, such as 50%.")
        @Nullable Written repair,
    @About("The share of a force's losses that new units make good, such as 75%.")
        @Nullable Written replace,
    @About("The ranks that survivors earn, by name.") Map<Name, Promotion> promote,
    Span span) {
  public static final Between NONE = new Between(List.of(), null, null, Map.of(), Span.NOWHERE);

  /** A rank. */
  @About("A rank that a unit earns by surviving.")
  public record Promotion(
      @About("The number of games that it must come through.") @Shorthand int after,
      @About("Its changed figures. +1 or -1 is added to a figure, and anything else replaces it.")
          Map<Name, Written> with,
      Span span) {}

  /** With whatever a game's own entry says in its place. */
  public Between and(@Nullable Between own) {
    return own == null
        ? this
        : new Between(
            own.carry.isEmpty() ? carry : own.carry,
            own.repair == null ? repair : own.repair,
            own.replace == null ? replace : own.replace,
            own.promote.isEmpty() ? promote : own.promote,
            own.span);
  }

  /** A share that was typed as a percentage, or 0 if none was. */
  public static int percent(@Nullable Written share) {
    String typed = share == null ? "none" : Typing.key(share.text()).replace("_", "");
    int percent =
        switch (typed) {
          case "none", "no", "0" -> 0;
          case "half" -> 50;
          case "all", "yes" -> 100;
          default -> typed.matches("\\d{1,3}%") ? Integer.parseInt(typed.replace("%", "")) : -1;
        };
    if (share != null && (percent < 0 || percent > 100)) {
      throw share.error(
          "a share is needed here, not " + share.text(), "Write one from 0% to 100%, such as 50%.");
    }
    return percent;
  }
}
