package muster.scenario.resolve;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Part;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.SyntaxHints;
import muster.scenario.semantics.Makeup;
import muster.scenario.semantics.WeaponRef;

/** Traces the models, upgrades and weapons of one unit, and sees that their keys go together. */
record PartTracer(Definitions definitions, Name unit, Site site) {
  private static final int MOST = 500;

  void trace(Part whole) {
    whole.all().forEach(this::part);
    if (!definitions.report.hasErrors()) {
      definitions.report.attempt(() -> distinct(Makeup.usual(whole)));
    }
  }

  /** Reports each name that isn't among those of the unit's army. */
  void known(List<Name> names, String what, Map<Name, ?> defined) {
    names.stream()
        .map(name -> name.besides(unit.key()))
        .filter(name -> !defined.containsKey(name))
        .forEach(name -> definitions.known(List.of(name), what, defined));
  }

  private void part(Part part) {
    Scenario scenario = definitions.scenario;
    known(part.special(), "special rule", scenario.specialRules());
    part.profile().shared().forEach(this::sharedProfile);
    Stream.concat(part.profile().own().values().stream(), part.equipment().stream())
        .forEach(prose -> definitions.tracer.prose(prose, site));
    part.weapons().forEach(listed -> definitions.report.attempt(() -> weapon(listed)));
    if (Stream.of(part.count(), part.min(), part.max(), part.perForce(), part.boxes())
        .anyMatch(number -> number != null && (number < 0 || number > MOST))) {
      definitions.report.error(
          part.span(), "a count here is out of range", "Give from 0 to " + MOST + ".");
    }
    List<List<?>> lists =
        List.of(part.weapons(), part.equipment(), part.special(), part.models(), part.upgrades());
    boolean ownFigures =
        part.points() != null
            || part.boxes() != null
            || !part.profile().own().isEmpty()
            || !part.profile().shared().isEmpty()
            || !lists.stream().allMatch(List::isEmpty);
    if (!part.options().isEmpty() && ownFigures) {
      definitions.report.error(
          part.span(),
          "a choice has only a name, limits and its options",
          "Put prices, profiles and weapons on its options.");
    }
  }

  private void weapon(Datum listed) {
    WeaponRef weapon = WeaponRef.of(listed, unit.key(), definitions.scenario);
    if (weapon.figures() == null) {
      known(List.of(weapon.name()), "weapon", definitions.scenario.weapons());
    }
    listed.allProse().forEach(prose -> definitions.tracer.prose(prose, site));
  }

  /** A characteristic with no space after its colon reads as a name. */
  private void sharedProfile(Name name) {
    Map<Name, Datum> defined = definitions.scenario.profiles();
    if (name.typed().matches("[^:]{1,30}:\\S.*")
        && !defined.containsKey(name.besides(unit.key()))) {
      definitions.report.add(SyntaxHints.tightColon(name.span()));
    } else {
      known(List.of(name), "shared profile", defined);
    }
  }

  private void distinct(Makeup holder) {
    Set<Name> seen = new HashSet<>();
    for (Makeup part : holder.offered()) {
      Name name = part.part().name();
      if (!seen.add(name)) {
        definitions.report.error(
            name.span(),
            holder.part().name().typed() + " has two parts called " + name.typed(),
            "Rename one, so that a player's list can tell them apart.");
      }
      distinct(part);
    }
  }
}
