package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Face;
import muster.page.Tag;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.text.ShortText;
import muster.page.layout.text.TextLine;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/** A list with bullets or numbers hanging at its left. */
record ItemList(List<Item> items, boolean airy) implements Flowable {
  private record Item(ShortText label, Tag labelTag, BlockStack body) {}

  static ItemList read(Element element, Inherited scope) {
    String kind = element.choice("kind", "bullet", "number", "dagger");
    int start = element.whole("start", 1, 0, 999_999_999);
    String bullet = scope.tag().role() == Tag.Role.ITEM_BODY ? "–" : "•";
    Tag list = scope.tag().child(Tag.Role.LIST);
    List<Item> items = new ArrayList<>();
    for (Element item : element.only(ElementKind.ITEM)) {
      Tag tag = list.child(Tag.Role.ITEM);
      int number = start + items.size();
      String mark =
          kind.equals("number") ? number + "." : kind.equals("dagger") ? "†" + number : bullet;
      ShortText label = ShortText.of(mark, scope.accented(Face.BOLD));
      Inherited inner = scope.under(tag.child(Tag.Role.ITEM_BODY)).inFrame();
      items.add(new Item(label, tag.child(Tag.Role.LABEL), BlockStack.inside(item, inner)));
    }
    return new ItemList(items, kind.equals("dagger"));
  }

  private double indent(double size) {
    return items.isEmpty() ? 0 : items.get(items.size() - 1).label.width(size) + 0.45 * size;
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double size = setting.size();
    double indent = indent(size);
    double line = size * Setting.LEADING;
    List<Strip> strips = new ArrayList<>();
    for (Item item : items) {
      List<Strip> own = item.body.set(setting, width - indent);
      Strip first = own.isEmpty() ? Strip.empty(line) : own.get(0);
      boolean text = first.painter() instanceof TextLine;
      double tall = Math.max(line, first.stretch() > 0 ? 0 : first.height());
      Strip.Painter label =
          (canvas, x, y, height) -> {
            double middle = text ? y + height - tall / 2 : y + line / 2;
            item.label.paint(canvas, x + indent - 0.45 * size, middle, size, 1, item.labelTag);
          };
      Strip.Join join = airy ? Strip.Join.SECTION : Strip.Join.BLOCK;
      strips.add(first.indented(indent).over(label).after((airy ? 0.75 : 0.22) * size, join));
      own.stream().skip(1).forEach(strip -> strips.add(strip.indented(indent)));
    }
    return strips;
  }

  @Override
  public Extent extent(Setting setting) {
    Extent extent = Extent.of(items.stream().map(Item::body).toList(), setting);
    double indent = indent(setting.size());
    return new Extent(extent.least() + indent, extent.most() + indent);
  }

  @Override
  public double space() {
    return 0.3;
  }
}
