package muster.game.landscape;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.OwnTerrain;
import muster.language.dice.DiceStream;
import muster.language.expr.Value;
import muster.language.geometry.Bounds;
import muster.language.geometry.Curves;
import muster.language.geometry.Point;
import muster.language.geometry.Raster;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Style;

/** One try at a landscape: what has been laid so far, and the room that is left. */
final class LandDraft {
  private static final int SQUARES = 120;

  /** What may be true of a small square of the table. */
  enum Mark {
    /** No piece may cover it. */
    TAKEN(1),
    /** It is too close to something for any piece but a field. */
    CROWDED(2),
    /** Even a village's own church keeps off it. */
    WAY(4),
    ROADSIDE(8),
    BANK(16),
    /** No road may pass. */
    BARRED(32),
    /** Troops set up here. */
    ZONE(64);

    private final int bit;

    Mark(int bit) {
      this.bit = bit;
    }
  }

  final LandBrief brief;
  final Bounds table;
  final DiceStream dice;
  final Raster raster;
  final OwnTerrain box;

  /** An inch of a usual table, as it is on this one. */
  final double inch;

  /** The same for roads and houses, which shrink less and never grow. */
  final double small;

  final List<Feature> terrain = new ArrayList<>();

  /** Deployment zones, ways on and off, and objectives. */
  final List<Feature> markings = new ArrayList<>();

  final Map<String, List<Feature>> demanded = new LinkedHashMap<>();
  final IdentityHashMap<Feature, Style> borders = new IdentityHashMap<>();

  /** How many buildings each settlement has, where the host has only so many. */
  final IdentityHashMap<Feature, Integer> houses = new IdentityHashMap<>();

  /** The part of the table that the sea leaves. */
  Bounds land;

  private final byte[] marks;
  private final Set<String> namesUsed = new HashSet<>();

  LandDraft(LandBrief brief, DiceStream dice) {
    this.brief = brief;
    this.dice = dice;
    table = brief.table();
    land = table;
    box = brief.owned().copy();
    inch = brief.inch() * brief.scale();
    small = Math.min(brief.inch(), Math.max(inch, 0.62 * brief.inch()));
    raster = new Raster(table, SQUARES);
    marks = new byte[raster.size()];
    for (Feature zone : brief.fixed()) {
      if (zone.style().isTerrain() && !zone.is(Style.Kind.LAND)) {
        take(zone.shape());
        mark(zone.shape(), inch, Mark.BARRED);
      } else if (zone.isDeploymentZone()) {
        mark(zone.shape(), 0, Mark.ZONE);
      }
    }
  }

  double between(double low, double high) {
    return low + dice.fraction() * (high - low);
  }

  <T> T any(List<T> all) {
    return all.get((int) dice.below(all.size()));
  }

  Point anywhere(Bounds within) {
    return new Point(
        between(within.west(), within.east()), between(within.south(), within.north()));
  }

  /**
   * Where a demand may lie, moved over for any sea. One that comes in several parts has a strip for
   * each.
   */
  Bounds box(Wanted wanted, int part) {
    Bounds whole = wanted.box();
    double squeeze = land.width() / table.width();
    double strip = whole.width() * squeeze / wanted.count();
    double west = land.west() + whole.west() * squeeze + part * strip;
    double margin = wanted.count() > 1 ? strip / 4 : 0;
    return new Bounds(west + margin, whole.south(), west + strip - margin, whole.north());
  }

  void mark(Shape shape, double margin, Mark... as) {
    int bits = 0;
    for (Mark mark : as) {
      bits |= mark.bit;
    }
    byte all = (byte) bits;
    raster.each(shape, margin, square -> marks[square] |= all);
  }

  void take(Shape shape) {
    mark(shape, 0.3 * inch, Mark.TAKEN);
    mark(shape, 1.1 * inch, Mark.CROWDED);
  }

  boolean is(Point at, Mark mark) {
    return (marks[raster.at(at)] & mark.bit) != 0;
  }

  boolean touches(Shape shape, Mark mark) {
    boolean[] found = {false};
    raster.each(shape, 0, square -> found[0] |= (marks[square] & mark.bit) != 0);
    return found[0];
  }

  /** Lays a piece of terrain. One with no title is known by its kind. */
  Feature add(Style style, Shape shape, double facing, String title) {
    Feature made = feature(style, shape, facing, title, "", "");
    terrain.add(made);
    return made;
  }

  Feature feature(
      Style style, Shape shape, double facing, String title, String label, String side) {
    return new Feature(
        RolledGround.LANDSCAPE,
        label,
        title.isEmpty() ? word(style) : title,
        style == Style.OBJECTIVE ? word(style) : title,
        "",
        side,
        brief.audience(),
        style,
        shape,
        shape.centre().rounded(),
        List.of(),
        Math.floorMod(Math.round(facing), 360),
        null,
        0,
        0,
        Value.BLANK);
  }

  /** Notes a piece as one that was demanded, and marks it if it is an objective. */
  void meets(Wanted wanted, Feature piece) {
    demanded.computeIfAbsent(wanted.key(), key -> new ArrayList<>()).add(piece);
    if (wanted.objective() && piece.style().isTerrain() && !piece.style().isWatercourse()) {
      objective(piece.at(), piece.name());
    }
  }

  Feature objective(Point at, String name) {
    long number = 1 + markings.stream().filter(one -> one.style() == Style.OBJECTIVE).count();
    Feature marker = feature(Style.OBJECTIVE, new Shape.Spot(at), 0, name, "" + number, "");
    markings.add(marker);
    return marker;
  }

  Stream<Feature> all(Style.Kind kind) {
    return terrain.stream().filter(one -> one.is(kind));
  }

  /** A name that nothing else here has, from the author's pattern, or else the country's. */
  String name(Style style, String pattern) {
    List<String> usual = brief.kind(style).names();
    String form =
        !pattern.isEmpty()
            ? pattern
            : !usual.isEmpty()
                ? any(usual)
                : style.kind == Style.Kind.SETTLEMENT ? "*" : "* " + word(style);
    String place = "";
    for (int tries = 0; tries < 30 && form.contains("*"); tries++) {
      List<String> parts = brief.syllables().stream().map(this::any).toList();
      place = String.join("", parts).replace('_', ' ');
      // Two places that start alike are easily confused, so that is avoided while it can be.
      if (parts.isEmpty() || namesUsed.add(tries < 15 ? parts.get(0) : place)) {
        namesUsed.add(place);
        break;
      }
    }
    return form.replace("*", place).strip();
  }

  private String word(Style style) {
    return brief.labels().all().getOrDefault("style_" + style.word(), "");
  }

  Curves curves() {
    return new Curves(table, 1.3 * inch);
  }
}
