package muster.scenario.catalogue;

import static muster.Games.list;
import static muster.Games.many;
import static muster.Games.text;
import static muster.scenario.catalogue.CatalogueCasesTest.imported;
import static muster.scenario.catalogue.CatalogueCasesTest.summary;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.benchmark.MadeUpCatalogue;
import muster.cli.Run;
import muster.game.Game;
import muster.scenario.imports.text.Foreign;
import muster.service.Opening;
import org.junit.jupiter.api.Test;

/** Catalogues as they really come: old, odd, incomplete or broken. */
class CatalogueFilesTest extends CatalogueFolderFixture {
  @Test
  void newRecruitsJsonReadsAsXmlDoes() throws IOException {
    Path system =
        file(
            "game.json",
            """
            {"gameSystem": {"id": "sys", "name": "Game", "costTypes": [{"id": "p", "name": "pts", "defaultCostLimit": 90}],
              "forceEntries": [{"id": "f", "name": "Fleet"}]}}""");
    Path army =
        file(
            "army.json",
            """
            {"catalogue": {"id": "c", "name": "Army", "gameSystemId": "sys", "selectionEntries": [
              {"id": "s", "name": "Ship", "type": "model", "costs": [{"typeId": "p", "value": 10}],
               "constraints": [{"id": "m", "type": "max", "value": 2, "field": "selections", "scope": "force"}]}]}}""");
    Run.of("import", system, army, "--out", temp.resolve("a.yaml")).ok();
    assertThat(summary(Opening.named(temp.resolve("a.yaml").toString()).roll(), "army_force"))
        .isEqualTo("2 Ship 10");
  }

  @Test
  void aChoiceThatIsMistypedInTheFileIsAnError() throws IOException {
    imported("budget-400", temp);
    Path army = temp.resolve("budget-400.yaml");
    Files.writeString(army, Files.readString(army).replace("[Host]", "[Hoast]"));
    assertThat(Run.of("roll", army).failed(1)).contains("nothing called Hoast", "Host");
  }

  @Test
  void anOlderFormatHasItsCategoriesInsideItsForces() throws IOException {
    file(
        "game.gst",
        """
        <gameSystem id="sys" name="Game" battleScribeVersion="2.00"><costTypes><costType id="p" name="pts" defaultCostLimit="90"/></costTypes>
        <forceEntries><forceEntry id="f" name="Fleet"><categoryEntries><categoryEntry id="big" name="Large"><constraints>
        <constraint id="most" type="max" value="2" field="selections" scope="parent"/>
        </constraints></categoryEntry></categoryEntries></forceEntry></forceEntries></gameSystem>""");
    Path army =
        file(
            "army.cat",
            """
            <catalogue id="c" name="Army" gameSystemId="sys" battleScribeVersion="2.00"><selectionEntries>
            <selectionEntry id="s" name="Ship" type="model" categoryEntryId="big"><costs><cost costTypeId="p" value="10"/></costs>
            </selectionEntry></selectionEntries></catalogue>""");
    Run.of("import", temp.resolve("game.gst"), army, "--out", temp.resolve("a.yaml")).ok();
    assertThat(summary(Opening.named(temp.resolve("a.yaml").toString()).roll(), "army_force"))
        .isEqualTo("2 Ship 10");
  }

  @Test
  void everySymbolInACataloguePrints() throws IOException {
    String symbols =
        IntStream.range(0x2100, 0x2C00)
            .filter(c -> String.valueOf((char) c).matches("\\p{S}"))
            .mapToObj(c -> (char) c + " ")
            .collect(Collectors.joining());
    String rule =
        "<rules><rule id='r' name='Signs ⌖'><description>Within ⬛. "
            + symbols
            + "</description></rule></rules>";
    file("game.gst", MadeUpCatalogue.system());
    Path army =
        file("army.cat", MadeUpCatalogue.army(3, 1).replace("</catalogue>", rule + "</catalogue>"));
    Run.of(
            "print",
            "crossroads",
            "--with",
            army,
            "--only",
            "roster-red",
            "--out",
            temp.resolve("kit"))
        .ok();
    assertThat(Foreign.plain("⌖ 2⬛ 3⬤")).isEqualTo("⊕ 2■ 3⬤");
  }

  @Test
  void whatIsMissingOrBrokenIsNamed() throws IOException {
    Path army = catalogue();
    assertThat(Run.of("roll", "crossroads", "--with", temp.resolve("library.cat")).failed(1))
        .contains("is a library");
    Files.delete(temp.resolve("library.cat"));
    assertThat(Run.of("roll", "crossroads", "--with", army).failed(1))
        .contains("army.cat", "Library");
    Files.delete(temp.resolve("game.gst"));
    assertThat(Run.of("roll", "crossroads", "--with", army).failed(1))
        .contains("army.cat", "needs its game system");
    file("game.gst", MadeUpCatalogue.system());
    String sound = MadeUpCatalogue.army(3, 1);
    refused(sound.replace("revision='1'", "battleScribeVersion='1.15'"), "1.15", "too old");
    refused(sound.replace("revision='1'", "gameSystemRevision='2'"), "revision 2", "game.gst");
    refused(
        sound.replace(
            "<entryLink id=\"g0\" targetId=\"lmg\" type=\"selectionEntry\">",
            "<entryLink id=\"g0\" name=\"Flag\" targetId=\"gone\"><constraints><constraint type=\"min\" value=\"1\"/></constraints>"),
        "Unit 0",
        "Flag",
        "leads nowhere");
    refused(sound.replaceFirst("value='\\d+\\.0'", "value='thirty'"), "Unit 0", "thirty");
    refused(restless(sound, "u0"), "Unit 0", "never settle");
  }

  @Test
  void aBrokenEntryThatIsNotNeededStopsNothing() throws IOException {
    file("game.gst", MadeUpCatalogue.system());
    String broken =
        restless(MadeUpCatalogue.army(9, 1), "u1")
            .replace(
                "<entryLink id=\"g4\" targetId=\"lmg\"", "<entryLink id=\"g4\" targetId=\"u4\"")
            .replace(
                "<entryLink id=\"g7\" targetId=\"lmg\"",
                "<entryLink id=\"g7\" name=\"Flag\" targetId=\"gone\"");
    Path out = temp.resolve("out.yaml");
    assertThat(
            Run.of("import", temp.resolve("game.gst"), file("army.cat", broken), "--out", out).ok())
        .contains("Unit 1 never settle", "Unit 4 has Unit 4", "Flag");
    for (Game game : many(Opening.named(out.toString()), 5)) {
      assertThat(list(game, "ruritania_force"))
          .map(unit -> text(unit, "type"))
          .contains("Unit 7")
          .doesNotContain("Unit 1", "Unit 4");
    }
  }

  /** Gives a unit a price that rises with its own price. */
  private static String restless(String army, String id) {
    String modifier =
        """
        <modifiers><modifier type="increment" field="pts" value="1"><repeats>
        <repeat field="pts" scope="force" childId="%s" value="1" repeats="1" shared="true"/>
        </repeats></modifier></modifiers>"""
            .formatted(id);
    return army.replaceFirst("<selectionEntry id=\"" + id + "\"[^>]*>", "$0" + modifier);
  }

  private void refused(String army, String... words) throws IOException {
    Path out = temp.resolve("out.yaml");
    assertThat(
            Run.of("import", temp.resolve("game.gst"), file("army.cat", army), "--out", out)
                .failed(1))
        .contains(words);
    assertThat(out).doesNotExist();
  }
}
