package muster.scenario.resolve;

import java.util.List;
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
import muster.source.Typing;

/**
 * Traces a test of sameness, or the taking of something from a list. A word that is compared with a
 * result means that result, whatever else has its name.
 */
record Comparisons(Tracer tracer) {
  Type trace(Expr.Binary test, Site site) {
    boolean taking = test.applies(Operator.MINUS);
    if (!taking && isWord(test.left(), site) && !isWord(test.right(), site)) {
      Type right = tracer.type(test.right(), site);
      return tracer.rules().binary(test, wordOr(test.left(), test.right(), site), right);
    }
    Type left = tracer.type(test.left(), site);
    if (taking && !(left instanceof Type.ListOf)) {
      return tracer.rules().binary(test, left, tracer.type(test.right(), site));
    } else if (test.right() instanceof Expr.Apply list && list.applies(Builtin.LIST)) {
      List<Type> members =
          list.arguments().stream().map(one -> wordOr(one, test.left(), site)).toList();
      return tracer.rules().binary(test, left, tracer.rules().apply(list, members));
    }
    return tracer
        .rules()
        .binary(
            test,
            left,
            test.applies(Operator.IN)
                ? tracer.type(test.right(), site)
                : wordOr(test.right(), test.left(), site));
  }

  private boolean isWord(Expr expr, Site site) {
    return expr instanceof Expr.Ref ref
        && tracer.resolution().isWord(ref.name())
        && !site.locals().containsKey(ref.name());
  }

  /** {@code other} has been traced. */
  private Type wordOr(Expr expr, Expr other, Site site) {
    if (expr instanceof Expr.Ref ref
        && isWord(ref, site)
        && !tracer.definitions().scenario.accepts("word", ref.name())) {
      Definition found = tracer.definitions().find(ref.name(), site.owner());
      if (found != null && outrank(found, other, tracer.resolution())) {
        tracer.resolution().meanings.put(ref, Meaning.WORD);
        return tracer.use(new Definition(Meaning.WORD, ref.name()), site, ref.span());
      }
    }
    return tracer.type(expr, site);
  }

  /**
   * Whether a word is meant, and not the thing of the same name, where it is compared with another
   * expression: one that can give it. A field may have come from any table.
   */
  private static boolean outrank(Definition named, Expr other, Resolution names) {
    if (!Set.of(Meaning.TABLE, Meaning.LIST, Meaning.NAMES, Meaning.VALUE, Meaning.OPTION)
        .contains(named.kind())) {
      return false;
    }
    Option option =
        other instanceof Expr.Ref ref && names.meaning(ref) == Meaning.OPTION
            ? names.scenario().options().get(Name.of(ref.name()))
            : null;
    Stream<String> texts =
        option != null
            ? option.choices().stream().map(Written::text)
            : names.results(other).stream().flatMap(Datum::allProse).map(Prose::typed);
    return texts.map(Typing::key).anyMatch(named.name()::equals)
        || (names.usesLocal(other) && named.kind() == Meaning.TABLE);
  }
}
