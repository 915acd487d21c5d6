/**
 * What a scenario and a host's own facts say, as records. The keys of the YAML are their
 * components.
 */
@NullMarked
package muster.model;

import org.jspecify.annotations.NullMarked;
