package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import muster.page.Box;
import muster.page.layout.blocks.SectionBlock;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.plumbing.Plural;
import muster.source.Limit;

/** Searches for the largest type at which a sheet takes no more pages than it must. */
final class Fitting {
  private static final double STEP = 0.25;
  private static final int SECTIONS_NAMED = 3;

  /** How far the type may fall below the largest, to keep the rows of a form on one line. */
  private static final double GIVE = 2.5;

  /** The sheet at one size. There are no pages if something is too tall for any. */
  private record Attempt(Setting setting, List<Strip> strips, List<List<Strip>> pages) {
    boolean isAsGoodAs(Attempt other) {
      return !pages.isEmpty()
          && pages.size() <= other.pages.size()
          && setting.splitWords() <= other.setting.splitWords();
    }
  }

  private final Element sheet;
  private final Flowable body;
  private final Box area;
  private final double smallest;
  private final double largest;
  private final boolean mayContinue;

  Fitting(Element sheet, Flowable body, Box area, PageStyle look) {
    this.sheet = sheet;
    this.body = body;
    this.area = area;
    smallest = look.smallestType();
    largest = look.largePrint() ? 14 : look.paper().isHalf() ? 10 : 11.5;
    mayContinue =
        sheet.choice("overflow", "continue", "error").equals("continue")
            || look.largePrint()
            || look.paper().isHalf();
  }

  /** The strips of each page. */
  List<List<Strip>> pages() {
    return evened(unsplit(uncramped(largest())));
  }

  /** Sections that stay whole in their columns are worth up to a point of type. */
  private Attempt unsplit(Attempt fitted) {
    if (fitted.pages.size() > 1) {
      return fitted;
    }
    Attempt best = fitted;
    int fewest = splitSections(fitted);
    double floor = Math.max(largest - GIVE, fitted.setting.size() - 1);
    for (double size = fitted.setting.size() - 0.5; fewest > 0 && size >= floor; size -= 0.5) {
      Attempt smaller = roomy(size);
      int split = smaller.isAsGoodAs(fitted) ? splitSections(smaller) : fewest;
      if (split < fewest) {
        best = smaller;
        fewest = split;
      }
    }
    return best;
  }

  private int splitSections(Attempt attempt) {
    return attempt.setting.splitSections(Math.max(0, area.height() - Flow.height(attempt.strips)));
  }

  private Attempt uncramped(Attempt fitted) {
    Attempt best = fitted;
    for (double size = fitted.setting.size() - 0.5;
        best.setting.cramped > 0 && size >= largest - GIVE;
        size -= 0.5) {
      Attempt smaller = roomy(size);
      if (smaller.isAsGoodAs(best) && smaller.setting.cramped < best.setting.cramped) {
        best = smaller;
      }
    }
    return best;
  }

  /** A last page with only a few rows takes its share of the others'. Cut-outs stay packed. */
  private List<List<Strip>> evened(Attempt attempt) {
    List<List<Strip>> pages = attempt.pages;
    if (pages.size() < 2
        || Flow.height(pages.get(pages.size() - 1)) > area.height() / 2
        || attempt.strips.stream().anyMatch(strip -> strip.join() == Strip.Join.NEW_PAGE)
        || sheet.children().stream().anyMatch(child -> child.is(ElementKind.CUTOUTS))) {
      return pages;
    }
    double even = pages.stream().mapToDouble(Flow::height).sum() / pages.size();
    for (double height = even; height < area.height(); height += area.height() / 40) {
      List<List<Strip>> shared = cut(attempt.strips, height);
      if (shared.size() == pages.size()) {
        return shared;
      }
    }
    return pages;
  }

  private Attempt largest() {
    Attempt top = roomy(largest);
    if (top.pages.size() == 1 && top.setting.splitWords() == 0) {
      return top;
    }
    Attempt least = attempt(smallest);
    check(least);
    if (top.isAsGoodAs(least)) {
      return top;
    }
    Attempt best = least;
    int low = 0;
    int high = (int) Math.round((largest - smallest) / STEP);
    while (high - low > 1) {
      int middle = (low + high) / 2;
      Attempt attempt = roomy(smallest + middle * STEP);
      if (attempt.isAsGoodAs(least)) {
        best = attempt;
        low = middle;
      } else {
        high = middle;
      }
    }
    return best;
  }

  /** An attempt at more than the least size, where not fitting is no error. */
  private Attempt roomy(double size) {
    try {
      return attempt(size);
    } catch (LayoutException e) {
      if (e.kind != LayoutException.Kind.OVERFLOW) {
        throw e;
      }
      return new Attempt(Setting.fixed(size), List.of(), List.of());
    }
  }

  private Attempt attempt(double size) {
    Setting setting = new Setting(size, smallest, area.height());
    List<Strip> strips = body.set(setting, area.width());
    return new Attempt(setting, strips, cut(strips, area.height()));
  }

  private static List<List<Strip>> cut(List<Strip> strips, double height) {
    List<List<Strip>> pages = new ArrayList<>();
    List<Strip> rest = strips;
    do {
      Flow.Cut cut = Flow.cut(rest, height, true, true);
      if (cut.taken().isEmpty() && !rest.isEmpty()) {
        return List.of();
      }
      pages.add(cut.taken());
      rest = cut.rest();
    } while (!rest.isEmpty() && pages.size() <= Limit.PAGES.most());
    return pages;
  }

  private void check(Attempt least) {
    if (least.pages.isEmpty()) {
      throw LayoutException.tooLarge(
          "something on " + name() + " is taller than a page and can't be split",
          "Shorten the longest slip or drawing.");
    }
    long asked =
        1 + least.strips.stream().filter(strip -> strip.join() == Strip.Join.NEW_PAGE).count();
    if (!mayContinue && least.pages.size() > asked) {
      throw tooLong(least, asked);
    }
    if (least.pages.size() > Limit.PAGES.most()) {
      throw LayoutException.tooLarge(name() + " runs " + Limit.PAGES.past(), "Put less on it.");
    }
  }

  private LayoutException tooLong(Attempt least, long pages) {
    double line = smallest * Setting.LEADING;
    double excess = (Flow.height(least.strips) - pages * area.height()) * least.setting.columns;
    String lines = Plural.of(Math.max(1, (long) Math.ceil(excess / line)), "line");
    List<Map.Entry<SectionBlock, Double>> sections =
        new ArrayList<>(least.setting.sectionHeights().entrySet());
    sections.sort(Map.Entry.<SectionBlock, Double>comparingByValue().reversed());
    StringJoiner longest =
        new StringJoiner(", ", " The longest sections are ", ".").setEmptyValue("");
    for (Map.Entry<SectionBlock, Double> section :
        sections.subList(0, Math.min(SECTIONS_NAMED, sections.size()))) {
      String length = Plural.of(Math.round(section.getValue() / line), "line");
      longest.add(section.getKey().title() + " (" + length + ")");
    }
    return LayoutException.tooLarge(
        name() + " is about " + lines + " too long for one page, even in the smallest type",
        "Cut about " + lines + ", or move some of it to another sheet." + longest);
  }

  private String name() {
    return sheet.has("title") ? "the sheet \"" + sheet.get("title") + "\"" : "the sheet";
  }
}
