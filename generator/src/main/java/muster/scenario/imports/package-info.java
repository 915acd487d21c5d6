/** Turns other tools' files into Muster's YAML. Nothing else in Muster knows their formats. */
@org.jspecify.annotations.NullMarked
package muster.scenario.imports;
