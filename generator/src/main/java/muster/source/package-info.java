/** Positions in users' files, the diagnostics that point at them, and turning bytes into text. */
@NullMarked
package muster.source;

import org.jspecify.annotations.NullMarked;
