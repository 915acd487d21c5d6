/** A game's results, and what they hand on to the next game. */
@org.jspecify.annotations.NullMarked
package muster.game.campaign;
