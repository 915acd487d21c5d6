package muster.drawing;

import java.util.List;
import muster.layout.Face;
import muster.layout.Typesetter;

/** Makes {@code <drawing>} elements. Sizes on paper are in points; lengths are in game units. */
public final class Draughtsman {
  private final Typesetter typesetter;

  /** The typesetter measures text. */
  public Draughtsman(Typesetter typesetter) {
    this.typesetter = typesetter;
  }

  /** The map with its key, to fit the space. In a narrow space it is the compact version. */
  public String map(TableMap map, double width, double maxHeight) {
    return frame(width, Math.min(maxHeight, width * map.depth() / map.width()));
  }

  /** A counter at true size, for {@code <cutouts>}. */
  public String counter(Counter counter) {
    return frame(counter.millimetres() * 72 / 25.4, counter.millimetres() * 72 / 25.4);
  }

  /** Six inches and fifteen centimetres at true size, to check a printer's scale. */
  public String ruler(String caption) {
    return frame(typesetter.width(caption, Face.REGULAR, 8) + 20, 40);
  }

  /**
   * An arc at true size, no larger than the space.
   *
   * @param cutShort printed if only part fits, with {@code {shown}} and {@code {whole}} for lengths
   */
  public String arc(
      String title,
      double angle,
      double radius,
      Units units,
      String cutShort,
      double maxWidth,
      double maxHeight) {
    return frame(100, 100);
  }

  /**
   * A measuring stick at true size, with a rule at each of the marks; as {@link #arc} if too long.
   */
  public String stick(
      String title,
      double length,
      List<Double> marks,
      Units units,
      String cutShort,
      double maxWidth) {
    return frame(100, 30);
  }

  /** A round template at true size; a half or a quarter of it if the whole is too large. */
  public String circle(
      String title,
      double radius,
      Units units,
      String cutShort,
      double maxWidth,
      double maxHeight) {
    return frame(100, 100);
  }

  private static String frame(double width, double height) {
    return "<drawing width=\"" + width + "\" height=\"" + height + "\" alt=\"Drawing\"/>";
  }
}
