/** Writes YAML that Muster's reader takes back unchanged, and that a person can edit. */
@org.jspecify.annotations.NullMarked
package muster.plumbing.yaml;
