package muster.page.layout;

import java.util.ArrayList;
import java.util.List;
import muster.page.layout.Strip.Join;
import muster.page.layout.blocks.SectionBlock;
import org.jspecify.annotations.Nullable;

/** Strips one below another: their height, how they share spare room, and where they break. */
public final class Flow {
  public static final double SLACK = 0.001;

  /** The share of their stretch that rows take when there are note lines to fill the rest. */
  private static final double BESIDE_NOTES = 0.6;

  /** What fits, and what is left over with its headings repeated. */
  public record Cut(List<Strip> taken, List<Strip> rest) {}

  private Flow() {}

  public static double height(List<Strip> strips) {
    double height = 0;
    for (Strip strip : strips) {
      height += strip.gap() + strip.height();
    }
    return strips.isEmpty() ? 0 : height - strips.get(0).gap();
  }

  public static double stretch(List<Strip> strips) {
    double stretch = 0;
    for (Strip strip : strips) {
      stretch += strip.stretch();
    }
    return stretch;
  }

  public static int soakers(List<Strip> strips) {
    int count = 0;
    for (Strip strip : strips) {
      count += strip.soaks() ? 1 : 0;
    }
    return count;
  }

  public static List<Strip> kept(List<Strip> strips) {
    List<Strip> kept = new ArrayList<>();
    for (Strip strip : strips) {
      kept.add(kept.isEmpty() ? strip : strip.joined(Join.NEVER));
    }
    return kept;
  }

  /** With something painted under the first, if there are any. */
  public static List<Strip> marked(List<Strip> strips, Strip.Painter mark) {
    List<Strip> marked = new ArrayList<>(strips);
    if (!strips.isEmpty()) {
      marked.set(0, strips.get(0).over(mark));
    }
    return marked;
  }

  public static List<Strip> indented(List<Strip> strips, double by) {
    return strips.stream().map(strip -> strip.indented(by)).toList();
  }

  /** A heading and what it heads, never parted. */
  public static List<Strip> headed(List<Strip> heading, double gap, List<Strip> body) {
    List<Strip> strips = kept(heading);
    for (Strip strip : body) {
      boolean first = !heading.isEmpty() && strips.size() == heading.size();
      strips.add(first ? strip.after(gap, Join.NEVER) : strip);
    }
    return strips;
  }

  /** Spare height goes to writing room, then to note lines, then a little between sections. */
  public static void paint(List<Strip> strips, Canvas canvas, double x, double y, double height) {
    double spare = Math.max(0, height - height(strips));
    double stretch = stretch(strips);
    int soakers = soakers(strips);
    double share = stretch == 0 ? 0 : Math.min(soakers > 0 ? BESIDE_NOTES : 1, spare / stretch);
    spare -= share * stretch;
    double gaps = 0;
    for (int i = 1; i < strips.size(); i++) {
      gaps += strips.get(i).join() == Join.SECTION ? strips.get(i).gap() : 0;
    }
    double air = soakers > 0 || gaps == 0 ? 0 : Math.min(0.9, spare / gaps);
    double top = y;
    for (int i = 0; i < strips.size(); i++) {
      Strip strip = strips.get(i);
      top += i == 0 ? 0 : strip.gap() * (strip.join() == Join.SECTION ? 1 + air : 1);
      double tall =
          strip.height() + share * strip.stretch() + (strip.soaks() ? spare / soakers : 0);
      strip.painter().paint(canvas, x, top, tall);
      top += tall;
    }
  }

  /** At their own height, half way down some room. */
  public static void centre(List<Strip> strips, Canvas canvas, double x, double y, double height) {
    double tall = height(strips);
    paint(strips, canvas, x, y + (height - tall) / 2, tall);
  }

  /**
   * As much as fits in some height.
   *
   * @param forced whether to break at a bad place rather than take nothing
   * @param newPage whether the rest goes on another page, not just in the next column
   */
  public static Cut cut(List<Strip> strips, double room, boolean forced, boolean newPage) {
    double used = 0;
    int lastBreak = 0;
    for (int i = 0; i < strips.size(); i++) {
      Strip strip = strips.get(i);
      if (i > 0 && strip.join() == Join.NEW_PAGE) {
        return new Cut(strips.subList(0, i), strips.subList(i, strips.size()));
      }
      lastBreak = strip.join() == Join.NEVER ? lastBreak : i;
      used += i == 0 ? 0 : strip.gap();
      if (used + strip.height() > room + SLACK) {
        boolean stuck = forced && lastBreak == 0;
        // Only headings can be above a strip that is stuck so near the top.
        boolean nearTop = used < room / 3;
        Cut through = through(strips, i, room - used, stuck && nearTop, newPage);
        if (through != null) {
          return through;
        }
        int at = stuck ? i : lastBreak;
        List<Strip> rest = strips.subList(at, strips.size());
        return new Cut(
            strips.subList(0, at), at == 0 || (stuck && nearTop) ? rest : resumed(rest, newPage));
      }
      used += strip.height();
    }
    return new Cut(strips, List.of());
  }

  private static @Nullable Cut through(
      List<Strip> strips, int index, double room, boolean forced, boolean newPage) {
    Strip strip = strips.get(index);
    Strip.Halves halves = strip.splitter().split(room, forced);
    if (halves == null) {
      return null;
    }
    List<Strip> taken = new ArrayList<>(strips.subList(0, index));
    taken.add(halves.first().after(strip.gap(), strip.join()));
    List<Strip> rest = new ArrayList<>(strips.subList(index + 1, strips.size()));
    if (halves.second() != null) {
      rest.add(0, halves.second().after(strip.gap(), Join.BLOCK).repeating(strip.repeats()));
    }
    return new Cut(taken, rest.isEmpty() ? rest : resumed(rest, newPage));
  }

  /** Strips that start a column or a page, under what they repeat. */
  static List<Strip> resumed(List<Strip> rest, boolean newPage) {
    Strip.Repeats repeats = rest.get(0).repeats();
    List<Strip> body = headed(repeats.headers(), 0, rest);
    return newPage ? headed(repeats.headings(), SectionBlock.BELOW_HEADING, body) : body;
  }
}
