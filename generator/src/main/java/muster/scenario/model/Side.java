package muster.scenario.model;

import java.util.Map;
import java.util.Optional;
import muster.language.expr.Prose;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** One of the sides that play. */
@About("A side.")
public record Side(
    @About("Its printed name.") @Shorthand @Nullable String name,
    @About("What it is trying to do, for the briefing and its roster.") @Nullable Prose aim,
    @About("Its colour on maps and counters: a name such as red, or six hex digits in quotes.")
        @Nullable Written colour,
    Span span) {
  /** The one of these sides, each with its printed name, that someone means. */
  public static Optional<Name> called(String typed, Map<Name, String> sides) {
    Name name = Name.of(typed);
    return sides.containsKey(name)
        ? Optional.of(name.in(sides).getKey())
        : sides.keySet().stream()
            .filter(side -> bare(side.in(sides).getValue()).equals(bare(typed)))
            .findFirst();
  }

  private static String bare(String name) {
    return Typing.key(name).replaceFirst("^the_", "");
  }
}
