package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.roll.Generator;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Section;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.UnitType;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Empty grids for what players will roll. A few trial games say how many rows they will need. */
final class WriteIns {
  private static final int TRIALS = 5;
  private static final int MOST_ROWS = 60;
  private static final int MOST_COLUMNS = 9;
  private static final int FEW_ROWS = 3;

  private final List<Game> trials = new ArrayList<>();
  private final Labels labels;

  WriteIns(Recipe recipe, Labels labels) {
    this.labels = labels;
    for (int n = 1; n <= TRIALS; n++) {
      trials.add(Generator.roll(new Recipe(recipe.scenario(), "blank-" + n, recipe.host())));
    }
  }

  /**
   * The most members that a list, or a count, has: on any card, if it stands on those for {@code
   * cards}.
   */
  private static int most(Game game, Expr list, @Nullable Expr cards) {
    Evaluator evaluator = Evaluator.of(game.scope());
    Stream<Evaluator> reaches =
        cards == null
            ? Stream.of(evaluator)
            : Expect.members(evaluator.value(cards), cards.span()).stream().map(evaluator::about);
    return reaches
        .mapToInt(reach -> Expect.members(reach.value(list), list.span()).size())
        .reduce(0, Math::max);
  }

  private int most(ToIntFunction<Game> members) {
    return Math.min(MOST_ROWS, trials.stream().mapToInt(members).reduce(FEW_ROWS, Math::max));
  }

  private static Expr number(int count, Span span) {
    return new Expr.Literal(Value.of(count), span);
  }

  /** As many as it will need. */
  Expr size(Expr list, @Nullable Expr cards) {
    try {
      return number(most(game -> most(game, list, cards)), list.span());
    } catch (InputException e) {
      // It needs an outer card's member, or is printed only in games unlike the trials.
      return number(FEW_ROWS, list.span());
    }
  }

  /** A numbered row for each entry of a list. */
  Section list(Name name, List<String> headings) {
    Span span = name.span();
    Map<String, Prose> columns = new LinkedHashMap<>();
    columns.put(labels.get("number"), prose("**${number}**", span));
    headings.stream()
        .limit(MOST_COLUMNS + 2)
        .forEach(text -> columns.putIfAbsent(text, blank(span)));
    return grid("", number(most(game -> game.members(name).size()), span), columns);
  }

  /** The types of unit that a force may have. */
  List<UnitType> types(Name name, Force force) {
    List<Name> wanted = new ArrayList<>(force.buy() == null ? List.of() : force.buy().from());
    for (Game game : trials) {
      game.units(name).forEach(unit -> wanted.add(Name.of(unit.key())));
    }
    return trials.get(0).scope().units().matching(wanted.stream().distinct().toList());
  }

  /** A row for each unit, with those that every game has already named. */
  Section force(Name name, Force force, String heading, boolean record) {
    Span span = name.span();
    List<UnitType> types = types(name, force);
    List<Value> rows = new ArrayList<>();
    for (Force.Line line : force.units()) {
      Value count =
          line.count() == null
              ? Value.of(1)
              : line.count() instanceof Expr.Literal fixed ? fixed.value() : Value.of(0);
      for (UnitType type : types) {
        if (line.when() == null
            && line.forEach() == null
            && line.unit() instanceof Expr.Ref ref
            && ref.name().equals(type.key())) {
          Value called = Value.of(Objects.requireNonNullElse(line.name(), type.name()));
          rows.addAll(Collections.nCopies(Expect.count(count, Limit.UNITS, span), called));
        }
      }
    }
    int needed = most(game -> game.members(name).size()) + (force.buy() == null ? 0 : 2);
    rows.addAll(Collections.nCopies(Math.max(0, needed - rows.size()), Value.BLANK));
    Set<String> headings = new LinkedHashSet<>();
    if (!record) {
      force.each().forEach((field, step) -> headings.add(field.titleOr(step.title())));
    }
    for (UnitType type : types) {
      (record ? type.tracks() : type.profile()).keySet().forEach(one -> headings.add(one.title()));
    }
    Map<String, Prose> columns = new LinkedHashMap<>();
    String prefix = Objects.requireNonNullElse(force.label(), "");
    ProseBuilder label = new ProseBuilder(span).markdown("**").text(prefix);
    columns.put(labels.get("number"), label.prose(prose("${number}**", span)).done());
    columns.put(labels.get("hand_unit"), prose("${it}", span));
    headings.stream().limit(MOST_COLUMNS).forEach(text -> columns.putIfAbsent(text, blank(span)));
    columns.put(labels.get(!record && force.buy() != null ? "cost" : "notes"), blank(span));
    return grid(heading, new Expr.Literal(Value.of(rows), span), columns);
  }

  private static Section grid(String heading, Expr rows, Map<String, Prose> cells) {
    Map<Written, Prose> columns = new LinkedHashMap<>();
    cells.forEach((text, cell) -> columns.put(new Written(text, rows.span()), cell));
    Section.Rows grid = new Section.Rows(rows, columns, null);
    Prose title = ProseBuilder.of(heading, rows.span());
    return Section.of(title, null, List.of(), List.of(), grid, List.of(), List.of(), rows.span());
  }

  static Prose blank(Span span) {
    return prose("___", span);
  }

  private static Prose prose(String typed, Span span) {
    return Prose.parse(typed, new SourceFile(span.file().name(), typed).whole(), new Report());
  }
}
