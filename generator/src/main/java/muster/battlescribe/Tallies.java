package muster.battlescribe;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Each force's running counts and costs by id, and who has read them. So a change to one unit
 * brings up for review only what depends on it, and an army is built in time in step with its size.
 */
final class Tallies {
  /** Read by those who look through a force's units one by one. */
  static final String CHANGES = " changes";

  /** Read by those whom the modifiers of other units may reach. */
  static final String GRANTS = " grants";

  /** Those whose answers may be out of date. */
  final Set<Selection> stale = new LinkedHashSet<>();

  /** The one that is being reviewed. */
  @Nullable Selection reader;

  private final Map<Selection, Map<String, Cell>> forces = new HashMap<>();
  private final Map<Selection, Map<String, double[]>> shares = new HashMap<>();
  private final int width;

  /** Its figures go in pairs, for units and for all depths: the count, then each kind of cost. */
  private final class Cell {
    final double[] figures = new double[width];
    final Set<Selection> counting = new LinkedHashSet<>();
    final Set<Selection> costing = new LinkedHashSet<>();
  }

  Tallies(int costTypes) {
    width = 2 + 2 * costTypes;
  }

  double read(Selection force, String id, int cost, boolean deep) {
    Cell cell = cell(force, id);
    if (reader != null) {
      (cost < 0 ? cell.counting : cell.costing).add(reader);
    }
    return cell.figures[2 * (cost + 1) + (deep ? 1 : 0)];
  }

  /** Takes in a unit as it now is, in place of what it was. */
  void update(Selection unit) {
    Map<String, double[]> now = new LinkedHashMap<>();
    if (unit.number > 0) {
      gather(unit, now);
    }
    Map<String, double[]> was = unit.number > 0 ? shares.put(unit, now) : shares.remove(unit);
    Map<String, double[]> before = was == null ? Map.of() : was;
    double[] none = new double[width];
    now.forEach((id, figures) -> change(unit.force(), id, before.getOrDefault(id, none), figures));
    before.forEach(
        (id, figures) -> change(unit.force(), id, now.containsKey(id) ? none : figures, none));
  }

  /** Brings up those who read {@link #CHANGES} or {@link #GRANTS}. */
  void changed(Selection force, String id) {
    wake(cell(force, id).counting);
  }

  private void gather(Selection one, Map<String, double[]> all) {
    double[] totals = new double[one.costs.length];
    Arrays.setAll(totals, one::total);
    for (Collection<String> ids : List.of(one.entry.ids(), one.categories)) {
      for (String id : ids) {
        double[] figures = all.computeIfAbsent(id, any -> new double[width]);
        boolean outermost = Counting.isOutermost(one, id, one.force());
        for (int depth = one.isRoot() ? 0 : 1; depth < 2; depth++) {
          figures[depth] += one.number;
          for (int cost = 0; outermost && cost < totals.length; cost++) {
            figures[2 * (cost + 1) + depth] += totals[cost];
          }
        }
      }
    }
    one.children.forEach(child -> gather(child, all));
  }

  private void change(Selection force, String id, double[] before, double[] after) {
    if (!Arrays.equals(before, after)) {
      Cell cell = cell(force, id);
      for (int i = 0; i < width; i++) {
        if (before[i] != after[i]) {
          cell.figures[i] = Counting.tidy(cell.figures[i] + after[i] - before[i]);
          wake(i < 2 ? cell.counting : cell.costing);
        }
      }
      changed(force, CHANGES);
    }
  }

  private void wake(Set<Selection> readers) {
    stale.addAll(readers);
    readers.clear();
  }

  private Cell cell(Selection force, String id) {
    return forces
        .computeIfAbsent(force, any -> new HashMap<>())
        .computeIfAbsent(id, any -> new Cell());
  }
}
