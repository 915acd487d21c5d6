/** Rolls a landscape: its water, roads, places and fields, laid again until they are fair. */
@org.jspecify.annotations.NullMarked
package muster.game.landscape;
