package muster.sheet.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Section;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import org.jspecify.annotations.Nullable;

/** The sections that an author has placed, which usual sheets don't repeat. */
public final class PlacedSections {
  /** {@code knowing} are those who may know whether its conditions hold. */
  private record Placed(Section section, Audience holder, Audience knowing) {}

  private final List<Placed> placed = new ArrayList<>();
  private final Evaluator evaluator;

  private final Resolution names;

  PlacedSections(Evaluator evaluator, Resolution names) {
    this.names = names;
    this.evaluator = evaluator;
  }

  /** Adds sections that are printed under a condition, which {@code above} may know to hold. */
  void add(List<Section> sections, Audience holder, Audience above) {
    for (Section section : sections) {
      if (evaluator.holds(section.when())) {
        Audience knowing = above.and(knowing(section.when()));
        placed.add(new Placed(section, holder, knowing));
        add(section.beside(), holder, knowing);
        // A condition on a card depends on the card, so there it counts as met.
        section
            .decks()
            .flatMap(deck -> deck.sections().stream())
            .flatMap(Section::all)
            .forEach(inner -> placed.add(new Placed(inner, holder, knowing)));
      }
    }
  }

  Audience knowing(@Nullable Expr when) {
    return when == null ? Audience.EVERYONE : names.audience(when);
  }

  /** As far as a reader may know. What is left off their sheet must tell them no secret. */
  public boolean any(Audience reader, Predicate<Section> test) {
    return placed.stream().anyMatch(one -> reader.sees(one.knowing) && test.test(one.section));
  }

  public boolean showsMapTo(Audience holder) {
    return placed.stream().anyMatch(one -> one.section.map() && one.holder.equals(holder));
  }

  /** Whether a section lists a force unit by unit. */
  boolean lists(Name force) {
    return any(
        names.audience(force.key()),
        section ->
            section.roster().contains(force)
                || section.records().contains(force)
                || uses(section.rows(), force.key())
                || section.decks().anyMatch(deck -> uses(deck.forEach(), force.key())));
  }

  private boolean uses(@Nullable Expr expr, String list) {
    return expr != null && names.named(expr).contains(new Definition(Meaning.VALUE, list));
  }

  /** Whether a grid of this holder's gives the positions of a list's members. */
  public boolean locates(String list, Audience holder) {
    return placed.stream()
        .filter(one -> one.holder.equals(holder) && uses(one.section.rows(), list))
        .flatMap(one -> one.section.columns().values().stream())
        .flatMap(prose -> prose.slots().stream())
        .anyMatch(slot -> slot.isName("x"));
  }
}
