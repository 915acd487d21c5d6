package muster.scenario.model.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Key;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Where the entries of a list or force go. Its expressions can use each entry's fields. */
@About(
    "Placement. Each entry gains x, y and facing. If nothing fits that is an error: no limit bends.")
public record Place(
    @About(
            "It lies wholly in one of these zones; on a line or point, its centre does. Anywhere, if left out.")
        @Key("in")
        @Shorthand
        List<Expr> inside,
    @About("Puts it in cover: in a piece of terrain that it has to itself.") @Nullable Cover cover,
    @About(
            "A fixed position for its centre: [x, y]. Or an expression that gives one, a place, or blank to roll it.")
        List<Expr> at,
    @About("Its diameter, or [width, length]. A point, if left out.") List<Expr> size,
    @About("Its outline. A circle for one size and a rectangle for two, unless you say patch.")
        @Nullable Outline shape,
    @About("The least gap between these entries.") @Nullable Expr apart,
    @About("What it must be further from than a distance.") List<Away> away,
    @About("What it must be within a distance of.") List<Near> near,
    @About("Keeps each unit of a force within command of a leader.") @Nullable Leadership command,
    @About("Spaces the entries evenly along the zone, in order, when this holds.")
        @Nullable Expr spread,
    @About("Draws each group up in line or column.") @Nullable Formation formation,
    @About(
            "Entries with the same value here share a formation or a piece of cover. Blank or no leaves one by itself.")
        @Nullable Expr together,
    @About(
            "Shares the entries fairly between the halves at two edges, as in [north, south], or between corners' quarters.")
        List<Expr> fairTo,
    @About(
            "An edge, a corner, degrees clockwise from north, something on the map, or enemy. Rolled, if left out.")
        @Nullable Expr facing,
    @About("Draws an arc of sight or fire in front of it.") @Nullable Arc arc,
    @About("Yes to leave out whatever won't fit. A unit stays in its force, off the table.")
        boolean leaveOut,
    @About("New fields, each the distance from the entry to a zone or placed thing.")
        Map<Name, Expr> measure,
    @About(
            "How it is drawn; or a field, table or expression that gives each entry its own style. As a unit, unless you say.")
        @Key.OneOf(Style.class)
        @Nullable Expr style,
    @About("A few words shown with it on the map.") @Nullable Prose note,
    Span span) {

  /** The fields that it may add besides an entry's position. */
  public List<String> fields() {
    List<String> fields = new ArrayList<>(Name.keys(measure.keySet()));
    fields.addAll(cover == null ? List.of() : List.of("cover"));
    return fields;
  }

  /** Whether each entry may have a style of its own. */
  public boolean hasRolledStyle() {
    return style != null && !(style instanceof Expr.Literal);
  }

  /** Whether nothing but a zone and distances to keep says where its entries go. */
  public boolean isFree() {
    return at.isEmpty()
        && near.isEmpty()
        && fairTo.isEmpty()
        && !leaveOut
        && Stream.of(cover, command, spread, formation, arc).allMatch(Objects::isNull);
  }

  /** The outline of a placed thing. */
  public enum Outline {
    CIRCLE,
    RECTANGLE,
    PATCH
  }

  /** A distance to keep. */
  @About("A distance to keep from something.")
  public record Away(
      @About("A zone, an edge, a placed value or force, or a list of them.") @Shorthand Expr from,
      @About("The gap, edge to edge. Just clear of it, if left out.") @Nullable Expr by,
      Span span) {}

  /** A distance to stay within. */
  @About("A distance to stay within.")
  public record Near(
      @About(
              "A zone, edge or placed thing; of a list, every one. In a force, earlier holds the units of the lines above.")
          @Nullable Expr to,
      @About("In place of to: a list, of which any one will do.") @Nullable Expr any,
      @About("The greatest gap, edge to edge.") Expr within,
      Span span) {}

  /** An arc in front. */
  @About("An arc of sight or fire.")
  public record Arc(
      @About("Its whole width in degrees.") Expr angle,
      @About("How far it reaches.") Expr range,
      @About("Zones to watch: it stands and faces so that its arc lies over them.")
          @Nullable Expr over,
      @About("How much of the arc must lie over them. 50%, unless you say.") @Nullable Expr share,
      Span span) {}

  /** Cover to stand in. */
  @About("Cover for entries to stand in.")
  public record Cover(
      @About("The zones or placed things that give cover.") @Key("in") @Shorthand Expr pieces,
      @About(
              "How many share one piece, counting those that keep together as one. 1, unless you say.")
          @Nullable Expr holds,
      Span span) {}

  /** A leader to stay near. */
  @About("Command. A unit answers to a leader of its own group or, if that has none, to any.")
  public record Leadership(
      @About("The units or tags that are leaders.") List<Name> of,
      @About("The command distance, from centre to centre.") Expr within,
      Span span) {}

  /** How a group is drawn up. */
  @About(
      "A formation, which lies wholly in one zone. Its members stand the place's apart from each other.")
  public record Formation(
      @About("Side by side, or one behind another.") @Key("in") @Shorthand Array order,
      @About("The most that stand side by side. The rest form ranks behind.")
          @Nullable Expr abreast,
      Span span) {}

  /** Line or column. */
  public enum Array {
    LINE,
    COLUMN
  }
}
