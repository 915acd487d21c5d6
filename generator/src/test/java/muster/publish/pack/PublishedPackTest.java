package muster.publish.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import muster.Muster;
import muster.ScenarioPack.Extra;
import muster.cli.Run;
import muster.service.Opening;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublishedPackTest {
  private static final String PACK =
      """
      title: Club Night
      introduction: Bring a **pencil**.
      licence: Copy it freely.
      scenarios:
        - {scenario: raid.yaml, seed: [marmot, walrus]}
        - {scenario: open, seed: heron}
        - open.yaml
      """;
  private static final String[] SECRETS = {
    "Zanzibar", "Quagmire", "marmot", "walrus", "heron", "--seed"
  };

  @TempDir static Path home;
  private static Path out;

  @BeforeAll
  static void publish() throws IOException {
    out = Packs.publish(Packs.write(home, PACK), home.resolve("out"), Extra.BOOKLET, Extra.SITE);
  }

  @Test
  void theIntroductionMayMarkARulingOfTheFirstScenario(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("ford.yaml"),
        """
        title: The Ford
        rulings:
          depth: {question: Its depth, ruling: To the knee.}
          guns: {question: Guns, ruling: Slowly.}
        rules:
          - {heading: Crossing, text: "Wade it.[^depth] Haul the guns.[^guns]"}
        """);
    Path pack =
        Files.writeString(
            folder.resolve("pack.yaml"),
            "title: Rivers\nintroduction: Mind the guns.[^guns]\nscenarios: [ford.yaml]\n");
    Path book = Packs.publish(pack, folder.resolve("out")).resolve("pack.pdf");
    assertThat(String.join(" ", Packs.pages(book))).containsPattern("Mind the guns\\.\\s*†2");
  }

  @Test
  void contentsLinksAndBookmarksLeadToThePagesThatTheyName() throws IOException {
    for (String edition : List.of("pack.pdf", "players.pdf")) {
      List<String> pages = Packs.pages(out.resolve(edition));
      for (int i = 1; i < pages.size() - 1; i++) {
        assertThat(pages.get(i)).matches(".*\\b" + (i + 1));
      }
      try (PDDocument book = Loader.loadPDF(out.resolve(edition).toFile())) {
        List<PDAnnotation> links = book.getPage(1).getAnnotations();
        assertThat(links).hasSizeGreaterThanOrEqualTo(5);
        for (PDAnnotation link : links) {
          int page =
              ((PDPageDestination) ((PDAnnotationLink) link).getDestination()).retrievePageNumber();
          String title =
              link.getContents().replaceAll("^\\d\\.\\W|\\W+(Umpire only)?\\W*\\d*$", "");
          assertThat(pages.get(page)).contains(title.replace('\u00a0', ' ').split(" ", -1)[0]);
          assertThat(pages.get(1)).containsPattern("\\b" + (page + 1) + "\\b");
        }
        List<String> titles = new ArrayList<>();
        for (PDOutlineItem mark : book.getDocumentCatalog().getDocumentOutline().children()) {
          titles.add(mark.getTitle());
          int page = book.getPages().indexOf(mark.findDestinationPage(book));
          assertThat(pages.get(page))
              .contains(page == 0 || page == pages.size() - 1 ? "Club Night" : mark.getTitle());
        }
        assertThat(titles)
            .containsSubsequence(
                "Contents", "Night <Raid> & Co", "Open Field", "Credits and licence");
      }
    }
  }

  @Test
  void secretsAreMarkedForTheUmpireAndMissingForPlayers() throws IOException {
    List<String> pages = new ArrayList<>(Packs.pages(out.resolve("insert.pdf")));
    pages.addAll(Packs.pages(out.resolve("pack.pdf")));
    for (String secret : SECRETS) {
      assertThat(pages.stream().filter(page -> page.contains(secret)))
          .isNotEmpty()
          .allMatch(page -> page.matches(".*(Umpire|Secret) · (Insert )?\\d+"));
    }
    for (String file : List.of("players.pdf", "players-booklet.pdf", "players-insert.pdf")) {
      assertThat(Packs.text(out.resolve(file))).doesNotContain(SECRETS);
      try (PDDocument book = Loader.loadPDF(out.resolve(file).toFile())) {
        assertThat(book.getDocumentCatalog().getNames()).isNull();
      }
    }
  }

  @Test
  void eachGameIsTheOneThatItsSeedRollsAndSharedSheetsComeOnce() throws IOException {
    List<String> pages = Packs.pages(out.resolve("insert.pdf"));
    for (String seed : List.of("marmot", "walrus")) {
      String tide =
          Objects.requireNonNull(
                  Opening.named(home.resolve("raid.yaml").toString())
                      .seed(seed)
                      .roll()
                      .values()
                      .get("tide"))
              .shown();
      assertThat(pages).anyMatch(page -> page.replace(",", "").contains("The tide is " + tide));
    }
    assertThat(
            Packs.pages(out.resolve("pack.pdf")).stream()
                .filter(page -> page.contains("Tides are ours")))
        .singleElement()
        .asString()
        .contains("Any game");
  }

  @Test
  void theBookletFoldsAndItsCountersAreInTheInsert() throws IOException {
    List<String> sides = Packs.pages(out.resolve("booklet.pdf"));
    assertThat(sides.size() % 2).isZero();
    assertThat(sides.get(0)).contains("Umpire’s edition");
    assertThat(sides.get(1)).contains("Contents");
    assertThat(String.join(" ", sides))
        .contains("Pages of the insert")
        .doesNotContain("check this ruler");
    assertThat(Packs.pages(out.resolve("insert.pdf")))
        .anyMatch(page -> page.contains("check this ruler"))
        .first()
        .asString()
        .endsWith("Insert 1");
  }

  @Test
  void theSiteIsWholeAndOnlyOnePageLeadsToSecrets() throws IOException {
    Map<String, String> files = Packs.files(out.resolve("site"));
    Set<String> linked = new TreeSet<>();
    for (Map.Entry<String, String> file : files.entrySet()) {
      String name = file.getKey();
      if (name.endsWith(".html")) {
        assertThat(file.getValue()).doesNotContain(SECRETS).doesNotContain("<script", "<Raid>");
        List<String> links =
            Pattern.compile("(?:href|src)=\"(?!data:)([^\"#]+)")
                .matcher(file.getValue())
                .results()
                .map(link -> link.group(1))
                .toList();
        assertThat(links.stream().anyMatch(link -> link.startsWith("secret/")))
            .isEqualTo(name.equals("secrets.html"));
        linked.addAll(links);
      } else if (name.endsWith(".pdf") && !name.startsWith("secret/")) {
        assertThat(Packs.text(out.resolve("site").resolve(name))).doesNotContain(SECRETS);
      }
    }
    assertThat(files).doesNotContainKey("files/raid/raid.yaml");
    // Without its import it wouldn't print, so only the zip is linked.
    assertThat(files.remove("secret/raid/raid.yaml")).contains("imports");
    assertThat(files.get("secrets.html").split("<h2 id=", -1))
        .hasSizeGreaterThan(1)
        .allMatch(part -> part.contains("Stop here if you are playing"));
    assertThat(linked).containsExactlyElementsOf(files.keySet());
    assertThat(files.get("raid.html")).contains("The tide is", "&lt;script&gt;", "Tides are ours.");
    assertThat(files.get("index.html")).contains("<b>pencil</b>");
  }

  @Test
  void theDownloadedScenarioOpensWithItsImports(@TempDir Path elsewhere) throws IOException {
    try (ZipFile zip = new ZipFile(out.resolve("site/secret/raid/raid.zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Path file = elsewhere.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        try (InputStream in = zip.getInputStream(entry)) {
          Files.copy(in, file);
        }
      }
    }
    assertThat(Muster.open(elsewhere.resolve("raid/raid.yaml")).roll().text())
        .containsAnyOf("Drizzle", "Haze");
  }

  @Test
  void rebuildsToTheSameBytesFromAnotherFolder(@TempDir Path elsewhere) throws IOException {
    Path again =
        Packs.publish(
            Packs.write(elsewhere, PACK), elsewhere.resolve("again"), Extra.BOOKLET, Extra.SITE);
    assertThat(Packs.files(again).equals(Packs.files(out))).isTrue();
  }

  @Test
  void theCoverHasTheFirstMapWhateverItsTheme(@TempDir Path folder) throws IOException {
    String game =
        "title: %s\nlook: {theme: %s}\nmap: {width: 48\", depth: 36\", zones: {%s: {style: woods, x: [4\", 30\"], y: [4\", 20\"]}}}";
    Files.writeString(folder.resolve("a.yaml"), game.formatted("A", "period", "Sherwood"));
    Files.writeString(folder.resolve("b.yaml"), game.formatted("B", "plain", "Arden"));
    Path file =
        Files.writeString(folder.resolve("two.yaml"), "title: Two\nscenarios: [a.yaml, b.yaml]");
    Run.of("pack", file, "--out", folder.resolve("out")).ok();
    try (PDDocument book = Loader.loadPDF(folder.resolve("out/pack.pdf").toFile())) {
      PDFTextStripper cover = new PDFTextStripper();
      cover.setEndPage(1);
      assertThat(cover.getText(book).replaceAll("\\s", ""))
          .contains("Sherwood")
          .doesNotContain("Arden");
    }
  }
}
