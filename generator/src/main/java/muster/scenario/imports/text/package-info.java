/** What every importer needs: files as trees, and their text made fit for a scenario. */
@org.jspecify.annotations.NullMarked
package muster.scenario.imports.text;
