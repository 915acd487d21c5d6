package muster.game.landscape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/**
 * Lays one landscape in order: water, what is demanded, settlements, roads, and then all that fits
 * round them.
 */
final class Laying {
  private static final Set<Style.Kind> FILLING =
      EnumSet.of(Style.Kind.HILL, Style.Kind.WILD, Style.Kind.PLOT, Style.Kind.LAND);

  /**
   * A table with less of its area in terrain than this gets up to so many more of its country's
   * pieces.
   */
  private static final double FULL = 0.28;

  private static final int MOST_ADDED = 4;

  private final LandDraft draft;
  private final LandBrief brief;

  /** The share of the country's usual pieces that is tried. */
  private final double plenty;

  Laying(LandDraft draft, double plenty) {
    this.draft = draft;
    this.brief = draft.brief;
    this.plenty = plenty * brief.plenty();
  }

  /** Gives what went wrong, if anything did. */
  Optional<String> lay() {
    if (brief.kind(Style.SEA).count() > 0 && draft.box.take(Style.SEA, 1) == 1) {
      Shore.lay(draft);
    }
    Markers markers = new Markers(draft);
    wanted(one -> !one.style().isTerrain() && one.on().isEmpty()).forEach(markers::mark);
    Wanted water = wanted(one -> one.style().isWatercourse()).findFirst().orElse(null);
    Optional<Style> running =
        water != null
            ? Optional.of(draft.any(water.styles()))
            : brief.kinds().stream()
                .filter(kind -> kind.style().isWatercourse() && kind.count() > 0)
                .map(LandBrief.Kind::style)
                .findFirst();
    River river = running.flatMap(style -> River.lay(draft, style, water)).orElse(null);
    Roads roads = new Roads(draft, river);
    Pieces pieces = new Pieces(draft, roads);
    wanted(
            one ->
                one.style().isTerrain()
                    && !one.style().isWatercourse()
                    && one.style().kind != Style.Kind.WAY)
        .forEach(one -> demanded(one, pieces));
    usual(style -> style.kind == Style.Kind.SETTLEMENT, 7, pieces);
    roads(roads);
    if (river != null) {
      roads.overRiver(river);
      river.cross();
    }
    wanted(one -> !one.style().isTerrain() && !one.on().isEmpty()).forEach(markers::mark);
    Optional<String> missing =
        wanted(
                one ->
                    draft.demanded.getOrDefault(one.key(), List.of()).size()
                        < (one.style().isWatercourse() ? 1 : one.count()))
            .findFirst()
            .map(one -> "there was no room for " + one.key());
    boolean roadless = draft.box.forStyle(Style.ROAD).isPresent() || roads.laid.isEmpty();
    if (missing.isPresent() || (!roadless && roads.unlinked().findAny().isPresent())) {
      return missing.or(() -> Optional.of("no road could reach a settlement"));
    }
    usual(style -> style.kind == Style.Kind.LANDMARK, 5, pieces);
    draft.terrain.stream()
        .filter(one -> one.style() == Style.FARM && !roads.laid.isEmpty())
        .toList()
        .forEach(roads::drive);
    Predicate<Style> filling = style -> FILLING.contains(style.kind) && !style.isWatercourse();
    usual(filling.or(Style.LAKE::equals), 2, pieces);
    List<Style> more =
        brief.kinds().stream()
            .filter(kind -> filling.test(kind.style()))
            .flatMap(kind -> Collections.nCopies(kind.count(), kind.style()).stream())
            .toList();
    for (int i = 0;
        i < MOST_ADDED && !more.isEmpty() && covered() < FULL * Math.min(1, plenty);
        i++) {
      pieces.lay(draft.any(more), draft.land.grown(-2 * draft.inch), null);
    }
    return Optional.empty();
  }

  private double covered() {
    return draft.terrain.stream()
            .filter(one -> one.style() != Style.SAND)
            .mapToDouble(one -> one.shape() instanceof Shape.Polygon piece ? piece.area() : 0)
            .sum()
        / (draft.table.width() * draft.table.depth());
  }

  private Stream<Wanted> wanted(Predicate<Wanted> test) {
    return brief.wanted().stream().filter(test);
  }

  /** Of several styles, one that the table lacks so far comes first. */
  private void demanded(Wanted wanted, Pieces pieces) {
    for (int part = 0; part < wanted.count(); part++) {
      Bounds box = draft.box(wanted, part);
      List<Style> styles = new ArrayList<>(draft.dice.shuffled(wanted.styles()));
      styles.sort(
          Comparator.comparing(
              style -> draft.terrain.stream().anyMatch(one -> one.style() == style)));
      styles.stream()
          .map(style -> pieces.lay(style, box, wanted))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(piece -> draft.meets(wanted, piece));
    }
  }

  /**
   * Lays these kinds with their centres so many inches from the edge. What was demanded counts
   * towards their numbers.
   */
  private void usual(Predicate<Style> test, double margin, Pieces pieces) {
    for (LandBrief.Kind kind :
        brief.kinds().stream().filter(one -> test.test(one.style())).toList()) {
      long have = draft.terrain.stream().filter(one -> one.style() == kind.style()).count();
      double count = kind.count() == 1 ? Math.max(1, plenty / 1.4) : kind.count() * plenty;
      for (long i = have; i < Math.round(count); i++) {
        pieces.lay(kind.style(), draft.land.grown(-margin * draft.inch), null);
      }
    }
  }

  private void roads(Roads roads) {
    for (Wanted road : wanted(one -> one.style().kind == Style.Kind.WAY).toList()) {
      for (int part = 0; part < road.count(); part++) {
        Style style = draft.any(road.styles());
        roads
            .through(style, draft.box(road, part), road.across(), draft.name(style, road.title()))
            .ifPresent(made -> draft.meets(road, made));
      }
    }
    int paved = brief.kind(Style.ROAD).count();
    int all =
        (int)
            Math.round((paved + brief.kind(Style.TRACK).count()) * Math.max(1, Math.sqrt(plenty)));
    Supplier<Style> next = () -> roads.laid.size() < paved ? Style.ROAD : Style.TRACK;
    // A river that is fought over has the main road's bridge.
    boolean across =
        draft.land.equals(draft.table)
            && wanted(one -> one.style().isWatercourse())
                .findFirst()
                .map(water -> !water.across())
                .orElseGet(() -> draft.dice.roll(3) == 1);
    for (int i = 0; i < 3 && roads.laid.isEmpty() && all > 0; i++) {
      roads.through(next.get(), draft.land, across ^ (i == 2), "");
    }
    if (all > 0) {
      roads.link(next.get());
    }
    for (int i = roads.laid.size(); i < all && !roads.isEnough(); i++) {
      roads.branch(next.get());
    }
  }
}
