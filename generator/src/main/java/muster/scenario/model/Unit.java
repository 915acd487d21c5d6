package muster.scenario.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Part.Profile;
import muster.scenario.model.sheets.Symbol;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A type of unit. */
@About("A type of unit: a man, a battalion, a ship.")
public record Unit(
    @About("Its printed name. It is plain text.") @Nullable String name,
    @About(
            "What one costs, or its price for each number of models, as in {10: 90, 11-20: 200}. Any other number costs what the unit does as it comes.")
        @Key("points")
        Price price,
    @About(
            "Yes if the price is your own guess. It is marked so until the host supplies the real one.")
        boolean standIn,
    @About("What stands for it on the map, its counter, its card and the roster.")
        @Nullable Symbol symbol,
    @About("Words by which lists and limits pick out several units.") List<Name> tags,
    @About(
            "Its characteristics, in printed order; or the names of shared profiles; or a list of both. Write ___ for one that the host fills in from a rulebook.")
        @Key("profile")
        Profile profiles,
    @About("Its models. The record sheet has a box for each.") List<Part> models,
    @About("What can be bought for it, and its either-or choices.") List<Part> upgrades,
    @About(
            "Its weapons: each a name from weapons, or a name with its figures. One named like an upgrade comes with that.")
        List<Datum> weapons,
    @About("What it carries.") List<Prose> equipment,
    @About("The names of its special rules.") List<Name> special,
    @About("What gets used up, each with its number of tick boxes; ___ leaves room to write.")
        Map<Name, Expr> tracks,
    @About("The list under names from which these are named, in place of the force's.")
        @Nullable Name names,
    @About("What it can transport.") @Nullable Hold hold,
    @About("Makes it a unit of a catalogue. muster import writes this.")
        Catalogue.@Nullable Listing catalogue,
    Span span) {

  /** The fields that every unit in a force has or may gain, besides its profile and tracks. */
  public static final List<String> FIELDS =
      List.of(
          "label",
          "name",
          "type",
          "unit",
          "side",
          "group",
          "points",
          "tags",
          "equipment",
          "capacity",
          "lost");

  public Unit {
    profiles = new Profile(profiles.shared(), apart(profiles.own()));
    tracks = apart(tracks);
  }

  /** Its own characteristics. */
  public Map<Name, Prose> profile() {
    return profiles.own();
  }

  /** With other tags and another catalogue, and named from a list unless it has one of its own. */
  public Unit with(List<Name> others, @Nullable Name list, Catalogue.@Nullable Listing listing) {
    return new Unit(
        name,
        price,
        standIn,
        symbol,
        others,
        profiles,
        models,
        upgrades,
        weapons,
        equipment,
        special,
        tracks,
        names == null ? list : names,
        hold,
        listing,
        span);
  }

  /** With the models, weapons and rules of another. */
  public Unit madeAs(Unit other) {
    Profile both = new Profile(other.profiles.shared(), profile());
    return new Unit(
        name,
        price,
        standIn,
        symbol,
        tags,
        both,
        other.models,
        other.upgrades,
        other.weapons,
        equipment,
        other.special,
        tracks,
        names,
        hold,
        catalogue,
        span);
  }

  /** A characteristic called Type prints as that, and is profile_type in expressions. */
  public static Name field(Name typed) {
    return FIELDS.contains(typed.key())
        ? new Name("profile_" + typed.key(), typed.typed(), typed.span())
        : typed;
  }

  private static <T> Map<Name, T> apart(Map<Name, T> fields) {
    Map<Name, T> renamed = new LinkedHashMap<>();
    fields.forEach((name, value) -> renamed.put(field(name), value));
    return Collections.unmodifiableMap(renamed);
  }

  /** The unit as the part that holds all its others. */
  public Part whole(Name key) {
    Profile shared = new Profile(profiles.shared(), Map.of());
    return new Part(
        key, 1, 1, 1, 0, false, null, List.of(), shared, weapons, List.of(), List.of(), null,
        models, upgrades, span);
  }

  /** What a unit costs as it comes, and when it has so many models. */
  @Key.Mixed(both = true)
  public record Price(@Nullable Expr usual, Map<RowKey, Integer> bySize) {
    public Optional<Integer> at(int models) {
      return bySize.entrySet().stream()
          .filter(size -> size.getKey().matches(Value.of(models)))
          .map(Map.Entry::getValue)
          .findFirst();
    }
  }

  /** Room for cargo. */
  @About("A hold.")
  public record Hold(
      @About("The total size of the lots that fit.") @Shorthand Expr capacity,
      @About("The kinds of lot that it takes. Any, if left out.") List<Name> takes,
      Span span) {}
}
