package muster.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import muster.source.Span;
/** What a host gives with {@code --with}. All of it is plain text, never interpolated. */
@About("A host's own facts: options, rulebook figures, the models on the shelf and hand-picked forces.")
public record HostFacts(
    @About("The format version: 1.") @Nullable Integer muster,
    @About("Values for the scenario's options.") Map<Name, Written> options,
    @About("Real prices and profiles, by a unit's key or printed name.") Map<Name, UnitFacts> units,
    @About("How many of each unit you own. One that isn't listed has no limit.") Map<Name, Written> owned,
    @About("Hand-picked forces or an earlier game's survivors, in place of rolled ones.") Map<Name, List<Pick>> forces,
    Span span) {

  /** A unit's figures from the host's rulebook. */
  @About("A unit's figures from your rulebook.")
  public record UnitFacts(
      @About("What one costs.") @Shorthand @Nullable Written points,
      @About("Its characteristics. One that the scenario lacks is added.") Map<Name, Written> profile,
      @About("Its numbers of tick boxes.") Map<Name, Written> tracks,
      @About("The size of its hold.") @Nullable Written capacity,
      Span span) {}

  /** Some units in a hand-picked force. */
  @About("A line of a hand-picked force. A unit's name alone is enough.")
  public record Pick(
      @About("The unit's key or printed name.") @Shorthand Name unit,
      @About("How many. One, if left out.") @Nullable Written count,
      @About("Its own name.") @Nullable String name,
      @About("Boxes already crossed on each track, such as hull: 7.") Map<Name, Written> lost,
      @About("Values for its other fields, such as cargo: 2.") Map<Name, Written> with,
      Span span) {}
}
