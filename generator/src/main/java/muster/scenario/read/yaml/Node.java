package muster.scenario.read.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import muster.source.Located;
import muster.source.Span;
import muster.source.Typing;

/** A piece of YAML, with its aliases followed. Every value is text: no tag is guessed. */
public sealed interface Node extends Located {
  /** Whether nothing was typed for it. */
  default boolean isEmpty() {
    return this instanceof Scalar scalar && scalar.plain && scalar.text.isEmpty();
  }

  /** The nodes directly inside it. */
  default List<Node> parts() {
    return List.of();
  }

  /** A list's items. Anything else stands for a list of one. */
  default List<Node> items() {
    return List.of(this);
  }

  /** Its keys and their values, if it has any. */
  default List<Pair> pairs() {
    return List.of();
  }

  /** Each value of a key, however the key is typed. */
  default List<Node> under(String name) {
    return pairs().stream().filter(pair -> pair.name().equals(name)).map(Pair::value).toList();
  }

  /** Whether it says the same as another, however that is laid out. */
  default boolean saysSameAs(Node other) {
    if (this instanceof Scalar one && other instanceof Scalar two) {
      return one.text.equals(two.text);
    }
    List<Node> mine = parts();
    List<Node> theirs = other.parts();
    return getClass() == other.getClass()
        && mine.size() == theirs.size()
        && IntStream.range(0, mine.size()).allMatch(i -> mine.get(i).saysSameAs(theirs.get(i)));
  }

  /**
   * One value.
   *
   * @param plain whether it has neither quotes nor a {@code |} or {@code >} before it
   * @param span its content, without any quotes
   */
  record Scalar(String text, boolean plain, Span span) implements Node {}

  /** A list; {@code flow} if it is in square brackets. */
  record Items(List<Node> items, boolean flow, Span span) implements Node {
    @Override
    public List<Node> parts() {
      return items;
    }

    public Items map(UnaryOperator<Node> change) {
      return new Items(items.stream().map(change).toList(), flow, span);
    }
  }

  /** Keys and their values, repeats included; {@code flow} if they are in braces. */
  record Pairs(List<Pair> pairs, boolean flow, Span span) implements Node {
    @Override
    public List<Node> parts() {
      List<Node> parts = new ArrayList<>();
      for (Pair pair : pairs) {
        parts.add(pair.key);
        parts.add(pair.value);
      }
      return parts;
    }

    public Pairs with(List<Pair> others) {
      return new Pairs(others, flow, span);
    }

    public Pairs map(UnaryOperator<Pair> change) {
      return with(pairs.stream().map(change).toList());
    }
  }

  /** What has been reported as unreadable already. */
  record Faulty(Span span) implements Node {}

  /** A key and its value. */
  record Pair(Scalar key, Node value) {
    /** The one spelling of its key. */
    public String name() {
      return Typing.key(key.text);
    }

    public Pair with(Node other) {
      return new Pair(key, other);
    }
  }
}
