package muster.scenario.model.ground;

import java.util.Map;
import java.util.Objects;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Picture;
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
    @About("Zones and fixed features. Where two areas overlap, the later is on top.")
        Map<Name, Zone> zones,
    @About("Rolls terrain for each game, in one of the scenario's countries.")
        @Nullable RolledGround landscape,
    @About("How the bare table is drawn, such as grass, moor or sand.") @Nullable Style ground,
    @About(
            "Where the compass points: an edge, a corner, or degrees clockwise from the top. Edges and facings keep their names.")
        @Nullable Expr north,
    @About("Your own picture of the ground, stretched to the table and laid under all else.")
        @Nullable Underlay picture,
    @About("Prose under the map.") @Nullable Prose note,
    Span span) {

  /** Points on the table's edge. */
  @About("Entry points. Each has number, label, edge, offset, x and y.")
  public record EntryPoints(
      @About("How many. They run clockwise from the north-west corner.") @Shorthand Expr count,
      @About("Keeps them all to this one edge.") @Nullable Expr edge,
      @About("A prefix for their labels.") @Nullable String label,
      Span span) {}

  /** A picture under the map. */
  @About("A PNG or JPEG picture of the whole table.")
  public record Underlay(
      @About("The file, in the scenario's folder or below it.") @Shorthand Written file,
      @About("What it shows, for readers who can't see it.") @Nullable String alt,
      Span span) {
    public Picture asPicture() {
      return new Picture(file, Objects.requireNonNullElse(alt, "-"), span);
    }
  }
}
