/**
 * Draws maps, counters and measuring aids as sheet markup. {@link muster.drawing.Draughtsman} is
 * the way in.
 */
@NullMarked
package muster.drawing;

import org.jspecify.annotations.NullMarked;
