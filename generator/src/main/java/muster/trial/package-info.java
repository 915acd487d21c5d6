/** Checks that need many rolled or laid-out games. */
@NullMarked
package muster.trial;

import org.jspecify.annotations.NullMarked;
