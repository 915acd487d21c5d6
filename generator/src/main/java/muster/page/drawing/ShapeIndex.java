package muster.page.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Shape;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.quadtree.Quadtree;

/** Shapes on a drawing, found by their place. */
final class ShapeIndex {

  /** A shape, with its box to hand. */
  record Boxed(Shape shape, Bounds box) {
    Boxed(Shape shape) {
      this(shape, shape.bounds());
    }
  }

  final List<Boxed> all = new ArrayList<>();
  private final Quadtree tree = new Quadtree();

  void add(Boxed one) {
    all.add(one);
    tree.insert(envelope(one.box), one);
  }

  /** Whether any shape but one is less than a distance from another. */
  boolean any(Boxed near, double distance, @Nullable Shape but) {
    return !within(near, distance, but, 1).isEmpty();
  }

  int count(Boxed near, double distance, @Nullable Shape but) {
    return within(near, distance, but, Integer.MAX_VALUE).size();
  }

  /** The first that was added of those that hold a shape. */
  @Nullable Shape holding(Shape shape) {
    return within(new Boxed(shape), 1, shape, Integer.MAX_VALUE).stream()
        .filter(other -> shape.within(other.shape))
        .min(Comparator.comparingInt(all::indexOf))
        .map(Boxed::shape)
        .orElse(null);
  }

  private List<Boxed> within(Boxed near, double distance, @Nullable Shape but, int most) {
    List<Boxed> found = new ArrayList<>();
    for (Object item : tree.query(envelope(near.box.grown(distance)))) {
      if (found.size() < most
          && item instanceof Boxed one
          && one.box.gapTo(near.box) < distance
          && !one.shape.equals(but)
          && one.shape.distanceTo(near.shape) < distance) {
        found.add(one);
      }
    }
    return found;
  }

  private static Envelope envelope(Bounds box) {
    return new Envelope(box.west(), box.east(), box.south(), box.north());
  }
}
