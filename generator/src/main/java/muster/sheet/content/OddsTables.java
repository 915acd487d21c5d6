package muster.sheet.content;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.odds.Answer;
import muster.game.odds.Band;
import muster.game.odds.Figure;
import muster.game.odds.Finding;
import muster.language.dice.Fraction;
import muster.language.expr.Expr;
import muster.language.expr.Ordering;
import muster.language.expr.Value;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.Question;
import muster.sheet.data.Chances;
import muster.sheet.data.Grid;
import muster.source.Span;

/** Questions of odds as tables and charts. */
record OddsTables(HolderView view) {
  private static final int MOST_ROWS = 20;

  Chances print(Name name, String headingAbove) {
    Map.Entry<Name, Question> found = name.in(view.scenario.questions());
    Question question = found.getValue();
    List<Expr> asked = question.asked();
    // One that rolls nothing of its own asks how games turn out. Any other is about a roll in this
    // game.
    boolean ofThisGame = asked.stream().anyMatch(view.names::hasDice);
    Answer answer = (ofThisGame ? view.odds : view.odds.knowing(Map.of())).answer(question);
    List<Grid.Column> columns = new ArrayList<>();
    List<Grid.Row> rows = new ArrayList<>();
    List<Chances.Bar> bars = new ArrayList<>();
    boolean byOutcome = answer.headings().isEmpty() && !findings(answer).allMatch(Finding::isTest);
    if (byOutcome) {
      byOutcome(answer, columns, rows, bars);
    } else {
      byCase(answer, columns, rows, bars);
    }
    List<Markup> below = new ArrayList<>();
    if (question.note() != null) {
      below.add(view.inline(question.note()));
    }
    if (asked.stream().anyMatch(expr -> blendsGames(expr, ofThisGame))) {
      below.add(view.label("over_all_games"));
    }
    if (answer.games() > 0) {
      below.add(view.label("estimated", "games", Rosters.figure(answer.games())));
    }
    String title = view.title(found.getKey(), question.title());
    String aside = byOutcome && !answer.given().isEmpty() ? view.chanceBy(answer.given()) : "";
    boolean fits = aside.isEmpty() && title.length() <= DiceTables.LONGEST_HEADING;
    boolean heads = byOutcome && fits && !question.chart();
    if (heads) {
      columns.set(0, Grid.Column.of(Markup.text(title), "score"));
    }
    String caption = heads || title.equalsIgnoreCase(headingAbove) ? "" : title;
    Grid table = new Grid(caption, aside, columns, rows, false, below);
    return new Chances(table, question.chart() ? bars : List.of());
  }

  /** Whether it turns on a rolled value that isn't taken from this game. */
  private boolean blendsGames(Expr expr, boolean ofThisGame) {
    return ofThisGame
        ? !view.holder.sees(view.names.audience(expr))
        : view.names.reach(view.names.named(expr)).stream().anyMatch(view.names::rolls);
  }

  /** A row for each result, and a column for each case. */
  private void byOutcome(
      Answer answer, List<Grid.Column> columns, List<Grid.Row> rows, List<Chances.Bar> bars) {
    columns.add(Grid.Column.of(view.label("result"), "score"));
    for (Answer.Line line : answer.lines()) {
      columns.add(
          Grid.Column.of(line.given().isEmpty() ? view.label("chance") : given(line), "number"));
    }
    for (List<Value> band : bands(answer)) {
      Markup result = view.wording.cell(band.get(0));
      if (band.size() > 1) {
        String to = Ordering.compare(band.get(0), Value.of(0), Span.NOWHERE) < 0 ? " … " : "–";
        result = Markup.join(to, result, view.wording.cell(band.get(band.size() - 1)));
      }
      List<Markup> cells = new ArrayList<>(List.of(result));
      for (Answer.Line line : answer.lines()) {
        Figure chance = chanceOf(band, line.findings().get(0));
        cells.add(Markup.text(chance.percent()));
        bars.add(bar(Markup.join(": ", given(line), result), chance, chance.percent()));
      }
      rows.add(Grid.Row.of(cells));
    }
  }

  /** Each outcome by itself, or if there are dozens of amounts, runs of them. */
  private static List<List<Value>> bands(Answer answer) {
    List<Value> outcomes =
        new ArrayList<>(findings(answer).flatMap(one -> one.values().stream()).distinct().toList());
    if (findings(answer).allMatch(finding -> finding.mean() != null)) {
      outcomes.sort((a, b) -> Ordering.compare(a, b, Span.NOWHERE));
    }
    if (outcomes.size() <= MOST_ROWS || !findings(answer).allMatch(Finding::isAmount)) {
      return outcomes.stream().map(List::of).toList();
    }
    if (answer.lines().size() == 1) {
      Finding only = answer.lines().get(0).findings().get(0);
      return Band.of(only, MOST_ROWS).stream()
          .map(band -> only.values().subList(band.from(), band.to()))
          .toList();
    }
    int run = (outcomes.size() + MOST_ROWS - 1) / MOST_ROWS;
    return IntStream.iterate(0, from -> from < outcomes.size(), from -> from + run)
        .mapToObj(from -> outcomes.subList(from, Math.min(outcomes.size(), from + run)))
        .toList();
  }

  private static Figure chanceOf(List<Value> band, Finding finding) {
    List<Value> values = finding.values();
    List<Value> within =
        band.size() == 1
            ? List.of()
            : band.stream().filter(new HashSet<>(values)::contains).toList();
    if (within.isEmpty()) {
      return finding.chanceOf(band.get(0));
    }
    int from = values.indexOf(within.get(0));
    return finding.chanceBetween(from, from + within.size());
  }

  /** A row for each case, and a column for each thing asked. */
  private void byCase(
      Answer answer, List<Grid.Column> columns, List<Grid.Row> rows, List<Chances.Bar> bars) {
    answer.given().forEach(name -> columns.add(Grid.Column.of(Markup.text(name.title()), "score")));
    List<Markup> own = answer.headings().stream().map(view::heading).toList();
    List<Markup> headings = own.isEmpty() ? List.of(view.label("chance")) : own;
    headings.forEach(heading -> columns.add(Grid.Column.of(heading, "number")));
    for (Answer.Line line : answer.lines()) {
      List<Markup> cells = new ArrayList<>(line.given().stream().map(view.wording::cell).toList());
      for (int i = 0; i < line.findings().size(); i++) {
        Finding finding = line.findings().get(i);
        String brief = view.wording.title(finding.brief());
        cells.add(Markup.text(brief));
        Figure size = finding.isTest() ? finding.chance() : finding.mean();
        if (size != null) {
          Markup heading =
              headings.size() > 1 || line.given().isEmpty() ? headings.get(i) : Markup.NONE;
          bars.add(bar(Markup.join(": ", given(line), heading), size, brief));
        }
      }
      rows.add(Grid.Row.of(cells));
    }
  }

  private Markup given(Answer.Line line) {
    return view.wording.value(Value.of(line.given()));
  }

  private static Chances.Bar bar(Markup label, Figure size, String figure) {
    Fraction amount = size.amount().signum() < 0 ? Fraction.ZERO : size.amount();
    return new Chances.Bar(label.plain(), amount.decimal(6), figure);
  }

  private static Stream<Finding> findings(Answer answer) {
    return answer.lines().stream().flatMap(line -> line.findings().stream());
  }
}
