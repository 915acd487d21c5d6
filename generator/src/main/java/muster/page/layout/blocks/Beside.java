package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Panel;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;

/** Blocks side by side, each with a share of the width. */
record Beside(List<Flowable> blocks, List<Double> shares) implements Flowable {
  private static final double GUTTER = 13;

  static Beside read(Element element, Inherited scope) {
    List<Flowable> blocks = BlockStack.inside(element, scope.inFrame()).blocks();
    List<Double> shares =
        element.has("widths")
            ? element.numbers("widths", 0.01)
            : Collections.nCopies(blocks.size(), 1.0);
    if (shares.size() != blocks.size()) {
      throw element.badValue(
          "widths", "Give one number for each of its " + blocks.size() + " blocks.");
    }
    return new Beside(blocks, shares);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double total = shares.stream().reduce(0.0, Double::sum);
    List<Panel> panels = new ArrayList<>();
    double x = 0;
    for (int i = 0; i < blocks.size(); i++) {
      double wide = (width - GUTTER * (blocks.size() - 1)) * shares.get(i) / total;
      panels.add(Panel.bare(x, wide, blocks.get(i).set(setting, wide)));
      x += wide + GUTTER;
    }
    return panels.isEmpty() ? List.of() : List.of(Panel.row(panels, 0, setting));
  }

  @Override
  public double space() {
    return blocks.stream().mapToDouble(Flowable::space).reduce(0.5, Math::max);
  }
}
