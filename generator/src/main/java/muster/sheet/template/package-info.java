/** Runs FreeMarker templates on plain data, with no way to Java, other files or the network. */
@NullMarked
package muster.sheet.template;

import org.jspecify.annotations.NullMarked;
