package muster.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import muster.scenario.model.Name;
import muster.scenario.read.files.Folder;
import muster.service.editing.Example;
import muster.source.Report;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recipe takes on the author's sides, and only its own names change. */
class RecipeMergeTest {
  private static final String STARTER =
      new String(Starter.forBrowser("a.yaml").files().get("a.yaml"), StandardCharsets.UTF_8);

  private static GameSetup open(String text) {
    return Opening.scenario(Folder.bundled().with("a.yaml", text), "a.yaml");
  }

  private static String recipe(String title) {
    return Example.all().stream()
        .filter(each -> each.title().startsWith(title))
        .findFirst()
        .orElseThrow()
        .text();
  }

  @Test
  void noRecipeAddsASideToTwo() {
    for (Example recipe : Example.all()) {
      assertThat(
              Name.keys(
                  open(Example.add(STARTER, recipe.text()).text()).scenario().sides().keySet()))
          .as(recipe.title())
          .containsExactly("attackers", "defenders");
    }
  }

  @Test
  void sidesAreMatchedByNameAndThenInOrder() {
    String own = "title: T\nsides: {blue: Blue, french: The French}\n";
    assertThat(Example.add(own, recipe("Count, sum")).text())
        .contains(
            "pick([french, blue])", "The French has ${count(parties where side = french)} parties")
        .doesNotContain("red", "Red");
    Example.Added added = Example.add("title: T\nsides: {french: French}\n", recipe("Who may see"));
    assertThat(added.text()).contains("for: french", "roster-french:", "  blue: Blue");
    assertThat(added.notes()).contains("Blue is a new side.");
  }

  @Test
  void theSidesAndNamesOfImportsCount() {
    assertThat(
            Example.add(
                    "title: T\nimports: a.yaml\n",
                    recipe("Victory"),
                    "sides: {a: A, b: B}\nunits: {squad: {}}")
                .text())
        .contains("{side: a, units: [squad_2]}", "Enemy squad destroyed")
        .doesNotContain("sides:");
  }

  @Test
  void choicesAndWordsKeepTheirSpelling() {
    for (Example recipe : Example.all()) {
      String twice = Example.add(recipe.text(), recipe.text()).text();
      assertThat(twice)
          .as(recipe.title())
          .doesNotContainPattern("style: \\w+_2|} \\w+_2|squad_2 destroyed");
    }
    assertThat(Example.add(recipe("Zones"), recipe("Zones")).text())
        .contains("away: woods_2, style: building");
  }

  /** A map has one size, so two may not fit together. The editor refuses those that don't. */
  @Test
  @Tag("slow")
  void anyTwoRecipesFitUnlessBothHaveAMap() {
    List<Example> all = Example.all();
    List<String> faults =
        all.parallelStream()
            .flatMap(
                first -> {
                  String one = Example.add(STARTER, first.text()).text();
                  return all.stream()
                      .filter(second -> first.equals(second) || !hasMap(first) || !hasMap(second))
                      .flatMap(
                          second -> {
                            Report report = new Report();
                            report.attempt(
                                () ->
                                    open(Example.add(one, second.text()).text()).seed("a").roll());
                            return report.diagnostics().stream()
                                .map(
                                    error -> first.title() + " + " + second.title() + ": " + error);
                          });
                })
            .toList();
    assertThat(faults).isEmpty();
  }

  private static boolean hasMap(Example recipe) {
    return recipe.text().contains("\nmap:") || recipe.text().contains("landing.yaml");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "look: {logo: {file: old.png, alt: x}, colour: red}",
        "look:\n  logo:\n    file: old.png\n    alt: x\n  colour: red"
      })
  void aNewLogoReplacesTheOld(String look) {
    assertThat(Example.add("title: T\n" + look, "look:\n  logo: {file: new.png, alt: y}\n").text())
        .isEqualTo("title: T\nlook:\n  logo: {file: new.png, alt: y}\n  colour: red\n");
  }
}
