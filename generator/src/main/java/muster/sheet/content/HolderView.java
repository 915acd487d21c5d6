package muster.sheet.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Seat;
import muster.game.odds.Odds;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.drawing.Emblem;
import muster.page.drawing.map.TableMap;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.resolve.Resolution;
import muster.scenario.resolve.ScenarioScope;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.UnitTypes;
import muster.sheet.plan.KitPlan;
import muster.sheet.prose.Wording;
import org.jspecify.annotations.Nullable;

/** A game as the holder of one sheet sees it. All that a template is given comes through here. */
public final class HolderView {
  private static final int STEPS_A_ROW = 50;

  public final Game game;
  public final Scenario scenario;
  public final Resolution names;
  public final Audience holder;
  public final Labels labels;
  public final Wording wording;
  final Evaluator evaluator;
  public final UnitTypes units;
  final Odds odds;
  final KitPlan plan;
  public final SheetArtwork artwork;

  /** The values, forces and parts of the map that this holder may see. */
  public final Map<String, Value> rolled = new HashMap<>();

  /** The player whose own copy it is, if anyone's. */
  final @Nullable Seat seat;

  public HolderView(
      Game whole,
      Audience holder,
      Labels labels,
      Wording wording,
      Odds odds,
      SheetArtwork artwork,
      KitPlan plan,
      @Nullable Seat seat) {
    this.seat = seat;
    this.plan = plan;
    this.game = whole.seenBy(holder);
    this.scenario = whole.scenario();
    this.names = whole.names();
    this.holder = holder;
    this.labels = labels;
    this.wording = wording;
    ScenarioScope scope = game.scope();
    this.evaluator = Evaluator.of(scope);
    this.units = scope.units();
    rolled.putAll(game.values());
    rolled.putAll(game.board() == null ? Map.of() : game.board().values());
    this.odds = odds.knowing(rolled);
    this.artwork = artwork;
    wording.picturesFrom(artwork::inProse);
  }

  /** A value or a force, which must be one that this holder may see. */
  Value value(Name name) {
    return Objects.requireNonNull(game.values().get(name.key()), name.key());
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

  public Markup label(String key, String... pairs) {
    return Markup.text(labels.get(key, pairs));
  }

  /** An author's title for something, or else its name as a heading. */
  public String title(Name name, @Nullable String own) {
    return wording.title(name.titleOr(own));
  }

  /** An author's heading of a column. */
  Markup heading(String typed) {
    return Markup.text(wording.title(typed));
  }

  /** The printed name of a side, the umpire or everyone. */
  public String nameOf(Audience audience) {
    String side = scenario.sideNames().get(Name.of(audience.key()));
    return side != null
        ? side
        : labels.get(audience.equals(Audience.UMPIRE) ? "umpire" : "everyone");
  }

  /** The side's place among the sides, which gives it its shape on maps and counters. */
  public int numberOf(String side) {
    int index = Name.keys(scenario.sides().keySet()).indexOf(side);
    return index < 0 ? TableMap.Marker.NO_SIDE : index;
  }

  /** The symbol of the type of unit with this key, if it has one. */
  public @Nullable Emblem emblem(String key) {
    Unit unit = scenario.units().get(Name.of(key));
    return unit == null || unit.symbol() == null ? null : artwork.emblem(unit.symbol());
  }

  /**
   * The symbol of the unit that a member is, drawn in its side's colour to fit a box, or nothing.
   */
  Markup symbol(Value member, double width, double height) {
    FieldedUnit unit = FieldedUnit.in(member).orElse(null);
    Emblem emblem = unit == null ? null : emblem(unit.key());
    return unit == null || emblem == null
        ? Markup.NONE
        : artwork.drawn(emblem, sideOf(unit), width, height, unit.type());
  }

  /** The same, at the size for a row of a table. */
  Markup symbol(Value member) {
    return symbol(member, 22, 10);
  }

  /** The number of a unit's side. One with none has that of its force's counters. */
  int sideOf(FieldedUnit unit) {
    Stream<String> sides =
        game.values().entrySet().stream()
            .filter(list -> Expect.items(list.getValue()).contains(unit.entry()))
            .flatMap(list -> scenario.sideOfCounters(list.getKey()).stream());
    return numberOf(unit.side().isEmpty() ? sides.findFirst().orElse("") : unit.side());
  }

  /** Whether a member of a list is left off this copy, being a team-mate's. */
  boolean omits(Value member) {
    return seat != null && !holder.equals(Audience.EVERYONE) && seat.isAnothers(member);
  }

  /** An entry's label, then one of its fields. */
  Markup labelled(Value.Entry entry, String field) {
    return Markup.join(" ", wording.cell(entry.get("label")), wording.cell(entry.get(field)));
  }

  /** The words that say what several columns of chances are for. */
  String chanceBy(List<Name> given) {
    List<String> words = given.stream().map(name -> name.typed().replace('_', ' ')).toList();
    return labels.get("chance_by", "given", String.join(", ", words));
  }
}
