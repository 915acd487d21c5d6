package muster.scenario.model.ground;

import java.util.Map;
import muster.scenario.model.About;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** One of several battles that a scenario can give. */
@About("A mission. Each game has one: the option called mission names it, or else it is rolled.")
public record Mission(
    @About("What it asks of the players, in a few words for the host who is choosing one.")
        @Nullable String about,
    @About("Yes if neither side defends, so that the ground must favour neither.") boolean even,
    @About(
            "What its landscape must have, by name. It is seen from the attacker's edge, and left and right may be swapped.")
        Map<Name, Demand> features,
    @About(
            "Words, numbers or lists that take the place of those under generate that have the same names. They can name its features.")
        Map<Name, Datum> values,
    Span span) {

  /** Whether one of its values has to wait for the landscape. */
  public boolean namesFeature(Datum value) {
    return value.slots().stream()
        .flatMap(slot -> slot.refs().stream())
        .anyMatch(ref -> features.containsKey(Name.of(ref.name())));
  }
}
