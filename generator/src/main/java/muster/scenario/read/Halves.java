package muster.scenario.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What was written for a {@link KeyForm.Either}: a plain value, keys, or both. */
record Halves(@Nullable Node plain, @Nullable Node keyed) {
  static Halves of(Node node) {
    if (node instanceof Pairs) {
      return new Halves(null, node);
    }
    if (!(node instanceof Items list) || list.items().stream().noneMatch(Pairs.class::isInstance)) {
      return new Halves(node, null);
    }
    List<Node> values = new ArrayList<>();
    List<Pair> pairs = new ArrayList<>();
    for (Node item : list.items()) {
      if (item instanceof Pairs some) {
        pairs.addAll(some.pairs());
      } else {
        values.add(item);
      }
    }
    Pairs keyed = new Pairs(pairs, true, node.span());
    if (values.size() > 1) {
      return new Halves(new Items(values, true, node.span()), keyed);
    }
    return new Halves(values.isEmpty() ? null : values.get(0), keyed);
  }

  /** As one node, which {@link #of} parts in the same way. */
  Node whole(Span span) {
    if (keyed == null) {
      return Objects.requireNonNull(plain);
    }
    return plain == null ? keyed : new Items(List.of(plain, keyed), true, span);
  }
}
