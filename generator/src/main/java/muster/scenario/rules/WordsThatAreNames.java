package muster.scenario.rules;

import java.util.List;
import java.util.stream.Stream;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.scenario.model.Name;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;

/**
 * A bare word that is a result, and also the name of a table, isn't used where the result is meant.
 */
final class WordsThatAreNames implements Check {

  @Override
  public void inspect(Resolution names, Report report) {
    for (Expr.Ref ref : names.expressions().flatMap(expr -> suspects(expr, names)).toList()) {
      String message = ref.span().text() + " is a result, but here it means the table of that name";
      String quoted = "'" + names.word(ref.name()).replace("'", "") + "'";
      Hint fix = Fixes.replacing("For the word itself, write", ref.span(), quoted);
      String otherwise =
          "\nOtherwise rename one of them, or add: accept: [word " + ref.name() + "]";
      report.warning("word", ref.span(), message, fix.then(otherwise));
    }
  }

  private static Stream<Expr.Ref> suspects(Expr expr, Resolution names) {
    // Among plain words, or as what a table is given, it is typed as the result is and not as the
    // name.
    List<Expr> alike = alike(expr);
    boolean amongWords = alike.stream().anyMatch(other -> names.means(other, Meaning.WORD));
    return alike.stream()
        .filter(Expr.Ref.class::isInstance)
        .map(Expr.Ref.class::cast)
        .filter(ref -> names.means(ref, Meaning.TABLE) && names.isWord(ref.name()))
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
}
