/** Dice, ranges of scores, exact numbers and distributions, and seeded streams of rolls. */
@NullMarked
package muster.dice;

import org.jspecify.annotations.NullMarked;
