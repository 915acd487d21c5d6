package muster.service.hosting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.battlescribe.Fault;
import muster.battlescribe.buying.UnitOptions;
import muster.game.forces.CatalogueOrder;
import muster.game.roll.OwnListTotal;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Pick;
import muster.scenario.read.HostReader;
import muster.scenario.semantics.Makeup;
import muster.scenario.semantics.MakeupLists;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.service.GameSetup;
import muster.service.ScenarioSummary;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A force that its player picks, line by line. */
public final class HandPicking {
  private final GameSetup setup;
  private final Name force;
  private @Nullable CatalogueOrder catalogue;

  /** A unit's price as a line has it, and what can be changed in it. */
  private record Fitted(String price, List<Extra> extras) {}

  /**
   * A force that can be picked.
   *
   * @param brought whether its units are those of a host's army
   * @param secret whether only some may see what is in it
   */
  public record Pickable(
      String key, String label, boolean picked, boolean brought, boolean secret) {}

  /**
   * Some like units.
   *
   * @param from its place in the list as it stands, whose damage it keeps; -1 for a new line
   */
  public record Line(
      String unit,
      String label,
      String price,
      String count,
      String name,
      int from,
      List<Extra> extras) {}

  /** A kind of model or an upgrade, of which a unit may have more or fewer. */
  public record Extra(String key, String label, String limits, String count) {}

  /** A line as a form sends it back, with the count of each {@link Extra} by its key. */
  public record Typed(
      String unit, String count, String name, int from, Map<String, String> extras) {}

  public HandPicking(GameSetup setup, String force) {
    this.setup = setup;
    this.force = Name.of(force);
    if (!setup.scenario().forces().containsKey(this.force)) {
      throw Span.NOWHERE.error(
          setup.title() + " has no force called " + force,
          NearMiss.hint(force, Name.keys(setup.scenario().forces().keySet())));
    }
  }

  /** Those that belong to a side. */
  public static List<Pickable> forces(GameSetup setup) {
    return setup.scenario().forces().entrySet().stream()
        .filter(force -> force.getValue().side() != null)
        .map(force -> new HandPicking(setup, force.getKey().key()).about())
        .toList();
  }

  public Pickable about() {
    Force own = force.in(setup.scenario().forces()).getValue();
    Stream<String> listed =
        own.units().stream().flatMap(line -> line.unit().refs().stream()).map(Expr.Ref::name);
    List<Name> bought = own.buy() == null ? List.of() : setup.scenario().onOffer(own.buy());
    return new Pickable(
        force.key(),
        ScenarioSummary.label(setup.scenario(), force),
        setup.host().forces().containsKey(force),
        Stream.concat(listed, Name.keys(bought).stream()).anyMatch(Name::isOfArmy),
        !setup.recipe().scenario().names().audience(force.key()).equals(Audience.EVERYONE));
  }

  /** The list as it stands, with an empty line for each unit that it lacks and for {@code more}. */
  public List<Line> lines(String more) {
    List<Pick> picks = picks();
    List<Line> lines = new ArrayList<>();
    for (UnitType type : OwnListTotal.allowed(setup.recipe(), force)) {
      int before = lines.size();
      for (int i = 0; i < picks.size(); i++) {
        if (isOf(picks.get(i).unit(), type)) {
          lines.add(line(type, picks.get(i), i));
        }
      }
      if (lines.size() == before || type.key().equals(more)) {
        Line usual = line(type, basic(type), -1);
        lines.add(new Line(type.key(), type.name(), usual.price, "0", "", -1, usual.extras));
      }
    }
    return lines;
  }

  /** The lines that have any units, as the text of a host's file. */
  public String written(List<Typed> lines) {
    List<UnitType> allowed = OwnListTotal.allowed(setup.recipe(), force);
    List<Pick> picks =
        lines.stream()
            .filter(line -> !line.count.strip().matches("0*"))
            .map(line -> pick(line, allowed))
            .toList();
    return HostReader.write(HostFacts.NONE.withForces(Map.of(force, picks)), Hosting.NONE);
  }

  /** With a list that {@link #written} gave, or with the force rolled if the text is empty. */
  public GameSetup set(String written) {
    Map<Name, List<Pick>> forces = new LinkedHashMap<>(setup.host().forces());
    forces.remove(force);
    if (!written.isBlank()) {

      HostFile file = HostReader.read("list.yaml", written.getBytes(StandardCharsets.UTF_8));
      forces.put(force, file.forces().getOrDefault(force, List.of()));
    }
    return setup.hosted(setup.host().withForces(forces));
  }

  public OwnListTotal tally() {
    return OwnListTotal.of(setup.recipe(), force);
  }

  private List<Pick> picks() {
    return setup.host().forces().getOrDefault(force, List.of());
  }

  private static boolean isOf(Name typed, UnitType type) {
    return typed.key().equals(type.key()) || typed.equals(Name.of(type.name()));
  }

  private static Pick basic(UnitType type) {
    return new Pick(
        Name.of(type.key()), null, null, Map.of(), List.of(), Map.of(), Map.of(), Span.NOWHERE);
  }

  private Line line(UnitType type, Pick pick, int from) {
    String count = pick.count() == null ? "1" : pick.count().text();
    String name = Objects.requireNonNullElse(pick.name(), "");
    Map<Name, String> typed = new HashMap<>();
    Fitted fitted;
    try {
      fitted = fitted(type, pick);
    } catch (InputException e) {
      // The tally says what is wrong, and the line shows what was typed.
      pick.models().forEach((part, number) -> typed.put(part, number.text()));
      fitted = pick.equals(basic(type)) ? new Fitted("", List.of()) : fitted(type, basic(type));
    }
    // Parts that a list calls by one name share one field, and one that is taken speaks for them.
    Map<Name, Extra> extras = new LinkedHashMap<>();
    for (Extra one : fitted.extras) {
      Extra shown =
          new Extra(
              one.key, one.label, one.limits, typed.getOrDefault(Name.of(one.key), one.count));
      extras.merge(
          Name.of(one.key),
          shown,
          (first, next) -> first.count.equals("0") && !next.count.equals("0") ? next : first);
    }
    return new Line(
        type.key(), type.name(), fitted.price, count, name, from, List.copyOf(extras.values()));
  }

  private Fitted fitted(UnitType type, Pick pick) {
    Map<Name, Integer> models = new LinkedHashMap<>();
    pick.models().forEach((name, typed) -> models.put(name, UnitTypes.count(typed, name.typed())));
    if (type.isListed()) {
      UnitOptions unit =
          catalogue(type)
              .options(new CatalogueOrder.Wanted(type, models, pick.upgrades(), pick.span()));
      return new Fitted(
          Fault.figure(unit.price()),
          unit.options().stream().map(option -> extra(option, type)).toList());
    }
    UnitType made = MakeupLists.asked(type, models, pick.upgrades(), pick.span());
    Map<Name, String> counts = new HashMap<>();
    MakeupLists.changes(made.makeup(), type.makeup(), type.makeup().part().name().typed())
        .forEach((name, count) -> counts.put(Name.of(name), count.toString()));
    return new Fitted(made.points().shown(), extras(type.makeup(), "", counts));
  }

  private CatalogueOrder catalogue(UnitType type) {
    if (catalogue == null) {
      catalogue = OwnListTotal.catalogue(setup.recipe(), force, type);
    }
    return catalogue;
  }

  private static Extra extra(UnitOptions.Option option, UnitType type) {
    String key = option.holder() + ": " + option.name();
    String most =
        Double.isFinite(option.most()) ? "up to " + Fault.figure(option.most()) : "any number";
    String price = option.points() == 0 ? "" : ", at " + Fault.figure(option.points()) + " each";
    return new Extra(
        key,
        option.holder().equals(type.name()) ? option.name() : key,
        most + price,
        Integer.toString(option.count()));
  }

  private static List<Extra> extras(Makeup holder, String prefix, Map<Name, String> counts) {
    List<Extra> extras = new ArrayList<>();
    for (Makeup part : holder.offered()) {
      String name = part.part().name().typed();
      if (part.min() < part.max()) {
        String key = holder.part().name().typed() + ": " + name;
        Integer points = part.part().points();
        String price = points == null || points == 0 ? "" : ", at " + points + " each";
        String count = counts.getOrDefault(Name.of(key), Integer.toString(part.count()));
        extras.add(new Extra(key, prefix + name, part.min() + " to " + part.max() + price, count));
      }
      extras.addAll(extras(part, name + ": ", counts));
    }
    return extras;
  }

  private Pick pick(Typed line, List<UnitType> allowed) {
    Pick was = line.from >= 0 && line.from < picks().size() ? picks().get(line.from) : null;
    Map<Name, Written> models = new LinkedHashMap<>();
    for (UnitType type : allowed.stream().filter(each -> each.key().equals(line.unit)).toList()) {
      // What a catalogue's unit can have depends on what it has, so only changes are taken in.
      Pick before = was != null && type.isListed() ? was : basic(type);
      models.putAll(before.models());
      before
          .upgrades()
          .forEach(
              name ->
                  models.put(
                      name,
                      new Written(
                          "" + Collections.frequency(before.upgrades(), name), Span.NOWHERE)));
      for (Extra shown : line(type, before, -1).extras) {
        String typed = line.extras.getOrDefault(shown.key, shown.count).strip();
        if (!typed.equals(shown.count)) {
          models.keySet().removeIf(name -> shown.key.endsWith(": " + name.typed()));
          models.put(Name.of(shown.key), new Written(typed.isEmpty() ? "0" : typed, Span.NOWHERE));
        }
      }
    }
    return new Pick(
        Name.of(line.unit),
        line.count.strip().equals("1") ? null : new Written(line.count.strip(), Span.NOWHERE),
        line.name.isBlank() ? null : line.name.strip(),
        models,
        List.of(),
        was == null ? Map.of() : was.lost(),
        was == null ? Map.of() : was.with(),
        Span.NOWHERE);
  }
}
