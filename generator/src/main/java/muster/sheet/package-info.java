/**
 * Gives one audience's view of a game to a template, and has the markup that it writes laid out.
 */
@NullMarked
package muster.sheet;

import org.jspecify.annotations.NullMarked;
