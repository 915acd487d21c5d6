/** Exact chances and sampled statistics of a scenario, as data for sheets and the terminal. */
@NullMarked
package muster.odds;

import org.jspecify.annotations.NullMarked;
