package muster.game.landscape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.Games;
import muster.game.Game;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Bounds;
import muster.language.geometry.Plane;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import muster.service.GameSetup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/** Rolled ground makes sense and is fair, by measures of the tests' own. */
@Tag("slow")
class LandscapeTest {
  private static final String TABLE =
      """
      imports: parts/countries.yaml
      sides: {red: Red, blue: Blue}
      map:
        width: 72"
        depth: 48"
        zones:
          home: {edge: south, to: 10", side: red}
          away: {edge: north, to: 10", side: blue}
        landscape: %s
      """;

  private static final List<Board> ANY = boards(Games.scenario(TABLE.formatted("{}")), 45);

  private static List<Board> boards(GameSetup setup, int count) {
    return Games.many(setup, count).stream().map(Game::board).toList();
  }

  private static List<Feature> of(Board board, Predicate<Feature> test) {
    return board.features().filter(test).toList();
  }

  private static Geometry ground(Board board, Predicate<Feature> test) {
    return Plane.union(
        board.zones().stream().filter(test).map(one -> Plane.of(one.shape())).toList());
  }

  private static boolean isAtEdge(Board board, Point at) {
    return board.table().hasOnOneSide(at, at);
  }

  @Test
  void waterRunsFromEdgeToEdgeAndWaysCrossItAtBridgesOrFords() {
    int crossed = 0;
    for (Board board : ANY) {
      List<Feature> crossings = of(board, one -> one.is(Style.Kind.CROSSING));
      for (Feature river :
          of(board, one -> one.style() == Style.RIVER || one.style() == Style.STREAM)) {
        Shape.Line course = (Shape.Line) river.shape();
        assertThat(List.of(course.first(), course.last())).allMatch(end -> isAtEdge(board, end));
        assertThat(crossings.size()).isGreaterThanOrEqualTo(river.style() == Style.RIVER ? 2 : 0);
        for (Feature way : of(board, one -> one.is(Style.Kind.WAY))) {
          for (List<Point> wet :
              Plane.lines(
                  Plane.both(Plane.path(((Shape.Line) way.shape()).points()), Plane.of(course)))) {
            Shape.Line span = new Shape.Line(wet);
            assertThat(span.length()).as("squarely").isLessThan(1.5 * course.width());
            assertThat(crossings).anyMatch(one -> one.shape().covering().test(span.centre()));
            crossed++;
          }
        }
      }
    }
    assertThat(crossed).isGreaterThan(10);
  }

  @Test
  void roadsLeadSomewhereVillagesStandOnThemAndFieldsFollowThem() {
    for (Board board : ANY) {
      List<Feature> ways = of(board, one -> one.is(Style.Kind.WAY));
      List<Feature> stops = of(board, one -> one.is(Style.Kind.WAY) || one.style() == Style.FARM);
      for (Feature way : ways) {
        Shape.Line line = (Shape.Line) way.shape();
        assertThat(List.of(line.first(), line.last()))
            .allMatch(
                end ->
                    isAtEdge(board, end)
                        || stops.stream()
                            .anyMatch(
                                other ->
                                    other != way
                                        && other.shape().distanceTo(new Shape.Spot(end)) < 0.01));
      }
      assertThat(board.zones().stream().filter(one -> one.is(Style.Kind.SETTLEMENT)))
          .allMatch(
              place ->
                  ways.stream()
                      .anyMatch(way -> way.shape().distanceTo(new Shape.Spot(place.at())) < 1.5));
      assertThat(of(board, one -> one.style() == Style.FIELD))
          .allMatch(
              field -> ways.stream().anyMatch(way -> way.shape().distanceTo(field.shape()) < 17));
    }
  }

  @Test
  void piecesLieOnTheTableClearOfEachOtherAndAreOfOrdinarySizes() {
    for (Board board : ANY) {
      List<Feature> pieces =
          board.zones().stream()
              .filter(one -> one.style().isTerrain() && one.shape() instanceof Shape.Polygon)
              .filter(one -> !Set.of(Style.SEA, Style.SAND, Style.CHURCH).contains(one.style()))
              .toList();
      assertThat(pieces.size()).isBetween(6, 25);
      Geometry lines =
          ground(board, one -> one.shape() instanceof Shape.Line && one.style().isTerrain());
      double sum = 0;
      for (Feature piece : pieces) {
        Geometry area = Plane.of(piece.shape());
        sum += area.getArea();
        assertThat(board.table().holds(piece.shape().bounds())).isTrue();
        assertThat(Math.max(piece.shape().bounds().width(), piece.shape().bounds().depth()))
            .isLessThan(26);
        if (!piece.is(Style.Kind.SETTLEMENT)) {
          assertThat(Plane.both(area, lines).getArea()).as(piece.name()).isLessThan(1);
        }
      }
      assertThat(ground(board, pieces::contains).getArea()).isGreaterThan(0.99 * sum);
    }
  }

  @Test
  void neitherHalfHasMoreCoverOrHillsThoughNothingIsMirrored() {
    Geometry south = Plane.of(new Bounds(0, 0, 72, 24).shape());
    for (Board board : ANY) {
      Geometry hills = ground(board, one -> one.is(Style.Kind.HILL));
      assertThat(
              Math.abs(2 * Plane.both(hills, south).getArea() - hills.getArea()) / south.getArea())
          .isLessThan(0.065);
      if (of(board, one -> one.is(Style.Kind.BARRIER)).isEmpty()) {
        Geometry cover = ground(board, one -> one.style().givesCover());
        assertThat(
                Math.abs(2 * Plane.both(cover, south).getArea() - cover.getArea())
                    / south.getArea())
            .isLessThan(0.045);
      }
      List<Feature> pieces = board.zones().stream().filter(one -> one.style().isTerrain()).toList();
      long twins =
          pieces.stream()
              .filter(
                  one ->
                      pieces.stream()
                          .anyMatch(
                              other ->
                                  other.style() == one.style()
                                      && Stream.of(one.at().x(), 72 - one.at().x())
                                          .anyMatch(
                                              x ->
                                                  other
                                                          .at()
                                                          .distanceTo(
                                                              new Point(x, 48 - one.at().y()))
                                                      < 2)))
              .count();
      assertThat(twins).isLessThan(pieces.size() / 2);
    }
  }

  @Test
  void notEveryTableHasAVillageInTheMiddle() {
    long central =
        ANY.stream()
            .filter(
                board ->
                    board.zones().stream()
                        .anyMatch(
                            one ->
                                one.is(Style.Kind.SETTLEMENT)
                                    && one.at().distanceTo(board.table().centre()) < 12))
            .count();
    assertThat(central).isBetween(1L, ANY.size() / 2L);
  }

  @Test
  void aDemandedRiverPartsTheArmiesAndHasItsCrossings() {
    GameSetup setup =
        Games.scenario(
            TABLE.formatted("{features: {water: {style: river, crossings: 2, objective: yes}}}"));
    for (Board board : boards(setup, 10)) {
      Feature river = of(board, one -> one.style() == Style.RIVER).get(0);
      assertThat(
              Plane.areas(Plane.without(Plane.of(board.table().shape()), Plane.of(river.shape()))))
          .hasSize(2);
      assertThat(of(board, Feature::isDeploymentZone))
          .hasSize(2)
          .allMatch(zone -> zone.shape().distanceTo(river.shape()) > 0);
      assertThat(of(board, one -> one.is(Style.Kind.CROSSING))).hasSize(2);
      assertThat(of(board, one -> one.style() == Style.OBJECTIVE))
          .hasSize(2)
          .allMatch(one -> one.shape().distanceTo(river.shape()) == 0);
    }
  }

  @Test
  void itKeepsOffTheScenariosOwnTerrainAndCanBePlacedOn() {
    String yaml =
        TABLE
                .formatted("forest")
                .replace("  zones:\n", "  zones:\n    keep: {style: castle, at: [36\", 24\"]}\n")
            + "generate:\n  spy: {label: X, place: {cover: {in: \"landscape.pieces where style = 'woods'\"}}}\n";
    for (Board board : boards(Games.scenario(yaml), 8)) {
      Shape keep = of(board, one -> one.style() == Style.CASTLE).get(0).shape();
      assertThat(of(board, one -> board.isRolled(one) && one.style().isTerrain()))
          .allMatch(one -> one.shape().distanceTo(keep) > 0);
      assertThat(of(board, one -> one.style() == Style.WOODS))
          .anyMatch(wood -> board.placed().get(0).shape().within(wood.shape()));
    }
  }

  @Test
  void aHostWhoListsAllTheirTerrainNeedsNoOther() {
    GameSetup setup =
        Games.with(
            Games.scenario(TABLE.formatted("{}")),
            """
        terrain:
          hills: [{size: 12 x 8", count: 2}]
          trees: [9", 6 x 10"]
          houses: [{count: 5}]
          roads: [{size: 12", count: 7}]
          anything else: []
        """);
    for (Board board : boards(setup, 18)) {
      assertThat(of(board, one -> one.is(Style.Kind.HILL)))
          .hasSizeLessThanOrEqualTo(2)
          .allMatch(hill -> hill.size().equals(List.of(12.0, 8.0)));
      Set<Style> trees = Set.of(Style.WOODS, Style.PINES, Style.PALMS, Style.ORCHARD);
      assertThat(of(board, one -> trees.contains(one.style())).stream().map(Feature::size))
          .doesNotHaveDuplicates()
          .isSubsetOf(List.of(List.of(9.0), List.of(10.0, 6.0)));
      assertThat(board.built().size() + of(board, one -> one.is(Style.Kind.LANDMARK)).size())
          .isLessThanOrEqualTo(5);
      assertThat(
              of(board, one -> one.is(Style.Kind.WAY)).stream()
                  .mapToDouble(way -> ((Shape.Line) way.shape()).length())
                  .sum())
          .isLessThanOrEqualTo(84);
      assertThat(of(board, one -> one.style().isTerrain() && !trees.contains(one.style())))
          .allMatch(
              one ->
                  Set.of(
                          Style.Kind.HILL,
                          Style.Kind.WAY,
                          Style.Kind.SETTLEMENT,
                          Style.Kind.STRUCTURE,
                          Style.Kind.LANDMARK)
                      .contains(one.style().kind));
    }
  }

  @Test
  void groundThatCannotBeFairIsRefusedWithTheReason() {
    GameSetup setup =
        Games.scenario(
            TABLE.formatted("{country: steppe, features: {prize: {style: objective, y: 20%}}}"));
    assertThatThrownBy(setup::roll)
        .hasMessageContaining("one side had shorter walks to the objectives");
  }
}
