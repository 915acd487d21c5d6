package muster.game.ground.placement;

import muster.language.geometry.Point;

/** A centre and a facing that a piece might take. */
record Position(Point at, double facing) {}
