package muster.layout;

import java.util.List;

/** Lays out sheets. One may be shared between threads. */
public final class Typesetter {
  private final Metrics metrics;
  private final Look look;

  public Typesetter(Metrics metrics, Look look) {
    this.metrics = metrics;
    this.look = look;
  }

  /**
   * The pages of one {@code <sheet>}: one, unless it continues.
   *
   * @throws LayoutException if the markup is wrong or can't be made to fit
   */
  public List<Page> set(String markup, Artwork artwork) {
    return List.of(new Page(look.paper().width(), look.paper().height(), "", false));
  }

  /** A page with a book's running mark, such as "12" or "Umpire · 12", below its footer. */
  public Page numbered(Page page, String mark) {
    return page;
  }

  /** The width of a line of text in points, as a drawing's {@code <text>} will set it. */
  public double width(String text, Face face, double size) {
    return size * text.codePoints().mapToDouble(c -> Math.max(0, metrics.advance(face, c))).sum();
  }
}
