package muster.odds;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.expr.Value;
import muster.model.HostFacts;
import muster.model.Name;
import muster.model.Question;
import muster.rules.CheckedScenario;

/** The odds of one scenario with one set of options. Nothing is worked out until it is asked. */
public final class Odds {
  public Odds(CheckedScenario scenario, Map<String, Value> options, HostFacts host) {}

  /** The chance of each row; empty for a table that is only looked up. */
  public Optional<RowChances> rows(Name table) {
    return Optional.empty();
  }

  public Answer answer(Question question) {
    return new Answer(List.of(), List.of(), List.of());
  }
}
