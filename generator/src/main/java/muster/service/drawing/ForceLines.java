package muster.service.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.scenario.read.yaml.Node;

/** A force in the text, and the path of its list of units, which it may not have yet. */
record ForceLines(String key, List<String> path, List<Node> lines) {
  /** Those to which a line can be added. */
  static List<ForceLines> all(Node root) {
    List<ForceLines> all = new ArrayList<>();
    for (Node.Pair force :
        root.under("forces").stream().flatMap(forces -> forces.pairs().stream()).toList()) {
      List<String> own = List.of("forces", force.name());
      List<String> path =
          force.value() instanceof Node.Pairs ? DrawnPiece.under(own, "units") : own;
      Node lines = DrawnPiece.find(root, path).orElse(null);
      if (lines instanceof Node.Items) {
        all.add(new ForceLines(force.name(), path, lines.items()));
      } else if (force.value() instanceof Node.Pairs
          && force.value().under("units").stream().allMatch(Node::isEmpty)) {
        all.add(new ForceLines(force.name(), path, List.of()));
      }
    }
    return all;
  }

  /** The unit that a line names. */
  String unit(int line) {
    Node named = lines.get(line).under("unit").stream().findFirst().orElse(lines.get(line));
    return named instanceof Node.Scalar one ? one.text() : "";
  }

  /** Whether dice or an expression say how many units a line has. */
  boolean isRolled(int line) {
    return lines.get(line).under("count").stream()
        .anyMatch(count -> !count.span().text().matches("\\d+"));
  }

  /** How many of a line's units could be put on the table, one at a time. */
  int unplaced(int line) {
    List<String> keys = lines.get(line).pairs().stream().map(Node.Pair::name).toList();
    String count =
        lines.get(line).under("count").stream()
            .map(typed -> typed.span().text())
            .findFirst()
            .orElse("1");
    boolean elsewhere = !Collections.disjoint(keys, List.of("place", "arrives", "for_each"));
    boolean divides = count.equals("1") || (count.matches("\\d{1,4}") && keys.size() == 2);
    return !elsewhere && divides ? Integer.parseInt(count) : 0;
  }
}
