package muster.game.landscape;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.game.ground.OwnTerrain;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import muster.scenario.model.host.OwnPiece;
import org.jspecify.annotations.Nullable;

/**
 * Lays hills, woods, fields and buildings. Each is offered several places, and takes the one that
 * suits it best.
 */
final class Pieces {
  private static final int OFFERS = 7;
  private static final int TRIES = 60;

  /** Of the host's buildings, a settlement has no more than this. */
  private static final int HOUSES = 4;

  /**
   * Past this many times the table's width and depth together, a club would run out of hedges and
   * walls.
   */
  private static final double MOST_FENCED = 0.9;

  private final LandDraft draft;
  private final TableHalves halves;
  private final Roads roads;
  private final Outlines outlines;
  private @Nullable List<Plots.Plot> plots;

  /** A place for a piece. The cheapest is taken. */
  private record Offer(Shape.Polygon outline, int facing, double cost) {}

  Pieces(LandDraft draft, Roads roads) {
    this.draft = draft;
    this.roads = roads;
    halves = new TableHalves(draft);
    outlines = new Outlines(draft);
  }

  /** Lays one with its centre in a box, if there is room and the host has one. */
  Optional<Feature> lay(Style style, Bounds box, @Nullable Wanted wanted) {
    List<OwnPiece> owned = draft.box.forStyle(style).orElse(null);
    if (owned != null && owned.isEmpty()) {
      return Optional.empty();
    }
    boolean ofHouses = style.kind == Style.Kind.SETTLEMENT && draft.box.isStoodInFor(style);
    OwnPiece own = owned == null || ofHouses ? null : draft.any(owned);
    List<Double> real = own == null ? List.of() : OwnTerrain.size(own, draft.brief.measure());
    List<Double> size = real.isEmpty() ? size(style, wanted, ofHouses) : real;
    List<Style> borders = draft.brief.kind(style).borders();
    double fenced =
        draft.borders.keySet().stream()
            .mapToLong(one -> (long) ((Shape.Polygon) one.shape()).rim(0).length())
            .sum();
    Style border =
        borders.isEmpty() || fenced > MOST_FENCED * (draft.table.width() + draft.table.depth())
            ? Style.NONE
            : draft.any(borders);
    boolean covers = style.givesCover() || border != Style.NONE;
    Stream<Offer> offers =
        style.kind == Style.Kind.PLOT && real.isEmpty() && wanted == null && !roads.laid.isEmpty()
            ? plots(size)
            : Stream.generate(() -> offer(style, box, size, !real.isEmpty(), wanted))
                .limit(TRIES)
                .flatMap(Optional::stream)
                .limit(OFFERS);
    return offers
        .map(
            offer ->
                new Offer(
                    offer.outline,
                    offer.facing,
                    offer.cost + cost(style, covers, offer.outline, wanted)))
        .min(Comparator.comparingDouble(Offer::cost))
        .map(
            best -> {
              boolean named = wanted != null || style.kind == Style.Kind.SETTLEMENT;
              String title =
                  own != null && own.name() != null
                      ? own.name()
                      : named ? draft.name(style, wanted == null ? "" : wanted.title()) : "";
              Feature piece = add(style, best, title, real, border);
              if (own != null) {
                Objects.requireNonNull(owned).remove(own);
              } else if (ofHouses) {
                draft.houses.put(piece, draft.box.take(style, HOUSES));
              }
              return piece;
            });
  }

  private Feature add(Style style, Offer best, String title, List<Double> real, Style border) {
    Shape.Polygon outline =
        style.isNatural() || style.kind == Style.Kind.SETTLEMENT
            ? draft.curves().round(best.outline)
            : best.outline;
    boolean high =
        style.kind == Style.Kind.HILL
            && real.isEmpty()
            && outline.area() > 70 * draft.inch * draft.inch;
    Feature piece =
        draft.feature(style, outline, best.facing, title, "", "").sized(real).atLevel(high ? 2 : 0);
    draft.terrain.add(piece);
    boolean bordered =
        border != Style.NONE
            && draft.box.takeLength(border, outline.rim(0).length(), draft.brief.measure());
    if (bordered) {
      draft.borders.put(piece, border);
    }
    halves.add(style, style.givesCover() || bordered, outline);
    draft.mark(
        best.outline, style.kind == Style.Kind.PLOT ? 0 : 0.4 * draft.inch, LandDraft.Mark.TAKEN);
    draft.mark(best.outline, 1.2 * draft.inch, LandDraft.Mark.CROWDED);
    if (style.kind != Style.Kind.SETTLEMENT && roads.laid.isEmpty()) {
      draft.mark(best.outline, 1.2 * draft.small, LandDraft.Mark.BARRED, LandDraft.Mark.WAY);
    }
    return piece;
  }

  /** Its length, and then its width. */
  private List<Double> size(Style style, @Nullable Wanted wanted, boolean ofHouses) {
    if (wanted != null && !wanted.size().isEmpty()) {
      // However large or odd the table, it stays a piece that a club might own.
      double depth = Math.min(wanted.size().get(1), 14 * draft.brief.inch());
      return List.of(
          Math.min(wanted.size().get(0), Math.min(2.6 * depth, 24 * draft.brief.inch())), depth);
    }
    List<Double> given = draft.brief.kind(style).size();
    double inch = draft.brief.inch();
    List<Double> usual =
        !given.isEmpty() && !ofHouses
            ? given
            : style.kind == Style.Kind.LANDMARK
                ? List.of(style.usual * inch, style.usual * inch * (isInVillage(style) ? 0.6 : 1))
                : List.of(10 * inch, 7.5 * inch);
    double scale =
        style.kind == Style.Kind.LANDMARK
            ? draft.small
            : Math.max(draft.inch, style.kind == Style.Kind.SETTLEMENT ? 0.85 * draft.small : 0)
                * draft.between(0.88, 1.12);
    return usual.stream().map(length -> length * scale / inch).toList();
  }

  private static boolean isInVillage(Style style) {
    return style == Style.CHURCH || style == Style.TEMPLE;
  }

  private Optional<Offer> offer(
      Style style, Bounds box, List<Double> size, boolean rigid, @Nullable Wanted wanted) {
    double length = size.get(0);
    double width = size.get(size.size() - 1);
    boolean inVillage = isInVillage(style) && wanted == null;
    Optional<Bounds> within =
        !inVillage
            ? Optional.of(box)
            : draft
                .all(Style.Kind.SETTLEMENT)
                .findFirst()
                .map(village -> new Shape.Spot(village.at()).bounds().grown(3.2 * draft.small));
    LandDraft.Mark clearOf = inVillage ? LandDraft.Mark.WAY : LandDraft.Mark.CROWDED;
    return within
        .map(draft::anywhere)
        .filter(at -> !draft.is(at, clearOf))
        .flatMap(
            at -> {
              Point road = roads.nearest(at);
              double gap = road.distanceTo(at) / draft.inch;
              boolean building = style.kind == Style.Kind.LANDMARK;
              int facing =
                  wanted != null && !wanted.size().isEmpty()
                      ? 79 + draft.dice.roll(21)
                      : gap == 0
                          ? draft.dice.roll(360) - 1
                          : (int) (at.bearingTo(road) + (building ? 0 : draft.between(70, 110)))
                              % 360;
              Optional<Shape.Polygon> outline =
                  rigid || !(style.isNatural() || style.kind == Style.Kind.SETTLEMENT)
                      ? outlines.whole(style, at, length, width, facing, clearOf)
                      : outlines.trimmed(at, length, width, facing);
              double lonely =
                  building || style.kind == Style.Kind.PLOT
                      ? Math.abs(gap - (inVillage ? 0 : 6)) / 2
                      : 0;
              return outline.map(
                  made ->
                      new Offer(made, facing, lonely + 5 * (1 - made.area() / (length * width))));
            });
  }

  /** Fields gather by the roads, the houses and one another. */
  private Stream<Offer> plots(List<Double> size) {
    if (plots == null) {
      plots = Plots.along(draft, roads.laid, size.get(0), size.get(size.size() - 1));
    }
    List<Point> homes =
        draft.terrain.stream()
            .filter(
                one ->
                    one.is(Style.Kind.SETTLEMENT)
                        || one.is(Style.Kind.PLOT)
                        || one.style() == Style.FARM)
            .map(Feature::at)
            .toList();
    plots.removeIf(plot -> draft.touches(plot.inner(), LandDraft.Mark.TAKEN));
    return plots.stream()
        .map(
            plot -> {
              double far = nearest(homes, plot.outline().bounds().centre());
              return new Offer(
                  plot.outline(),
                  plot.facing(),
                  0.5 * far + 0.7 * plot.row() + draft.between(0, 1));
            });
  }

  /**
   * Pieces keep out of deployment zones and even the halves. Marsh likes water, and the rest likes
   * room.
   */
  private double cost(Style style, boolean covers, Shape.Polygon outline, @Nullable Wanted wanted) {
    Point at = outline.bounds().centre();
    double liking = 0;
    if (style == Style.MARSH || style == Style.PALMS || style == Style.DUNES) {
      liking =
          nearest(
                  draft.terrain.stream()
                      .filter(one -> one.is(Style.Kind.WATER) || one.style() == Style.GULLY)
                      .map(water -> water.shape().nearestTo(at))
                      .toList(),
                  at)
              / 2;
    } else if (style.kind != Style.Kind.PLOT && !isInVillage(style)) {
      liking =
          -Math.min(
                  22,
                  nearest(
                      draft.terrain.stream()
                          .filter(
                              one ->
                                  one.shape() instanceof Shape.Polygon
                                      && (style.kind != Style.Kind.SETTLEMENT
                                          || one.is(style.kind)))
                          .map(Feature::at)
                          .toList(),
                      at))
              / 4;
    }
    double zone = wanted == null && draft.is(at, LandDraft.Mark.ZONE) ? style.isSlow() ? 4 : 2 : 0;
    return liking + zone + (wanted == null ? 0.6 : 0.2) * halves.unevenWith(style, covers, outline);
  }

  /** In inches of a usual table; 0 if there is nothing to be near. */
  private double nearest(List<Point> places, Point at) {
    double least = places.isEmpty() ? 0 : Double.MAX_VALUE;
    for (Point place : places) {
      least = Math.min(least, place.distanceTo(at));
    }
    return least / draft.inch;
  }
}
