package muster.scenario.model.sheets;

import java.util.List;
import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** How the game is won. */
@About("Victory conditions. They end the rules sheet.")
public record Victory(
    @About("The conditions in words.") @Shorthand @Nullable Prose text,
    @About("What earns points. It also makes the score box.") List<Score> scores,
    @About("What each total means, such as 12+: Raiders win.") Map<RowKey, Prose> results,
    Span span) {

  /** One way to earn points. */
  @About("One way to earn victory points.")
  public record Score(
      @About("The side that earns them. Every side, if left out.") @Nullable Name side,
      @About("What they are earned for.") Prose each,
      @About("How many each time.") Expr points,
      @About(
              "The most times that they can be earned, so that check can tell which totals are possible.")
          @Nullable Expr most,
      Span span) {}
}
