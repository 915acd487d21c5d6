package muster.service;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.publish.pack.PackEntry;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Next;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.campaign.Trigger;
import muster.scenario.semantics.OptionValues;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Sources;

/** Makes a campaign of a pack whose scenarios have been opened, and finds what it names wrongly. */
record CampaignReader(Pack pack, List<PackEntry> entries, Report report) {
  /** {@code files} are the pack's own and those of its scenarios. */
  CampaignPlan plan(Sources files) {
    Set<Name> titles = new HashSet<>(Set.of(Next.END));
    for (PackEntry entry : entries) {
      if (!titles.add(title(entry))) {
        report.error(
            entry.item().span(),
            "another entry of this campaign, or its end, is called " + entry.title(),
            "Give each entry a title of its own, by which the others lead to it.");
      }
    }
    Between usual = Objects.requireNonNullElse(pack.between(), Between.NONE);
    inspect(usual);
    List<Stage> stages = new ArrayList<>();
    for (PackEntry entry : entries) {
      Stream.ofNullable(entry.item().between()).forEach(this::inspect);
      inspectSides(entry);
      stages.add(
          new Stage(
              title(entry),
              entry.item(),
              entry.scenario().sideNames(),
              branches(entry),
              usual.and(entry.item().between())));
    }
    return new CampaignPlan(pack.title(), stages, files);
  }

  private static Name title(PackEntry entry) {
    return Name.of(entry.title().strip(), entry.item().span());
  }

  private List<Stage.Branch> branches(PackEntry entry) {
    Next next = entry.item().next();
    if (next.byResult().isEmpty()) {
      Trigger any = new Trigger(Trigger.Kind.OTHERWISE, null, 0, entry.item().span());
      return List.of(new Stage.Branch(any, games(next.always())));
    }
    List<Stage.Branch> branches = new ArrayList<>();
    next.byResult()
        .forEach(
            (when, to) ->
                report.attempt(
                    () -> {
                      if (to.isEmpty()) {
                        throw when.error(
                            "this result leads nowhere",
                            "Name the entry that follows it, or write end.");
                      }
                      branches.add(
                          new Stage.Branch(
                              Trigger.read(when, entry.scenario().sideNames()), games(to)));
                    }));
    return branches;
  }

  private List<Name> games(List<Name> typed) {
    List<Name> games = new ArrayList<>();
    for (Name name : typed.equals(List.of(Next.END)) ? List.<Name>of() : typed) {
      List<PackEntry> named = entries.stream().filter(entry -> title(entry).equals(name)).toList();
      List<PackEntry> meant =
          named.isEmpty()
              ? entries.stream()
                  .filter(
                      entry ->
                          Name.of(FileType.YAML.strip(entry.item().scenario().text()))
                              .equals(Name.of(FileType.YAML.strip(name.typed()))))
                  .toList()
              : named;
      if (meant.size() == 1) {
        games.add(title(meant.get(0)));
      } else if (name.equals(Next.END)) {
        report.error(name.span(), "end can't be one of a choice", "Write it by itself.");
      } else if (named.isEmpty()) {
        report.error(
            name.span(),
            "no entry of this campaign has the title " + name.typed(),
            NearMiss.hint(name.typed(), entries.stream().map(PackEntry::title).toList()));
      }
    }
    return games;
  }

  private void inspectSides(PackEntry entry) {
    Scenario scenario = entry.scenario();
    Set<Name> teams = new HashSet<>();
    for (Map.Entry<Name, Name> side : entry.item().sides().entrySet()) {
      requireAmong(
          side.getKey(), scenario.sides().keySet(), entry.title() + " has no side called ");
      requireAmong(
          side.getValue(),
          entries.get(0).scenario().sides().keySet(),
          "the first game has no side called ");
      if (!teams.add(side.getValue())) {
        report.error(
            side.getValue().span(),
            "two sides play for " + side.getValue().typed(),
            "Give each its own.");
      }
    }
    for (Map.Entry<Name, Written> option : entry.item().options().entrySet()) {
      for (Name side :
          CampaignPlan.isFromResult(option.getValue())
              ? scenario.sides().keySet()
              : Set.<Name>of()) {
        OptionValues.of(
            scenario,
            Map.of(option.getKey(), new Written(side.key(), option.getValue().span())),
            report);
      }
    }
  }

  private void inspect(Between between) {
    report.attempt(() -> Between.percent(between.repair()));
    report.attempt(() -> Between.percent(between.replace()));
    Set<Name> carried = new LinkedHashSet<>();
    Set<Name> figures = new LinkedHashSet<>();
    for (PackEntry entry : entries) {
      carried.addAll(entry.scenario().forces().keySet());
      carried.addAll(entry.scenario().options().keySet());
      for (Unit unit : entry.scenario().units().values()) {
        figures.addAll(unit.profile().keySet());
        figures.addAll(unit.tracks().keySet());
      }
    }
    between
        .carry()
        .forEach(
            name ->
                requireAmong(
                    name, carried, "no game of this campaign has a force or an option called "));
    for (Between.Promotion rank : between.promote().values()) {
      rank.with()
          .keySet()
          .forEach(
              name -> requireAmong(name, figures, "no unit of this campaign has a figure called "));
      if (rank.after() < 1) {
        report.error(
            rank.span(), "a rank can't come after " + rank.after() + " games", "Give 1 or more.");
      }
    }
  }

  private void requireAmong(Name name, Set<Name> known, String fault) {
    if (!known.contains(name)) {
      report.error(name.span(), fault + name.typed(), NearMiss.hint(name.key(), Name.keys(known)));
    }
  }
}
