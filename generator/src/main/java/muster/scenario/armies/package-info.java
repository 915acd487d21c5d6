/** Puts a host's own armies in the place of a scenario's forces. */
@org.jspecify.annotations.NullMarked
package muster.scenario.armies;
