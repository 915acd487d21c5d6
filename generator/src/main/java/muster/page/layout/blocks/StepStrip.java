package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Face;
import muster.page.Outline;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.ShortText;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/** Numbered steps from left to right, in as many rows as their words need. */
record StepStrip(List<Step> steps, Palette palette) implements Flowable {
  private static final double GUTTER = 9;
  private static final double PAD = 4.5;
  private static final double LEAST_EMS = 8.5;

  private record Step(ShortText number, Tag numberTag, Headline headline, BlockStack body) {}

  static StepStrip read(Element element, Inherited outer) {
    Tag list = outer.tag().child(Tag.Role.LIST);
    List<Step> steps = new ArrayList<>();
    for (Element step : element.only(ElementKind.STEP)) {
      Tag item = list.child(Tag.Role.ITEM);
      Inherited scope = outer.under(item.child(Tag.Role.ITEM_BODY)).inFrame().deeper();
      ShortText number =
          ShortText.of(
              Integer.toString(steps.size() + 1), scope.in(Face.BOLD, scope.palette().reversed()));
      steps.add(
          new Step(
              number,
              item.child(Tag.Role.LABEL),
              Headline.caption(step, "title", scope),
              BlockStack.inside(step, scope)));
    }
    return new StepStrip(steps, outer.palette());
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    int most = Math.max(1, (int) ((width + GUTTER) / (LEAST_EMS * setting.size() + GUTTER)));
    // Two abreast would be read down as well as across.
    most = most < Math.min(3, steps.size()) ? 1 : most;
    int rowCount = Math.max(1, (steps.size() + most - 1) / most);
    int across = Math.max(1, (steps.size() + rowCount - 1) / rowCount);
    double wide = (width - GUTTER * (across - 1)) / across;
    List<Strip> rows = new ArrayList<>();
    for (int first = 0; first < steps.size(); first += across) {
      List<Panel> panels = new ArrayList<>();
      for (int i = first; i < Math.min(steps.size(), first + across); i++) {
        boolean arrow = i + 1 < Math.min(steps.size(), first + across);
        panels.add(
            new Panel(
                panels.size() * (wide + GUTTER),
                wide,
                PAD,
                3.5,
                0,
                content(steps.get(i), setting, wide - 2 * PAD),
                (canvas, box) -> frame(canvas, box, arrow)));
      }
      rows.add(Panel.row(panels, 0, setting).after(across == 1 ? 2 : 4, Strip.Join.BLOCK));
    }
    return Flow.kept(rows);
  }

  private List<Strip> content(Step step, Setting setting, double width) {
    double size = setting.size();
    double indent = 1.75 * size;
    List<Strip> strips = new ArrayList<>();
    for (Strip strip :
        Flow.headed(
            step.headline.set(setting, width - indent, 0),
            1,
            step.body.set(setting, width - indent))) {
      strips.add(strip.indented(indent));
    }
    if (strips.isEmpty()) {
      strips.add(new Strip(size * Setting.LEADING, (canvas, x, y, height) -> {}));
    }
    strips.set(
        0,
        strips
            .get(0)
            .over(
                (canvas, x, y, height) -> {
                  double middle = y + size * Setting.LEADING / 2;
                  canvas.shape(
                      Outline.circle(x + 0.66 * size, middle, 0.66 * size),
                      palette.tint(1),
                      palette.pen(0.6));
                  step.number.paint(
                      canvas, x + 0.66 * size, middle, setting.size(0.9), 0.5, step.numberTag);
                }));
    return strips;
  }

  private void frame(Canvas canvas, Box box, boolean arrow) {
    canvas.shape(
        Outline.rounded(box, 2.5),
        palette.tint(0.08),
        palette.lowInk() ? Palette.WRITING_LINE : null);
    if (arrow) {
      double x = box.right() + 2.5;
      double y = box.y() + box.height() / 2;
      canvas.shape(Outline.polygon(x, y - 4, x + 4.5, y, x, y + 4), palette.accent(), null);
    }
  }
}
