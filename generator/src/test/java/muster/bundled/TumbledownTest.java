package muster.bundled;

import static muster.Games.apart;
import static muster.Games.count;
import static muster.Games.entries;
import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.sum;
import static muster.Games.text;
import static muster.Games.whole;
import static muster.Games.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.expr.Value;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.Kits;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TumbledownTest {
  private static final GameSetup TUMBLEDOWN = Opening.named("tumbledown");
  private static final List<Game> GAMES = many(TUMBLEDOWN, 2000);
  private static final List<Value.Entry> PARTIES =
      GAMES.stream().flatMap(game -> list(game, "arrivals").stream()).toList();

  /** The designer's tables, as grade, weapon, hand grenades, rifle grenades and LAWs. */
  private static final Set<String> ARGENTINE =
      Set.of(
          "Normal 2/SLR/2/2/",
          "Normal 2/SLR/2/0/",
          "Normal 2/SLR/0/3/",
          "Normal 2/SLR/3/0/",
          "Green 2/SLR/2/0/",
          "Green 2/SLR/2/2/");

  private static final Set<String> BRITISH =
      Set.of(
          "Veteran 2/SLR/2/0/1",
          "Veteran 2/Sterling SMG/2/0/0",
          "Normal 3/SLR/0/3/1",
          "Normal 3/SLR/3/0/0",
          "Normal 2/SLR/4/0/0",
          "Normal 2/Sterling SMG/2/0/1");

  @Test
  void theSquadStartsRoundItsOfficer() {
    for (Game game : GAMES) {
      List<Value.Entry> squad = list(game, "squad");
      assertThat(squad).hasSize(6).allMatch(man -> apart(man, squad.get(0)) <= 5);
      assertThat(squad.subList(0, 3))
          .map(man -> text(man, "grade"))
          .containsExactly("Normal 3", "Normal 3", "Normal 2");
      assertThat(squad.subList(3, 6)).map(TumbledownTest::kit).isSubsetOf(ARGENTINE);
      assertThat(squad).map(man -> text(man, "name")).doesNotHaveDuplicates();
      assertThat(game.warnings()).isEmpty();
    }
  }

  @Test
  void eachManOfAPartyHasKitForEveryArmyThatHeCouldBeIn() {
    Set<String> argentine = new HashSet<>();
    Set<String> british = new HashSet<>();
    for (Value.Entry party : PARTIES) {
      boolean metBritish = text(party, "side").equals("british");
      boolean hailedArgentine = text(party, "side_if_hailed").equals("argentine");
      assertThat(metBritish || hailedArgentine).isTrue();
      assertThat(entries(party.get("if_british")).size())
          .isEqualTo(metBritish ? whole(party, "size") : 0);
      assertThat(entries(party.get("if_argentine")).size())
          .isEqualTo(hailedArgentine ? whole(party, "size") : 0);
      entries(party.get("if_british")).forEach(man -> british.add(kit(man)));
      entries(party.get("if_argentine")).forEach(man -> argentine.add(kit(man)));
    }
    assertThat(argentine).isEqualTo(ARGENTINE);
    assertThat(british).isEqualTo(BRITISH);
  }

  @Test
  void sidesComeUpAsOftenAsTheRulesSay() {
    double[] bySize = {1 / 2.0, 2 / 3.0, 5 / 6.0};
    for (int size = 1; size <= 3; size++) {
      String men = "" + size;
      List<Value.Entry> parties =
          PARTIES.stream().filter(party -> text(party, "size").equals(men)).toList();
      assertThat(count(parties, "side", "british") / (double) parties.size())
          .isCloseTo(bySize[size - 1], within(0.015));
    }
    double all = PARTIES.size();
    assertThat(count(PARTIES, "side_if_hailed", "british") / all).isCloseTo(0.5, within(0.01));
    assertThat(sum(PARTIES, "size") / all).isCloseTo(5 / 3.0, within(0.015));
    assertThat(
            sum(
                    PARTIES.stream()
                        .filter(party -> text(party, "side").equals("british"))
                        .toList(),
                    "size")
                / all)
        .isCloseTo(10 / 9.0, within(0.02));
    assertThat(PARTIES.stream().map(party -> whole(party, "entry")).distinct().sorted())
        .containsExactlyElementsOf(IntStream.rangeClosed(1, 20).boxed().toList());
  }

  @Test
  void aShellBurnsFourToSevenTurnsAndLeavesOneBlind() {
    int[] lasted = new int[8];
    for (Game game : many(TUMBLEDOWN.set("opening_light", "lit"), GAMES.size())) {
      String turns =
          list(game, "light").stream()
              .map(turn -> text(turn, "state").substring(0, 1))
              .collect(Collectors.joining());
      assertThat(turns).hasSize(12).matches("(l{4,7}bg*)+l{0,7}");
      lasted[turns.indexOf('b')]++;
    }
    double[] chances = {0.5, 0.25, 0.125, 0.125};
    for (int turns = 4; turns <= 7; turns++) {
      assertThat(lasted[turns] / (double) GAMES.size())
          .isCloseTo(chances[turns - 4], within(0.035));
    }
  }

  @Test
  void moreTurnsLeaveTheEarlierOnesAlone() {
    Game longer = TUMBLEDOWN.seed("1").set("turns", "60").roll();
    assertThat(list(longer, "arrivals"))
        .hasSize(120)
        .startsWith(list(GAMES.get(0), "arrivals").toArray(Value.Entry[]::new));
    assertThat(list(longer, "arrivals"))
        .map(party -> whole(party, "turn"))
        .startsWith(1, 1, 2, 2)
        .endsWith(60, 60);
    assertThat(longer.values().get("squad")).isEqualTo(GAMES.get(0).values().get("squad"));
  }

  @Test
  void countersAreATwentiethOfTheWayRoundApart() {
    assertThat(GAMES.get(0).board().entryPoints())
        .map(point -> point.edge().name().charAt(0) + ":" + Math.round(point.offset() * 10))
        .hasSize(20)
        .startsWith("N:0", "N:72", "N:144", "N:216", "N:288", "E:360", "E:288")
        .endsWith("W:216", "W:288");
  }

  @Test
  void theUmpireLearnsOfAShortfallInFigures() {
    Game game = with(TUMBLEDOWN.seed("1"), "owned: {Scots Guardsman: 5}").roll();
    int british =
        sum(
            list(game, "arrivals").stream()
                .filter(party -> text(party, "side").equals("british"))
                .toList(),
            "size");
    assertThat(game.figures())
        .filteredOn(figures -> figures.unit().equals("guardsman"))
        .singleElement()
        .extracting(Game.Figures::needed, Game.Figures::shortfall)
        .containsExactly(british, british - 5);
  }

  private static String kit(Value.Entry man) {
    return Stream.of("grade", "weapon", "hand_grenades", "rifle_grenades", "law")
        .map(field -> text(man, field))
        .collect(Collectors.joining("/"));
  }

  @Test
  void mostTurnsAreGloom() {
    List<Value.Entry> turns = GAMES.stream().flatMap(game -> list(game, "light").stream()).toList();
    assertThat(count(turns, "state", "gloom")).isGreaterThan(turns.size() / 2);
  }

  @Test
  void eachLookupGivesItsOwnPartysMen() {
    for (Game game : GAMES.subList(0, 5)) {
      Kit kit = Kits.kit(game, PrintOptions.USUAL);
      String lookups = Kits.text(kit, "slips");
      for (Value.Entry party : list(game, "arrivals")) {
        Matcher sent =
            Pattern.compile(text(party, "label") + ", read (\\d+)")
                .matcher(Kits.text(kit, "record-argentine"));
        assertThat(sent.find()).isTrue();
        String met =
            text(party, "side").equals("british")
                ? "British: " + men(party, "if_british", "B")
                : "Argentine: " + men(party, "if_argentine", "M");
        String hailed =
            party.get("side").equals(party.get("side_if_hailed"))
                ? "the same men"
                : "Arg. " + men(party, "if_argentine", "M");
        assertThat(lookups)
            .contains(" " + sent.group(1) + " " + met + ". If hailed: " + hailed + " ");
      }
    }
  }

  private static String men(Value.Entry party, String list, String letter) {
    return entries(party.get(list)).stream()
        .map(man -> letter + text(man, "kit"))
        .collect(Collectors.joining(", "));
  }

  @Test
  void theCountersAndTheBritishPageAreTheSameWhoeverIsComing() {
    for (String sheet : List.of("counters", "roster-british")) {
      assertThat(GAMES.subList(0, 4))
          .map(
              game ->
                  Kits.text(
                          Kits.kit(
                              game,
                              PrintOptions.USUAL
                                  .withTemplates(Path.of("templates"))
                                  .withOnly(List.of(sheet))),
                          sheet)
                      .replace(game.code(), "")
                      .replaceAll("Turn by turn.*", ""))
          .satisfies(pages -> assertThat(Set.copyOf(pages)).hasSize(1));
    }
  }
}
