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
      Headline title = Headline.caption(step, "title", scope);
      steps.add(
          new Step(number, item.child(Tag.Role.LABEL), title, BlockStack.inside(step, scope)));
    }
    return new StepStrip(steps, outer.palette());
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    int most = Math.max(1, (int) ((width + GUTTER) / (LEAST_EMS * setting.size() + GUTTER)));
    // Two abreast would be read down as well as across.
    int across = EvenRows.across(steps.size(), most < Math.min(3, steps.size()) ? 1 : most);
    double wide = (width - GUTTER * (across - 1)) / across;
    List<Strip> rows = new ArrayList<>();
    for (List<Step> row : EvenRows.of(steps, across)) {
      List<Panel> panels = new ArrayList<>();
      for (Step step : row) {
        boolean arrow = panels.size() + 1 < row.size();
        Panel.Frame frame = (canvas, box) -> frame(canvas, box, arrow);
        List<Strip> content = content(step, setting, wide - 2 * PAD);
        panels.add(new Panel(panels.size() * (wide + GUTTER), wide, PAD, 3.5, 0, content, frame));
      }
      rows.add(Panel.row(panels, 0, setting).after(across == 1 ? 2 : 4, Strip.Join.BLOCK));
    }
    return Flow.kept(rows);
  }

  private List<Strip> content(Step step, Setting setting, double width) {
    double size = setting.size();
    double indent = 1.75 * size;
    List<Strip> title = step.headline.set(setting, width - indent, 0);
    List<Strip> words = Flow.headed(title, 1, step.body.set(setting, width - indent));
    double line = size * Setting.LEADING;
    double radius = 0.66 * size;
    return Flow.marked(
        words.isEmpty() ? List.of(Strip.empty(line)) : Flow.indented(words, indent),
        (canvas, x, y, height) -> {
          double middle = y + line / 2;
          canvas.shape(
              Outline.circle(x + radius, middle, radius), palette.tint(1), palette.pen(0.6));
          step.number.paint(canvas, x + radius, middle, setting.size(0.9), 0.5, step.numberTag);
        });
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
