package muster.page.layout.text;

import java.util.ArrayList;
import java.util.List;
import muster.page.Face;
import muster.page.Metrics;
import muster.page.Tag;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.Strip.Join;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;

/**
 * Words that wrap, set ragged.
 *
 * @param scale its type size as a multiple of the body's
 */
public record Paragraph(List<Word> words, double scale, double align, Metrics metrics)
    implements Flowable {
  /** Longer words are freaks, and no reason to shrink a sheet's type. */
  private static final int LONGEST_ORDINARY_WORD = 20;

  public static Paragraph read(Element p, Inherited scope) {
    Inherited aligned = scope.aligned(p);
    Tag tag = scope.tag().child(Tag.Role.PARAGRAPH);
    return switch (p.choice("style", "body", "lead", "note", "display")) {
      case "display" -> of(p.children(), aligned.accented(Face.BOLD), tag, 2.2);
      case "lead" -> of(p.children(), aligned, tag, 1.1);
      case "note" ->
          of(p.children(), aligned.in(scope.face(), Palette.softened(scope.colour())), tag, 0.86);
      default -> of(p.children(), aligned, tag, 1);
    };
  }

  public static Paragraph of(List<Element> content, Inherited scope, Tag tag, double scale) {
    List<Word> words = WordReader.read(content, TextStyle.of(scope, tag), scope);
    return new Paragraph(words, scale, scope.align(), scope.tools().metrics());
  }

  /** Plain words, such as an attribute's. */
  public static Paragraph saying(String words, Inherited scope, double scale) {
    return saying(words, scope, scope.tag().child(Tag.Role.PARAGRAPH), scale);
  }

  public static Paragraph saying(String words, Inherited scope, Tag tag, double scale) {
    return of(List.of(Element.words(words)), scope, tag, scale);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double size = setting.size(scale);
    List<Word> fitting = fitting(setting, size, width);
    List<Strip> lines = new ArrayList<>();
    int start = 0;
    double used = 0;
    for (int i = 0; i < fitting.size(); i++) {
      Word word = fitting.get(i);
      used += word.width(size) + word.spaceWidth(size);
      if (word.last()
          || i + 1 == fitting.size()
          || used + fitting.get(i + 1).closing(size) > width + Flow.SLACK) {
        lines.add(new TextLine(fitting.subList(start, i + 1), size, width, align).strip());
        start = i + 1;
        used = 0;
      }
    }
    for (int i = 1; i < lines.size(); i++) {
      // No single line is left behind or carried over.
      lines.set(i, lines.get(i).joined(i < 2 || i > lines.size() - 2 ? Join.NEVER : Join.LINE));
    }
    return lines;
  }

  private List<Word> fitting(Setting setting, double size, double width) {
    List<Word> fitting = new ArrayList<>(words.size());
    for (Word word : words) {
      if (word.width(size) <= width + Flow.SLACK) {
        fitting.add(word);
        continue;
      }
      List<Word> crumbs = word.crumbled(metrics, size, Math.max(1, width));
      if (crumbs.size() > 1 && crumbs.size() <= LONGEST_ORDINARY_WORD) {
        setting.splitWords(setting.splitWords() + 1);
      }
      List<Word> syllables = word.syllables(metrics);
      crumbs =
          syllables.stream().allMatch(part -> part.closing(size) <= width) ? syllables : crumbs;
      for (Word crumb : crumbs) {
        if (crumb.width(size) > width + Flow.SLACK) {
          throw LayoutException.tooLarge(
              "a column is too narrow for even one letter or box",
              "Use fewer columns or less nesting, or turn the sheet to landscape.");
        }
      }
      fitting.addAll(crumbs);
    }
    return fitting;
  }

  @Override
  public Extent extent(Setting setting) {
    double size = setting.size(scale);
    double least = 0;
    double most = 0;
    double line = 0;
    for (Word word : words) {
      double wide = word.width(size);
      least = Math.max(least, word.closing(size));
      most = Math.max(most, line + wide);
      line = word.last() ? 0 : line + wide + word.spaceWidth(size);
    }
    return new Extent(least, most);
  }

  @Override
  public double space() {
    return scale > 1 && scale < 2 ? 0.6 : 0.38;
  }

  @Override
  public boolean leadsOn() {
    List<InlinePiece> end = words.isEmpty() ? List.of() : words.get(words.size() - 1).pieces();
    return !end.isEmpty()
        && end.get(end.size() - 1) instanceof InlinePiece.Letters letters
        && letters.text().endsWith(":");
  }
}
