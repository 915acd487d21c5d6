package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;

/** Things of one width, in rows. */
final class EvenRows {
  private EvenRows() {}

  /** The last row may be short. */
  static <T> List<List<T>> of(List<T> all, int across) {
    List<List<T>> rows = new ArrayList<>();
    for (int first = 0; first < all.size(); first += across) {
      rows.add(all.subList(first, Math.min(all.size(), first + across)));
    }
    return rows;
  }

  /** How many to a row, for the fewest rows and those as even as can be. */
  static int across(int count, int most) {
    int rows = Math.max(1, (count + most - 1) / most);
    return Math.max(1, (count + rows - 1) / rows);
  }
}
