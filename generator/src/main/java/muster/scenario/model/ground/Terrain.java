package muster.scenario.model.ground;

import java.util.Map;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The playing area. */
@About(
    "The table. North is at the top; x runs east from the west edge and y north from the south edge.")
public record Terrain(
    @About("From west to east, such as 6ft or 180cm.") Expr width,
    @About("From south to north.") Expr depth,
    @About(
            "A factor for every printed distance, such as 0.5 for a smaller table. It changes no roll.")
        @Nullable Expr scale,
    @About("Numbered points evenly spaced on the edge: the list entry_points.")
        @Nullable EntryPoints entryPoints,
    @About("Zones and fixed features, drawn in this order.") Map<Name, Zone> zones,
    @About("How the bare table is drawn, such as grass, moor or sand.") @Nullable Style ground,
    @About("Prose under the map.") @Nullable Prose note,
    Span span) {

  /** Points on the table's edge. */
  @About("Entry points. Each has number, label, edge, offset, x and y.")
  public record EntryPoints(
      @About("How many. They run clockwise from the north-west corner.") @Shorthand Expr count,
      @About("Keeps them all to this one edge.") @Nullable Expr edge,
      @About("A prefix for their labels.") @Nullable String label,
      Span span) {}
}
