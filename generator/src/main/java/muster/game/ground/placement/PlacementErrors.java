package muster.game.ground.placement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import muster.language.geometry.Point;
import muster.source.InputException;
import muster.source.Span;

/** Words the errors for a piece that can't be placed. */
final class PlacementErrors {
  private static final int MOST_NAMED = 4;

  /** Its own limits leave it nowhere. */
  static InputException alone(Positions sites, String unit, Span span) {
    Point at = sites.piece.at();
    if (at != null) {
      return span.error(
          sites.piece.label()
              + " can't stand at "
              + number(at.x())
              + unit
              + ", "
              + number(at.y())
              + unit
              + ": it must be "
              + list(sites.ground.limits(sites.placed(sites.site(at, sites.facing)))),
          "Move it, or ease the limit.");
    }
    return span.error(
        "there is no room for " + sites.piece.label() + ": it must be " + list(limits(sites)),
        "Ease a limit, make it smaller, or use a larger table or zone.");
  }

  /** It has room by itself, but not with the rest. */
  static InputException amongOthers(List<Positions> pieces, int stuck, String unit, Span span) {
    Positions sites = pieces.get(stuck);
    Point at = sites.piece.at();
    List<String> others = new ArrayList<>();
    double gap = sites.piece.apart();
    for (int i = 0; i < pieces.size(); i++) {
      if (i != stuck && (at == null || fixedTogether(pieces, stuck, i))) {
        others.add(pieces.get(i).piece.label());
        gap = Math.max(gap, pieces.get(i).piece.apart());
      }
    }
    String whom =
        others.isEmpty() || others.size() > MOST_NAMED
            ? "the other " + (pieces.size() - 1) + " pieces"
            : list(others);
    List<String> limits = at == null ? limits(sites) : new ArrayList<>();
    limits.add((gap > 0 ? "at least " + number(gap) + unit + " from " : "clear of ") + whom);
    return span.error(
        "no room was found for " + sites.piece.label() + ": it must be " + list(limits),
        at == null
            ? "Place fewer or smaller pieces, let them stand closer, or use a larger table or zone. To do without what won't fit, add leave_out: yes."
            : "Move one of them, or let them stand closer.");
  }

  private static boolean fixedTogether(List<Positions> pieces, int one, int other) {
    Point here = pieces.get(one).piece.at();
    Point there = pieces.get(other).piece.at();
    if (here == null || there == null) {
      return false;
    }
    Tabletop tabletop = new Tabletop(pieces);
    tabletop.put(other, new Position(there, pieces.get(other).facing));
    return !tabletop.isFree(one, new Position(here, pieces.get(one).facing));
  }

  private static List<String> limits(Positions sites) {
    List<String> limits = sites.ground.limits(null);
    if (sites.piece.spread()) {
      limits.add("in its place in an evenly spaced row");
    }
    return limits;
  }

  static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }
}
