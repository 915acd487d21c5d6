package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Face;
import muster.page.Mark;
import muster.page.Pen;
import muster.page.Tag;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.Paragraph;
import muster.page.layout.text.ShortText;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/** A table of contents: each line leads by dots to its page number, and is a link. */
record ContentsList(List<Entry> entries) implements Flowable {
  private static final Pen LEADER = new Pen(0x707070, 0.8, List.of(0.0, 3.0));

  private record Entry(
      Paragraph words, String text, ShortText page, String target, boolean major, Tag tag) {}

  static ContentsList read(Element element, Inherited outer) {
    List<Entry> entries = new ArrayList<>();
    for (Element entry : element.only(ElementKind.ENTRY)) {
      boolean major = entry.whole("level", 1, 1, 2) == 1;
      Inherited scope = major ? outer.accented(Face.BOLD) : outer;
      Tag line = scope.tag().child(Tag.Role.PARAGRAPH);
      Tag tag = entry.has("to") ? line.child(Tag.Role.LINK) : line;
      Paragraph words = Paragraph.of(entry.children(), scope, tag, major ? 1.1 : 1);
      ShortText page = ShortText.of(entry.get("page"), scope);
      entries.add(new Entry(words, entry.words(), page, entry.get("to"), major, tag));
    }
    return new ContentsList(entries);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> strips = new ArrayList<>();
    boolean afterMajor = false;
    for (Entry entry : entries) {
      Strip.Join join =
          entry.major ? Strip.Join.BLOCK : afterMajor ? Strip.Join.NEVER : Strip.Join.LINE;
      double gap = setting.size() * (entry.major ? 0.7 : 0.15);
      strips.add(strip(entry, setting, width).after(gap, join));
      afterMajor = entry.major;
    }
    return strips;
  }

  private static Strip strip(Entry entry, Setting setting, double width) {
    double size = setting.size(entry.words.scale());
    double indent = entry.major ? 0 : 1.2 * size;
    double end = width - entry.page.width(size) - 4;
    double room = end - indent - size;
    List<Strip> lines = entry.words.set(setting, room);
    double natural = entry.words.extent(setting).most();
    double start = indent + Math.min(room, natural) + 4;
    double line = size * Setting.LEADING;
    return new Strip(
        Math.max(line, Flow.height(lines)),
        (canvas, x, y, height) -> {
          Flow.paint(lines, canvas, x + indent, y, height);
          double middle = y + height - line / 2;
          if (!entry.page.text().isEmpty()) {
            canvas.line(x + end, middle + 0.3 * size, x + start, middle + 0.3 * size, LEADER);
          }
          entry.page.paint(canvas, x + width, middle, size, 1, entry.tag);
          if (!entry.target.isEmpty()) {
            Box box = new Box(x, y, width, height);
            canvas.add(new Mark.Link(box, entry.target, false, entry.text, entry.tag));
          }
        });
  }
}
