package muster.scenario.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Parser;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.RowKey;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.read.Rewriter;
import muster.source.InputException;
import muster.source.Span;

/**
 * A result that is only dice, such as D3, is words until a number is needed. There it is rolled, so
 * the scenario is given the expressions that do that.
 */
public final class DiceResults {
  private static final Pattern DIE = Pattern.compile("(?<!\\p{L})[dD](\\d|%|Av)");

  private DiceResults() {}

  /** Nothing if no such result is used as a number. */
  static Optional<Scenario> rolled(Resolution names) {
    IdentityHashMap<Expr, List<Prose>> uses = new IdentityHashMap<>();
    for (Expr amount : names.amounts.stream().filter(names.rollable::containsKey).toList()) {
      Map<String, Prose> dice = new LinkedHashMap<>();
      sources(amount, names)
          .filter(DiceResults::isDice)
          .forEach(prose -> dice.putIfAbsent(prose.typed(), prose));
      if (!dice.isEmpty()) {
        uses.put(amount, List.copyOf(dice.values()));
      }
    }
    Scenario scenario = names.scenario();
    Set<Prose> boxes = tracks(names);
    if (uses.isEmpty() && boxes.isEmpty()) {
      return Optional.empty();
    }
    UnaryOperator<Prose> slotted =
        prose ->
            boxes.contains(prose)
                ? new Prose(prose.typed(), List.of("", ""), List.of(dice(prose)), prose.span())
                : prose;
    Map<Name, Table> tables = new LinkedHashMap<>(scenario.tables());
    tables.replaceAll(
        (name, table) -> {
          Map<RowKey, Datum> rows = new LinkedHashMap<>(table.rows());
          rows.replaceAll((key, result) -> result.map(slotted));
          return table.withRows(rows);
        });
    Rewriter rewriter = new Rewriter(expr -> rolling(expr, uses, names));
    return Optional.of(
        rewriter.copy(Scenario.class, scenario.withTables(tables, scenario.accept())));
  }

  /** The dice that a kit gives as a number of boxes. */
  private static Set<Prose> tracks(Resolution names) {
    Scenario scenario = names.scenario();
    Set<Name> tracks = new LinkedHashSet<>();
    scenario.units().values().forEach(unit -> tracks.addAll(unit.tracks().keySet()));
    Set<Prose> dice = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Expr kit : scenario.lines().flatMap(line -> Stream.ofNullable(line.with())).toList()) {
      Datum results = new Datum.Many(names.results(kit));
      tracks.stream().flatMap(results::under).filter(DiceResults::isDice).forEach(dice::add);
    }
    return dice;
  }

  /** An amount becomes: {@code if it = 'D3' then D3 else it}, for it or for each of its members. */
  private static Expr rolling(
      Expr expr, IdentityHashMap<Expr, List<Prose>> uses, Resolution names) {
    Expr whole = expr.withParts(part -> rolling(part, uses, names));
    if (!uses.containsKey(expr)) {
      return whole;
    }
    Span span = expr.span();
    Expr body = new Expr.Ref("it", span);
    for (Prose words : uses.get(expr)) {
      Expr same =
          new Expr.Binary(
              Operator.EQUAL,
              new Expr.Ref("it", span),
              new Expr.Literal(Value.of(words.typed().strip()), span),
              span);
      body = new Expr.If(same, dice(words), body, span);
    }
    if (names.rollable.get(expr) instanceof Type.ListOf) {
      return new Expr.Over(Expr.Walk.FOR_EACH, whole, body, span);
    }
    Expr alone = new Expr.Apply(Builtin.LIST, List.of(whole), span);
    return new Expr.Apply(
        Builtin.FIRST, List.of(new Expr.Over(Expr.Walk.FOR_EACH, alone, body, span)), span);
  }

  /** An amount as its author wrote it, without what rolls its dice. */
  public static Expr written(Expr expr) {
    Expr inner = expr.applies(Builtin.FIRST) ? expr.parts().get(0) : expr;
    if (!(inner instanceof Expr.Over over && over.body().span().equals(expr.span()))) {
      return expr;
    }
    return expr.applies(Builtin.FIRST) ? over.list().parts().get(0) : over.list();
  }

  private static Expr dice(Prose words) {
    return Parser.parse(words.typed(), words.span());
  }

  /** The plain results that an expression may be giving. */
  private static Stream<Prose> sources(Expr expr, Resolution names) {
    if (expr instanceof Expr.If choice) {
      return Stream.concat(sources(choice.then(), names), sources(choice.otherwise(), names));
    } else if (expr instanceof Expr.Over over) {
      boolean itself = over.walk() != Expr.Walk.FOR_EACH || over.body().isName("it");
      return sources(itself ? over.list() : over.body(), names);
    } else if (expr instanceof Expr.Apply apply) {
      return apply.arguments().stream().flatMap(argument -> sources(argument, names));
    } else if (expr instanceof Expr.Field field) {
      return field(field.name(), names);
    } else if (expr instanceof Expr.Ref ref && names.meaning(ref) == Meaning.LOCAL) {
      return field(ref.name(), names);
    }
    Step step =
        expr instanceof Expr.Ref ref && names.meaning(ref) == Meaning.VALUE
            ? names.scenario().generate().get(Name.of(ref.name()))
            : null;
    return step != null && step.value() instanceof Expr.Field field
        ? field(field.name(), names)
        : plain(expr, names);
  }

  private static Stream<Prose> plain(Expr expr, Resolution names) {
    return names.results(expr).stream()
        .filter(result -> !(result instanceof Datum.Fields))
        .flatMap(Datum::allProse);
  }

  /** The results under a field of this name, or that a step so named gives. */
  private static Stream<Prose> field(String key, Resolution names) {
    Scenario scenario = names.scenario();
    Name field = Name.of(key);
    List<Datum> results = new ArrayList<>();
    scenario.tables().values().forEach(table -> results.addAll(table.rows().values()));
    scenario.lists().values().forEach(results::addAll);
    Stream<Map<Name, Step>> entries =
        Stream.concat(
            scenario.generate().values().stream().map(Step::each),
            scenario.forces().values().stream().map(Force::each));
    Stream<Prose> rolled =
        entries
            .flatMap(each -> Stream.ofNullable(each.get(field)))
            .flatMap(step -> Stream.ofNullable(step.value()))
            .flatMap(value -> plain(value, names));
    return Stream.concat(new Datum.Many(results).under(field), rolled);
  }

  private static boolean isDice(Prose prose) {
    try {
      return prose.slots().isEmpty()
          && DIE.matcher(prose.typed()).find()
          && dice(prose).refs().isEmpty();
    } catch (InputException e) {
      return false;
    }
  }
}
