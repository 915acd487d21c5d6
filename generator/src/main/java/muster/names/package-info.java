/** What each name in a scenario means, what depends on what, and who may see it. */
@NullMarked
package muster.names;

import org.jspecify.annotations.NullMarked;
