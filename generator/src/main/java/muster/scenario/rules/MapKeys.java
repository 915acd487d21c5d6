package muster.scenario.rules;

import java.util.stream.Stream;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Zone;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The keys of each zone and place go together. */
record MapKeys(KeyRules keys) {
  void place(@Nullable Place place, boolean ofForce) {
    if (place == null) {
      return;
    }
    Span span = place.span();
    keys.require(
        place.at().size() <= 2, span, "at takes two distances", "Write them as in [6\", 18\"].");
    keys.require(
        place.size().size() <= 2,
        span,
        "a size has one or two distances",
        "Write a diameter, or [width, length].");
    keys.require(
        place.shape() == null || !place.size().isEmpty(),
        span,
        "a shape needs a size",
        "Add one, as in size: 3\".");
    place.near().forEach(near -> keys.exactlyOne(near.span(), "to or any", near.to(), near.any()));

    keys.require(
        place.cover() == null || KeyRules.given(place.formation(), place.at(), place.spread()) == 0,
        span,
        "cover decides where these stand, so formation, at and spread can't",
        "Keep one, or give some lines of the force a place of their own.");
    keys.require(
        place.together() == null || KeyRules.given(place.cover(), place.formation()) > 0,
        span,
        "together has nothing to share",
        "Add formation or cover.");
    keys.require(
        place.fairTo().isEmpty() || place.formation() == null,
        span,
        "a formation can't be shared between parts of the table",
        "Keep one of fair_to and formation.");
    keys.require(
        place.command() == null || (ofForce && !place.command().of().isEmpty()),
        span,
        "command needs a force and its leaders",
        "Write it under a force's place, as in command: {of: officer, within: 12\"}. For other things, use near.");
    keys.require(
        place.arc() == null || place.arc().share() == null || place.arc().over() != null,
        span,
        "this doesn't say what the share of the arc is over",
        "Add over, with a zone.");
  }

  void zone(Zone zone) {
    Span span = zone.span();
    boolean box = KeyRules.given(zone.edge(), zone.x(), zone.y()) > 0;
    keys.exactlyOne(
        span,
        "edge (or x and y), corner, at, corners or line",
        box ? true : null,
        zone.corner(),
        zone.at(),
        zone.corners(),
        zone.line());
    keys.require(
        zone.edge() != null
            || KeyRules.given(zone.from(), zone.corner() == null ? zone.to() : null) == 0,
        span,
        "from and to are measured from an edge",
        "Add one, as in edge: south.");
    keys.require(
        zone.corner() == null || KeyRules.given(zone.to(), zone.radius()) <= 1,
        span,
        "a corner is either square or round",
        "Keep one of to and radius.");
    keys.require(
        zone.radius() == null || KeyRules.given(zone.at(), zone.corner()) > 0,
        span,
        "a radius needs a centre",
        "Add at: [x, y].");
    Stream.of(zone.x(), zone.y(), zone.at())
        .forEach(
            lengths ->
                keys.require(
                    lengths.isEmpty() || lengths.size() == 2,
                    span,
                    "each of x, y and at takes two distances",
                    "Write them as in [6\", 18\"]."));
    Stream.concat(zone.corners().stream(), zone.line().stream())
        .forEach(
            point ->
                keys.require(
                    point.size() == 2,
                    span,
                    "each point has two distances",
                    "Write them as in [[0, 6\"], [12\", 6\"]]."));
    keys.require(
        zone.corners().isEmpty() || zone.corners().size() >= 3,
        span,
        "a polygon needs three corners or more",
        "Add corners, or use line.");
    keys.require(
        zone.line().size() != 1,
        span,
        "a line needs two points or more",
        "Add a point, or use at.");
  }
}
