/** A dry run from move rates alone: who can be where, and when. */
@org.jspecify.annotations.NullMarked
package muster.game.pace;
