package muster.page.layout.blocks;

import java.util.List;
import muster.page.Face;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.Paragraph;
import muster.page.markup.Element;

/** A dashed line to fold along, with its label at the right. */
record FoldLine(Paragraph label) implements Flowable {
  private static final double SIZE = 7;

  static FoldLine read(Element element, Inherited scope) {
    element.only();
    // A table may hold only rows, so the label is tagged as a paragraph beside it.
    return new FoldLine(
        Paragraph.saying(
            element.get("label"), scope.in(Face.ITALIC, Palette.SOFT_INK).aligned(1), 1));
  }

  @Override
  public List<Strip> set(Setting body, double width) {
    Setting setting = Setting.fixed(SIZE);
    double wide = Math.min(label.extent(setting).most(), 0.7 * width);
    List<Strip> words = label.set(setting, wide);

    Strip.Painter line =
        (canvas, x, y, height) -> {
          canvas.across(x, y + height / 2, width - (wide == 0 ? 0 : wide + 4), Palette.FOLD);
          Flow.centre(words, canvas, x + width - wide, y, height);
        };
    return List.of(new Strip(Math.max(SIZE, Flow.height(words)) + 3, line));
  }

  @Override
  public double space() {
    return 0.3;
  }

  @Override
  public boolean leadsOn() {
    return true;
  }
}
