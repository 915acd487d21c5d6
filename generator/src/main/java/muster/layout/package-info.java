/**
 * Turns sheet markup into pages of positioned boxes, searching type size and breaks until it fits.
 */
@NullMarked
package muster.layout;

import org.jspecify.annotations.NullMarked;
