package muster.scenario.model.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A unit's figures from the host's rulebook. */
@About("A unit's figures from your rulebook.")
public record UnitFacts(
    @About("What one costs.") @Shorthand @Nullable Written points,
    @About("Its characteristics. One that the scenario lacks is added.") Map<Name, Written> profile,
    @About("Its numbers of tick boxes.") Map<Name, Written> tracks,
    @About("The size of its hold.") @Nullable Written capacity,
    Span span) {
  public List<String> words(String unit) {
    List<String> words =
        new ArrayList<>(
            List.of(unit + ":" + HostFacts.text(points) + ":" + HostFacts.text(capacity)));
    words.addAll(HostFacts.settings(HostFacts.over(profile, tracks)));
    return words;
  }

  public UnitFacts and(UnitFacts later) {
    return new UnitFacts(
        later.points == null ? points : later.points,
        HostFacts.over(profile, later.profile),
        HostFacts.over(tracks, later.tracks),
        later.capacity == null ? capacity : later.capacity,
        span);
  }
}
