package muster.generate.placement;

import muster.geometry.Point;

/** A centre and a facing that a piece might take. */
record Site(Point at, double facing) {}
