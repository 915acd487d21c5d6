package muster.service.hosting;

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

/** What a host who may be playing can be shown of a rolled game. */
public record HostView(Game game) {

  /**
   * The parts worth a reroll button, with their titles: no working out, and nothing switched off.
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
      if ((known && !off) || game.recipe().rerolls().containsKey(key)) {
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

  /** Whether a warning tells no secret. */
  public boolean isHarmless(Diagnostic warning) {
    return !game.names().hasSecrets() || warning.secrecy() == Secrecy.PUBLIC;
  }
}
