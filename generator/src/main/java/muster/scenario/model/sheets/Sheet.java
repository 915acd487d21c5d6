package muster.scenario.model.sheets;

import java.util.List;
import muster.language.expr.Expr;
import muster.scenario.model.About;
import muster.scenario.model.Audience;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A sheet that an author asks for, or additions to a usual one. */
@About("A sheet. Its name is its file's name. Under a usual sheet's name, it adds to that sheet.")
public record Sheet(
    @About("Its printed heading.") @Nullable String title,
    @About("Who holds it: everyone, umpire or a side. It can use only what they may see.")
        @Key("for")
        @Nullable Name audience,
    @About("It is printed only when this holds. Say no to drop a usual sheet.") @Nullable Expr when,
    @About("Yes to print these sections in place of a usual sheet's own.") boolean replace,
    @About("Yes to turn the page on its side.") boolean landscape,
    @About("How many columns of text.") @Nullable Integer columns,
    @About("What is on it.") @Shorthand List<Section> sections,
    Span span) {

  public Sheet withSections(List<Section> others) {
    return new Sheet(title, audience, when, replace, landscape, columns, others, span);
  }

  /** Who holds it, under this name. */
  public Audience holder(Name name, Scenario scenario) {
    return audience == null ? usualHolder(name, scenario) : Audience.of(audience);
  }

  /** Who holds the sheet of this name when its author doesn't say. */
  public static Audience usualHolder(Name sheet, Scenario scenario) {
    String side = sheet.key().replaceFirst("^(roster|record|map|setup)_", "");
    if (!side.equals(sheet.key()) && scenario.sides().containsKey(Name.of(side))) {
      return new Audience(side);
    }
    return side.equals("umpire") || sheet.key().equals("onward")
        ? Audience.UMPIRE
        : Audience.EVERYONE;
  }
}
