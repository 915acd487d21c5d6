package muster.sheet;

import java.util.List;
import muster.model.Audience;
import muster.model.Section;
import muster.model.Sheet;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that the kit is to have.
 *
 * @param name its file's name, without the ending
 * @param subject whose forces, places or values it shows; everyone's for neutral forces
 * @param own what its author wrote under sheets
 */
record Order(
    String name, Family family, Audience subject, Audience holder, @Nullable Sheet own, Span span) {
  List<Section> sections() {
    return own == null ? List.of() : own.sections();
  }

  boolean isReplaced() {
    return own != null && own.replace();
  }

  boolean isCutOut() {
    return family == Family.COUNTERS
        || Placings.within(sections()).anyMatch(section -> section.slips() != null);
  }
}
