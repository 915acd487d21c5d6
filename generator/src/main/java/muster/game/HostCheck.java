package muster.game;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.OwnTerrain;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.UnitFacts;
import muster.scenario.read.csv.HostRows;
import muster.scenario.semantics.UnitTypes;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.NearMiss;
import muster.source.Origin;
import muster.source.Report;
import muster.source.Span;

/** All that a host names is in the scenario, even what this game doesn't use. */
public final class HostCheck {
  private HostCheck() {}

  public static void inspect(HostFacts host, Scenario scenario, UnitTypes units, Report report) {
    Stream.concat(
            host.units().keySet().stream().filter(name -> !units.isOwnName(name)),
            host.owned().keySet().stream().filter(name -> !HostFacts.THE_REST.contains(name)))
        .forEach(name -> report.attempt(() -> units.owned(units.named(name))));
    OwnTerrain.inspect(host, scenario, report);
    report.attempt(() -> characteristics(host, scenario, report));
    Stream.concat(host.units().keySet().stream(), host.owned().keySet().stream())
        .forEach(name -> report.attempt(() -> one(name, scenario.unitsCalled(name))));
    for (Name force : host.forces().keySet()) {
      if (!scenario.forces().containsKey(force)) {
        report.error(
            force.span(),
            scenario.title() + " has no force called " + force.typed(),
            NearMiss.hint(force.key(), Name.keys(scenario.forces().keySet())));
      }
      host.forces().get(force).forEach(pick -> report.attempt(() -> units.named(pick.unit())));
    }
  }

  /**
   * A spreadsheet's unknown heading, or a near miss in any file, may be meant for something that
   * exists.
   */
  private static void characteristics(HostFacts host, Scenario scenario, Report report) {
    Set<String> known = new LinkedHashSet<>();
    for (Unit unit : scenario.units().values()) {
      known.addAll(Name.keys(unit.profile().keySet()));
      known.addAll(Name.keys(unit.tracks().keySet()));
    }
    List<String> meant =
        Stream.concat(Stream.of("owned", "points", "capacity"), known.stream()).toList();
    Set<Name> headings = new LinkedHashSet<>();
    for (UnitFacts facts : host.units().values()) {
      headings.addAll(facts.profile().keySet());
      headings.addAll(facts.tracks().keySet());
    }
    headings.removeIf(name -> known.contains(name.key()));
    for (Name name : headings) {
      Span span = name.span();
      Stream<String> words =
          Stream.of(name.key().split("\\P{L}+")).filter(word -> word.length() > 2);
      Optional<String> near =
          Stream.concat(Stream.of(name.key()), words)
              .flatMap(word -> NearMiss.closest(word, meant).stream())
              .findFirst();
      if (mayBeOwned(name, host)) {
        Hint hint =
            near.filter(word -> !word.equals("owned"))
                .map(
                    word ->
                        Fixes.showing("Did you mean " + word + "? If so, write", span, word)
                            .then("\n"))
                .orElse(Hint.of(""))
                .then(Fixes.showing("If they are the numbers that you own, write", span, "Owned"))
                .then("\nIf it is a new figure, add a column headed Owned, which may stay empty.")
                .then(" To have it passed over, head it notes.");
        report.error(
            span,
            "the column " + name.typed() + " could be the numbers owned, or a new figure",
            hint);
      } else if (near.isPresent() || span.file().origin() == Origin.SPREADSHEET) {
        String message =
            "no unit has a figure called " + name.typed() + ", so it is printed as a new one";
        Hint hint =
            near.isPresent()
                ? Fixes.showing("Did you mean " + near.get() + "? If so, write", span, near.get())
                : NearMiss.hint(span, name.key(), meant)
                    .then(" To have a column passed over, head it notes.");
        report.add(Diagnostic.warning("heading", span, message, hint).publicIf(true));
      }
    }
  }

  /** Refuses a name that several units have. A saved game took the first of them. */
  public static void one(Name typed, List<Name> alike) {
    if (alike.size() > 1 && !typed.span().isSaved()) {
      String keys = String.join(" or ", Name.keys(alike));
      Hint hint = Hint.of("Name each by its key: " + keys + ".");
      throw typed.error("several units are called " + typed.typed(), hint);
    }
  }

  /**
   * Whether a column has only whole numbers, in a spreadsheet that has none for the models owned.
   */
  private static boolean mayBeOwned(Name heading, HostFacts host) {
    return heading.span().file().origin() == Origin.SPREADSHEET
        && host.units().values().stream()
            .flatMap(facts -> Stream.ofNullable(facts.profile().get(heading)))
            .allMatch(cell -> cell.text().matches("\\d+"))
        && !HostRows.countsModels(heading.span().file());
  }

  /** Of a host's models, figures and terrain, what a scenario can use, or else what it can't. */
  public static HostFacts shelf(HostFacts host, Scenario scenario, boolean used) {
    Predicate<Name> unit =
        name ->
            HostFacts.THE_REST.contains(name)
                || scenario.unitsCalled(name).size() == 1
                || scenario
                    .lines()
                    .anyMatch(line -> line.name() != null && Name.of(line.name()).equals(name));
    return new HostFacts(
        Map.of(),
        HostFacts.only(host.units(), name -> unit.test(name) == used),
        HostFacts.only(host.owned(), name -> unit.test(name) == used),
        HostFacts.only(host.terrain(), kind -> OwnTerrain.isUsed(kind, scenario) == used),
        Map.of(),
        Map.of());
  }
}
