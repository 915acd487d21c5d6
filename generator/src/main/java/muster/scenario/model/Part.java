package muster.scenario.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Prose;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A model or upgrade of a unit, or a choice among several. */
@About(
    "A kind of model, an upgrade, or a choice. Its name alone is enough. Unless it lists others, it has any shared profile of that name, and an upgrade any weapon.")
public record Part(
    @About("Its printed name, by which a player's list asks for it.") @Shorthand Name name,
    @About(
            "How many the unit comes with, or how many a choice takes. Unless you say: its min, or else one model and no upgrade.")
        @Nullable Integer count,
    @About("The fewest. Its count, unless you say; in a choice, none.") @Nullable Integer min,
    @About("The most. Its count, or one, unless you say; in a choice, as many as that allows.")
        @Nullable Integer max,
    @About("What each one costs. The unit's own price is for the unit as it comes.")
        @Nullable Integer points,
    @About("Yes if that price is paid for each model in the unit.") boolean perModel,
    @About("The most of this name in a whole force.") @Nullable Integer perForce,
    @About(
            "Makes it a choice among these, from min to max in all. With count: 1 it takes exactly one: the first, unless another has a count.")
        @Key("any_of")
        List<Part> options,
    @About("Its characteristics, or the names of shared profiles, or a list of both.")
        Profile profile,
    @About(
            "Its weapons: each a name from weapons, such as Rifle or 2 × MG, or a name with its figures.")
        List<Datum> weapons,
    @About("What else it carries.") List<Prose> equipment,
    @About("The names of its special rules.") List<Name> special,
    @About("Tick boxes for each model, such as its wounds. One, unless you say.")
        @Nullable Integer boxes,
    @About("The models that each of these has.") List<Part> models,
    @About("The upgrades that each of these may have.") List<Part> upgrades,
    Span span) {

  /** The characteristics of a unit or a part: the shared profiles that it names, and its own. */
  @Key.Mixed(both = true)
  public record Profile(List<Name> shared, Map<Name, Prose> own) {}

  /** It, and every part inside it. */
  public Stream<Part> all() {
    return Stream.concat(
        Stream.of(this),
        Stream.of(options, models, upgrades).flatMap(List::stream).flatMap(Part::all));
  }
}
