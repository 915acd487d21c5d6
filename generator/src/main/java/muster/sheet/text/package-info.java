/**
 * Turns an author's prose and a game's values into sheet markup, in the reader's units and words.
 */
@NullMarked
package muster.sheet.text;

import org.jspecify.annotations.NullMarked;
