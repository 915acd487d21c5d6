/** Imports dice tables from Datasworn, Foundry, Markdown, CSV and pasted lines. */
@org.jspecify.annotations.NullMarked
package muster.scenario.imports.tables;
