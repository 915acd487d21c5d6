/** A campaign in words and as a tree, for its sheet and its book. */
@org.jspecify.annotations.NullMarked
package muster.sheet.campaign;
