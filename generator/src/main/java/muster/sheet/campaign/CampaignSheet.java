package muster.sheet.campaign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.game.Recipe;
import muster.language.expr.Prose;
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
public record CampaignSheet(HolderView view, TextFont type) {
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
          tree.drawn(path, false, type, false),
          story.games(),
          veterans(tree, true),
          "");
    }
    path.add(stage.name());
    Written note = stage.item().note();
    String between = stage.following().isEmpty() ? "" : tree.between(stage.between());
    return new Content.Campaign(
        false,
        view.labels.get(
            "campaign_now",
            "number",
            "" + path.size(),
            "title",
            view.wording.title(stage.name().typed())),
        note == null
            ? Markup.NONE
            : view.wording.blocks(
                new Prose.Filled(List.of(note.text()), List.of(), note.span()), "body"),
        story.standings(),
        tree.drawn(path, true, type, false),
        story.games(),
        veterans(tree, false),
        between.isEmpty() ? "" : between + " " + view.labels.get("campaign_done"));
  }

  /** While the campaign lasts, only of forces that everyone may see in this game. */
  private List<Term> veterans(CampaignTree tree, boolean over) {
    Recipe recipe = view.game.recipe();
    Map<Name, List<Pick>> waiting = recipe.hosting().kept().forces();
    List<Term> all = new ArrayList<>();
    for (Name name :
        recipe.hosting().story().isEmpty()
            ? Set.<Name>of()
            : (over ? waiting : recipe.host().forces()).keySet()) {
      Force force = view.scenario.forces().get(name);
      if (over || view.names.audience(name.key()).equals(Audience.EVERYONE)) {
        List<Pick> resting = waiting.getOrDefault(name, List.of());
        SortedMap<Integer, List<Pick>> byGames = new TreeMap<>(Comparator.reverseOrder());
        (over ? resting : recipe.host().forces().getOrDefault(name, List.of()))
            .stream()
                .filter(unit -> unit.served() > 0)
                .forEach(
                    unit ->
                        byGames
                            .computeIfAbsent(unit.served(), games -> new ArrayList<>())
                            .add(unit));
        List<Markup> lines = new ArrayList<>();
        byGames.forEach(
            (games, units) -> lines.add(line(tree.counted("campaign_served", games), units)));
        lines.addAll(byGames.isEmpty() ? List.of(view.label("campaign_none")) : List.of());
        if (!over && !resting.isEmpty()) {
          lines.add(line(view.labels.get("campaign_reserve"), resting));
        }
        Long budget = view.game.budgets().get(name.key());
        if (!over && budget != null) {
          String points = "" + Math.round(FieldedUnit.worth(view.game.units(name)));
          lines.add(0, view.label("campaign_strength", "points", points, "budget", "" + budget));
        }
        all.add(
            new Term(
                view.title(name, force == null ? null : force.title()), Markup.join(" ", lines)));
      }
    }
    return all;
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
