/** XML and JSON from other programs, as plain trees. */
@org.jspecify.annotations.NullMarked
package muster.source.tree;
