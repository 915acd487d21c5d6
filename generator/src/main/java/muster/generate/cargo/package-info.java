/**
 * Loads lots into holds, lifting as much as can be lifted, and says why the rest is left behind.
 */
@NullMarked
package muster.generate.cargo;

import org.jspecify.annotations.NullMarked;
