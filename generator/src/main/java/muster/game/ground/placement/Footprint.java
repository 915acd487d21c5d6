package muster.game.ground.placement;

import java.util.List;
import muster.game.ground.Patch;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** A piece's outline, wherever it is put. */
final class Footprint {
  /** No part is further than this from the centre. */
  final double reach;

  /** All within this distance of the centre is part of it. */
  final double core;

  private final Piece piece;
  private final List<Point> corners;

  Footprint(Piece piece) {
    this.piece = piece;
    Point origin = new Point(0, 0);
    corners =
        switch (piece.form()) {
          case POINT, CIRCLE -> List.of();
          case RECTANGLE -> Shape.rectangle(origin, piece.width(), piece.depth(), 0).corners();
          case PATCH -> Patch.corners(piece.width(), piece.depth(), piece.dice());
        };
    double radius = piece.form() == Piece.Form.CIRCLE ? piece.width() / 2 : 0;
    double solid = piece.form() == Piece.Form.PATCH ? 0.25 : 0.5;
    reach = corners.stream().mapToDouble(origin::distanceTo).max().orElse(radius);
    core = isRound() ? radius : Math.min(piece.width(), piece.depth()) * solid;
  }

  boolean isRound() {
    return corners.isEmpty();
  }

  /** Where it lies as a formation's member, so far to the right of its centre and ahead of it. */
  Placed placed(Placed formation, Point offset) {
    Point at = formation.at().offset(offset.x(), offset.y(), formation.facing());
    return placed(new Position(at, formation.facing()));
  }

  Placed placed(Position site) {
    return new Placed(site.at(), site.facing(), at(site, 1));
  }

  Shape at(Position site, double scale) {
    Point centre = site.at();
    if (isRound()) {
      return piece.form() == Piece.Form.POINT
          ? new Shape.Spot(centre)
          : new Shape.Circle(centre, reach * scale);
    }
    Point right = new Point(0, 0).offset(1, 0, site.facing());
    Point[] moved = new Point[corners.size()];
    for (int i = 0; i < moved.length; i++) {
      Point corner = corners.get(i);
      double east = corner.x() * right.x() - corner.y() * right.y();
      double north = corner.x() * right.y() + corner.y() * right.x();
      moved[i] = new Point(centre.x() + east * scale, centre.y() + north * scale);
    }
    return new Shape.Polygon(List.of(moved));
  }

  /** Its box when centred on the origin. */
  Bounds extent(double facing) {
    return at(new Position(new Point(0, 0), facing), 1).bounds();
  }
}
