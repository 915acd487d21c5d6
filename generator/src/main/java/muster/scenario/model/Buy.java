package muster.scenario.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Parser;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** How a force is bought. */
@About("Buying to a budget. The result is always legal, and nothing more would fit.")
public record Buy(
    @About("The points to spend, those of any fixed units included.") Expr budget,
    @About("The units or tags on offer.") List<Name> from,
    @About(
            "Buys a whole army that this catalogue allows. All its units are on offer, unless from names some.")
        @Nullable Name catalogue,
    @About("Keeps the offer to those units for which this holds. It can use their figures.")
        @Nullable Expr where,
    @About("How often a unit or tag is favoured; 1 unless you say.") Map<Name, Expr> weights,
    @About("What a legal force must keep to.") List<Quota> limits,
    @About("Yes to spend what a list from the host leaves, as on replacements for survivors.")
        boolean replacements,
    Span span) {

  /** It may be written in one: {@code from: walker where class <= 4}. */
  public Buy {
    Name last = from.isEmpty() ? Name.of("") : from.get(from.size() - 1);
    int cut = last.typed().indexOf(" where ");
    if (cut > 0 && where == null && last.typed().matches("(?s).*([<>=]| in | is | not ).*")) {
      int start = cut + " where ".length();
      Span test = last.span().within(last.typed(), start, last.typed().length());
      where = Parser.parse(last.typed().substring(start), test);
      Name unit = Name.of(last.typed().substring(0, cut), last.span());
      from = Stream.concat(from.stream().limit(from.size() - 1L), Stream.of(unit)).toList();
    }
  }

  public Buy withBudget(Expr other) {
    return new Buy(other, from, catalogue, where, weights, limits, replacements, span);
  }

  /** One limit. */
  @About("A limit on a bought force.")
  public record Quota(
      @About("The units or tags that it counts.") List<Name> of,
      @About("At least this many.") @Nullable Expr min,
      @About("At most this many.") @Nullable Expr max,
      @About("Exactly this many.") @Nullable Expr exactly,
      @About("Makes min, max and exactly a ratio: so many for each of these units or tags.")
          List<Name> per,
      @About("At least this share of the budget, such as 25%.") @Nullable Expr minShare,
      @About("At most this share of the budget.") @Nullable Expr maxShare,
      @About("The limit applies only when this holds.") @Nullable Expr when,
      Span span) {
    public Quota counting(List<Name> counted, List<Name> forEach) {
      return new Quota(counted, min, max, exactly, forEach, minShare, maxShare, when, span);
    }
  }
}
