package muster.scenario.rules;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Written;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;
import muster.source.Typing;

/**
 * A bare word that is a result, and also the name of something, isn't used where the result is
 * meant.
 */
final class WordsThatAreNames implements Check {
  private static final Set<Operator> SAMENESS =
      Set.of(Operator.EQUAL, Operator.NOT_EQUAL, Operator.IN);
  private static final Set<Meaning> NAMES =
      Set.of(Meaning.TABLE, Meaning.LIST, Meaning.NAMES, Meaning.VALUE, Meaning.OPTION);

  @Override
  public void inspect(Resolution names, Report report) {
    for (Expr.Ref ref : names.expressions().flatMap(expr -> suspects(expr, names)).toList()) {
      String kind = names.meaning(ref).name().toLowerCase(Locale.ROOT);
      String message =
          ref.span().text() + " is a result, but here it means the " + kind + " of that name";
      String quoted = "'" + names.word(ref.name()).replace("'", "") + "'";
      Hint fix = Fixes.replacing("For the word itself, write", ref.span(), quoted);
      String otherwise =
          "\nOtherwise rename one of them, or add: accept: [word " + ref.name() + "]";
      report.warning("word", ref.span(), message, fix.then(otherwise));
    }
  }

  private static Stream<Expr.Ref> suspects(Expr expr, Resolution names) {
    if (expr instanceof Expr.Binary test && SAMENESS.contains(test.operator())) {
      Stream<Expr> right =
          test.operator() == Operator.IN
              ? test.right().parts().stream().filter(part -> test.right().applies(Builtin.LIST))
              : Stream.of(test.right());
      return Stream.concat(
          twofold(right, names).filter(ref -> mayGive(test.left(), ref, names)),
          twofold(Stream.of(test.left()), names)
              .filter(ref -> !names.usesLocal(test.right()) && mayGive(test.right(), ref, names)));
    }
    // Among plain words, or as what a table is given, it is typed as the result is and not as the
    // name.
    List<Expr> alike = alike(expr);
    boolean amongWords = alike.stream().anyMatch(other -> names.means(other, Meaning.WORD));
    return twofold(alike.stream(), names)
        .filter(ref -> names.means(ref, Meaning.TABLE))
        .filter(ref -> ref.span().text().equals(names.word(ref.name())))
        .filter(ref -> amongWords || !ref.span().text().equals(tableAsTyped(ref, names)));
  }

  private static List<Expr> alike(Expr expr) {
    if (expr instanceof Expr.If || expr instanceof Expr.Index) {
      return expr.parts().subList(1, expr.parts().size());
    }
    return expr.applies(Builtin.LIST) || expr instanceof Expr.Call ? expr.parts() : List.of();
  }

  private static String tableAsTyped(Expr.Ref ref, Resolution names) {
    return Name.of(ref.name()).in(names.scenario().tables()).getKey().typed();
  }

  private static Stream<Expr.Ref> twofold(Stream<Expr> all, Resolution names) {
    return all.filter(Expr.Ref.class::isInstance)
        .map(Expr.Ref.class::cast)
        .filter(ref -> NAMES.contains(names.meaning(ref)) && names.isWord(ref.name()));
  }

  private static boolean mayGive(Expr expr, Expr.Ref word, Resolution names) {
    Option option =
        expr instanceof Expr.Ref ref && names.meaning(ref) == Meaning.OPTION
            ? names.scenario().options().get(Name.of(ref.name()))
            : null;
    Stream<String> texts =
        option != null
            ? option.choices().stream().map(Written::text)
            : names.results(expr).stream().flatMap(Datum::allProse).map(Prose::typed);
    return texts.map(Typing::key).anyMatch(word.name()::equals)
        || (names.usesLocal(expr) && names.meaning(word) == Meaning.TABLE);
  }
}
