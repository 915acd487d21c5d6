package muster.publish.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.Printing;
import muster.ScenarioPack;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** A small pack in a folder, and ways to read what it publishes. */
final class Packs {
  static final String RAID =
      """
      title: Night <Raid> & Co
      imports: parts/weather.yaml
      sides: {red: Red, blue: Blue}
      units:
        boat: {name: Gunboat, tracks: {hull: 4}}
      forces:
        flotilla: {side: red, units: [{unit: boat, count: D3}]}
      generate:
        tide: 7000 + D100
        password: {for: umpire, value: "pick(['Zanzibar', 'Zanzibar again'])"}
        ambush: {for: blue, value: "pick(['Quagmire', 'Quagmire again'])"}
        sky: weather
      rules:
        - "The tide is ${tide}. <script>alert(1)</script>[^tide]"
      rulings:
        tide: {ruling: Tides are ours.}
      counters:
        - for_each: 3
      """;

  private Packs() {}

  static Path write(Path home, String pack) throws IOException {
    Files.createDirectories(home.resolve("parts"));
    Files.writeString(home.resolve("raid.yaml"), RAID);
    Files.writeString(
        home.resolve("parts/weather.yaml"),
        "tables: {weather: {roll: D6, rows: {1-3: Drizzle, 4-6: Haze}}}");
    Files.writeString(
        home.resolve("open.yaml"),
        "title: Open Field\ngenerate: {wind: D6}\nrules: ['Wind ${wind}.']");
    return Files.writeString(home.resolve("club.yaml"), pack);
  }

  static Path publish(Path pack, Path out, ScenarioPack.Extra... extras) {
    ScenarioPack opened = ScenarioPack.open(pack.toString());
    Printing printing = opened.printing();
    opened.publish(out, printing, Set.of(extras), Progress.NONE);
    return out;
  }

  /** Each page's words, with single spaces between them. */
  static List<String> pages(Path pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      PDFTextStripper stripper = new PDFTextStripper();
      List<String> pages = new ArrayList<>();
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        pages.add(stripper.getText(document).replaceAll("[\\s\u00a0]+", " ").strip());
      }
      return pages;
    }
  }

  static String text(Path pdf) throws IOException {
    return String.join("\n", pages(pdf));
  }

  /** Each file's bytes, as text so that maps can be compared. */
  static Map<String, String> files(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file :
          all.filter(Files::isRegularFile)
              .filter(path -> !path.endsWith(".muster-lock"))
              .toList()) {
        files.put(
            folder.relativize(file).toString().replace('\\', '/'),
            Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }
}
