package muster.game.ground.placement;

import muster.language.geometry.Point;
import muster.language.geometry.Shape;

/** Where a piece went. The facing is in degrees clockwise from north. */
public record Placed(Point at, double facing, Shape shape) {}
