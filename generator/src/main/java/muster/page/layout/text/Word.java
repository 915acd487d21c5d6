package muster.page.layout.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muster.page.Metrics;
import org.jspecify.annotations.Nullable;

/**
 * Pieces that no line break parts.
 *
 * @param space what follows, unless the line ends there
 * @param hyphen what is added if a line does end after it
 * @param last whether a line must end after it
 */
record Word(
    List<InlinePiece> pieces,
    InlinePiece.@Nullable Letters space,
    boolean last,
    InlinePiece.@Nullable Letters hyphen) {
  private static final Pattern SYLLABLE =
      Pattern.compile(
          "(?<=\\p{L}{3})(?<![cpst](?=h))(?<!s(?=ch)|sch(?=[lmnrw]))(?=(?:sch[lmnrw]?|[cpst]h|[bcdfghj-np-tvwxz])[aeiouäöüéèà]\\p{L}{2})");

  /** Its width if it ends a line. */
  double closing(double size) {
    return width(size) + (hyphen == null ? 0 : hyphen.width(size));
  }

  double width(double size) {
    double width = 0;
    for (InlinePiece piece : pieces) {
      width += piece.width(size);
    }
    return width;
  }

  double spaceWidth(double size) {
    return space == null ? 0 : space.width(size);
  }

  /**
   * A long word's syllables, roughly: a break comes before a consonant that has a vowel after it.
   */
  List<Word> syllables(Metrics metrics) {
    if (pieces.size() != 1 || !(pieces.get(0) instanceof InlinePiece.Letters whole)) {
      return List.of(this);
    }
    String[] parts = SYLLABLE.split(whole.text(), -1);
    InlinePiece.Letters dash = InlinePiece.Letters.of("-", whole.style(), metrics);
    List<Word> words = new ArrayList<>();
    for (String part : parts) {
      List<InlinePiece> own = List.of(InlinePiece.Letters.of(part, whole.style(), metrics));
      boolean end = words.size() == parts.length - 1;
      words.add(end ? new Word(own, space, last, hyphen) : new Word(own, null, false, dash));
    }
    return words;
  }

  /** A word for each letter or box, for when the whole is wider than its column. */
  List<Word> crumbled(Metrics metrics, double size, double width) {
    List<InlinePiece> crumbs = new ArrayList<>();
    for (InlinePiece piece : pieces) {
      if (piece instanceof InlinePiece.Letters letters) {
        for (int c : letters.text().codePoints().toArray()) {
          crumbs.add(InlinePiece.Letters.of(Character.toString(c), letters.style(), metrics));
        }
      } else if (piece instanceof InlinePiece.Boxes boxes) {
        for (int i = 0; i < boxes.labels().size(); i++) {
          crumbs.add(boxes.part(i, i + 1));
        }
      } else if (piece instanceof InlinePiece.Blank blank) {
        crumbs.add(new InlinePiece.Blank(Math.min(blank.ems(), width / size), blank.fills()));
      }
    }
    List<Word> words = new ArrayList<>();
    for (InlinePiece crumb : crumbs) {
      boolean end = words.size() == crumbs.size() - 1;
      words.add(new Word(List.of(crumb), end ? space : null, end && last, null));
    }
    return words;
  }
}
