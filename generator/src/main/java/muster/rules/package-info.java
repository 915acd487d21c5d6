/** The static checks, a small class each. They roll and lay out nothing. */
@NullMarked
package muster.rules;

import org.jspecify.annotations.NullMarked;
