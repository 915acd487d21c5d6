/** Doing work on every core, and not doing it twice. Neither may change a result. */
@NullMarked
package muster.work;

import org.jspecify.annotations.NullMarked;
