/** The table of one game, as plain data. */
@org.jspecify.annotations.NullMarked
package muster.game.ground;
