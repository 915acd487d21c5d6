package muster.game.landscape;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.pace.Going;
import muster.game.pace.Walks;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Raster;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/** Measures a landscape: its cover, its hills, its sight lines, and the walks to its objectives. */
final class Fairness {
  /** In an even game, the most by which the shares of the two halves may differ. */
  private static final double COVER_GAP = 0.035;

  private static final double HILL_GAP = 0.055;

  /**
   * The same for the walks to the objectives, in moves, and for the share of them that each side
   * can see.
   */
  private static final double WALK_GAP = 0.6;

  private static final double SIGHT_GAP = 0.3;

  /** The least share of the sight lines between the armies that is blocked. */
  private static final double SCREENED = 0.35;

  final List<Feature> objectives;

  /** The attacker's, and then the defender's. */
  final List<Walks> walks;

  private final LandDraft draft;
  private final LandBrief brief;
  private final Going going;
  private final Raster raster;
  private final double move;
  private final BitSet cover = new BitSet();
  private final BitSet hills = new BitSet();
  private final BitSet screens = new BitSet();

  Fairness(LandDraft draft) {
    this.draft = draft;
    brief = draft.brief;
    List<Feature> terrain =
        Stream.concat(brief.fixed().stream(), draft.terrain.stream())
            .filter(one -> one.style().isTerrain())
            .toList();
    going = new Going(draft.table, terrain);
    raster = going.raster;
    move = brief.move() > 0 ? brief.move() : 6 * draft.inch;
    for (Feature one : terrain) {
      BitSet under = raster.under(one.shape());
      cover.or(one.style().givesCover() || draft.borders.containsKey(one) ? under : new BitSet());
      hills.or(one.is(Style.Kind.HILL) ? under : new BitSet());
      screens.or(one.is(Style.Kind.HILL) || one.style().blocksSight() ? under : new BitSet());
    }
    objectives = marked(draft).filter(one -> one.style() == Style.OBJECTIVE).toList();
    walks = List.of(going.walks(starts(0)), going.walks(starts(1)));
  }

  private static Stream<Feature> marked(LandDraft draft) {
    return Stream.concat(draft.brief.fixed().stream(), draft.markings.stream());
  }

  static Stream<Feature> zones(LandDraft draft) {
    return marked(draft).filter(Feature::isDeploymentZone);
  }

  /** A side with no zone and no way in is taken to come from its own edge. */
  private List<Going.Start> starts(int side) {
    String key = brief.sides().get(side);
    List<Going.Start> starts = new ArrayList<>();
    zones(draft)
        .filter(zone -> zone.side().equals(key))
        .forEach(zone -> starts.add(new Going.Start(zone.shape(), 0, move)));
    for (Wanted gate : brief.wanted()) {
      if (gate.style() == Style.ENTRY && gate.side().equals(key)) {
        draft
            .demanded
            .getOrDefault(gate.key(), List.of())
            .forEach(
                way -> starts.add(new Going.Start(way.shape(), Math.max(1, gate.turn()), move)));
      }
    }
    double edge = side * draft.table.north();
    return starts.isEmpty()
        ? List.of(
            new Going.Start(
                new Shape.Line(List.of(new Point(0, edge), new Point(draft.table.east(), edge))),
                1,
                move))
        : starts;
  }

  int meeting() {
    return walks.get(0).meeting(walks.get(1));
  }

  /**
   * The turn by which each side can have reached every objective, and its own ways off the table.
   */
  int longest() {
    return IntStream.range(0, 2)
        .flatMap(
            side ->
                marked(draft)
                    .filter(
                        one ->
                            one.style() == Style.OBJECTIVE
                                || (one.style() == Style.EXIT
                                    && one.side().equals(brief.sides().get(side))))
                    .mapToInt(one -> walks.get(side).turn(one.shape())))
        .max()
        .orElse(0);
  }

  /** Why it won't do, if it won't. */
  Optional<String> fault() {
    int longest = longest();
    if (longest == Walks.NEVER || meeting() == Walks.NEVER) {
      return Optional.of("something couldn't be reached");
    } else if (brief.move() > 0 && meeting() > Walks.PROMPT) {
      return Optional.of("the sides couldn't meet by turn " + Walks.PROMPT);
    } else if (brief.move() > 0 && brief.turns() > 0 && longest >= brief.turns()) {
      return Optional.of("an aim couldn't be reached before the last turn");
    } else if (draft.markings.stream()
        .anyMatch(
            one ->
                one.is(Style.Kind.GATE)
                    && share(raster.under(one.shape()), going::isClosed) > 0.13)) {
      return Optional.of("water ran through a way on or off the table");
    } else if (zones(draft).anyMatch(this::isCramped)) {
      return Optional.of("a deployment zone had too little room");
    }
    return brief.even() ? bias() : Optional.empty();
  }

  private Optional<String> bias() {
    List<double[]> ranked =
        walks.stream()
            .map(
                side ->
                    objectives.stream()
                        .map(Feature::shape)
                        .mapToDouble(side::to)
                        .sorted()
                        .toArray())
            .toList();
    List<Point> aims = objectives.stream().map(Feature::at).toList();
    if (IntStream.range(0, aims.size())
            .anyMatch(i -> Math.abs(ranked.get(0)[i] - ranked.get(1)[i]) > WALK_GAP)
        || (brief.move() > 0 && turnToFirstAim(0) != turnToFirstAim(1))) {
      return Optional.of("one side had shorter walks to the objectives");
    }
    TableHalves halves = new TableHalves(draft);
    BitSet first = new BitSet();
    BitSet second = new BitSet();
    for (int square = 0; square < raster.size(); square++) {
      (halves.lean(raster.centre(square)) > 0 ? first : second).set(square);
    }
    if (Math.abs(share(first, cover::get) - share(second, cover::get)) > COVER_GAP) {
      return Optional.of("one side had more cover");
    } else if (Math.abs(share(first, hills::get) - share(second, hills::get)) > HILL_GAP) {
      return Optional.of("one side had more high ground");
    } else if (1 - seen(fronts(0), fronts(1))
        < Math.min(SCREENED, 2.0 * screens.cardinality() / raster.size())) {
      return Optional.of("too little blocked sight between the armies");
    }
    return Math.abs(seen(fronts(0), aims) - seen(fronts(1), aims)) > SIGHT_GAP
        ? Optional.of("one side could see more of the objectives")
        : Optional.empty();
  }

  private int turnToFirstAim(int side) {
    return objectives.stream().map(Feature::shape).mapToInt(walks.get(side)::turn).min().orElse(0);
  }

  /**
   * From 0 to 1, how much the ground helps the defender. It is the mean of three shares: of his
   * ground that is sheltered or high, of the last approach that is bare, and of the attacker's walk
   * that is detour or delay.
   */
  double strength() {
    List<Point> held =
        objectives.isEmpty()
            ? zones(draft)
                .filter(zone -> zone.side().equals(brief.sides().get(1)))
                .map(Feature::at)
                .toList()
            : objectives.stream().map(Feature::at).toList();
    if (brief.even() || held.isEmpty()) {
      return 0;
    }
    Walks bare = new Going(draft.table, List.of()).walks(starts(0));
    double sum = 0;
    for (Point post : held) {
      Shape spot = new Shape.Spot(post);
      double walk = walks.get(0).to(spot);
      BitSet approach = new BitSet();
      raster.each(
          new Shape.Circle(post, 2.5 * move),
          0,
          square -> approach.set(square, walks.get(0).to(square) < walk - 1));
      sum +=
          share(
              raster.under(new Shape.Circle(post, move)),
              square -> cover.get(square) || hills.get(square) || going.isClosed(square));
      sum += share(approach, square -> !cover.get(square));
      sum += Math.min(1, (walk - bare.to(spot)) / Math.max(1, bare.to(spot)) * 2);
    }
    return sum / (3 * held.size());
  }

  private boolean isCramped(Feature zone) {
    BitSet squares = raster.under(zone.shape());
    return share(squares, going::isClosed) > 0.2
        || (brief.even() && share(squares, going::isOpen) < 0.5);
  }

  private static double share(BitSet squares, IntPredicate test) {
    return squares.stream().filter(test).count() / (double) Math.max(1, squares.cardinality());
  }

  /**
   * Points along the part of each of a side's starts that is nearest to the middle of the table.
   */
  private List<Point> fronts(int side) {
    List<Point> points = new ArrayList<>();
    for (Going.Start start : starts(side)) {
      Bounds box = start.from().bounds();
      double y = box.clamp(draft.table.centre()).y();
      IntStream.range(0, 7)
          .forEach(i -> points.add(new Point(box.west() + box.width() * (i + 0.5) / 7, y)));
    }
    return points;
  }

  /**
   * The share of the lines between two sets of places that is clear. What a place itself is in
   * hides nothing.
   */
  private double seen(List<Point> here, List<Point> there) {
    int clear = 0;
    for (Point from : here) {
      for (Point to : there) {
        double length = from.distanceTo(to);
        double along = move / 3;
        while (along < length - move && !screens.get(raster.at(from.towards(to, along / length)))) {
          along += raster.side;
        }
        clear += along >= length - move ? 1 : 0;
      }
    }
    return clear / (double) Math.max(1, here.size() * there.size());
  }
}
