/**
 * Puts pieces on the table within their limits, or says what doesn't fit. No limit is ever bent.
 */
@NullMarked
package muster.generate.placement;

import org.jspecify.annotations.NullMarked;
