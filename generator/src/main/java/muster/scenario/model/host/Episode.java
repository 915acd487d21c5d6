package muster.scenario.model.host;

import java.util.List;
import muster.scenario.model.About;
import muster.source.Span;

/** A game that has been played. */
@About("An earlier game.")
public record Episode(
    @About("Its scenario's title.") String title,
    @About("What each side scored, in the order of the sides.") List<Integer> scores,
    @About("The units that didn't go on.") List<String> lost,
    Span span) {}
