package muster.game.ground.placement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.plumbing.Cache;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Places pieces. Each is rolled until it fits. One that won't fit pushes others aside, and they are
 * placed again. If that doesn't settle, everything is packed in from the edges.
 */
public final class Placer {
  private static final int ROLLS = 120;

  /** Each stage of the search may do this much work, and more for each piece. */
  private static final long BASE_WORK = 200_000;

  private static final long WORK_EACH = 40_000;

  /** After so many have been left out, the rest have only their rolls. */
  private static final int MOST_SEARCHES = 20;

  private static final int MOST_SITES_KEPT = 600_000;

  private final List<Positions> pieces = new ArrayList<>();
  private final Layout layout;

  Placer(Layout layout, List<Piece> given) {
    this.layout = layout;
    List<Slot> slots = Row.slots(given, layout.table());
    Cache<List<?>, List<Position>> listed =
        new Cache<>(MOST_SITES_KEPT, (key, sites) -> 1 + sites.size());
    for (int i = 0; i < given.size(); i++) {
      pieces.add(new Positions(given.get(i), layout.table(), slots.get(i), listed));
    }
  }

  /**
   * Where each piece goes, in order. Messages put {@code unit} after each distance.
   *
   * @throws InputException if no layout within the limits is found
   */
  public static List<Placed> place(
      double tableWidth, double tableDepth, List<Piece> pieces, String unit, Span span) {
    Layout layout = new Layout(new Bounds(0, 0, tableWidth, tableDepth), unit, span, false);
    return new Placer(layout, pieces).place().placed();
  }

  /** Places each piece in turn, and leaves out one for which no room is left. */
  Tabletop placeThoseThatFit() {
    Tabletop tabletop = new Tabletop(pieces);
    int leftOut = 0;
    for (int piece : sorted(Comparator.comparingInt(Placer::freedom))) {
      Position site = rolled(tabletop, piece);
      if (site == null && leftOut < MOST_SEARCHES) {
        List<Position> sites = pieces.get(piece).on(Precision.HALVES);
        List<Position> free = sites.stream().filter(one -> tabletop.isFree(piece, one)).toList();
        site = free.isEmpty() ? null : any(piece, free);
      }
      leftOut += site == null ? 1 : 0;
      tabletop.put(piece, site);
    }
    return tabletop;
  }

  Tabletop place() {
    Tabletop tabletop = new Tabletop(pieces);
    OptionalInt stuck = scatter(tabletop);
    if (stuck.isEmpty()) {
      return tabletop;
    }
    boolean hopeless = Crowding.isHopeless(pieces, layout.table());
    for (Precision grid : hopeless ? new Precision[0] : Precision.values()) {
      for (boolean outsideIn : List.of(true, false)) {
        Tabletop packed = new Tabletop(pieces);
        if (pack(packed, grid, outsideIn)) {
          return packed;
        }
      }
    }
    throw PlacementErrors.amongOthers(pieces, stuck.getAsInt(), layout);
  }

  /** Gives the first piece that found no room, if the pushing aside never settles. */
  private OptionalInt scatter(Tabletop tabletop) {
    Deque<Integer> waiting = new ArrayDeque<>(sorted(Comparator.comparingInt(Placer::freedom)));
    OptionalInt stuck = OptionalInt.empty();
    int[] moves = new int[pieces.size()];
    long stop = mostWork() + 10L * pieces.size() * pieces.size();
    for (int turns = 200 + 20 * pieces.size(); !waiting.isEmpty(); turns--) {
      if (stuck.isPresent() && (turns < 0 || tabletop.work() > stop)) {
        return stuck;
      }
      int piece = waiting.pop();
      Position site = rolled(tabletop, piece);
      if (site == null) {
        site = leastCrowded(tabletop, piece, moves);
        for (int other : tabletop.inTheWay(piece, site)) {
          if (stuck.isEmpty() && Crowding.isHopeless(pieces, layout.table())) {
            return OptionalInt.of(piece);
          }
          stuck = stuck.isEmpty() ? OptionalInt.of(piece) : stuck;
          tabletop.put(other, null);
          waiting.push(other);
        }
      }
      moves[piece]++;
      tabletop.put(piece, site);
    }
    return OptionalInt.empty();
  }

  private long mostWork() {
    return BASE_WORK + WORK_EACH * Math.min(pieces.size(), 100);
  }

  private static int freedom(Positions sites) {
    return sites.piece.at() != null ? 0 : sites.piece.spread() ? 1 : 2;
  }

  private @Nullable Position rolled(Tabletop tabletop, int piece) {
    for (int i = 0; i < ROLLS; i++) {
      Position site = pieces.get(piece).roll();
      if (site != null && tabletop.isFree(piece, site) && pieces.get(piece).allows(site)) {
        return site;
      }
    }
    return null;
  }

  /** A piece grows dearer to push aside each time it moves, which stops two from taking turns. */
  private Position leastCrowded(Tabletop tabletop, int piece, int[] moves) {
    List<Position> best = new ArrayList<>();
    double least = Double.POSITIVE_INFINITY;
    List<Position> allowed = allowed(piece, Precision.HALVES);
    List<Position> choices = allowed.stream().filter(site -> tabletop.isFree(piece, site)).toList();
    if (choices.isEmpty()) {
      choices =
          allowed.size() <= ROLLS
              ? allowed
              : Stream.generate(() -> any(piece, allowed)).limit(ROLLS).toList();
    }
    for (Position site : choices) {
      double cost = 1e-6 * pieces.get(piece).slot.strayOf(site.at());
      for (int other : tabletop.inTheWay(piece, site)) {
        cost += pieces.get(other).piece.at() != null ? 1e6 : moves[other];
      }
      if (cost < least) {
        least = cost;
        best.clear();
      }
      if (cost == least) {
        best.add(site);
      }
    }
    return any(piece, best);
  }

  private Position any(int piece, List<Position> sites) {
    return sites.get((int) pieces.get(piece).piece.dice().below(sites.size()));
  }

  /** Gives each piece its first free site, and turns back at a dead end. */
  private boolean pack(Tabletop tabletop, Precision grid, boolean outsideIn) {
    double area =
        pieces.stream().mapToDouble(one -> one.footprint.core * one.footprint.core * Math.PI).sum();
    if (area > layout.table().width() * layout.table().depth()) {
      return false;
    }
    Map<Positions, Integer> room = new HashMap<>();
    ToIntFunction<Positions> roomFor =
        sites -> room.computeIfAbsent(sites, own -> own.on(Precision.HALVES).size());
    List<Integer> order =
        sorted(Comparator.comparingInt(Placer::freedom).thenComparingInt(roomFor));
    IdentityHashMap<List<Position>, List<Position>> outward = new IdentityHashMap<>();
    Map<Integer, List<Position>> choices = new HashMap<>();
    int[] tried = new int[order.size()];
    int next = 0;
    while (next >= 0 && next < order.size() && tabletop.work() < mostWork()) {
      int piece = order.get(next);
      List<Position> sites = choices.computeIfAbsent(piece, i -> allowed(i, grid));
      sites = outsideIn ? outward.computeIfAbsent(sites, Placer::outermostFirst) : sites;
      if (tried[next] == sites.size()) {
        tabletop.put(piece, null);
        tried[next--] = 0;
      } else {
        Position site = sites.get(tried[next]++);
        if (tabletop.isFree(piece, site)) {
          tabletop.put(piece, site);
          next++;
        }
      }
    }
    return next == order.size();
  }

  private static List<Position> outermostFirst(List<Position> sites) {
    Point middle = Bounds.around(sites.stream().map(Position::at).toList()).centre();
    Comparator<Position> byFacing = Comparator.comparingDouble(Position::facing);
    return sites.stream()
        .sorted(byFacing.thenComparingDouble(site -> -middle.distanceTo(site.at())))
        .toList();
  }

  private List<Position> allowed(int piece, Precision grid) {
    Positions sites = pieces.get(piece);
    List<Position> allowed = sites.on(grid).isEmpty() ? sites.on(Precision.HALVES) : sites.on(grid);
    if (allowed.isEmpty()) {
      throw PlacementErrors.alone(sites, layout);
    }
    return allowed;
  }

  private List<Integer> sorted(Comparator<Positions> order) {
    return IntStream.range(0, pieces.size())
        .boxed()
        .sorted(Comparator.comparing(pieces::get, order))
        .toList();
  }
}
