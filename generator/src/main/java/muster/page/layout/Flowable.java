package muster.page.layout;

import java.util.List;

/** A part of a sheet, read and measured once, that can then be set at any size and width. */
public interface Flowable {
  /** The least width at which nothing is split, and the width at which nothing wraps. */
  record Extent(double least, double most) {
    /** Of blocks one below another. */
    public static Extent of(List<? extends Flowable> blocks, Setting setting) {
      double least = 0;
      double most = 0;
      for (Flowable block : blocks) {
        Extent own = block.extent(setting);
        least = Math.max(least, own.least);
        most = Math.max(most, own.most);
      }
      return new Extent(least, most);
    }
  }

  List<Strip> set(Setting setting, double width);

  default Extent extent(Setting setting) {
    return new Extent(6 * setting.size(), 20 * setting.size());
  }

  /** The space above and below, in ems. */
  default double space() {
    return 0.7;
  }

  /** Whether it introduces the next block, and so stays with it. */
  default boolean leadsOn() {
    return false;
  }
}
