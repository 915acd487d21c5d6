package muster.game.odds;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import muster.game.save.GameJson;
import muster.language.dice.Fraction;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.plumbing.Json;
import muster.scenario.model.Name;
import muster.scenario.model.Table;

/** Odds and statistics as JSON. Only an exact figure is called a chance or a mean. */
public final class OddsJson {
  private OddsJson() {}

  public static Json of(List<Topic> topics) {
    return Json.fields()
        .with("tables", all(topics, Topic.Rows.class))
        .with("questions", all(topics, Topic.Asked.class));
  }

  public static Json of(Topic topic) {
    if (topic instanceof Topic.Rows table) {
      RowChances chances = table.chances();
      Json.Fields cases =
          cases(
              chances.given(),
              chances.cases(),
              RowChances.Case::given,
              one -> rows(table.table(), one));
      return Json.fields().with("table", table.name()).with("title", table.title()).and(cases);
    } else if (topic instanceof Topic.Asked asked) {
      Answer answer = asked.answer();
      Json.Fields cases =
          cases(answer.given(), answer.lines(), Answer.Line::given, line -> line(answer, line));
      return Json.fields().with("question", asked.name()).with("title", asked.title()).and(cases);
    }
    return finding(((Topic.Expression) topic).finding());
  }

  public static Json of(Statistics stats) {
    return Json.fields()
        .with("title", stats.title())
        .with("games", stats.games())
        .with("spreads", Json.list(stats.spreads().stream().map(OddsJson::spread)))
        .with("models", Json.list(stats.models().stream().map(OddsJson::spread)))
        .with("never_seen", Json.list(stats.neverSeen().stream().map(Json::of)))
        .with("lopsided_by", stats.strength())
        .with("lopsided", Json.list(stats.lopsided().stream().map(OddsJson::lopsided)));
  }

  private static Json all(List<Topic> topics, Class<? extends Topic> kind) {
    return Json.list(topics.stream().filter(kind::isInstance).map(OddsJson::of));
  }

  /** With nothing given, the one case's fields stand by themselves. */
  private static <T> Json.Fields cases(
      List<Name> names,
      List<T> cases,
      Function<T, List<Value>> given,
      Function<T, Json.Fields> fields) {
    if (names.isEmpty()) {
      return fields.apply(cases.get(0));
    }
    List<Json> all = new ArrayList<>();
    for (T each : cases) {
      Value.Entry values = Value.Entry.of(Name.keys(names), given.apply(each));
      all.add(Json.fields().with("given", value(values)).and(fields.apply(each)));
    }
    return Json.fields().with("cases", Json.list(all.stream()));
  }

  private static Json.Fields rows(Table table, RowChances.Case each) {
    List<Json> rows = new ArrayList<>();
    for (Table.Row row : table.lines()) {
      Json.Fields outcome =
          outcome(row.result().value(OddsJson::asWritten), each.chances().get(rows.size()));
      rows.add(Json.fields().with("row", row.key().typed()).and(outcome));
    }
    return Json.fields().with("outcomes", Json.list(rows.stream()));
  }

  private static Value asWritten(Prose prose) {
    return prose.slots().isEmpty() ? prose.filledWith(List.of()) : Value.of(prose.typed());
  }

  private static Json.Fields line(Answer answer, Answer.Line line) {
    List<Json> columns = new ArrayList<>();
    for (String heading : answer.headings()) {
      columns.add(
          Json.fields().with("heading", heading).and(finding(line.findings().get(columns.size()))));
    }
    return columns.isEmpty()
        ? finding(line.findings().get(0))
        : Json.fields().with("columns", Json.list(columns.stream()));
  }

  private static Json.Fields finding(Finding finding) {
    Json.Fields json = Json.fields().with("exact", Json.of(finding.games() == 0));
    if (finding.games() > 0) {
      json.with("games", finding.games());
    }
    Figure mean = finding.mean();
    if (mean != null) {
      json.and(figure(mean, "mean", "mean_"));
    }
    return json.with(
        "outcomes",
        Json.list(finding.outcomes().stream().map(one -> outcome(one.value(), one.chance()))));
  }

  private static Json.Fields outcome(Value value, Figure chance) {
    return Json.fields().with("value", value(value)).and(figure(chance, "chance", ""));
  }

  private static Json.Fields figure(Figure figure, String exact, String prefix) {
    if (figure.isExact()) {
      return Json.fields().with(exact, figure.amount().toString());
    }
    Fraction error = Fraction.of(BigDecimal.valueOf(figure.margin()));
    return Json.fields()
        .with(prefix + "estimate", Json.number(figure.amount().decimal(6)))
        .with(prefix + "error", Json.number(error.decimal(6)));
  }

  private static Json spread(Statistics.Spread spread) {
    List<Json> counts = new ArrayList<>();
    for (Finding.Outcome outcome : spread.finding().outcomes()) {
      Fraction games = outcome.chance().amount().times(Fraction.of(spread.finding().games()));
      counts.add(Json.fields().with("value", value(outcome.value())).with("games", number(games)));
    }
    return Json.fields()
        .with("title", spread.title())
        .with("least", value(spread.least()))
        .with("median", value(spread.within(50)))
        .and(figure(spread.mean(), "mean", "mean_"))
        .with("covers_95", value(spread.within(95)))
        .with("most", value(spread.most()))
        .with("counts", Json.list(counts.stream()));
  }

  private static Json lopsided(Statistics.Lopsided game) {
    return Json.fields()
        .with("seed", game.seed())
        .with("sides", Json.fields(game.sides(), OddsJson::number));
  }

  private static Json value(Value value) {
    return value instanceof Value.Num n
        ? number(n.amount())
        : GameJson.of(value instanceof Value.Ground ? Value.BLANK : value, OddsJson::value);
  }

  private static Json number(Fraction amount) {
    return Json.number(amount.decimal(12));
  }
}
