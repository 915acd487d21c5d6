package muster.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.Seeds;
import muster.game.campaign.ResultsSheet;
import muster.game.roll.Generator;
import muster.publish.pack.PackEntry;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** Sets up the games of a campaign from its pack's entries, of which there is one for each. */
record CampaignGames(CampaignPlan plan, List<PackEntry> entries) {
  /** One game, with only what its entry says. */
  GameSetup game(Name title) {
    Stage stage = plan.stage(title).orElseThrow();
    Recipe recipe = entries.get(plan.stages().indexOf(stage)).recipe();
    Hosting hosting = recipe.hosting().in(new CampaignPlan.Progress(plan, stage, ""));
    return new GameSetup(recipe.withHosting(hosting), List.of());
  }

  /** The game with which it starts, on a fresh seed and on any paper that its pack asks for. */
  GameSetup first(@Nullable Written paper, List<Diagnostic> warnings) {
    Stage first = plan.stages().get(0);
    Recipe recipe = game(first.name()).recipe();
    Map<Name, Written> print =
        paper == null ? Map.of() : Map.of(Name.of(PrintOption.PAPER.name()), paper);
    Hosting start =
        new Hosting(first.item().seated(), print, List.of(), HostFacts.NONE, null, Map.of());
    return new GameSetup(recipe.withHosting(recipe.hosting().and(start)), warnings)
        .seed(Seeds.fresh());
  }

  /** For a book, where each later game has the options that stay as the first rolled them. */
  List<PackEntry> forBook(Pack pack) {
    PackEntry first = entries.get(0);
    Between between = plan.stages().get(0).between();
    Map<Name, Written> staying =
        first.seeds().isEmpty() || between.carry().isEmpty()
            ? Map.of()
            : CarryOver.staying(
                Generator.roll(first.recipe().withSeed(first.seeds().get(0))), between);
    PackEntry.Series series = new PackEntry.Series(pack, plan);
    List<PackEntry> all = new ArrayList<>();
    for (PackEntry entry : entries) {
      Map<Name, Written> options =
          all.isEmpty()
              ? Map.of()
              : HostFacts.only(staying, entry.scenario().options()::containsKey);
      all.add(
          new PackEntry(
              entry.item(),
              entry.slug(),
              entry.recipe().with(HostFacts.setting(options)),
              entry.seeds(),
              series));
    }
    return all;
  }

  /** Carries each game into all that can follow it, so that a misfit shows before the night. */
  void rehearse(Report report) {
    for (Stage stage : plan.stages().stream().filter(one -> !one.following().isEmpty()).toList()) {
      report.attempt(
          () -> {
            Game game = game(stage.name()).seed(Checking.SEED).roll();
            PlayedGame played = PlayedGame.unplayed(ResultsSheet.of(game), PrintOptions.USUAL);
            stage.following().forEach(next -> rehearse(played, stage, next, report));
          });
    }
  }

  private void rehearse(PlayedGame played, Stage from, Name next, Report report) {
    try {
      played.into(game(next), same -> same).roll();
    } catch (InputException e) {
      String where = "This is in carrying " + from.name().typed() + " into " + next.typed() + ".";
      e.diagnostics().stream()
          .map(fault -> fault.span().file().name().isEmpty() ? fault.at(from.item().span()) : fault)
          .forEach(fault -> report.add(fault.hinting(where)));
    }
  }
}
