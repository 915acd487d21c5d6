/** The small expression language and prose with placeholders: values, parsing and evaluation. */
@NullMarked
package muster.expr;

import org.jspecify.annotations.NullMarked;
