/** The facade, and Muster's public Java API. Every other package is internal. */
@NullMarked
package muster;

import org.jspecify.annotations.NullMarked;
