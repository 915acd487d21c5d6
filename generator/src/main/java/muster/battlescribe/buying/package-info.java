/** Builds rosters that a catalogue allows, by trying changes and keeping the legal ones. */
@org.jspecify.annotations.NullMarked
package muster.battlescribe.buying;
