package muster.scenario.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import muster.language.dice.DiceRule;
import muster.language.dice.Die;
import muster.language.dice.Scores;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.source.Limit;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** A table: the one object that is printed, rolled and given odds. */
@About(
    "A table. Its name rolls on it; name[score] reads a row; name(a, b) rolls with given values.")
public record Table(
    @About("Its printed heading.") @Nullable String title,
    @About("The dice. Leave it out for a table that is only looked up.") @Nullable Expr roll,
    @About(
            "Values passed in when it is rolled, each with the list of what it can be, such as 1 to 3.")
        Map<Name, Expr> given,
    @About("What is added to the roll, and when.") List<Modifier> modifiers,
    @About(
            "The result for each score (3, 4-6, 10+, 2 or less) or each word. A row can use its own score. A word with no result, among scores, is a caption.")
        Map<RowKey, Datum> rows,
    @About("In place of roll and rows: each result with how often it comes up.")
        Map<Prose, Integer> weights,
    @About(
            "In place of rows: each result with its scores in each column or, with no roll, its weights.")
        Map<Prose, Map<RowKey, Written>> results,
    @About("Which column of results is used: an option, a value, or something that it is given.")
        @Nullable Expr column,
    @About("In place of rows: other tables whose rows or weights it joins. It prints as one.")
        List<Piece> join,
    @About("The words to print for a row, by its scores, in place of what it gives.")
        Map<RowKey, Prose> printed,
    @About(
            "What becomes of a result that comes up again when it rolls twice more. It is kept, unless you say. Either way, the results are one flat list.")
        @Nullable Repeats repeats,
    @About("The heading over the scores or words. The dice, unless you say otherwise.")
        @Nullable String by,
    @About(
            "The printed columns, where the rows' own fields won't do: a heading and prose for each.")
        Map<Written, Prose> columns,
    @About("A line printed under it.") @Nullable Prose note,
    @About("Whether each row's chance is printed. Yes, unless you say no.")
        @Nullable Boolean chances,
    Span span) {

  /** A row, however it was written. */
  public record Row(RowKey key, Datum result) {}

  /** What becomes of a result that comes up again. */
  public enum Repeats {
    KEEP,
    REROLL,
    DROP
  }

  /** A table to join, or a choice of them. */
  @About("A part of a joined table. A table's name alone is enough.")
  public record Piece(
      @About("The table.") @Shorthand @Nullable Name table,
      @About("In place of table: an option or value that chooses one.") @Nullable Expr by,
      @About("The table for each thing that it can be, or none.") Map<RowKey, Name> tables,
      Span span) {}

  /** With other dice and rows, and whatever else is common to them. */
  public Table with(
      @Nullable Expr dice,
      List<Modifier> added,
      Map<RowKey, Datum> scored,
      Map<Prose, Integer> weighted,
      boolean whole) {
    return new Table(
        title,
        dice,
        given,
        added,
        scored,
        weighted,
        whole ? results : Map.of(),
        whole ? column : null,
        whole ? join : List.of(),
        whole ? Map.of() : printed,
        repeats,
        by,
        whole ? Map.of() : columns,
        note,
        chances,
        span);
  }

  public Table withRows(Map<RowKey, Datum> others) {
    return new Table(
        title, roll, given, modifiers, others, weights, results, column, join, printed, repeats, by,
        columns, note, chances, span);
  }

  /** Whether a row is a word with no result, which is printed among rows that are rolled for. */
  public boolean isCaption(RowKey key) {
    return roll != null
        && key.scores() == null
        && rows.get(key) instanceof Datum.One result
        && result.prose().typed().isEmpty()
        && rows.keySet().stream().anyMatch(other -> other.scores() != null);
  }

  /** The row that a key under {@code printed} is for. */
  public Optional<RowKey> printedRow(RowKey key) {
    return rows.keySet().stream()
        .filter(
            row ->
                key.scores() == null
                    ? Typing.key(row.typed()).equals(Typing.key(key.typed()))
                    : key.scores().equals(row.scores()))
        .findFirst();
  }

  /** Something added to the roll. */
  @About("A modifier to a table's roll.")
  public record Modifier(
      @About("What is added, such as +1 or -2.") Expr add,
      @About("When it applies. Without this it is only printed, for players to apply.")
          @Nullable Expr when,
      @About("Its printed reason.") Prose text,
      Span span) {}

  /** Whether an expression uses any of the values that it is given. */
  public boolean usesGiven(Expr expr) {
    return expr.refs().stream().anyMatch(ref -> given.containsKey(Name.of(ref.name())));
  }

  /** All the placeholders in its rows. */
  public List<Expr> slots() {
    return lines().stream().flatMap(row -> row.result.slots().stream()).toList();
  }

  /** The rows in order. Weights become runs of scores on one big die. */
  public List<Row> lines() {
    List<Row> lines = new ArrayList<>();
    rows.forEach((key, result) -> lines.add(new Row(key, result)));
    lines.removeIf(row -> isCaption(row.key));
    long next = 1;
    for (Map.Entry<Prose, Integer> weighted : weights.entrySet()) {
      Scores scores = Scores.between(next, next + weighted.getValue() - 1);
      RowKey key = new RowKey(scores.toString(), scores, weighted.getKey().span());
      lines.add(new Row(key, new Datum.One(weighted.getKey())));
      next += weighted.getValue();
    }
    return lines;
  }

  /** What is rolled, before modifiers; null for a table that is only looked up. */
  public @Nullable Expr dice() {
    if (weights.isEmpty()) {
      return roll;
    }
    long total = weights.values().stream().mapToLong(Integer::longValue).sum();
    Limit.FACES.check(total, span, "Use smaller weights.");
    Die die = new Die(IntStream.rangeClosed(1, (int) total).boxed().toList());
    return new Expr.Roll(new Expr.Literal(Value.of(1), span), "d" + total, die, DiceRule.SUM, span);
  }

  /** The dice plus each modifier that has a condition; null for a table that is only looked up. */
  public @Nullable Expr score() {
    Expr score = dice();
    for (Modifier modifier : modifiers) {
      if (score != null && modifier.when != null) {
        Expr added =
            new Expr.If(
                modifier.when, modifier.add, new Expr.Literal(Value.of(0), span), modifier.span);
        score = new Expr.Binary(Operator.PLUS, score, added, score.span());
      }
    }
    return score;
  }
}
