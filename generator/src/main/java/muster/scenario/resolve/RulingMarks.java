package muster.scenario.resolve;

import java.util.List;
import java.util.regex.Pattern;
import muster.language.expr.Prose;
import muster.scenario.model.Name;

/** Finds each {@code [^name]} in prose. */
public final class RulingMarks {
  private static final Pattern MARK = Pattern.compile("\\[\\^([^\\]\\n]{1,80})\\]");

  private RulingMarks() {}

  public static List<Name> in(Prose prose) {
    String typed = prose.typed();
    return MARK.matcher(typed)
        .results()
        .map(mark -> Name.of(mark.group(1), prose.span().within(typed, mark.start(), mark.end())))
        .toList();
  }
}
