package muster.service;

import java.util.ArrayList;
import java.util.List;
import muster.language.expr.Expr;
import muster.language.expr.Literals;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.semantics.OptionValues;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import org.jspecify.annotations.Nullable;

/**
 * What a host can know and choose about a scenario, for a list or a form. Absent text is empty.
 *
 * @param scaled whether one of its options scales every distance
 */
public record ScenarioSummary(
    String title,
    String subtitle,
    String about,
    String credit,
    List<Setting> options,
    List<Model> units,
    List<String> forces,
    boolean scaled) {

  /**
   * An option.
   *
   * @param value the host's own, or else the default
   * @param accepted what it takes, in words
   * @param count whether it is a whole number with no sign
   */
  public record Setting(
      String key,
      String label,
      String about,
      String value,
      List<String> choices,
      String accepted,
      boolean text,
      boolean count) {}

  /** A type of unit, and how many the host owns if they have said. */
  public record Model(String key, String label, String owned) {}

  public static ScenarioSummary of(GameSetup setup) {
    Scenario scenario = setup.scenario();
    HostFacts host = setup.host();
    List<Setting> options = new ArrayList<>();
    scenario.options().forEach((name, option) -> options.add(setting(name, option, host)));
    List<Model> units = new ArrayList<>();
    scenario.units().forEach((name, unit) -> units.add(model(name, unit, host)));

    return new ScenarioSummary(
        scenario.title(),
        text(scenario.subtitle()),
        text(scenario.about()),
        text(scenario.credit()),
        options,
        units,
        Name.keys(scenario.forces().keySet()),
        scenario.map() != null
            && scenario.map().scale() instanceof Expr.Ref ref
            && scenario.options().containsKey(Name.of(ref.name())));
  }

  private static Setting setting(Name name, Option option, HostFacts host) {
    Value usual = OptionValues.usual(option);
    String value = host.options().getOrDefault(name, option.usual()).text();
    List<String> choices = option.choices().stream().map(Written::text).toList();
    if (choices.isEmpty() && usual instanceof Value.Bool) {
      choices = List.of("no", "yes");
      value = Value.of(Literals.truth(value).orElse(false)).shown();
    }
    boolean text = usual instanceof Value.Text;
    return new Setting(
        name.key(),
        name.titleOr(option.title()),
        text(option.about()),
        value,
        choices,
        OptionValues.accepted(option),
        text,
        !text && OptionValues.isCount(option) && !OptionValues.isAuto(option));
  }

  /** A saved game may know a unit by its printed name. */
  private static Model model(Name name, Unit unit, HostFacts host) {
    String label = name.titleOr(unit.name());
    Name known = host.owned().containsKey(Name.of(label)) ? Name.of(label) : name;
    Written count = host.owned().get(known);
    return new Model(known.key(), label, count == null ? "" : count.text());
  }

  /** What a host knows a force or value as. */
  public static String label(Scenario scenario, Name name) {
    Force force = scenario.forces().get(name);
    Step step = scenario.generate().get(name);
    // The title of a placed list is that of each piece, as the map calls it.
    boolean titled = step != null && (step.place() == null || !step.repeats());
    return name.titleOr(
        force != null ? force.title() : step != null && titled ? step.title() : null);
  }

  private static String text(@Nullable String typed) {
    return typed == null ? "" : typed.strip();
  }

  /** What an option takes, in the units that the game is to be printed in. */
  public static String accepted(GameSetup setup, String key, PrintOptions printing) {
    return OptionValues.accepted(
        Name.of(key).in(setup.scenario().options()).getValue(),
        printing.get(PrintOption.UNITS).orElse(null));
  }
}
