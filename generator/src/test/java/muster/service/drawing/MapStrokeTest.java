package muster.service.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.plumbing.JarFiles;
import muster.publish.Kit;
import muster.scenario.model.Name;
import muster.scenario.read.files.Folder;
import muster.scenario.read.yaml.YamlEdit;
import muster.service.Opening;
import muster.service.editing.Example;
import muster.sheet.PrintOptions;
import muster.web.http.Query;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapStrokeTest {
  private static final String MILL =
      """
      title: Mill
      sides: {red: Red}
      units: {foot: {name: Foot}}
      forces:
        column:
          side: red
          units:
            - {unit: foot, count: 3}  # the main body
      map:
        width: 4ft
        depth: 3ft
        zones:
          # It floods in spring.
          brook:
            style: stream
            line:
              - [0, 1ft]  # the weir
              - [30cm, 17"]
              - [48", 16"]
          camp: {x: [2", 8"], y: [3", 9"]}
          rolled: {style: woods, at: [D6 * 1" + 20", 30"], size: 4"}
      """;

  private static Game roll(String text) {
    return Opening.scenario(Folder.bundled().with("mill.yaml", text), "mill.yaml").seed("1").roll();
  }

  private static String stroke(String text, String said) {
    return new MapStroke(text, roll(text), Query.parse(said).values()).outcome().text();
  }

  @Test
  void aDraggedPointChangesOnlyItsOwnFigures() {
    assertThat(stroke(MILL, "do=points&piece=map/zones/brook&points=0,12 11.811,20.04 48,16"))
        .isEqualTo(MILL.replace("[30cm, 17\"]", "[30cm, 20\"]"));
    assertThat(stroke(MILL, "do=points&piece=map/zones/camp&points=2,3 10,9"))
        .isEqualTo(MILL.replace("[2\", 8\"]", "[2\", 10\"]"));
  }

  @Test
  void aPointIsAddedAndTakenOutAgain() {
    String more = stroke(MILL, "do=points&piece=map/zones/brook&points=0,12 11.811,17 30,20 48,16");
    assertThat(more).isEqualTo(MILL.replace("- [48", "- [30\", 20\"]\n        - [48"));
    assertThat(stroke(more, "do=points&piece=map/zones/brook&points=0,12 11.811,17 48,16"))
        .isEqualTo(MILL);
  }

  @Test
  void aFeatureWithNoNameIsListedByItsKind() {
    String text =
        stroke(
            "title: T\nmap: {width: 4ft, depth: 3ft}\n",
            "do=zone&style=orchard&form=x&points=2,2 10,8");
    Kit kit = new Kit(roll(text), PrintOptions.USUAL);
    assertThat(kit.reading(kit.sheets().get(0)).text().plain())
        .containsPattern("Orchard</td><td>8\\h×\\h6");
  }

  @Test
  void noUnitIsOfferedThatWouldTakeThePlaceOfAnImportedList() {
    String text = "imports: crossroads\nforces: {red_army (changed): {label: X}}\n";
    assertThat(new DrawingBoard(text, roll(text)).json().text(false)).contains("\"units\":[]");
  }

  @Test
  void whatIsRolledCannotBeDragged() {
    assertThat(DrawnPiece.all(new YamlEdit(MILL).root(), roll(MILL).board()))
        .extracting(DrawnPiece::id)
        .containsExactly("map/zones/brook", "map/zones/camp");
  }

  @Test
  void placingAndLiftingUnitsLeavesTheForceAsLargeAsItWas() {
    String text = MILL;
    for (int placed = 1; placed <= 3; placed++) {
      text =
          stroke(
              text, "do=unit&force=column&line=" + (placed - 1) + "&points=" + 10 * placed + ",5");
      assertThat(roll(text).units(Name.of("column"))).hasSize(3);
      assertThat(roll(text).board().placed())
          .hasSize(placed)
          .last()
          .extracting(Feature::at)
          .isEqualTo(new Point(10 * placed, 5));
    }
    text = stroke(text, "do=remove&piece=forces/column/units/0/place");
    assertThat(roll(text).units(Name.of("column"))).hasSize(3);
    assertThat(roll(text).board().placed()).hasSize(2);
    assertThat(text).contains("# the main body");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "width: 120cm, depth: 80cm",
        "width: 20 squares, depth: 14 squares",
        "width: 4ft, depth: 3ft, zones: {}"
      })
  void aFeatureLiesWhereItWasClickedInAnyUnitAndKeepsItsTitleAsText(String table) {
    String text =
        stroke(
            "title: T\noptions: {square: 2\"}\nmap: {" + table + "}\n",
            "do=zone&style=woods&form=corners&points=2,2 9,2 9,8.5");
    text = stroke(text, "do=title&piece=map/zones/woods_1&title=Bob's, %23 1: {x}");
    DrawnPiece wood = DrawnPiece.all(new YamlEdit(text).root(), roll(text).board()).get(0);
    assertThat(wood.points()).containsExactly(new Point(2, 2), new Point(9, 2), new Point(9, 8.5));
    assertThat(wood.feature().title()).isEqualTo("Bob's, # 1: {x}");
  }

  @Test
  void everyPieceOfEveryBundledMapAndRecipeCanBeTakenHoldOf() {
    List<String> texts = new ArrayList<>(Example.all().stream().map(Example::text).toList());
    Opening.bundled()
        .forEach(name -> texts.add(JarFiles.text("/muster/scenarios/" + name + ".yaml")));
    int moved = 0;
    for (String text : texts) {
      Game game = roll(text);
      assertThat(new DrawingBoard(text, game).json().text(false).contains("pieces"))
          .isEqualTo(game.board() != null);
      for (DrawnPiece piece :
          game.board() == null
              ? List.<DrawnPiece>of()
              : DrawnPiece.all(new YamlEdit(text).root(), game.board())) {
        String points =
            piece.points().stream()
                .map(at -> at.x() + "," + (at.y() + 1))
                .collect(Collectors.joining(" "));
        String after =
            new MapStroke(text, game, Map.of("do", "points", "piece", piece.id(), "points", points))
                .outcome()
                .text();
        UnaryOperator<String> rest =
            whole -> whole.replaceAll("[\\d.]+ ?(\"|cm|ft|hex(es)?|squares?)?", "");
        assertThat(rest.apply(after)).as(piece.id()).isEqualTo(rest.apply(text));
        assertThat(after).isNotEqualTo(text);
        moved++;
      }
    }
    assertThat(moved).isGreaterThan(50);
  }

  @ParameterizedTest
  @MethodSource
  void everyCountryBecomesZonesThatCanBeDraggedAndLieWhereTheyWereRolled(String country) {
    String bare = "title: T\nmap:\n  width: 6ft\n  depth: 4ft\n";
    for (String dice : List.of("a", "b", "c")) {
      List<Feature> rolled = RolledZones.roll(roll(bare).board(), country, dice).zones();
      String text = stroke(bare, "do=landscape&country=" + country + "&dice=" + dice);
      List<DrawnPiece> pieces = DrawnPiece.all(new YamlEdit(text).root(), roll(text).board());
      assertThat(pieces).hasSameSizeAs(rolled).hasSizeGreaterThan(4);
      for (int i = 0; i < rolled.size(); i++) {
        assertThat(pieces.get(i).feature().style()).isEqualTo(rolled.get(i).style());
        assertThat(
                pieces.get(i).feature().shape().centre().distanceTo(rolled.get(i).shape().centre()))
            .as(pieces.get(i).id())
            .isLessThan(2);
      }
    }
  }

  static Set<String> everyCountryBecomesZonesThatCanBeDraggedAndLieWhereTheyWereRolled() {
    return RolledZones.countries().keySet();
  }
}
