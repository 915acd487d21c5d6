package muster.scenario.model;

import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.ground.Place;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** How one named value, or one field of an entry, is rolled or worked out. */
@About(
    "A named value. An expression alone is enough; the keys make lists, secrets and placed things.")
public record Step(
    @About("Its printed heading.") @Nullable String title,
    @About(
            "Who may see it: everyone, umpire or a side. Unless you say, it is as secret as what it is made from.")
        @Key("for")
        @Nullable Name audience,
    @About("Say no to keep working out off the automatic sheets.") @Nullable Boolean show,
    @About("How to roll it, in your own words, for a pack's sheets to roll by hand.")
        @Nullable String byHand,
    @About("Unless this holds, it is blank, or an empty list.") @Nullable Expr when,
    @About("Dice, a table's name, or any expression.") @Shorthand @Nullable Expr value,
    @About("In place of value: words with ${…} placeholders.") @Nullable Prose text,
    @About("Makes a list this long. Each entry can use number, previous and earlier.")
        @Nullable Expr repeat,
    @About("Makes a list with an entry for each member of this one, which is called it.")
        @Nullable Expr forEach,
    @About("Ends the list after the first entry for which this holds.") @Nullable Expr until,
    @About("The fields that previous has for the first entry.") Map<Name, Expr> start,
    @About("The fields of each entry, in order. Each can use those above it.") Map<Name, Step> each,
    @About(
            "Lots to load into holds: a list of entries with size and kind. Each gains carrier and left_behind.")
        @Nullable Expr load,
    @About("The force whose holds take the load.") @Nullable Expr onto,
    @About("A field that a lot and its carrier must share, such as group.") @Nullable Name match,
    @About("Gives each entry a label: this prefix and its number.") @Nullable String label,
    @About("Puts each entry on the map.") @Nullable Place place,
    @About("Rolls it all again until this holds.") @Nullable Reroll rerollUntil,
    Span span) {

  /** A plain value that no sheet shows unasked. */
  public static Step hidden(Expr value, Audience audience) {
    return new Step(
        null,
        Name.of(audience.key()),
        false,
        null,
        null,
        value,
        null,
        null,
        null,
        null,
        Map.of(),
        Map.of(),
        null,
        null,
        null,
        null,
        null,
        null,
        value.span());
  }

  /** The same, kept off the automatic sheets. */
  public Step unshown() {
    return new Step(
        title,
        audience,
        false,
        byHand,
        when,
        value,
        text,
        repeat,
        forEach,
        until,
        start,
        each,
        load,
        onto,
        match,
        label,
        place,
        rerollUntil,
        span);
  }

  /** Whether it gives a list of separately made entries. */
  public boolean repeats() {
    return repeat != null || forEach != null || until != null;
  }

  /** Whether it is only a step in a sum, of which a host needn't hear. */
  public boolean isWorking() {
    return Boolean.FALSE.equals(show) && place == null && title == null;
  }
}
