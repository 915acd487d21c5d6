package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import muster.page.layout.Balance;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;
import org.jspecify.annotations.Nullable;

/**
 * Blocks poured into columns of even height.
 *
 * @param count 0 to choose by the type size
 */
record Columns(BlockStack body, int count) implements Flowable {
  private static final double GUTTER = 13;
  private static final double UNEVEN_EMS = 8;

  /** About 40 characters of condensed type: narrower columns are too ragged. */
  private static final double LEAST_EMS = 17;

  static Columns read(Element element, Inherited scope) {
    int count = element.get("count").equals("auto") ? 0 : element.whole("count", 0, 1, 4);
    return new Columns(BlockStack.inside(element, scope.inFrame()), count);
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    // What is too wide for a column even in the least type runs across them all.
    Setting least = Setting.fixed(setting.size(0));
    List<Flowable> parts = new ArrayList<>();
    List<Flowable> run = new ArrayList<>();
    for (Flowable block : body.blocks()) {
      if (count != 1 && needsMore(block, least, each(width, Math.max(2, count)))) {
        parts.addAll(List.of(new Columns(new BlockStack(List.copyOf(run), false), count), block));
        run.clear();
      } else {
        run.add(block);
      }
    }
    if (parts.isEmpty()) {
      return balanced(setting, width);
    }
    parts.add(new Columns(new BlockStack(run, false), count));
    return new BlockStack(parts, false).set(setting, width);
  }

  /** Whether something in it can't be set in this width without splitting words. */
  private static boolean needsMore(Flowable block, Setting setting, double width) {
    Flowable content = block instanceof SectionBlock section ? section.body : block;
    if (content instanceof BlockStack stack) {
      return stack.blocks().stream().anyMatch(inner -> needsMore(inner, setting, width));
    }
    return block instanceof TableLayout && block.extent(setting).least() > width;
  }

  private List<Strip> balanced(Setting setting, double width) {
    int most = (int) ((width + GUTTER) / (LEAST_EMS * setting.size() + GUTTER));
    int across = count > 0 ? count : Math.max(1, Math.min(4, most));
    int splitBefore = setting.splitWords();
    List<Strip> strips = body.set(setting, each(width, across));
    if (count == 0 && across > 2 && setting.splitWords() > splitBefore) {
      // A wide table is better served by fewer, wider columns.
      setting.splitWords(splitBefore);
      across--;
      strips = body.set(setting, each(width, across));
    }
    setting.usedColumns(across);
    if (across == 1 || strips.isEmpty()) {
      return strips;
    }
    return List.of(poured(strips, across, each(width, across) + GUTTER, setting));
  }

  static double each(double width, int across) {
    return (width - GUTTER * (across - 1)) / across;
  }

  static Strip poured(List<Strip> strips, int across, double pitch, Setting setting) {
    Balance balance = new Balance(strips, across);

    double least = balance.leastHeight();
    // Short columns can afford to be uneven, to keep their sections whole.
    boolean roomy = least < setting.pageHeight() / 2 && setting.size() > setting.size(0) + 1;
    List<List<Strip>> uneven =
        roomy ? balance.columns(least + UNEVEN_EMS * setting.size()) : List.of();
    double tall = uneven.stream().mapToDouble(Flow::height).reduce(least, Math::max);
    // A few lines of stretch let the breaks move to the nearest section.
    double stretch = (roomy ? 1 : 5) * setting.size() + Flow.stretch(strips) / across;
    setting.poured(spare -> balance.splitSections(tall + Math.min(spare, stretch)));
    return new Strip(tall, painter(balance::columns, pitch))
        .stretching(stretch, Flow.soakers(strips) > 0)
        .splitting((room, forced) -> split(strips, across, pitch, setting, room, forced));
  }

  private static Strip.@Nullable Halves split(
      List<Strip> strips, int across, double pitch, Setting setting, double room, boolean forced) {
    List<List<Strip>> columns = new ArrayList<>();
    List<Strip> rest = strips;
    while (columns.size() < across && !rest.isEmpty()) {
      Flow.Cut cut = Flow.cut(rest, room, forced, columns.size() == across - 1);
      if (cut.taken().isEmpty() && columns.isEmpty()) {
        return null;
      }
      columns.add(cut.taken());
      rest = cut.rest();
    }
    Strip first = new Strip(room, painter(height -> columns, pitch));
    return new Strip.Halves(first, rest.isEmpty() ? null : poured(rest, across, pitch, setting));
  }

  private static Strip.Painter painter(DoubleFunction<List<List<Strip>>> forHeight, double pitch) {
    return (canvas, x, y, height) -> {
      List<List<Strip>> columns = forHeight.apply(height);
      for (int i = 0; i < columns.size(); i++) {
        Flow.paint(columns.get(i), canvas, x + i * pitch, y, height);
      }
    };
  }

  @Override
  public double space() {
    return 0.8;
  }
}
