package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Design;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.TextLine;
import muster.page.markup.Element;

/** Blocks under a heading, which is repeated if they run on to another page. */
public final class SectionBlock implements Flowable {
  public static final double BELOW_HEADING = 3;

  private final String title;
  private final Headline headline;
  final BlockStack body;
  private final Palette palette;
  private final boolean major;

  SectionBlock(Element element, Inherited outer) {
    Inherited scope = outer.under(Tag.Role.SECTION);
    title = element.get("title");
    palette = scope.palette();
    major = scope.level() <= 2;
    double scale = !major ? 1.06 : palette.design() == Design.PLAIN ? 1.28 : 1.14;
    headline = Headline.heading(element.with("title", palette.heading(title)), scope, scale);
    body = BlockStack.inside(element, scope.deeper());
  }

  public String title() {
    return title;
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> heading = headline.set(setting, width, major ? 0.8 : 0);
    if (major) {
      heading = Flow.marked(heading, (canvas, x, y, height) -> rule(canvas, x, y + height, width));
    }
    List<Strip> content = new ArrayList<>();
    for (Strip strip : body.set(setting, width)) {
      List<Strip> headings = Flow.headed(heading, BELOW_HEADING, strip.repeats().headings());
      content.add(strip.repeating(new Strip.Repeats(headings, strip.repeats().headers())));
    }
    // A heading and one line are as stranded as a heading alone.
    if (!heading.isEmpty() && content.size() > 1 && content.get(0).painter() instanceof TextLine) {
      content.set(1, content.get(1).joined(Strip.Join.NEVER));
    }
    List<Strip> strips = Flow.headed(heading, major ? 0.42 * setting.size() : 1, content);
    if (!strips.isEmpty()) {
      strips.set(0, strips.get(0).joined(Strip.Join.SECTION));
    }
    if (major && !title.isEmpty()) {
      setting.sectionHeights().put(this, Flow.height(strips));
    }
    return strips;
  }

  @Override
  public double space() {
    return major ? 0.95 : 0.6;
  }

  private void rule(Canvas canvas, double x, double y, double width) {
    canvas.across(x, y, width, palette.pen(palette.design() == Design.MANUAL ? 1.5 : 0.9));
    if (palette.design() == Design.PERIOD) {
      canvas.across(x, y + 1.6, width, palette.pen(0.3));
    }
  }
}
