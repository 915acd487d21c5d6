package muster.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import muster.game.Recipe;
import muster.page.markup.LayoutException;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.sheets.Section;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.HolderView;
import muster.sheet.plan.PlannedSheet;
import muster.sheet.prose.DoubtfulDistance;
import muster.source.Origin;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Puts a fault that layout found in terms of the file that caused it. */
public final class LayoutErrors {

  private LayoutErrors() {}

  /**
   * The user's error, or our bug if a template of ours wrote markup that can't be set.
   *
   * @param page what to call the page, such as "the sheet rules"
   * @param usual what to blame for a page that is too full
   * @param texts where to look for a character that can't be printed, the likeliest first
   * @param template where the user's own templates are; null if there are none
   */
  public static RuntimeException of(
      LayoutException fault, String page, Span usual, List<Span> texts, @Nullable Span template) {
    String message = String.valueOf(fault.getMessage());
    return switch (fault.kind) {
      case GLYPH -> {
        Span place =
            find(fault.character, texts).orElse(Objects.requireNonNullElse(template, usual));
        // Whoever typed it after a flag or in a form has no file open to add a font to.
        boolean typed = place.file().origin() == Origin.FLAG || place.equals(Span.NOWHERE);
        yield place.error(
            message,
            place.file().origin() == Origin.SEED
                ? "The seed is printed on the sheets. Use one of letters and digits."
                : typed ? "Spell it in Latin, Greek or Cyrillic letters." : fault.hint);
      }
      case OVERFLOW -> usual.error(message, fault.hint);
      case MARKUP ->
          template == null
              ? new IllegalStateException(page + ": " + message, fault)
              : template.error("on " + page + ", " + message, fault.hint);
    };
  }

  static RuntimeException of(
      LayoutException fault, PlannedSheet sheet, List<HolderView> views, @Nullable Span template) {
    HolderView view = views.get(0);
    List<Section> sections = new ArrayList<>(sheet.sections());
    if (sheet.printedAs() == SheetFamily.RULES) {
      sections.addAll(view.scenario.rules());
    }
    Span longest =
        sections.stream()
            .map(Section::span)
            .max(Comparator.comparingInt(span -> span.end() - span.start()))
            .orElse(sheet.span());
    List<Span> texts = new ArrayList<>();
    views.forEach(each -> texts.addAll(each.wording.spans));
    texts.addAll(texts(view.game.recipe()));
    return of(fault, "the sheet " + sheet.name(), longest, texts, template);
  }

  /** All that a user wrote for a game: the host's facts, the scenario's files, then the seed. */
  static List<Span> texts(Recipe recipe) {
    HostFacts host = recipe.host();
    List<Span> texts = new ArrayList<>();
    recipe
        .hosting()
        .players()
        .forEach(one -> texts.add(new SourceFile("--player", one.name(), Origin.FLAG).whole()));
    host.options().values().forEach(typed -> texts.add(typed.span()));
    host.forces().keySet().forEach(name -> texts.add(name.span().file().whole()));
    host.units().keySet().forEach(name -> texts.add(name.span().file().whole()));
    recipe.scenario().sources().texts().forEach(file -> texts.add(file.whole()));
    texts.add(new SourceFile("--seed", recipe.seed(), Origin.SEED).whole());
    return texts;
  }

  private static Optional<Span> find(String character, List<Span> texts) {
    Pattern typed = Pattern.compile(character, Pattern.LITERAL);
    return texts.stream().flatMap(text -> DoubtfulDistance.places(typed, text)).findFirst();
  }
}
