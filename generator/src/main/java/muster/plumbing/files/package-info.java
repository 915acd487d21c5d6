/** File endings, names and safe writing. */
@org.jspecify.annotations.NullMarked
package muster.plumbing.files;
