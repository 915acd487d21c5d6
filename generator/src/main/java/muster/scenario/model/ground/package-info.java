/** The part of the model that describes the table, and where things go on it. */
@org.jspecify.annotations.NullMarked
package muster.scenario.model.ground;
