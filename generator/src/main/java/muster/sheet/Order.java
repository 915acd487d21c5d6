package muster.sheet;

import muster.model.Audience;
import java.util.List;
import org.jspecify.annotations.Nullable;
import muster.model.Section;
import muster.model.Sheet;
import muster.source.Span;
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
