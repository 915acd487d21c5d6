package muster.game.ground.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import muster.game.ground.placement.Piece.Clearance;
import muster.game.ground.placement.Piece.Form;
import muster.language.dice.DiceStream;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.source.Span;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacerTest {
  private static final double ROUNDING = 1e-7;

  /** A piece's settings, to be changed one at a time. */
  private static final class Sketch {
    Form form;
    double width;
    double depth;
    @Nullable Double facing;
    @Nullable Point at;
    List<Shape> inside = List.of();
    List<Clearance> away = List.of();
    List<Clearance> near = List.of();
    double apart;
    boolean spread;

    Sketch(Form form, double width, double depth) {
      this.form = form;
      this.width = width;
      this.depth = depth;
    }

    List<Piece> times(int count, int seed) {
      return IntStream.rangeClosed(1, count)
          .mapToObj(
              i ->
                  new Piece(
                      "P" + i,
                      DiceStream.of("s" + seed, form + "/" + i),
                      form,
                      width,
                      depth,
                      facing,
                      at,
                      inside,
                      away,
                      near,
                      apart,
                      spread,
                      Piece.Purpose.NONE))
          .toList();
    }
  }

  @Test
  void everyLimitHoldsOverSeedsAndTables() {
    Random random = new Random(4);
    for (int seed = 0; seed < 400; seed++) {
      double width = 36 + random.nextInt(60);
      double depth = 36 + random.nextInt(30);
      Sketch sketch =
          new Sketch(Form.values()[seed % 4], 1 + random.nextInt(3), 1 + random.nextInt(3));
      Point hub = new Point(width / 2, depth / 2);
      sketch.inside = List.of(box(2, 3, width - 1, depth - 4));
      sketch.away = List.of(new Clearance(new Shape.Spot(hub), 3, "away"));
      sketch.near = List.of(new Clearance(new Shape.Spot(hub), 15, "near"));
      sketch.apart = random.nextInt(3);
      List<Placed> layout = place(width, depth, sketch.times(12, seed));
      for (Placed placed : layout) {
        assertThat(isIn(placed.shape(), 2, 3, width - 1, depth - 4)).isTrue();
        assertThat(gap(placed.shape(), new Shape.Spot(hub)))
            .isGreaterThan(3)
            .isLessThan(15 + ROUNDING);
        assertThat(List.of(placed.at().x() % 0.5, placed.at().y() % 0.5, placed.facing() % 15))
            .containsOnly(0.0);
      }
      assertApart(layout, sketch.apart);
      assertThat(place(width, depth, sketch.times(12, seed))).isEqualTo(layout);
      assertThat(place(width, depth, sketch.times(5, seed))).isEqualTo(layout.subList(0, 5));
    }
  }

  @Test
  void spreadPiecesAreEvenAndInOrder() {
    Sketch boat = new Sketch(Form.RECTANGLE, 1.5, 4);
    boat.facing = 0.0;
    boat.spread = true;
    boat.inside = List.of(box(0, 0, 36, 40));
    boat.away = List.of(new Clearance(box(0, 40, 36, 50), 30, "out to sea"));
    List<Placed> row = place(36, 60, boat.times(6, 0));
    for (int i = 0; i < 6; i++) {
      assertThat(row.get(i).at().x()).isCloseTo(3 + 6 * i, within(0.25));
      assertThat(row.get(i).at().y() + 2).isLessThan(10);
    }
    assertThat(row.stream().map(placed -> placed.at().y()).distinct()).hasSizeGreaterThan(1);
  }

  @Test
  void aCentreLiesOnItsLineOrTakesASpotOfItsOwn() {
    Sketch man = new Sketch(Form.POINT, 0, 0);
    man.inside = List.of(new Shape.Line(List.of(new Point(0, 0), new Point(12, 9))));
    man.spread = true;
    assertThat(place(20, 20, man.times(3, 0)))
        .extracting(placed -> Math.hypot(placed.at().x(), placed.at().y()))
        .zipSatisfy(
            List.of(2.5, 7.5, 12.5),
            (found, even) -> assertThat(found).isCloseTo(even, within(0.3)));
    man.spread = false;
    man.inside =
        IntStream.range(0, 9).<Shape>mapToObj(i -> new Shape.Spot(new Point(i + 0.3, 2))).toList();
    assertThat(place(20, 20, man.times(9, 0)))
        .extracting(Placed::shape)
        .containsExactlyInAnyOrderElementsOf(man.inside);
  }

  @ParameterizedTest
  @CsvSource({
    "CIRCLE, 10, 10, 0, 4, 20, 20",
    "CIRCLE, 5, 5, 0, 16, 20, 20",
    "CIRCLE, 10, 10, 0, 5, 24.5, 24.5",
    "RECTANGLE, 3.3, 7.1, 0, 6, 9.9, 14.2",
    "RECTANGLE, 4, 6, 1, 12, 19, 20",
    "RECTANGLE, 1, 26, 0, 1, 20, 20",
    "POINT, 0, 0, 6, 25, 24, 24",
    "PATCH, 6, 4, 1, 30, 36, 36"
  })
  void tightLayoutsAreFound(
      Form form, double width, double depth, double apart, int count, double across, double down) {
    Sketch sketch = new Sketch(form, width, depth);
    sketch.apart = apart;
    for (int seed = 0; seed < 3; seed++) {
      List<Placed> layout = place(across, down, sketch.times(count, seed));
      assertThat(layout)
          .hasSize(count)
          .allMatch(placed -> isIn(placed.shape(), 0, 0, across, down));
      assertApart(layout, apart);
    }
  }

  @Test
  void shipsFindTheirOwnSlantedBerths() {
    Sketch ship = new Sketch(Form.RECTANGLE, 3, 12);
    ship.inside =
        IntStream.of(10, 25, 40)
            .<Shape>mapToObj(x -> Shape.rectangle(new Point(x + 0.13, 20), 3, 12, 22))
            .toList();
    assertThat(place(50, 40, ship.times(3, 0)))
        .extracting(placed -> Math.round(placed.at().x()))
        .containsExactlyInAnyOrder(10L, 25L, 40L);
  }

  @Test
  void awayIsStrictAndTheErrorNamesIt() {
    Sketch boat = new Sketch(Form.POINT, 0, 0);
    boat.away =
        List.of(
            new Clearance(
                new Shape.Line(List.of(new Point(0, 30), new Point(48, 30))),
                30,
                "over 30 from shore"));
    assertThatThrownBy(() -> place(48, 40, boat.times(1, 0)))
        .hasMessageContaining("no room for P1")
        .hasMessageContaining("over 30 from shore");
    assertThat(place(48, 60.01, boat.times(1, 0)).get(0).at().y()).isGreaterThan(60);
  }

  @Test
  void aFixedPieceIsStillChecked() {
    Sketch hut = new Sketch(Form.CIRCLE, 4, 4);
    hut.at = new Point(1, 10);
    assertThatThrownBy(() -> place(20, 20, hut.times(1, 0)))
        .hasMessageContaining("P1 can't stand at 1\", 10\": it must be wholly on the table");
    hut.at = new Point(5, 10);
    assertThatThrownBy(() -> place(20, 20, hut.times(2, 0)))
        .hasMessageContaining("P2: it must be clear of P1");
  }

  @Test
  void tooManyPiecesAreRefused() {
    Sketch hut = new Sketch(Form.CIRCLE, 6, 6);
    hut.apart = 6;
    assertThatThrownBy(() -> place(24, 24, hut.times(12, 0)))
        .hasMessageContaining("at least 6\" from the other 11 pieces");
  }

  private static List<Placed> place(double width, double depth, List<Piece> pieces) {
    return Placer.place(width, depth, pieces, "\"", Span.NOWHERE);
  }

  private static Shape box(double west, double south, double east, double north) {
    return new Shape.Polygon(
        List.of(
            new Point(west, south),
            new Point(east, south),
            new Point(east, north),
            new Point(west, north)));
  }

  private static void assertApart(List<Placed> layout, double apart) {
    for (int i = 0; i < layout.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertThat(gap(layout.get(i).shape(), layout.get(j).shape()))
            .isGreaterThan(apart - ROUNDING);
      }
    }
  }

  private static boolean isIn(Shape shape, double west, double south, double east, double north) {
    double r = radius(shape) - ROUNDING;
    return corners(shape).stream()
        .allMatch(
            p ->
                p.x() - r >= west && p.x() + r <= east && p.y() - r >= south && p.y() + r <= north);
  }

  /** By the JDK's geometry rather than ours; negative for an overlap. */
  private static double gap(Shape a, Shape b) {
    return Math.min(cornerGap(a, b), cornerGap(b, a)) - radius(a) - radius(b);
  }

  private static double cornerGap(Shape from, Shape to) {
    List<Point> ring = corners(to);
    Path2D area = new Path2D.Double();
    area.moveTo(ring.get(0).x(), ring.get(0).y());
    ring.forEach(p -> area.lineTo(p.x(), p.y()));
    double least = area.contains(from.centre().x(), from.centre().y()) ? -1 : Double.MAX_VALUE;
    for (Point p : corners(from)) {
      double nearest = Double.MAX_VALUE;
      for (int i = 0; i < ring.size(); i++) {
        Point s = ring.get(i);
        Point e = ring.get((i + 1) % ring.size());
        nearest = Math.min(nearest, Line2D.ptSegDist(s.x(), s.y(), e.x(), e.y(), p.x(), p.y()));
      }
      least = Math.min(least, area.contains(p.x(), p.y()) ? -nearest : nearest);
    }
    return least;
  }

  private static List<Point> corners(Shape shape) {
    return shape instanceof Shape.Polygon polygon ? polygon.corners() : List.of(shape.centre());
  }

  private static double radius(Shape shape) {
    return shape instanceof Shape.Circle circle ? circle.radius() : 0;
  }
}
