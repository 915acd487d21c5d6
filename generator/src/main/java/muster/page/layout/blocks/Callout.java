package muster.page.layout.blocks;

import java.util.List;
import muster.page.Box;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;

/** A remark set off by a tint and a bar. */
record Callout(Headline headline, BlockStack body, Palette palette) implements Flowable {
  private static final double PAD = 7;

  static Callout read(Element element, Inherited outer) {
    Inherited scope = outer.under(Tag.Role.SECTION).inFrame();
    return new Callout(
        Headline.heading(element, scope, 1.06),
        BlockStack.inside(element, scope.deeper()),
        scope.palette());
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double inner = width - 2 * PAD;
    List<Strip> strips =
        Flow.headed(headline.set(setting, inner, 0), 1.5, body.set(setting, inner));
    return List.of(
        new Panel(0, width, PAD, 0.5 * setting.size(), 0, strips, this::ground).alone(setting));
  }

  private void ground(Canvas canvas, Box box) {
    canvas.box(box, palette.tint(0.08), palette.lowInk() ? palette.pen(0.6) : null);
    canvas.fill(new Box(box.x(), box.y(), 2.2, box.height()), palette.tint(1));
  }
}
