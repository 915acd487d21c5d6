package muster.scenario.rules;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Parser;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Fixes;
import muster.source.InputException;
import muster.source.Report;

/**
 * Dice in a table's row are only words unless they are in a placeholder, so none is used as a
 * number.
 */
final class UnrolledDice implements Check {
  private static final Pattern DIE = Pattern.compile("(?<!\\p{L})[dD](\\d|%|Av)");

  @Override
  public void inspect(Resolution names, Report report) {
    for (Expr amount : names.amounts()) {
      sources(amount, names).forEach(prose -> inspect(prose, amount, report));
    }
    Scenario scenario = names.scenario();
    Set<Name> tracks = new LinkedHashSet<>();
    scenario.units().values().forEach(unit -> tracks.addAll(unit.tracks().keySet()));
    for (Expr kit : scenario.lines().flatMap(line -> Stream.ofNullable(line.with())).toList()) {
      Datum results = new Datum.Many(names.results(kit));
      tracks.stream().flatMap(results::under).forEach(prose -> inspect(prose, kit, report));
    }
  }

  private static void inspect(Prose prose, Expr use, Report report) {
    if (isDice(prose)) {
      report.warning(
          "dice",
          prose.span(),
          "%s is only words here, but %s on line %s needs a number"
              .formatted(prose.typed(), Fixes.brief(use.span().text()), use.span().line()),
          Fixes.wrapping("To roll it, write", prose.span(), "${", "}"));
    }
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
          && Parser.parse(prose.typed(), prose.span()).refs().isEmpty();
    } catch (InputException e) {
      return false;
    }
  }
}
