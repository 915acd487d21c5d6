/**
 * Reads users' files into the model's records, keeping positions. One binder serves every kind of
 * file, and the same description of the records yields the JSON Schema and the key reference.
 */
@NullMarked
package muster.load;

import org.jspecify.annotations.NullMarked;
