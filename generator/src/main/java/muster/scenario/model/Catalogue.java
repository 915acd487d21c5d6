package muster.scenario.model;

import java.util.List;
import muster.source.Span;

/** A catalogue of BattleScribe's, with its game system, packed into a scenario. */
@About("A BattleScribe catalogue, as muster import writes it.")
public record Catalogue(
    @About("Its kind of force, and settings such as a theatre, by name.") List<Written> choose,
    @About("Its files, zipped and in base 64. To change them, import again.") List<String> data,
    Span span) {

  /** Where a unit is listed. */
  @About(
      "The catalogue that lists a unit under its printed name, and gives its models, upgrades and price.")
  public record Listing(
      @About("The catalogue's name, under catalogues.") Name name,
      @About(
              "What the catalogue asks for the unit's basic form. If the unit has points of its own, the difference is added to its price.")
          Integer points,
      Span span) {}
}
