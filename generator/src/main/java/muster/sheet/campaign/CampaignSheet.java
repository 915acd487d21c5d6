package muster.sheet.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.game.Recipe;
import muster.page.drawing.TextFont;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.content.Content;
import muster.sheet.content.HolderView;
import muster.sheet.data.Term;

/** Where a campaign stands: before one of its games, or after the last. */
public record CampaignSheet(HolderView view, TextFont type, boolean narrow) {
  public Content content() {
    CampaignPlan.Progress progress = view.game.recipe().hosting().campaign();
    if (progress == null) {
      return new Content.Bare();
    }
    StoryWords story = new StoryWords(view.game);
    CampaignTree tree = new CampaignTree(progress.plan(), view.labels, view.wording);
    List<Name> path =
        new ArrayList<>(
            view.game.recipe().hosting().story().stream()
                .map(game -> Name.of(game.title()))
                .toList());
    Stage stage = progress.stage();
    if (stage == null) {
      return new Content.Campaign(
          true,
          story.verdict(),
          Markup.NONE,
          story.standings(),
          tree.drawn(path, false, type, narrow),
          story.games(),
          veterans(tree, true),
          "");
    }
    path.add(stage.name());

    String between = stage.following().isEmpty() ? "" : tree.between(stage.between());
    return new Content.Campaign(
        false,
        view.labels.get(
            "campaign_now",
            "number",
            "" + path.size(),
            "title",
            view.wording.title(stage.name().typed())),
        view.wording.markdown(stage.item().note()),
        story.standings(),
        tree.drawn(path, true, type, narrow),
        story.games(),
        veterans(tree, false),
        between.isEmpty() ? "" : between + " " + view.labels.get("campaign_done"));
  }

  /** While the campaign lasts, only of forces that everyone may see in this game. */
  private List<Term> veterans(CampaignTree tree, boolean over) {
    Recipe recipe = view.game.recipe();
    Map<Name, List<Pick>> waiting = recipe.hosting().kept().forces();
    if (recipe.hosting().story().isEmpty()) {
      return List.of();
    }
    List<Term> all = new ArrayList<>();
    for (Map.Entry<Name, List<Pick>> units : (over ? waiting : recipe.host().forces()).entrySet()) {
      Name name = units.getKey();
      if (over || view.names.audience(name.key()).equals(Audience.EVERYONE)) {
        Markup served = byService(units.getValue(), tree);
        Force force = view.scenario.forces().get(name);
        all.add(
            new Term(
                view.title(name, force == null ? null : force.title()),
                over
                    ? served
                    : Markup.join(
                        " ",
                        strength(name),
                        served,
                        reserve(waiting.getOrDefault(name, List.of())))));
      }
    }
    return all;
  }

  /** Those that have come through most games first. */
  private Markup byService(List<Pick> units, CampaignTree tree) {
    SortedMap<Integer, List<Pick>> byGames = new TreeMap<>(Comparator.reverseOrder());
    byGames.putAll(
        units.stream()
            .filter(unit -> unit.served() > 0)
            .collect(Collectors.groupingBy(Pick::served)));
    List<Markup> lines = new ArrayList<>();
    byGames.forEach((games, some) -> lines.add(line(tree.counted("campaign_served", games), some)));
    return lines.isEmpty() ? view.label("campaign_none") : Markup.join(" ", lines);
  }

  private Markup strength(Name force) {
    Long budget = view.game.budgets().get(force.key());
    long points = Math.round(FieldedUnit.worth(view.game.units(force)));
    return budget == null
        ? Markup.NONE
        : view.label("campaign_strength", "points", "" + points, "budget", "" + budget);
  }

  private Markup reserve(List<Pick> units) {
    return units.isEmpty() ? Markup.NONE : line(view.labels.get("campaign_reserve"), units);
  }

  private Markup line(String heading, List<Pick> units) {
    return Markup.join(
        " ",
        Markup.text(heading + ":").in(ElementKind.I),
        Markup.text(units.stream().map(this::called).collect(Collectors.joining(", ", "", "."))));
  }

  private String called(Pick unit) {
    String type =
        view.scenario
            .unitCalled(unit.unit())
            .map(key -> view.units.named(key).name())
            .orElse(unit.unit().title());
    String name =
        (unit.label().map(Written::text).orElse("")
                + " "
                + Objects.requireNonNullElse(unit.name(), type))
            .strip();
    // A scenario's sheets may have no boxes for the units that a host brings.
    List<String> damage =
        unit.lost().entrySet().stream()
            .filter(lost -> Name.isOfArmy(unit.unit().key()) && !lost.getValue().text().equals("0"))
            .map(
                lost ->
                    view.labels.get("lost", "track", lost.getKey().title())
                        + ": "
                        + lost.getValue().text())
            .toList();
    return damage.isEmpty() ? name : name + " (" + String.join(", ", damage) + ")";
  }
}
