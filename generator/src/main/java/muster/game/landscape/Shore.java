package muster.game.landscape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/** Lays the sea along one flank, with a beach. */
final class Shore {
  private Shore() {}

  static void lay(LandDraft draft) {
    Bounds table = draft.table;
    boolean east = draft.dice.roll(2) == 1;
    double edge = east ? table.east() : table.west();
    east ^= draft.brief.wanted().stream().anyMatch(one -> one.isGateAt(edge));
    double most = Math.min(9 * draft.inch, table.width() / 8);
    double beach = 2.2 * draft.inch;
    List<Double> widths = Stream.generate(() -> draft.between(0.35, 1) * most).limit(5).toList();
    Shape sand =
        strip(
            draft,
            east,
            widths.stream().map(width -> width + beach * draft.between(0.8, 1.2)).toList());
    draft.add(Style.SAND, sand, 0, "");
    draft.add(Style.SEA, strip(draft, east, widths), 0, "");
    draft.mark(
        sand, 0.3 * draft.inch, LandDraft.Mark.TAKEN, LandDraft.Mark.CROWDED, LandDraft.Mark.WAY);
    draft.mark(sand, 1.2 * draft.inch, LandDraft.Mark.BARRED);
    double taken = Collections.max(widths) + beach / 2;
    draft.land = new Bounds(east ? 0 : taken, 0, table.east() - (east ? taken : 0), table.north());
  }

  private static Shape strip(LandDraft draft, boolean east, List<Double> widths) {
    Bounds table = draft.table;
    List<Point> coast = new ArrayList<>();
    for (int i = 0; i < widths.size(); i++) {
      double x = east ? table.east() - widths.get(i) : widths.get(i);
      coast.add(new Point(x, table.depth() * i / (widths.size() - 1)).rounded());
    }
    List<Point> corners = new ArrayList<>(draft.curves().through(coast));
    corners.add(new Point(east ? table.east() : 0, table.north()));
    corners.add(new Point(east ? table.east() : 0, 0));
    return new Shape.Polygon(corners);
  }
}
