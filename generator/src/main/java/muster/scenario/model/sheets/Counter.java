package muster.scenario.model.sheets;

import java.util.List;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Counters of one sort. */
@About("Counters to cut out. Their prose can use each member's fields, it and number.")
public record Counter(
    @About("One for each member of this list or force, or this many.") @Shorthand Expr forEach,
    @About("The large text. The member's label or number, unless you say.") @Nullable Prose label,
    @About("The small text. The member's name or type, unless you say.") @Nullable Prose caption,
    @About("The side whose colour and pattern it takes. The member's own, unless you say.")
        @Nullable Name side,
    @About(
            "Its width in millimetres: 25, unless you say. Or its true width and depth on the table, such as [1.5\", 3\"].")
        List<Expr> size,
    @About("Its symbol. That of the member's unit, unless you say.") @Nullable Symbol symbol,
    @About("A few key figures, such as ${move} · ${fire}.") @Nullable Prose figures,
    @About("Gives it a back that folds under, with these words, to hide what it is.")
        @Nullable Prose back,
    @About(
            "The side whose page of counters it is on. Unless you say, it is as secret as what it shows.")
        @Key("for")
        @Nullable Name audience,
    Span span) {
  /** Whether its size is a width and a depth on the table. */
  public boolean isTrueSize() {
    return size.size() == 2;
  }

  public Stream<Expr> expressions() {
    return Stream.of(Stream.of(forEach), size.stream(), Prose.slots(label, caption, figures, back))
        .flatMap(part -> part);
  }
}
