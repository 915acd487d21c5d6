package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import org.jspecify.annotations.Nullable;

/**
 * One of some flows that sit side by side: a cell, a card, half of a slip.
 *
 * @param rise where short content sits: 0 at the top, 0.5 in the middle
 */
public record Panel(
    double x,
    double width,
    double padX,
    double padY,
    double rise,
    List<Strip> strips,
    Frame frame) {
  public static final Frame BARE = (canvas, box) -> {};

  /** Draws what is behind and around a panel. */
  public interface Frame {
    void paint(Canvas canvas, Box box);
  }

  public static Panel bare(double x, double width, List<Strip> strips) {
    return new Panel(x, width, 0, 0, 0, strips, BARE);
  }

  /** As a strip by itself. */
  public Strip alone(Setting setting) {
    return row(List.of(this), 0, setting);
  }

  /** Panels as one strip, all as tall as the tallest. It splits only if no page could hold it. */
  public static Strip row(List<Panel> panels, double leastHeight, Setting setting) {
    double height = leastHeight;
    double stretched = 0;
    boolean soaks = false;
    for (Panel panel : panels) {
      double own = Flow.height(panel.strips) + 2 * panel.padY;
      height = Math.max(height, own);
      stretched = Math.max(stretched, own + Flow.stretch(panel.strips));
      soaks |= Flow.soakers(panel.strips) > 0;
    }
    double leastRoom = height > setting.pageHeight() ? setting.pageHeight() / 4 : Double.MAX_VALUE;
    Strip.Painter all =
        (canvas, x, y, tall) -> panels.forEach(panel -> panel.paint(canvas, x, y, tall));
    return new Strip(height, all)
        .stretching(Math.max(0, stretched - height), soaks)
        .splitting(
            (room, forced) -> forced || room > leastRoom ? split(panels, room, setting) : null);
  }

  private static Strip.@Nullable Halves split(List<Panel> panels, double room, Setting setting) {
    List<Panel> first = new ArrayList<>();
    List<Panel> second = new ArrayList<>();
    boolean progress = false;
    for (Panel panel : panels) {
      Flow.Cut cut = Flow.cut(panel.strips, room - 2 * panel.padY, true, true);
      first.add(panel.holding(cut.taken()));
      second.add(panel.holding(cut.rest()));
      progress |= !cut.taken().isEmpty();
    }
    return progress ? new Strip.Halves(row(first, 0, setting), row(second, 0, setting)) : null;
  }

  private Panel holding(List<Strip> others) {
    return new Panel(x, width, padX, padY, 0, others, frame);
  }

  private void paint(Canvas canvas, double left, double y, double height) {
    frame.paint(canvas, new Box(left + x, y, width, height));
    double inner = height - 2 * padY;
    double used = rise == 0 || Flow.soakers(strips) > 0 ? inner : Flow.height(strips);
    Flow.paint(strips, canvas, left + x + padX, y + padY + (inner - used) * rise, used);
  }
}
