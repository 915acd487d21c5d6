package muster.publish.blank;

import java.util.ArrayList;
import java.util.List;
import muster.expr.Expr;
import muster.expr.Prose;
import muster.expr.Value;
import muster.model.Section;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Prose put together from our own Markdown and from text that must stay as it is. */
final class Lines {
  private final Span span;
  private final List<String> words = new ArrayList<>(List.of(""));
  private final List<Expr> slots = new ArrayList<>();

  Lines(Span span) {
    this.span = span;
  }

  Lines markdown(String markdown) {
    words.set(words.size() - 1, words.get(words.size() - 1) + markdown);
    return this;
  }

  Lines text(String text) {
    return slot(new Expr.Literal(Value.of(text), span));
  }

  Lines slot(Expr expr) {
    slots.add(expr);
    words.add("");
    return this;
  }

  /** A line of a list, with a name in bold. */
  Lines item(String name, String how) {
    return markdown("\n- **").text(name).markdown(how.isEmpty() ? "**" : ":** ").text(how);
  }

  Lines paragraph(String text) {
    return text.isEmpty() ? this : markdown("\n\n").text(text).markdown("\n\n");
  }

  Lines prose(@Nullable Prose prose) {
    if (prose != null) {
      markdown(prose.words().get(0));
      for (int i = 0; i < prose.slots().size(); i++) {
        slot(prose.slots().get(i)).markdown(prose.words().get(i + 1));
      }
    }
    return this;
  }

  Prose done() {
    return new Prose(String.join("${}", words), List.copyOf(words), List.copyOf(slots), span);
  }

  /** A section with this heading, to add to. */
  static Amended<Section> section(String heading, Span span) {
    return Amended.empty(Section.class, span)
        .with("heading", heading.isEmpty() ? null : new Lines(span).text(heading).done());
  }
}
