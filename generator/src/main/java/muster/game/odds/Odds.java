package muster.game.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.language.dice.Effort;
import muster.language.dice.TooCostly;
import muster.language.expr.Expr;
import muster.language.expr.Parser;
import muster.language.expr.Value;
import muster.scenario.exact.ExactOdds;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.scenario.model.RowKey;
import muster.scenario.model.Table;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Resolution;
import muster.scenario.rules.CheckedScenario;
import muster.source.InputException;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * The odds of one scenario with one set of options. Nothing is worked out until it is asked.
 *
 * @param strict whether it is an error to give a table a word that it doesn't list
 * @param rolled the values that are known already
 */
public record Odds(
    CheckedScenario scenario,
    Resolution names,
    Map<String, Value> options,
    HostFacts host,
    boolean strict,
    Map<String, Value> rolled) {
  private static final long STEPS_A_FINDING = 1_500_000;
  private static final long STEPS_AN_ANSWER = 6_000_000;

  /** {@code options} are the values that follow from the scenario and {@code host}. */
  public Odds(CheckedScenario scenario, Map<String, Value> options, HostFacts host) {
    this(scenario, scenario.names(), options, host, true, Map.of());
  }

  /** For a sheet of a game with these values. A table may be given a word that it doesn't list. */
  public Odds knowing(Map<String, Value> values) {
    return new Odds(scenario, names, options, host, false, values);
  }

  /** The chance of each row; empty for a table that is only looked up. */
  public Optional<RowChances> rows(Name name) {
    Table table = Objects.requireNonNull(scenario.scenario().tables().get(name));
    Expr score = table.score();
    if (score == null) {
      return Optional.empty();
    }
    List<RowKey> keys = table.lines().stream().map(Table.Row::key).toList();
    List<RowChances.Case> cases = new ArrayList<>();
    for (Answer.Line line : answer(table.given(), List.of(), List.of(score)).lines()) {
      Finding scores = line.findings().get(0);
      cases.add(new RowChances.Case(line.given(), keys.stream().map(scores::chanceOfAny).toList()));
    }
    return Optional.of(new RowChances(List.copyOf(table.given().keySet()), List.copyOf(cases)));
  }

  public Answer answer(Question question) {
    List<String> headings = question.ask().columns().keySet().stream().map(Written::text).toList();
    return answer(question.given(), headings, question.asked());
  }

  /** Every table that has dice, then every question. */
  public List<Topic> all() {
    List<Topic> topics = new ArrayList<>();
    scenario.scenario().tables().keySet().forEach(name -> table(name).ifPresent(topics::add));
    scenario.scenario().questions().keySet().forEach(name -> topics.add(question(name)));
    return topics;
  }

  /** The question of this name, or else the table, or else whatever expression it is. */
  public Topic about(String asked) {
    Name name = Name.of(asked);
    Span span = new SourceFile("expression", asked).whole();
    if (scenario.scenario().questions().containsKey(name)) {
      return question(name.in(scenario.scenario().questions()).getKey());
    }
    if (scenario.scenario().tables().containsKey(name)) {
      String message = "table " + name + " has no dice, so its rows have no chances";
      return table(name.in(scenario.scenario().tables()).getKey())
          .orElseThrow(
              () -> span.error(message, "Give it a score to read, as in " + name + "[2D6]."));
    }
    return new Topic.Expression(asked, of(Parser.parse(asked, span)));
  }

  private Optional<Topic> table(Name name) {
    Table table = Objects.requireNonNull(scenario.scenario().tables().get(name));
    return rows(name)
        .map(rows -> new Topic.Rows(name.key(), name.titleOr(table.title()), table, rows));
  }

  private Topic question(Name name) {
    Question question = Objects.requireNonNull(scenario.scenario().questions().get(name));
    return new Topic.Asked(name.key(), name.titleOr(question.title()), answer(question));
  }

  /** The odds of an expression that is not part of the scenario, but may use its names. */
  public Finding of(Expr expr) {
    Odds knowing = new Odds(scenario, names.including(expr), options, host, strict, rolled);
    return knowing.answer(Map.of(), List.of(), List.of(expr)).lines().get(0).findings().get(0);
  }

  private Answer answer(Map<Name, Expr> given, List<String> headings, List<Expr> asked) {
    List<Map<String, Value>> cases = cases(given);
    boolean[] costly = new boolean[asked.size()];
    long left = STEPS_AN_ANSWER;
    List<Answer.Line> lines = new ArrayList<>();
    for (Map<String, Value> values : cases) {
      List<Finding> findings = new ArrayList<>();
      for (int column = 0; column < asked.size(); column++) {
        // What was too costly once gets only a brief try in the cases after it.
        long allowed = Math.max(0, Math.min(left, STEPS_A_FINDING / (costly[column] ? 100 : 1)));
        Effort effort = new Effort(allowed);
        try {
          findings.add(Finding.exactly(chance(effort).of(asked.get(column), values, rolled)));
        } catch (TooCostly e) {
          costly[column] = true;
          Sampler sampler = new Sampler(scenario, names, host, rolled);
          int all = cases.size() * asked.size();
          findings.add(Finding.sampled(sampler.results(asked.get(column), values, all)));
        }
        left -= allowed - Math.max(0, effort.left());
      }
      lines.add(new Answer.Line(List.copyOf(values.values()), List.copyOf(findings)));
    }
    return new Answer(List.copyOf(given.keySet()), headings, List.copyOf(lines));
  }

  private List<Map<String, Value>> cases(Map<Name, Expr> given) {
    try {
      return chance(new Effort(STEPS_A_FINDING)).cases(given);
    } catch (TooCostly e) {
      Name first = given.keySet().iterator().next();
      throw first.error(
          "the given values can't be listed in advance",
          "Give each a fixed list, such as 1 to 4, and not one that comes from a force or the map.");
    }
  }

  private ExactOdds chance(Effort effort) {
    return new ExactOdds(names, options, host, effort, null, this::misspelt);
  }

  private void misspelt(InputException error) {
    if (strict) {
      throw error;
    }
  }
}
