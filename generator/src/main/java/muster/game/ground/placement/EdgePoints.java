package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.List;
import muster.game.ground.Board;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import org.jspecify.annotations.Nullable;

/** Spaces entry points evenly on the edge of a table, clockwise. */
public record EdgePoints(double width, double depth) {
  private static final double HAIR = 1e-9;

  /** On all four edges, or {@code only} one. Each label is the prefix and a number. */
  public List<Board.EntryPoint> lay(int count, @Nullable Edge only, String prefix) {
    List<Board.EntryPoint> laid = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String label = prefix + (i + 1);
      laid.add(
          only == null
              ? round(label, 2 * (width + depth) * i / count)
              : on(label, only, length(only) * (i + 1) / (count + 1)));
    }
    return laid;
  }

  private Board.EntryPoint round(String label, double travelled) {
    double left = travelled;
    for (Edge edge : List.of(Edge.NORTH, Edge.EAST, Edge.SOUTH)) {
      if (left < length(edge) - HAIR) {
        return on(label, edge, Math.max(0, left));
      }
      left -= length(edge);
    }
    return on(label, Edge.WEST, Math.max(0, left));
  }

  private Board.EntryPoint on(String label, Edge edge, double clockwise) {
    Point at =
        switch (edge) {
          case NORTH -> new Point(clockwise, depth);
          case EAST -> new Point(width, depth - clockwise);
          case SOUTH -> new Point(width - clockwise, 0);
          case WEST -> new Point(0, clockwise);
        };
    return new Board.EntryPoint(label, edge, edge.isLevel() ? at.x() : at.y(), at);
  }

  private double length(Edge edge) {
    return edge.isLevel() ? width : depth;
  }
}
