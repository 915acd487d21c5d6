/** Finds places for pieces within their limits. It knows nothing of the model. */
@org.jspecify.annotations.NullMarked
package muster.game.ground.placement;
