package muster.scenario.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Audience;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.sheets.Ruling;
import muster.source.Span;

/** Works out whose sheets mark a ruling. */
record RulingReaders(Resolution names, Set<Name> followed) {
  /** Some prose that marks a ruling, and where it stands. */
  record Marking(Prose prose, Site site) {}

  /** With {@code accept: [secret NAME]}, its author says that it tells no secret. */
  static boolean isPublic(Name ruling, Resolution names) {
    RulingReaders readers = new RulingReaders(names, new HashSet<>());
    List<Audience> all = readers.of(ruling).distinct().toList();
    return all.isEmpty() || !all.stream().allMatch(readers::hasSecretSheets);
  }

  private Stream<Audience> of(Name ruling) {
    if (!followed.add(ruling)) {
      return Stream.empty();
    }
    List<Marking> marks = names.marks.getOrDefault(ruling, List.of());
    return marks.isEmpty() || names.scenario().accepts("secret", ruling.key())
        ? Stream.of(Audience.EVERYONE)
        : marks.stream().flatMap(this::of);
  }

  /**
   * Another ruling is read by its own readers, and a unit's rule or kit by those who see its force.
   */
  private Stream<Audience> of(Marking mark) {
    Scenario scenario = names.scenario();
    Span place = mark.prose.span();
    for (Map.Entry<Name, Ruling> other : scenario.rulings().entrySet()) {
      if (other.getValue().ruling().span().equals(place)) {
        return of(other.getKey());
      }
    }
    List<Audience> ofForces =
        scenario.units().entrySet().stream()
            .filter(unit -> prose(unit.getValue()).anyMatch(prose -> prose.span().equals(place)))
            .flatMap(unit -> holders(unit.getKey(), unit.getValue()))
            .toList();
    Definition owner = mark.site.owner();
    if (!ofForces.isEmpty()) {
      return ofForces.stream();
    } else if (owner == null || owner.kind() == Meaning.UNITS) {
      return Stream.of(Objects.requireNonNullElse(mark.site.holder(), Audience.EVERYONE));
    }
    List<Audience> readers = of(owner).toList();
    return readers.isEmpty() ? Stream.of(Audience.EVERYONE) : readers.stream();
  }

  /** A table, list or value is read by those who see it printed, or see what is made from it. */
  private Stream<Audience> of(Definition owner) {
    Stream<Audience> ofSheets =
        names.printed().stream()
            .filter(mention -> names.reach(names.named(mention.expr())).contains(owner))
            .map(Resolution.Mention::holder);
    Stream<Audience> ofValues =
        Name.keys(names.scenario().values()).stream()
            .filter(
                value -> names.reach(List.of(new Definition(Meaning.VALUE, value))).contains(owner))
            .map(names::audience);
    return Stream.concat(ofSheets, ofValues);
  }

  private Stream<Prose> prose(Unit unit) {
    Stream<Prose> rules =
        unit.special().stream()
            .flatMap(rule -> Stream.ofNullable(names.scenario().specialRules().get(rule)));
    return Stream.of(rules, unit.equipment().stream(), unit.profile().values().stream())
        .flatMap(some -> some);
  }

  /** Those who see a force that may have a unit. A line that rolls its unit may have any. */
  private Stream<Audience> holders(Name key, Unit unit) {
    Predicate<Name> isIt =
        name ->
            unit.tags().contains(name)
                || names.scenario().unitCalled(name).equals(Optional.of(key));
    Predicate<Force.Line> gives =
        line ->
            !(line.unit() instanceof Expr.Ref ref && names.means(ref, Meaning.WORD))
                || isIt.test(Name.of(ref.name()));
    List<Audience> holders = new ArrayList<>();
    names
        .scenario()
        .forces()
        .forEach(
            (name, force) -> {
              Buy buy = force.buy();
              if (force.units().stream().anyMatch(gives)
                  || (buy != null && buy.from().stream().anyMatch(isIt))) {
                holders.add(names.audience(name.key()));
              }
            });
    return holders.stream();
  }

  private boolean hasSecretSheets(Audience holder) {
    Scenario scenario = names.scenario();
    Stream<Audience> stated =
        scenario.sheets().values().stream().map(sheet -> Audience.of(sheet.audience()));
    return !holder.equals(Audience.EVERYONE)
        && (holder.equals(Audience.UMPIRE)
            || Stream.concat(stated, Name.keys(scenario.values()).stream().map(names::audience))
                .anyMatch(holder::equals));
  }
}
