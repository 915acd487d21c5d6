package muster.service.hosting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.game.roll.OwnListTotal;
import muster.scenario.model.Audience;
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

/** A force that its player picks, line by line. */
public final class HandPicking {
  private final GameSetup setup;
  private final Name force;

  /** A force that can be picked. {@code secret} is whether only some may see what is in it. */
  public record Pickable(String key, String label, boolean picked, boolean secret) {}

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
    return new Pickable(
        force.key(),
        ScenarioSummary.label(setup.scenario(), force),
        setup.host().forces().containsKey(force),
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
        List<Extra> extras = extras(type.makeup(), "", Map.of());
        lines.add(new Line(type.key(), type.name(), type.points().shown(), "0", "", -1, extras));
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

  private static Line line(UnitType type, Pick pick, int from) {
    Map<Name, String> counts = new HashMap<>();
    UnitType made = type;
    try {
      Map<Name, Integer> models = new LinkedHashMap<>();
      pick.models()
          .forEach((name, typed) -> models.put(name, UnitTypes.count(typed, name.typed())));
      made = MakeupLists.asked(type, models, pick.upgrades(), pick.span());
      MakeupLists.changes(made.makeup(), type.makeup(), type.makeup().part().name().typed())
          .forEach((name, count) -> counts.put(Name.of(name), count.toString()));
    } catch (InputException e) {
      // The tally says what is wrong, and the line shows what was typed.
      pick.models().forEach((name, typed) -> counts.put(name, typed.text()));
    }
    String count = pick.count() == null ? "1" : pick.count().text();
    String name = Objects.requireNonNullElse(pick.name(), "");
    List<Extra> extras = extras(type.makeup(), "", counts);
    return new Line(type.key(), type.name(), made.points().shown(), count, name, from, extras);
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
    Map<Name, Written> models = new LinkedHashMap<>();
    Optional<UnitType> type =
        allowed.stream().filter(each -> each.key().equals(line.unit)).findAny();
    for (Extra usual : type.map(found -> extras(found.makeup(), "", Map.of())).orElse(List.of())) {
      String typed = line.extras.getOrDefault(usual.key, usual.count).strip();
      if (!typed.equals(usual.count)) {
        models.put(Name.of(usual.key), new Written(typed.isEmpty() ? "0" : typed, Span.NOWHERE));
      }
    }
    Pick was = line.from >= 0 && line.from < picks().size() ? picks().get(line.from) : null;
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
