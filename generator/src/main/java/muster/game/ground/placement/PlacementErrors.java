package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.List;
import muster.language.geometry.Point;
import muster.source.InputException;

/** Words the errors for a piece that can't be placed. */
final class PlacementErrors {
  private static final int MOST_NAMED = 4;

  /** Its own limits leave it nowhere. */
  static InputException alone(Positions sites, Layout layout) {
    String label = sites.piece.label();
    Point at = sites.piece.at();
    if (at == null) {
      return layout.error(
          "there is no room for " + label + mustBe(limits(sites)),
          "Ease a limit, make it smaller, or use a larger table or zone.");
    }
    String place = layout.shown(at.x()) + ", " + layout.shown(at.y());
    List<String> broken = sites.ground.limits(sites.footprint.placed(sites.site(at, sites.facing)));
    return layout.error(
        label + " can't stand at " + place + mustBe(broken), "Move it, or ease the limit.");
  }

  /** It has room by itself, but not with the rest. */
  static InputException amongOthers(List<Positions> pieces, int stuck, Layout layout) {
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
    limits.add((gap > 0 ? "at least " + layout.shown(gap) + " from " : "clear of ") + whom);
    return layout.error(
        "no room was found for " + sites.piece.label() + mustBe(limits),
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

  private static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  static String mustBe(List<String> limits) {
    return ": it must be " + list(limits);
  }
}
