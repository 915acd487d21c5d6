package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.roll.Generator;
import muster.page.Mark;
import muster.page.Paper;
import muster.publish.Kit;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.files.Folder;
import muster.scenario.rules.CheckedScenario;
import muster.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
  private static final Kit CONVOY = Kits.kit(Kits.convoy());
  private static final String RED = "title: T\nsides: {red: Red}\n";

  private static Kit sound(String yaml, Paper paper) {
    Kit kit = Kits.kit(Kits.roll(yaml), Kits.on(paper));
    BundledSheetsTest.assertSound(kit);
    return kit;
  }

  @Test
  void aPrintedTableShowsWhatPlayersMustRollAsWritten() {
    assertThat(Kits.text(CONVOY, "rules"))
        .contains(
            "D3 barrels",
            "Nothing for 8 turns",
            "roll on Weather",
            "Roll +1: two guns or more",
            "Roll −1: beyond 12″")
        .contains("1–3 Clear; sight 24″ 50%", "4+ Hit 2 50% 67% 67%");
  }

  @Test
  void aDaggerHasItsRulingsNumber() {
    assertThat(Kits.text(CONVOY, "rules")).containsPattern("each turn\\.\\s?†1");
    assertThat(Kits.text(CONVOY, "notes")).contains("†1 Which way do ships drift?");
  }

  @Test
  void aRosterTotalsItsCostsAndMarksStandIns() {
    assertThat(Kits.text(CONVOY, "roster-escort"))
        .contains("40*", "stand-in", "Total 260", "L1 crates");
    assertThat(Kits.text(CONVOY, "roster-raiders"))
        .contains("400 of 400 points", "Motor launch")
        .doesNotContain("stand-in");
  }

  @Test
  void eachSpecialRuleInUseIsPrintedOnce() {
    assertThat(Kits.text(CONVOY, "roster-raiders"))
        .containsOnlyOnce("May move twice")
        .doesNotContain("Turns only", "be seen");
  }

  @Test
  void convertsEveryDistanceButThatInACodeSpan() {
    PrintOptions metric = PrintOptions.USUAL.with(PrintOption.UNITS, "cm");
    Kit kit = Kits.kit(Kits.roll(Kits.convoy()), metric);
    for (PrintedSheet sheet : kit.sheets()) {
      if (!sheet.name().equals("counters")) {
        assertThat(Kits.text(sheet)).as(sheet.name()).doesNotContain("″", "inches");
      }
    }
    assertThat(Kits.text(kit, "rules")).contains("183 x 122 cm", "3D6 × 2.5 cm", "4\" gun");
    assertThat(Kits.text(kit, "counters")).contains("Close 7.6 cm");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<b>&", "${x}", "<#if>", "=1+1", "**6\"** [ ] ___", "Łódź Győr Přemysl Жуков"})
  void aNameStaysText(String name) {
    Kit kit =
        Kits.kit(
            RED
                + "units: {foot: {tracks: {men: 30}}}\nrules: ['Led by ${first(army).name}.']\n"
                + "forces: {army: {side: red, units: [{unit: foot, name: '"
                + name
                + "'}]}}");
    assertThat(kit.sheets())
        .hasSize(2)
        .allSatisfy(sheet -> assertThat(Kits.text(sheet)).contains(name));
  }

  @Test
  void aNineColumnProfileAndTwentyFiveWeaponsFitBothPapers() {
    List<String> weapons =
        new ArrayList<>(IntStream.range(0, 24).mapToObj(i -> "Weapon" + i).toList());
    weapons.add("W".repeat(70));
    String yaml =
        RED
            + "forces: {army: {side: red, units: [{unit: tank, count: 3}]}}\n"
            + "units: {tank: {equipment: "
            + weapons
            + ", profile: {movement: 12\", weapon_skill: 3+, "
            + "ballistic_skill: 3+, strength: 10, toughness: 11, wounds: 12, initiative: 1, attacks: D6, leadership: 7}}}";
    for (Paper paper : List.of(Paper.A4, Paper.LETTER)) {
      String text = Kits.text(sound(yaml, paper), "roster-red");
      assertThat(text).contains(weapons.subList(0, 24)).contains("Leadership");
      assertThat(text.replace(" ", "")).contains("W".repeat(70));
    }
  }

  @Test
  void earlierDamageIsCrossed(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("record-red.ftl"),
        "<@print.page><#list forces[0].units[0].tracks as t>${t.name} ${t.crossed} of ${t.boxes}</#list></@print.page>");
    Game game =
        Kits.roll(
            Kits.checked(
                RED
                    + "units: {ship: {tracks: {hull: 25}}}\nforces: {fleet: {side: red, units: [ship]}}"),
            "s",
            Kits.host("forces: {fleet: [{unit: ship, lost: {hull: 7}}]}"));
    Kit kit = Kits.kit(game, PrintOptions.USUAL.withTemplates(folder));
    assertThat(Kits.text(kit, "record-red")).contains("Hull 7 of 25");
  }

  @Test
  void theRecipeNamesChangedOptionsAndRerolls() {
    CheckedScenario scenario =
        Kits.checked("{title: T, options: {turns: 6, gap: 6\", foe: none}, generate: {wind: D6}}");
    HostFacts host = Kits.host("options: {turns: 6, gap: 9\", foe: old guard}");
    Game game =
        Generator.roll(
            new Recipe(scenario, "-a b", host).withRerolls(new TreeMap<>(Map.of("wind", 2))));
    assertThat(Kits.text(Kits.kit(game, PrintOptions.USUAL), "rules"))
        .contains(
            "muster print test.yaml \"--seed=-a b\" --set gap=9in --set \"foe=old guard\" --reroll wind --reroll wind");
  }

  @Test
  void rulesThatAreTooLongAreAnErrorAtTheLongestSection() {
    assertThatThrownBy(
            () ->
                Kits.kit(
                    "title: T\nrules:\n  - Short.\n  - {heading: Melee, text: "
                        + "Roll every die again. ".repeat(750)
                        + "}"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("test.yaml:4:", "Melee", "lines");
  }

  @Test
  void aCharacterThatNoFontHasIsAnErrorAtItsLine() {
    assertThatThrownBy(
            () ->
                Kits.kit(
                    "# 長門\n"
                        + RED
                        + "units: {ship: {name: 長門}}\nforces: {f: {side: red, units: [ship]}}"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("test.yaml:4:22", "extra_fonts");
  }

  @Test
  void printsALogoAndPicturesAndLocatesABrokenOne(@TempDir Path folder) throws IOException {
    javax.imageio.ImageIO.write(
        new java.awt.image.BufferedImage(40, 30, java.awt.image.BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    Files.copy(folder.resolve("a.png"), folder.resolve("b.png"));
    Files.writeString(
        folder.resolve("s.yaml"),
        "title: T\nlook: {logo: {file: a.png, alt: Crest}}\nrules:\n  - picture: {file: b.png, alt: Bay}\n");
    Supplier<Kit> print =
        () ->
            Kits.kit(
                Kits.roll(Kits.checked(Folder.on(folder, ""), "s.yaml"), "s", HostFacts.NONE),
                PrintOptions.USUAL);
    assertThat(print.get().sheets().get(0).pages().get(0).all(Mark.Image.class)).hasSize(2);
    Files.write(
        folder.resolve("b.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("a.png")), 12));
    assertThatThrownBy(print::get)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("s.yaml:4:");
  }

  @Test
  void listsTheFiguresThatTheHostIsShortOf() {
    Game game = Kits.roll(Kits.checked(Kits.convoy()), "s", Kits.host("owned: {freighter: 1}"));
    assertThat(Kits.text(Kits.kit(game, Kits.on(Paper.A4, "umpire")), "umpire"))
        .contains("Needed Owned Short Unit 3 1 2 Freighter");
  }

  @Test
  void oddSpacesPrint() {
    assertThat(
            Kits.text(
                Kits.kit("title: T\nrules: [\"a\\tb c\\u2011d e\\u202Ff g\\u202Ch\"]"), "rules"))
        .containsPattern("a b c.d e.f gh");
  }

  @Test
  void tooManyPagesAreRefused() {
    String sheets =
        IntStream.rangeClosed(1, 201)
            .mapToObj(i -> "s" + i + ": {landscape: yes, sections: [x]}")
            .collect(Collectors.joining(", "));
    assertThatThrownBy(() -> Kits.kit("title: T\nsheets: {" + sheets + "}"))
        .hasMessageContaining("pages in a kit");
  }

  @Test
  void wrongMarkupFromAUsersTemplateNamesThatTemplate(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("rules.ftl"), "<@print.page><marquee/></@print.page>");
    PrintOptions options = PrintOptions.USUAL.withTemplates(folder);
    assertThatThrownBy(() -> Kits.kit(Kits.roll("title: T"), options))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("rules.ftl", "marquee");
  }
}
