/** Binds a pack's scenarios into books, booklets and inserts. */
@NullMarked
package muster.publish.pack;

import org.jspecify.annotations.NullMarked;
