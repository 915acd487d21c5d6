package muster.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pieces that no line break parts.
 *
 * @param space what follows, unless the line ends there
 * @param last whether a line must end after it
 */
record Word(List<Piece> pieces, Piece.@Nullable Letters space, boolean last) {
  double width(double size) {
    double width = 0;
    for (Piece piece : pieces) {
      width += piece.width(size);
    }
    return width;
  }

  double spaceWidth(double size) {
    return space == null ? 0 : space.width(size);
  }

  /** A word for each letter or box, for when the whole is wider than its column. */
  List<Word> crumbled(Metrics metrics, double size, double width) {
    List<Piece> crumbs = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece instanceof Piece.Letters letters) {
        for (int c : letters.text().codePoints().toArray()) {
          crumbs.add(
              new Piece.Letters(
                  Character.toString(c),
                  letters.style(),
                  metrics.advance(letters.style().face(), c)));
        }
      } else if (piece instanceof Piece.Boxes boxes) {
        for (int i = 0; i < boxes.labels().size(); i++) {
          crumbs.add(
              new Piece.Boxes(
                  boxes.labels().subList(i, i + 1),
                  boxes.crossed() - i,
                  boxes.widest(),
                  boxes.tag()));
        }
      } else if (piece instanceof Piece.Blank blank) {
        crumbs.add(new Piece.Blank(Math.min(blank.ems(), width / size), blank.fills()));
      }
    }
    List<Word> words = new ArrayList<>();
    for (Piece crumb : crumbs) {
      boolean end = words.size() == crumbs.size() - 1;
      words.add(new Word(List.of(crumb), end ? space : null, end && last));
    }
    return words;
  }
}
