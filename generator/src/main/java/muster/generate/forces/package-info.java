/** Buys a legal, full and varied force to a budget, or says which limits collide. */
@NullMarked
package muster.generate.forces;

import org.jspecify.annotations.NullMarked;
