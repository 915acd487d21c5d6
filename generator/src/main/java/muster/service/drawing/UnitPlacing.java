package muster.service.drawing;

import java.util.List;
import java.util.stream.IntStream;
import muster.game.ground.Board;
import muster.language.geometry.Point;
import muster.plumbing.yaml.Yaml;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlEdit;

/** Puts one unit of a force at a point on the table. */
record UnitPlacing(ForceLines force, Board board, Point at) {
  /** Places one of a line's units, which leaves the force as it was, or adds a unit to it. */
  MapStroke.Outcome in(YamlEdit edit, String chosen, String unit) {
    int size = force.lines().size();
    int line = IntStream.range(0, size).filter(i -> chosen.equals("" + i)).findFirst().orElse(size);
    int left = line == size ? 0 : force.unplaced(line);
    Yaml place = place();
    String whole =
        Yaml.keyed()
            .with("unit", line == size ? unit : force.unit(line))
            .with("place", place)
            .flow();
    List<String> path = DrawnPiece.under(force.path(), "" + line);
    YamlEdit placed;
    if (left == 1) {
      placed =
          force.lines().get(line) instanceof Node.Pairs
              ? edit.set(DrawnPiece.under(path, "place"), place.flow())
              : edit.set(path, whole);
    } else if (!(DrawnPiece.find(edit.root(), force.path()).orElse(null) instanceof Node.Items)) {
      placed = edit.set(DrawnPiece.under(force.path(), YamlEdit.ITEM), whole);
    } else {
      placed =
          (left == 0 ? edit : edit.set(DrawnPiece.under(path, "count"), "" + (left - 1)))
              .insert(force.path(), line, whole);
    }
    return new MapStroke.Outcome(placed.text(), String.join("/", DrawnPiece.under(path, "place")));
  }

  /** It is as large as the others of its force, and faces across the table. */
  private Yaml place() {
    TypedLengths lengths = new TypedLengths(board.measure());
    Point size =
        board.placed().stream()
            .filter(one -> one.source().equals(force.key()) && one.size().size() == 2)
            .map(one -> new Point(one.size().get(0), one.size().get(1)))
            .findFirst()
            .orElse(new Point(4 * board.inch(), 1.5 * board.inch()));
    Point clear = board.table().grown(-Math.max(size.x(), size.y()) / 2).clamp(at);
    return Yaml.keyed()
        .with("at", lengths.of(clear))
        .with("size", lengths.of(size))
        .with("facing", at.y() < board.depth() / 2 ? "north" : "south");
  }
}
