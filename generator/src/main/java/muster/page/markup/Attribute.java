package muster.page.markup;

import java.util.List;
import java.util.stream.Collectors;

/** An attribute's value. A template writes words. Our own drawings keep their numbers as such. */
public sealed interface Attribute {
  String written();

  /** Text. */
  record Words(String written) implements Attribute {}

  /** A number, or several. */
  record Numbers(List<Double> all) implements Attribute {
    @Override
    public String written() {
      return all.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
  }

  /** Straight lines, each through its pairs of numbers. */
  record Lines(List<Numbers> all, boolean closed) implements Attribute {
    @Override
    public String written() {
      return all.stream()
          .map(line -> "M " + line.written() + (closed ? " Z" : ""))
          .collect(Collectors.joining(" "));
    }
  }
}
