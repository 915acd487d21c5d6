package muster.sheet.plan;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.scenario.model.Audience;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.semantics.SheetFamily;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that the kit is to have.
 *
 * @param name its file's name, without the ending
 * @param subject whose forces, places or values it shows; everyone's for neutral forces
 * @param own what its author wrote under sheets
 */
public record PlannedSheet(
    String name,
    SheetFamily family,
    Audience subject,
    Audience holder,
    @Nullable Sheet own,
    Span span,
    Printed printed) {
  /** When a sheet is printed. */
  public enum Printed {
    ALWAYS,
    /** Only in room that its holder's page has to spare, or when it is asked for by name. */
    IF_ROOM,
    ON_REQUEST
  }

  PlannedSheet(
      String name,
      SheetFamily family,
      Audience subject,
      Audience holder,
      @Nullable Sheet own,
      Span span) {
    this(name, family, subject, holder, own, span, Printed.ALWAYS);
  }

  PlannedSheet needed(Printed when) {
    return new PlannedSheet(name, family, subject, holder, own, span, when);
  }

  public boolean isPublicMap() {
    return family == SheetFamily.MAP && subject.equals(Audience.EVERYONE);
  }

  public boolean hasLookups() {
    return has(section -> !section.lookups().isEmpty());
  }

  public List<Section> sections() {
    return own == null ? List.of() : own.sections();
  }

  /** Its family, unless its author has replaced all that the family prints. */
  public SheetFamily printedAs() {
    return own != null && own.replace() ? SheetFamily.SHEET : family;
  }

  public boolean isCutOut() {
    return family == SheetFamily.COUNTERS || has(one -> one.slips() != null || one.hasDeck());
  }

  /** Whether it has nothing but cards of a fixed size, or what stands in for them in some games. */
  public boolean isOnlyDecks() {
    return printedAs() == SheetFamily.SHEET
        && sections().stream().anyMatch(Section::hasDeck)
        && sections().stream().allMatch(one -> one.hasDeck() || one.when() != null)
        && sections().stream().allMatch(one -> one.heading() == null && one.text() == null);
  }

  /** Whether any of its author's sections, however deep, passes a test. */
  boolean has(Predicate<Section> test) {
    return sections().stream().flatMap(Section::all).anyMatch(test);
  }

  /** With one more section at its end. */
  public PlannedSheet and(Section more) {
    Sheet was =
        own == null ? new Sheet(null, null, null, false, false, null, List.of(), span) : own;
    List<Section> all = Stream.concat(was.sections().stream(), Stream.of(more)).toList();
    return new PlannedSheet(name, family, subject, holder, was.withSections(all), span);
  }
}
