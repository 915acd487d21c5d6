package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.scenario.model.ground.Terrain;
import muster.scenario.resolve.Meaning;

/** Leaves for players to apply whatever a table takes from the game. */
record ByHandTable(ByHandScenario whole, Table table) {
  Table done() {
    Expr roll = table.roll();
    String by = table.by();
    Prose note = table.note() == null ? null : named(table.note());
    List<Table.Modifier> modifiers = new ArrayList<>();
    for (Table.Modifier one : table.modifiers()) {
      Expr when = one.when() == null || isNamed(one.when()) ? null : one.when();
      modifiers.add(new Table.Modifier(named(one.add()), when, named(one.text()), one.span()));
    }
    if (roll != null
        && (whole.rolled.isUsedBy(roll) || table.modifiers().stream().anyMatch(this::isRolled))) {
      by = Objects.requireNonNullElse(by, whole.directions.of(roll));
      note = modifiers.isEmpty() && note == null ? null : modifiersAsNote();
      roll = null;
      modifiers.clear();
    }
    Map<Prose, Integer> weights = new LinkedHashMap<>();
    table.weights().forEach((result, weight) -> weights.put(named(result), weight));
    return new Table(
        table.title(),
        roll,
        ByHandScenario.each(table.given(), this::named),
        modifiers,
        ByHandScenario.each(table.rows(), row -> row.map(this::named)),
        weights,
        table.results(),
        table.column(),
        roll == null ? List.of() : table.join(),
        ByHandScenario.each(table.printed(), this::named),
        table.repeats(),
        by,
        ByHandScenario.each(table.columns(), this::named),
        note,
        table.chances(),
        table.span());
  }

  private boolean isRolled(Table.Modifier modifier) {
    return Stream.concat(Stream.of(modifier.add(), modifier.when()), Prose.slots(modifier.text()))
        .filter(Objects::nonNull)
        .anyMatch(whole.rolled::isUsedBy);
  }

  private Prose modifiersAsNote() {
    ProseBuilder note = new ProseBuilder(table.span());
    for (Table.Modifier modifier : table.modifiers()) {
      note.markdown("**")
          .text(whole.directions.of(modifier.add()).replaceFirst("^(?![-+−–])", "+"));
      note.markdown("** ").prose(whole.rolled.blanked(modifier.text())).markdown(". ");
    }
    return note.prose(whole.rolled.optional(table.note())).done();
  }

  private Prose named(Prose prose) {
    return prose.map(this::named);
  }

  /** A row that gives a zone or a rolled value names it, since neither can be printed. */
  private Expr named(Expr expr) {
    if (!isNamed(expr)) {
      return expr;
    }
    String words = zone(expr).orElseGet(() -> "[" + whole.directions.of(expr) + "]");
    return new Expr.Literal(Value.of(words), expr.span());
  }

  private boolean isNamed(Expr expr) {
    return whole.rolled.isUsedBy(expr) || (table.dice() != null && zone(expr).isPresent());
  }

  /** The title of the zone that an expression names, if it is just that. */
  private Optional<String> zone(Expr expr) {
    Terrain map = whole.rolled.scenario.map();
    if (map == null
        || !(expr instanceof Expr.Ref ref)
        || whole.rolled.names.meaning(ref) != Meaning.VALUE) {
      return Optional.empty();
    }
    Name name = Name.of(ref.name());
    return Optional.ofNullable(map.zones().get(name)).map(zone -> name.titleOr(zone.title()));
  }
}
