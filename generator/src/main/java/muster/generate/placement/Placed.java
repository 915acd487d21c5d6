package muster.generate.placement;

import muster.geometry.Point;
import muster.geometry.Shape;

/** Where a piece went. The facing is in degrees clockwise from north. */
public record Placed(Point at, double facing, Shape shape) {}
