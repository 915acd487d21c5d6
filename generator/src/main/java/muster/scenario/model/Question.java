package muster.scenario.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A question of odds. */
@About("A question of odds. It is about any game with these options, so it gives away no secret.")
public record Question(
    @About("Its printed heading.") @Nullable String title,
    @About("Names with the list of values to try for each: a row of the answer for each.")
        Map<Name, Expr> given,
    @About(
            "What is asked. A test gives its chance; anything else gives the chance of each result. Or several things, each under its heading, where a number gives its mean.")
        @Shorthand
        Ask ask,
    @About("Yes to print it as a bar chart.") boolean chart,
    @About("A line printed under it.") @Nullable Prose note,
    Span span) {
  /** One thing asked, or several under their headings. */
  @Key.Mixed(both = false)
  public record Ask(@Nullable Expr one, Map<Written, Expr> columns) {}

  /** Each thing that is asked. */
  public List<Expr> asked() {
    return Stream.concat(Stream.ofNullable(ask.one), ask.columns.values().stream()).toList();
  }

  public Stream<Expr> expressions() {
    return Stream.of(given.values().stream(), asked().stream(), Prose.slots(note))
        .flatMap(some -> some);
  }
}
