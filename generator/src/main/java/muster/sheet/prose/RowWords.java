package muster.sheet.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Table;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.TableMeaning;
import muster.source.Diagnostic;

/** Words a table's rows for players, with directions in place of whatever only play can fill in. */
public record RowWords(
    Name name, Table table, Resolution names, Labels labels, Evaluator evaluator, Wording wording) {
  public Value written(Prose prose) {
    return written(prose, evaluator);
  }

  /** The prose, with each placeholder that only play can fill left as written. */
  public Value written(Prose prose, Evaluator reach) {
    if (prose.slots().stream().noneMatch(this::isOpen)) {
      return reach.value(prose);
    }

    List<String> words = new ArrayList<>(List.of(prose.words().get(0)));
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < prose.slots().size(); i++) {
      Expr slot = prose.slots().get(i);
      if (isOpen(slot)) {
        String said = said(slot);
        // In the middle of a sentence, an instruction is an aside.
        boolean aside =
            names.tableUse(slot) != null
                && prose.words().get(i).matches("(?s).*\\p{L} $")
                && !prose.words().get(i).matches("(?is).*\\b(and|or|then) $");
        said = aside ? "… (" + said + ")" : said;
        words.add(words.remove(words.size() - 1) + said + prose.words().get(i + 1));
      } else {
        values.add(reach.value(slot));
        words.add(prose.words().get(i + 1));
      }
    }
    return new Prose.Filled(words, values, prose.span()).text();
  }

  public String said(Expr expr) {
    if (!isOpen(expr)) {
      return evaluator.value(expr).shown();
    }
    Phrases phrases = new Phrases(names, labels, this::settled);

    for (Definition used : names.named(phrases.chosen(expr))) {
      Name other = Name.of(used.name());
      if (used.kind() == Meaning.TABLE
          && !other.equals(name)
          && names.scenario().sections().noneMatch(section -> section.tables().contains(other))) {
        String message = "this row sends players to " + other + ", which is printed nowhere";
        String hint =
            "Add it to a section's tables, or give the row words of your own under printed.";
        wording.warnings.add(
            Diagnostic.warning("unprinted", expr.span(), message, hint).about(used.name()));
      }
    }
    String fix = "Give the row words of your own, as in printed: {6: Roll twice more}.";
    return phrases.of(expr, fix, wording.warnings);
  }

  private Optional<Value> settled(Expr part) {
    boolean list = names.means(part, Meaning.LIST);
    return list || isOpen(part) || names.usesLocal(part)
        ? Optional.empty()
        : Optional.of(evaluator.value(part));
  }

  /** Whether it rolls, or needs one of the table's given values. */
  public boolean isOpen(Expr expr) {
    return names.hasDice(expr)
        || table.usesGiven(expr)
        || (names.table(name.key()).readsScore()
            && expr.all().anyMatch(part -> part.isName(TableMeaning.SCORE)));
  }
}
