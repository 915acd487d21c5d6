package muster.sheet;

import java.util.List;
import java.util.Map;
import muster.drawing.TableMap;
import muster.expr.Evaluator;
import muster.expr.Expect;
import muster.expr.Expr;
import muster.expr.Prose;
import muster.expr.Value;
import muster.generate.Game;
import muster.model.Audience;
import muster.model.Name;
import muster.model.Scenario;
import muster.names.Resolution;
import muster.names.ScenarioScope;
import muster.names.UnitTypes;
import muster.odds.Odds;
import muster.sheet.text.Distances;
import muster.sheet.text.Labels;
import muster.sheet.text.Markup;
import muster.sheet.text.Wording;
import muster.source.InputException;
import muster.source.NearMiss;
import org.jspecify.annotations.Nullable;

/** A game as the holder of one sheet sees it. All that a template is given comes through here. */
final class View {
  private static final int STEPS_A_ROW = 50;

  final Game game;
  final Scenario scenario;
  final Resolution names;
  final Audience holder;
  final Labels labels;
  final Wording wording;
  final Evaluator evaluator;
  final UnitTypes units;
  final Odds odds;
  final Gallery gallery;

  View(
      Game whole, Audience holder, Labels labels, Distances distances, Odds odds, Gallery gallery) {
    this.game = whole.seenBy(holder);
    this.scenario = whole.scenario();
    this.names = whole.recipe().scenario().names();
    this.holder = holder;
    this.labels = labels;
    this.wording = new Wording(scenario, distances, labels);
    ScenarioScope scope = game.scope();
    this.evaluator = Evaluator.of(scope);
    this.units = scope.units();
    this.odds = odds;
    this.gallery = gallery;
  }

  /** A value or a force, which must be one that this holder may see. */
  Value value(Name name) {
    Value value = game.values().get(name.key());
    if (value == null) {
      throw new InputException(
          name.span(),
          name + " is a secret from this sheet's holder",
          "Move it to a sheet for those who may see it.");
    }
    return value;
  }

  /** An evaluator for the member of a grid, a deck or a set of counters, numbered from 1. */
  static Evaluator about(Evaluator outer, Value member, int number) {
    return outer.with(Map.of("number", Value.of(number))).about(member);
  }

  /** What gets a row or a card each. They are charged for, since cards inside cards multiply. */
  static List<Value> members(Evaluator reach, Expr list) {
    List<Value> members = Expect.members(reach.value(list), list.span());
    reach.spend(STEPS_A_ROW * members.size(), list.span());
    return members;
  }

  Markup blocks(@Nullable Prose prose, String style) {
    return blocks(prose, style, evaluator);
  }

  Markup blocks(@Nullable Prose prose, String style, Evaluator reach) {
    return prose == null ? Markup.NONE : wording.blocks(reach.fill(prose), style);
  }

  Markup inline(@Nullable Prose prose) {
    return inline(prose, evaluator);
  }

  Markup inline(@Nullable Prose prose, Evaluator reach) {
    return prose == null ? Markup.NONE : wording.inline(reach.fill(prose));
  }

  /** Prose with a cell to itself. */
  Markup cell(Prose prose, Evaluator reach) {
    return wording.cell(reach.value(prose));
  }

  /** An author's title for something, or else its name as a heading. */
  String title(Name name, @Nullable String own) {
    return wording.title(name.titleOr(own));
  }

  /** An author's heading of a column. */
  Markup heading(String typed) {
    return Markup.text(wording.title(typed));
  }

  /** The printed name of a side, the umpire or everyone. */
  String nameOf(Audience audience) {
    return scenario.sides().entrySet().stream()
        .filter(side -> side.getKey().key().equals(audience.key()))
        .map(side -> side.getKey().titleOr(side.getValue().name()))
        .findFirst()
        .orElseGet(() -> labels.get(audience.equals(Audience.UMPIRE) ? "umpire" : "everyone"));
  }

  /** The side's place among the sides, which gives it its shape on maps and counters. */
  int numberOf(String side) {
    int index = Name.keys(scenario.sides().keySet()).indexOf(side);
    return index < 0 ? TableMap.Marker.NO_SIDE : index;
  }

  /** A definition, with its name as its author typed it there. */
  static <T> Map.Entry<Name, T> find(Map<Name, T> definitions, Name name, String what) {
    return definitions.entrySet().stream()
        .filter(entry -> entry.getKey().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    name.span(),
                    "there is no " + what + " called " + name.typed(),
                    NearMiss.hint(name.key(), Name.keys(definitions.keySet()))));
  }
}
