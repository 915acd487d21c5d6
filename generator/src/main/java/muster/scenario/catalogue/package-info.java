/** Imports rosters and catalogues from BattleScribe and New Recruit. */
@org.jspecify.annotations.NullMarked
package muster.scenario.catalogue;
