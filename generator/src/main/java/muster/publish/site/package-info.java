/** Makes a pack into a static site that needs no server, script or network. */
@NullMarked
package muster.publish.site;

import org.jspecify.annotations.NullMarked;
