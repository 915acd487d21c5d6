package muster.game.ground.placement;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;

/** Tells, from areas alone, when no search could place some pieces. */
final class Crowding {
  /**
   * Whether those that share their zones, with half their gap round each, cover more than those
   * zones.
   */
  static boolean isHopeless(List<Positions> pieces, Bounds table) {
    Map<List<Shape>, List<Positions>> byZones =
        pieces.stream().collect(Collectors.groupingBy(sites -> sites.ground.zones()));
    return byZones.values().stream().anyMatch(group -> overfill(group, table));
  }

  private static boolean overfill(List<Positions> pieces, Bounds table) {
    List<Shape> zones = pieces.get(0).ground.zones();
    double margin =
        pieces.stream().mapToDouble(sites -> sites.piece.apart()).min().orElseThrow() / 2;
    double room =
        zones.stream()
            .map(zone -> zone.bounds().intersection(table).grown(margin))
            .mapToDouble(box -> box.width() * box.depth())
            .sum();
    return zones.stream().allMatch(Ground::isArea)
        && pieces.stream().mapToDouble(sites -> area(sites, margin)).sum() > room * 1.001;
  }

  /** No more than the ground that a piece and its margin cover. */
  private static double area(Positions sites, double margin) {
    Piece piece = sites.piece;
    double radius = sites.footprint.core + margin;
    return piece.form() == Piece.Form.RECTANGLE
        ? piece.width() * piece.depth()
            + 2 * margin * (piece.width() + piece.depth())
            + Math.PI * margin * margin
        : Math.PI * radius * radius;
  }
}
