/** A campaign: a pack whose entries say what follows each result, and what carries over. */
@org.jspecify.annotations.NullMarked
package muster.scenario.model.campaign;
