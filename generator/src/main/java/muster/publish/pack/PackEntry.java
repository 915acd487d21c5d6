package muster.publish.pack;

import java.util.List;
import java.util.Objects;
import muster.game.Recipe;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.source.Diagnostic;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A scenario of a pack, opened and checked.
 *
 * @param slug its name in addresses, which no other entry has
 * @param recipe the scenario with its options; the seed is not used
 * @param seeds one for each rolled game
 */
public record PackEntry(
    Pack.Item item, String slug, Recipe recipe, List<String> seeds, @Nullable Series series) {
  /** The campaign that an entry is a game of, with the pack that it was read from. */
  public record Series(Pack pack, CampaignPlan plan) {}

  public PackEntry(Pack.Item item, String slug, Recipe recipe, List<String> seeds) {
    this(item, slug, recipe, seeds, null);
  }

  public Scenario scenario() {
    return recipe.scenario().scenario();
  }

  public String title() {
    return Objects.requireNonNullElse(item.title(), scenario().title());
  }

  /** Problems that say which scenario of the pack they are in. */
  public static List<Diagnostic> blamed(Pack.Item item, String detail, List<Diagnostic> problems) {
    Written named = item.scenario();
    String place = named.span().equals(Span.NOWHERE) ? "" : " (" + named.span() + ")";
    String where = "This is in the pack's scenario " + named.text() + place + detail + ".";
    return problems.stream().map(problem -> problem.hinting(where)).toList();
  }
}
