/** The command line: a thin front over the facade, with a class for each command. */
@NullMarked
package muster.cli;

import org.jspecify.annotations.NullMarked;
