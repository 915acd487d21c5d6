/**
 * Judges a roster by its game system and catalogues, as BattleScribe does: its costs, its profiles
 * and each broken limit. It knows nothing of scenarios.
 */
@org.jspecify.annotations.NullMarked
package muster.battlescribe;
