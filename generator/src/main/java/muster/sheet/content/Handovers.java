package muster.sheet.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.game.campaign.ResultsSheet;
import muster.language.expr.Value;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Force;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Takes;
import muster.sheet.data.Trooper;
import muster.source.Typing;

/** The sheets that link one game to the next. */
public final class Handovers {
  private Handovers() {}

  /** What to note from the earlier game, beside what this one was rolled with. */
  public static Content worksheet(HolderView view) {
    Takes takes = view.scenario.takes();
    if (takes == null) {
      return new Content.Bare();
    }
    List<Content.Blank> options = new ArrayList<>();
    for (Name name : takes.options()) {
      Map.Entry<Name, Option> found = name.in(view.scenario.options());
      Option option = found.getValue();
      String title = view.title(found.getKey(), option.title());
      String about = view.wording.title(Objects.requireNonNullElse(option.about(), title));
      boolean repeats = Typing.key(about).contains(Typing.key(title));
      Markup now = view.wording.cell(view.game.options().getOrDefault(name.key(), Value.BLANK));
      options.add(new Content.Blank(name.key(), repeats ? about : title + ": " + about, now));
    }
    List<Content.Survivors> forces = new ArrayList<>();
    for (Name name : takes.forces()) {
      Map.Entry<Name, Force> force = name.in(view.scenario.forces());
      String title = view.title(force.getKey(), force.getValue().title());
      forces.add(new Content.Survivors(name.key(), title, List.of(), List.of()));
    }
    String command = "muster print " + Reprint.scenario(view.game.recipe());
    List<Markup> how = new ArrayList<>();
    if (!options.isEmpty()) {
      String set = command + " --set " + options.get(0).key() + "=…";
      how.add(view.label("worksheet_set", "command", set));
    }
    how.add(
        view.label("worksheet_with", "game", takes.from(), "command", command + " --after FOLDER"));
    how.add(view.label("worksheet_same", "scenario", Reprint.scenario(view.game.recipe())));
    how.replaceAll(line -> line.in(ElementKind.P));
    return new Content.Handover(
        takes.from(),
        view.blocks(takes.text(), "body"),
        List.of(),
        options,
        forces,
        Markup.join("", how));
  }

  /** What to note for the later game. A book has no form beside it, as a kit does. */
  public static Content onward(HolderView view, boolean inKit) {
    if (view.scenario.handsOn() == null && view.game.recipe().hosting().campaign() == null) {
      return new Content.Bare();
    }
    ResultsSheet form = ResultsSheet.of(view.game);
    HandsOn handsOn = form.handsOn();
    List<Content.Blank> answers = new ArrayList<>();
    for (ResultsSheet.Cell asked : form.verdict()) {
      List<Markup> choices =
          asked.choices().stream()
              .map(
                  choice ->
                      Markup.join(
                          "\u00A0", Markup.NONE.in(ElementKind.BOXES), view.heading(choice)))
              .toList();
      answers.add(
          new Content.Blank(
              "", view.wording.title(asked.about()), Markup.join(" \u00A0 ", choices)));
    }
    List<Content.Blank> options = new ArrayList<>();
    for (Map.Entry<Name, String> option : handsOn.options().entrySet()) {
      String title = view.wording.title(option.getValue());
      options.add(new Content.Blank(option.getKey().key(), title, Markup.NONE));
    }
    List<Content.Survivors> forces = new ArrayList<>();
    for (Map.Entry<Name, Name> force : handsOn.forces().entrySet()) {
      ForceUnits units = new ForceUnits(view, force.getValue());
      List<String> columns = new ArrayList<>();
      for (Name track : units.tracks) {
        if (units.types().stream().anyMatch(type -> type.tracks().containsKey(track))) {
          columns.add(view.labels.get("lost", "track", units.heading(track)));
        }
      }
      handsOn.fields().forEach(field -> columns.add(field.title()));
      List<Trooper> troopers = units.troopers(List.of(), List.of(), false);
      forces.add(new Content.Survivors(force.getKey().key(), units.title, columns, troopers));
    }
    String next = view.game.recipe().hosting().campaign() == null ? handsOn.to() : "";
    Markup how =
        view.label(
            inKit ? "onward_how" : "onward_keep",
            "game",
            next.isEmpty() ? view.labels.get("onward_next") : next);
    Markup text =
        handsOn.text() == null && !forces.isEmpty()
            ? view.label("onward_units").in(ElementKind.P)
            : view.blocks(handsOn.text(), "body");
    return new Content.Handover(next, text, answers, options, forces, how);
  }
}
