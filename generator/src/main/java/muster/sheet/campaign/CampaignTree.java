package muster.sheet.campaign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.page.drawing.FlowChart;
import muster.page.drawing.TextFont;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.campaign.Trigger;
import muster.scenario.semantics.Labels;
import muster.sheet.data.Term;
import muster.sheet.prose.Wording;

/** A campaign's games and rules for players: titles and results, and nothing of what is rolled. */
public record CampaignTree(CampaignPlan plan, Labels labels, Wording wording) {
  private static final double PAGE = 520;
  private static final double HALF_PAGE = 340;

  /**
   * The tree, with the games that have been played marked on it.
   *
   * @param path their titles in order, and last that of any that is {@code underWay}
   */
  public Markup drawn(List<Name> path, boolean underWay, TextFont type, boolean narrow) {
    List<Name> names = plan.stages().stream().map(Stage::name).toList();
    Set<Name> ahead = new HashSet<>(path.isEmpty() ? names : List.of());
    if (underWay) {
      reach(path.get(path.size() - 1), ahead);
    }
    List<FlowChart.Step> steps = new ArrayList<>();
    for (Stage stage : plan.stages()) {
      List<Integer> games =
          IntStream.range(0, path.size())
              .filter(i -> path.get(i).equals(stage.name()))
              .boxed()
              .toList();
      boolean now = underWay && games.contains(path.size() - 1);
      String numbers = games.stream().map(i -> "" + (i + 1)).collect(Collectors.joining(", "));
      steps.add(
          new FlowChart.Step(
              title(stage.name()),
              games.isEmpty()
                  ? ""
                  : labels.get(
                      now ? "campaign_playing" : "campaign_played",
                      "number",
                      now ? "" + path.size() : numbers),
              stage.branches().stream().map(branch -> line(stage, branch)).toList(),
              now
                  ? FlowChart.Weight.NOW
                  : !games.isEmpty()
                      ? FlowChart.Weight.PAST
                      : ahead.contains(stage.name())
                          ? FlowChart.Weight.AHEAD
                          : FlowChart.Weight.MISSED,
              stage.following().stream().map(names::indexOf).toList(),
              games.stream()
                  .filter(i -> i + 1 < path.size())
                  .map(i -> names.indexOf(path.get(i + 1)))
                  .collect(Collectors.toSet())));
    }
    String description =
        steps.stream()
            .map(step -> step.title() + ". " + String.join(". ", step.lines()))
            .collect(Collectors.joining(". "));
    return steps.isEmpty()
        ? Markup.NONE
        : new Markup(FlowChart.of(steps, type, narrow ? HALF_PAGE : PAGE, description));
  }

  private void reach(Name from, Set<Name> found) {
    plan.stage(from).orElseThrow().following().stream()
        .filter(found::add)
        .forEach(next -> reach(next, found));
  }

  private String title(Name game) {
    return wording.title(game.typed());
  }

  private String line(Stage stage, Stage.Branch branch) {
    Trigger when = branch.when();
    String games =
        branch.to().stream()
            .map(this::title)
            .collect(Collectors.joining(" " + labels.get("campaign_or") + " "));
    String to =
        switch (branch.to().size()) {
          case 0 -> labels.get("campaign_end");
          case 1 -> games;
          default ->
              labels.get(
                  when.kind() == Trigger.Kind.DRAW ? "campaign_agreed" : "campaign_choice",
                  "games",
                  games);
        };
    if (stage.branches().size() == 1 && when.kind() == Trigger.Kind.OTHERWISE) {
      return branch.to().isEmpty()
          ? labels.get("campaign_last")
          : labels.get("campaign_then") + ": " + to;
    }
    String label = "campaign_if_" + when.kind().name().toLowerCase(Locale.ROOT);
    String side =
        when.side() == null
            ? labels.get("campaign_either")
            : wording.title(when.side().in(stage.sides()).getValue());
    return counted(label, when.number(), "side", side) + ": " + to;
  }

  /** A label that may have another form for the number one. */
  public String counted(String label, int number, String... pairs) {
    String form = number == 1 && labels.all().containsKey(label + "_one") ? label + "_one" : label;
    return labels.get(
        form,
        Stream.concat(Stream.of("number", "" + number), Stream.of(pairs)).toArray(String[]::new));
  }

  /** What happens between two games; empty if there is nothing to tell. */
  public String between(Between between) {
    List<String> rules = new ArrayList<>();
    int repair = Between.percent(between.repair());
    int replace = Between.percent(between.replace());
    rules.addAll(
        repair == 0 ? List.of() : List.of(labels.get("campaign_repair", "share", repair + "%")));
    rules.addAll(
        replace == 0 ? List.of() : List.of(labels.get("campaign_replace", "share", replace + "%")));
    for (Map.Entry<Name, Between.Promotion> rank : between.promote().entrySet()) {
      String changes =
          rank.getValue().with().entrySet().stream()
              .map(change -> change.getKey().title() + " " + change.getValue().text())
              .collect(Collectors.joining(", "));
      rules.add(
          counted(
              "campaign_promote",
              rank.getValue().after(),
              "rank",
              rank.getKey().typed(),
              "changes",
              changes.isEmpty() ? "" : " (" + changes + ")"));
    }
    return rules.isEmpty()
        ? ""
        : wording.title(labels.get("campaign_carry") + " " + String.join(" ", rules));
  }

  /** The same for every game that has a sequel: once if they are all alike. */
  public List<Term> betweenAll() {
    Map<String, List<String>> games = new LinkedHashMap<>();
    plan.stages().stream()
        .filter(stage -> !stage.following().isEmpty())
        .forEach(
            stage ->
                games
                    .computeIfAbsent(between(stage.between()), rule -> new ArrayList<>())
                    .add(title(stage.name())));
    return games.entrySet().stream()
        .filter(rule -> !rule.getKey().isEmpty())
        .map(
            rule ->
                new Term(
                    games.size() == 1
                        ? ""
                        : labels.get("campaign_after", "title", String.join(", ", rule.getValue())),
                    Markup.text(rule.getKey())))
        .toList();
  }
}
