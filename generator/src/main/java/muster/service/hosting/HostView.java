package muster.service.hosting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.Rerolls;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.service.GameSetup;
import muster.service.ScenarioSummary;
import muster.source.Diagnostic;
import muster.source.Secrecy;
import muster.source.Span;

/** What a host who may be playing can be shown of a rolled game. */
public record HostView(Game game) {

  /**
   * The parts worth a reroll button, with their titles: no working out, and nothing switched off or
   * already settled.
   */
  public Map<String, String> parts() {
    Map<String, String> parts = new LinkedHashMap<>();
    for (String key : Rerolls.offered(game.recipe())) {
      Name name = Name.of(key);
      Step step = game.scenario().generate().get(name);
      boolean known =
          step == null ? !game.scenario().lookups().containsKey(name) : !step.isWorking();
      Value value = game.value(key);
      boolean off =
          game.names().audience(key).equals(Audience.EVERYONE)
              && (step == null || step.when() != null)
              && (value == null || value.equals(Value.BLANK) || value.equals(Value.of(List.of())));
      if ((known && !off && !Rerolls.isIdle(game, key))
          || game.recipe().rerolls().containsKey(key)) {
        parts.put(key, ScenarioSummary.label(game.scenario(), name));
      }
    }
    return parts;
  }

  /** What every option, force and value is called on a page, by its key. */
  public static Map<String, String> titles(GameSetup setup) {
    Scenario scenario = setup.scenario();
    Map<String, String> titles = new HashMap<>();
    scenario
        .values()
        .forEach(name -> titles.put(name.key(), ScenarioSummary.label(scenario, name)));
    scenario
        .options()
        .forEach((name, option) -> titles.put(name.key(), name.titleOr(option.title())));
    return titles;
  }

  /** A part as its button or its sheet has it. Zones and look-ups have no names there. */
  public String called(String key) {
    Scenario scenario = game.scenario();
    Name name = Name.of(key);
    if (scenario.map() != null && scenario.map().zones().containsKey(name)) {
      return "the map";
    }
    return scenario.lookups().containsKey(name)
        ? "the look-ups"
        : "“" + ScenarioSummary.label(scenario, name) + "”";
  }

  /** The warnings that tell no secret, and the bare fact if one of the rest stops play. */
  public List<Diagnostic> harmless(List<Diagnostic> warnings) {
    List<Diagnostic> open = new ArrayList<>(warnings.stream().filter(this::isHarmless).toList());
    if (secret(warnings).stream().anyMatch(warning -> warning.code().equals("empty-force"))) {
      open.add(
          0,
          Diagnostic.warning(
              "empty-force",
              Span.NOWHERE,
              "this game can't be played as it is: a secret force has no units",
              "Give it more points, or add to the models that you own."));
    }
    return open;
  }

  /** The warnings that are for the umpire alone. */
  public List<Diagnostic> secret(List<Diagnostic> warnings) {
    return warnings.stream().filter(warning -> !isHarmless(warning)).toList();
  }

  private boolean isHarmless(Diagnostic warning) {
    return !game.names().hasSecrets() || warning.secrecy() == Secrecy.PUBLIC;
  }
}
