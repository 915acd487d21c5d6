package muster.service.drawing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.expr.Literals;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.language.geometry.Point;
import muster.plumbing.yaml.Yaml;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlEdit;

/** Lengths and points as they are typed, on a table that is measured in one unit. */
record TypedLengths(Measure measure) {
  private static final Pattern COUNTED =
      Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d{1,6})?) *(?:hex(?:es)?|squares?|bw)");

  /** Empty if it is worked out, or typed elsewhere. */
  Optional<Double> length(Node parent, int at) {
    String typed =
        YamlEdit.under(parent, "" + at).orElse(null) instanceof Node.Scalar one ? one.text() : "";
    Value value = Literals.parse(typed).orElse(Value.BLANK);
    Matcher counted = COUNTED.matcher(typed);
    if (value instanceof Value.Distance distance) {
      return Optional.of(distance.in(measure).toDouble());
    } else if (counted.matches() && measure.counted() != null) {
      return Optional.of(Double.parseDouble(counted.group(1)));
    }
    return Optional.of(0.0).filter(none -> value.equals(Value.of(0)));
  }

  Optional<Point> point(Node pair) {
    return pair instanceof Node.Items && pair.items().size() == 2
        ? length(pair, 0).flatMap(x -> length(pair, 1).map(y -> new Point(x, y)))
        : Optional.empty();
  }

  /** None, unless every one of them is typed there. */
  List<Point> points(Node list) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; list instanceof Node.Items && i < list.items().size(); i++) {
      YamlEdit.under(list, "" + i).flatMap(this::point).ifPresent(points::add);
    }
    return points.size() == list.items().size() ? points : List.of();
  }

  /** To a tenth, which is finer than anyone can lay a table. */
  Yaml of(double length) {
    BigDecimal tenths = BigDecimal.valueOf(Math.round(length * 10), 1).stripTrailingZeros();
    return Yaml.of(
        tenths.signum() == 0
            ? "0"
            : tenths.toPlainString() + measure.mark().replace('\u00a0', ' '));
  }

  Yaml of(Point point) {
    return new Yaml.Items(List.of(of(point.x()), of(point.y())));
  }

  Yaml of(List<Point> points) {
    return new Yaml.Items(points.stream().map(this::of).toList());
  }
}
