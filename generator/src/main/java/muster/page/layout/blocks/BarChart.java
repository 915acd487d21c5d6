package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Face;
import muster.page.Pen;
import muster.page.Tag;
import muster.page.layout.Canvas;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.Paragraph;
import muster.page.layout.text.ShortText;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;

/** Values as bars: lying down with a label each, or standing on a scale as a histogram. */
record BarChart(Headline caption, List<Bar> bars, boolean upright, Palette palette)
    implements Flowable {
  /** The share is of the largest value. */
  private record Bar(
      Paragraph label, ShortText tick, ShortText note, double share, boolean strong, Tag tag) {}

  static BarChart read(Element element, Inherited scope) {
    List<Element> written = element.only(ElementKind.BAR);
    double largest = Double.MIN_NORMAL;
    for (Element bar : written) {
      bar.only();
      bar.required("value");
      largest = Math.max(largest, value(bar));
    }
    List<Bar> bars = new ArrayList<>();
    for (Element bar : written) {
      Tag tag = scope.tag().child(Tag.Role.PARAGRAPH);
      boolean strong = bar.flag("strong");
      Inherited named = scope.in(strong ? Face.BOLD : Face.REGULAR, Palette.INK).aligned(1);
      Paragraph label = Paragraph.saying(bar.get("label"), named, tag, 1);
      ShortText tick = ShortText.of(bar.get("label"), named);
      ShortText note = ShortText.of(bar.get("note"), scope.light());
      bars.add(new Bar(label, tick, note, value(bar) / largest, strong, tag));
    }
    boolean upright = element.choice("kind", "bars", "histogram").equals("histogram");
    return new BarChart(
        Headline.caption(element, "caption", scope), bars, upright, scope.palette());
  }

  private static double value(Element bar) {
    return bar.number("value", 0, 0, 1e15);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> body =
        upright && !bars.isEmpty() ? List.of(histogram(setting, width)) : rows(setting, width);
    return Flow.headed(caption.set(setting, width, 0), 2, body);
  }

  private List<Strip> rows(Setting setting, double width) {
    double size = setting.size(0.9);
    double labels = 0;
    double notes = 0;
    for (Bar bar : bars) {
      labels = Math.min(0.4 * width, Math.max(labels, bar.label.extent(setting).most()));
      notes = Math.max(notes, bar.note.width(size));
      if (notes > 0.5 * width - 8) {
        throw LayoutException.tooLarge(
            "the note on a chart's bar is too long", "Shorten it to a figure or two.");
      }
    }
    double start = labels + 4;
    double longest = width - start - notes - 4;
    List<Strip> rows = new ArrayList<>();
    for (Bar bar : bars) {
      List<Strip> label = bar.label.set(setting, labels);
      double tall = Math.max(Flow.height(label), setting.size() * Setting.LEADING);
      double length = longest * bar.share;
      Strip.Painter row =
          (canvas, x, y, height) -> {
            double middle = y + height / 2;
            Flow.paint(label, canvas, x, middle - tall / 2, tall);
            paint(canvas, bar, new Box(x + start, middle - 0.45 * size, length, 0.9 * size));
            canvas.line(x + start, y, x + start, y + height, Palette.WRITING_LINE);
            bar.note.paint(canvas, x + start + length + 3, middle, size, 0, bar.tag);
          };
      rows.add(
          new Strip(tall + 1, row).joined(rows.isEmpty() ? Strip.Join.BLOCK : Strip.Join.LINE));
    }
    return bars.size() <= 12 ? Flow.kept(rows) : rows;
  }

  private Strip histogram(Setting setting, double width) {
    double size = setting.size(0.75);
    double pitch = Math.min(40, width / bars.size());
    double ticks = 0;
    double notes = 0;
    for (Bar bar : bars) {
      ticks = Math.max(ticks, bar.tick.width(size));
      notes = Math.max(notes, bar.note.width(size));
    }
    // Like any scale, a crowded one is labelled at intervals.
    int every = (int) Math.ceil((ticks + 2) / pitch);
    boolean noted = notes > 0 && notes + 1 <= pitch;
    double line = size * Setting.LEADING + 1;
    Strip.Painter chart =
        (canvas, x, y, height) -> {
          double base = y + height - line;
          for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            double tall = bar.share * (height - line - (noted ? line : 0));
            double middle = (i + 0.5) * pitch;
            paint(canvas, bar, new Box(x + (i + 0.1) * pitch, base - tall, 0.8 * pitch, tall));
            double half = bar.tick.width(size) / 2;
            if (i % every == every / 2 && middle >= half && middle + half <= width) {
              bar.tick.paint(canvas, x + middle, base + line / 2 + 0.5, size, 0.5, bar.tag);
            }
            if (noted) {
              bar.note.paint(canvas, x + middle, base - tall - line / 2, size, 0.5, bar.tag);
            }
          }
          canvas.across(x, base, pitch * bars.size(), Palette.CUT);
        };
    return new Strip(6 * setting.size() + 2 * line, chart).stretching(3 * setting.size(), false);
  }

  private void paint(Canvas canvas, Bar bar, Box box) {
    Pen edge = palette.lowInk() ? palette.pen(bar.strong ? 1.3 : 0.5) : null;
    canvas.box(box, palette.tint(bar.strong ? 1 : 0.5), edge);
  }
}
