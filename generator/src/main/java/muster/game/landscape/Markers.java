package muster.game.landscape;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import org.jspecify.annotations.Nullable;

/**
 * Marks out a landscape's deployment zones, its ways on and off the table, and its bare objectives.
 */
record Markers(LandDraft draft) {
  void mark(Wanted wanted) {
    List<Feature> with = draft.demanded.getOrDefault(wanted.on(), List.of());
    for (int part = 0; part < wanted.count(); part++) {
      Bounds box = draft.box(wanted, part);
      Shape on = with.isEmpty() ? null : with.get(part % with.size()).shape();
      Style style = wanted.style();
      Feature made;
      if (style == Style.OBJECTIVE) {
        Point at =
            on == null
                ? draft.anywhere(box)
                : on instanceof Shape.Line line
                    ? new Shape.Line(line.points()).nearestTo(draft.anywhere(box))
                    : on.centre();
        made = draft.objective(at.rounded(), draft.name(style, wanted.title()));
        draft.mark(made.shape(), 2 * draft.inch, LandDraft.Mark.TAKEN, LandDraft.Mark.CROWDED);
      } else {
        Shape shape = style.kind == Style.Kind.GATE ? gate(box, on) : zone(wanted, box, on);
        made = draft.feature(style, shape, 0, wanted.title(), "", wanted.side());
        draft.markings.add(made);
        draft.mark(shape, style.kind == Style.Kind.GATE ? 11 * draft.inch : 0, LandDraft.Mark.ZONE);
        if (style.kind == Style.Kind.GATE) {
          draft.mark(shape, 3 * draft.inch, LandDraft.Mark.TAKEN, LandDraft.Mark.CROWDED);
        }
      }
      draft.meets(wanted, made);
    }
  }

  /** A box that can be measured out. */
  private Shape zone(Wanted wanted, Bounds box, @Nullable Shape on) {
    Bounds whole =
        on == null
            ? box
            : wanted.size().isEmpty()
                ? on.bounds().grown(2 * draft.inch)
                : Shape.rectangle(on.centre(), wanted.size().get(0), wanted.size().get(1), 0)
                    .bounds();
    Bounds cut = whole.intersection(draft.land);
    Point low = measured(new Point(cut.west(), cut.south()));
    Point high = measured(new Point(cut.east(), cut.north()));
    return new Bounds(
            low.x(), low.y(), Math.max(high.x(), low.x() + 1), Math.max(high.y(), low.y() + 1))
        .shape();
  }

  /** To a round distance from the nearer edges: 3 inches on a table 4 feet deep. */
  private Point measured(Point at) {
    double step = Math.max(1, Math.rint(Math.min(draft.table.width(), draft.table.depth()) / 16));
    DoubleBinaryOperator round =
        (along, whole) ->
            along < whole / 2
                ? step * Math.rint(along / step)
                : whole - step * Math.rint((whole - along) / step);
    return new Point(
        round.applyAsDouble(at.x(), draft.table.east()),
        round.applyAsDouble(at.y(), draft.table.north()));
  }

  /**
   * The stretch of the edge that is nearest to its box, or that is round the nearer end of its
   * road.
   */
  private Shape gate(Bounds box, @Nullable Shape on) {
    Bounds table = draft.table;
    Bounds stretch = box;
    if (on instanceof Shape.Line road) {
      Point end =
          box.clamp(road.first()).distanceTo(road.first())
                  < box.clamp(road.last()).distanceTo(road.last())
              ? road.first()
              : road.last();
      stretch = new Shape.Spot(end).bounds().grown(6 * draft.inch).intersection(draft.land);
    }
    Point at = stretch.centre();
    boolean flank =
        Math.min(at.x(), table.east() - at.x()) < Math.min(at.y(), table.north() - at.y());
    double x = at.x() < table.east() / 2 ? 0 : table.east();
    double y = at.y() < table.north() / 2 ? 0 : table.north();
    return new Shape.Line(
        List.of(
            measured(flank ? new Point(x, stretch.south()) : new Point(stretch.west(), y)),
            measured(flank ? new Point(x, stretch.north()) : new Point(stretch.east(), y))));
  }
}
