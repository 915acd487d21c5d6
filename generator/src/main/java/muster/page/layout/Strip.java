package muster.page.layout;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A band of a column that is moved as one: a line of text, a table row, a row of cards.
 *
 * @param gap the space above, dropped at the top of a column
 * @param join how willingly it is parted from the strip above
 * @param stretch the extra height that it can use
 * @param soaks whether it can use any height at all
 * @param repeats what is printed again if it starts a column or a page
 */
public record Strip(
    double height,
    double gap,
    Join join,
    double stretch,
    boolean soaks,
    Painter painter,
    Repeats repeats,
    Splitter splitter) {

  /** From the best place to break to the worst. */
  public enum Join {
    NEW_PAGE,
    SECTION,
    BLOCK,
    LINE,
    NEVER
  }

  /** Draws a strip, whose height may have been stretched. */
  public interface Painter {
    void paint(Canvas canvas, double x, double y, double height);
  }

  /** Divides a strip that is too tall for the room left, or declines unless it is forced. */
  public interface Splitter {
    @Nullable Halves split(double room, boolean forced);
  }

  /** A divided strip. There is no second half if it all fitted after all. */
  public record Halves(Strip first, @Nullable Strip second) {}

  /** Section headings for a new page, and table headers for a new page or column. */
  public record Repeats(List<Strip> headings, List<Strip> headers) {
    public static final Repeats NONE = new Repeats(List.of(), List.of());
  }

  public Strip(double height, Painter painter) {
    this(height, 0, Join.BLOCK, 0, false, painter, Repeats.NONE, (room, forced) -> null);
  }

  /** Nothing but height. */
  public static Strip empty(double height) {
    return new Strip(height, (canvas, x, y, tall) -> {});
  }

  public Strip after(double newGap, Join newJoin) {
    return new Strip(height, newGap, newJoin, stretch, soaks, painter, repeats, splitter);
  }

  public Strip joined(Join newJoin) {
    return after(gap, newJoin);
  }

  public Strip stretching(double by, boolean withoutLimit) {
    return new Strip(height, gap, join, by, withoutLimit, painter, repeats, splitter);
  }

  public Strip repeating(Repeats newRepeats) {
    return new Strip(height, gap, join, stretch, soaks, painter, newRepeats, splitter);
  }

  public Strip splitting(Splitter newSplitter) {
    return new Strip(height, gap, join, stretch, soaks, painter, repeats, newSplitter);
  }

  /** With something painted first, such as a bullet or a tint. */
  public Strip over(Painter under) {
    Painter both =
        (canvas, x, y, tall) -> {
          under.paint(canvas, x, y, tall);
          painter.paint(canvas, x, y, tall);
        };
    return repainted(both, repeats, first -> first.over(under), second -> second);
  }

  public Strip indented(double by) {
    Repeats moved =
        new Repeats(Flow.indented(repeats.headings, by), Flow.indented(repeats.headers, by));
    Painter shifted = (canvas, x, y, tall) -> painter.paint(canvas, x + by, y, tall);
    return repainted(shifted, moved, first -> first.indented(by), second -> second.indented(by));
  }

  private Strip repainted(
      Painter newPainter,
      Repeats newRepeats,
      UnaryOperator<Strip> first,
      UnaryOperator<Strip> second) {
    Splitter outer =
        (room, forced) -> {
          Halves halves = splitter.split(room, forced);
          if (halves == null) {
            return null;
          }
          Strip rest = halves.second == null ? null : second.apply(halves.second);
          return new Halves(first.apply(halves.first), rest);
        };
    return new Strip(height, gap, join, stretch, soaks, newPainter, newRepeats, outer);
  }
}
