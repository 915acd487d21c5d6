package muster.scenario.read;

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
    List<Node> values = node.items().stream().filter(item -> !(item instanceof Pairs)).toList();
    if (values.size() == node.items().size()) {
      return new Halves(node, null);
    }
    List<Pair> pairs = node.items().stream().flatMap(item -> item.pairs().stream()).toList();
    Node keyed = node instanceof Pairs ? node : new Pairs(pairs, true, node.span());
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
