package muster.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.OwnPiece;
import muster.scenario.model.host.Pick;
import muster.scenario.model.host.UnitFacts;
import muster.source.Diagnostic;
import muster.source.Report;
import muster.source.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostReaderTest {
  private static final String SHELF =
      "owned: {mtb: 2, trawler: 1}\nunits:\n  mtb: {points: 1500, profile: {speed: 7.5, gun: 6\"}}";

  private final Report report = new Report();

  private Optional<HostFile> read(String name, String text) {
    return HostReader.read(name, text.getBytes(StandardCharsets.UTF_8), report);
  }

  private String gist(String name, String text) {
    Optional<HostFile> facts = read(name, text);
    assertThat(report.diagnostics()).isEmpty();
    return Reading.gist(facts.orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "unit,owned,points,speed,gun\nmtb,2,1500,7.5,6\"\ntrawler,1",
        "\ufeffModel, Qty, Cost, Speed, Gun, Notes\r\nMTB, 2, \"1,500\", 7.5, \"6\"\"\", \"fast,\r\nfrail\"\r\nTrawler, 1,,,,\r\n",
        "My shelf; by unit\n;;\nTYPE;HAVE;PTS;SPEED;GUN\n\nmtb;2;1 500;7,5;6\"\n;;;;\ntrawler;1;;;\n",
        "sep=|\nship|count|price|speed|gun\nmtb|2|1500|7.5|6\"\ntrawler|1",
        "Unit, and what I paid\n\tunit\tspeed\tgun\tquantity\tpoints\n\tmtb\t7,5\t6\"\t2\t1500\n\ttrawler\t\t\t1\t"
      })
  void aSpreadsheetSaysWhatTheYamlSays(String text) {
    assertThat(gist("shelf.CSV", text))
        .isEqualTo(gist("shelf.yaml", SHELF))
        .isEqualTo(gist("shelf.txt", text));
  }

  @Test
  void optionsComeInThreeFormsAndAnEmptyOneIsNotSet() {
    assertThat(gist("a.yaml", "infantry: 65\nguns:\nunits: cm"))
        .isEqualTo(gist("b.yaml", "options: {infantry: 65, units: cm}"))
        .isEqualTo(gist("c.csv", "Option,Value\nInfantry,65\nguns,\nunits,cm"))
        .contains("infantry=Written(65 )")
        .doesNotContain("guns");
  }

  @Test
  void terrainsColumnsMayComeInAnyOrderAndEndInATotal() {
    String clean = gist("b.csv", "Terrain,Size,Count,Name\nwoods,8in,2,Copse");
    assertThat(gist("a.csv", "Name,Count,Size,Terrain\nCopse,2,8in,woods")).isEqualTo(clean);
    HostFile totalled = read("c.csv", "Terrain,Count\nwoods,2\nTotal,2").orElseThrow();
    assertThat(Name.keys(totalled.terrain().keySet())).containsExactly("woods");
  }

  @Test
  void aForceColumnMakesAHandPickedForce() {
    assertThat(
            gist(
                "f.csv",
                "Force,Unit,Count,Name,Hull lost,lost crew,Cargo\nred,destroyer,,=1+1,7,1,2\n,mtb,3"))
        .isEqualTo(
            gist(
                "f.yaml",
                "forces:\n  red:\n    - {unit: destroyer, name: =1+1, lost: {hull: 7, crew: 1}, with: {cargo: 2}}\n    - {unit: mtb, count: 3, with: {cargo: ''}}"));
  }

  @Test
  void cellsAreLocated() {
    HostFile facts =
        read("s.csv", "Title\nunit;notes;owned\n\"a\";\"x;\n\"\"y\"\"\"; 12\n").orElseThrow();
    Span span = facts.owned().get(Name.of("a")).span();
    assertThat(span).hasToString("s.csv:4:9");
    assertThat(span.text()).isEqualTo("12");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          s.csv  => unit;points¶mtb;1.500            => 2:5 => thousands or for decimals
          s.csv  => unit;points¶mtb;1,500            => 2:5 => thousands or for decimals
          s.csv  => unit,points¶mtb,1,500            => 2:7 => no heading
          s.csv  => unit,owned¶mtb,1¶MTB,2           => 3:1 => on lines 2 and 3
          s.csv  => unit,owned¶,1                    => 2:2 => names no unit
          s.csv  => unit,owned¶a,1¶¶"6" gun,1        => 4:1 => starts with a quote
          s.csv  => unit,points¶a,#REF!              => 2:3 => spreadsheet's error
          s.csv  => unit,cost,price¶a,1,2            => 1:11 => could be the points column
          s.csv  => unit,Move,move¶a,1,2             => 1:11 => two columns
          s.csv  => force,unit¶,a                    => 2:2 => names no force
          s.csv  => mtb,2¶trawler,1                  => 1:1 => no row of headings
          s.yaml => ownd: {mtb: 2}                   => 1:1 => unknown key ownd
          s.yaml => guns: 1¶options: {Guns: 2}       => 2:11 => given twice
          s.yaml => {muster: 2}                      => 1:10 => newer format
          """)
  void whatIsAmbiguousIsRefusedAtItsPlace(String name, String text, String place, String cause) {
    assertThat(read(name, text.replace('¶', '\n'))).isEmpty();
    assertThat(report.diagnostics()).hasSize(1);
    assertThat(report.diagnostics().get(0).toString())
        .startsWith(name + ":" + place + ": error")
        .contains(cause);
  }

  @Test
  void aSpreadsheetsOwnAdditionsDrawWarnings() {
    HostFile facts = read("s.csv", "unit,owned,hits\nmtb,2,01/03/2026\nTotal,2,").orElseThrow();
    assertThat(Name.keys(facts.owned().keySet())).containsExactly("mtb");
    assertThat(report.diagnostics()).extracting(Diagnostic::code).containsExactly("date", "total");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "unit,owned\n,\n"})
  void aFileThatSaysNothingDrawsAWarning(String text) {
    assertThat(read("s.csv", text).map(HostFile::facts)).contains(HostFacts.NONE);
    assertThat(report.diagnostics()).extracting(Diagnostic::code).containsExactly("empty");
  }

  @Test
  void whatIsWrittenReadsBackTheSame() {
    String[] scraps = {
      "a",
      "Ł",
      "長",
      "😀",
      " ",
      "\u00a0",
      "\ufb03",
      "e\u0301",
      "\u200b",
      "\n",
      "\t",
      "\\",
      "\"",
      "'",
      ": ",
      " #1",
      "${x}",
      "<<",
      "C:",
      ".png",
      "“",
      "1,500",
      "x".repeat(1_100)
    };
    Random random = new Random(3);
    Supplier<String> text =
        () ->
            random
                .ints(random.nextInt(5), 0, scraps.length)
                .mapToObj(i -> scraps[i])
                .collect(Collectors.joining());
    Supplier<Name> name = () -> Name.of("n" + text.get() + "n");
    Supplier<Written> written = () -> new Written(text.get(), Span.NOWHERE);
    for (int round = 0; round < 200; round++) {
      Pick pick =
          new Pick(
              name.get(),
              written.get(),
              text.get(),
              Map.of(name.get(), written.get()),
              List.of(name.get()),
              Map.of(name.get(), written.get()),
              Map.of(),
              Span.NOWHERE);
      HostFacts facts =
          new HostFacts(
              Map.of(name.get(), written.get()),
              Map.of(name.get(), new UnitFacts(null, Map.of(), Map.of(), null, Span.NOWHERE)),
              Map.of(),
              Map.of(
                  name.get(),
                  List.of(new OwnPiece(written.get(), written.get(), null, Span.NOWHERE))),
              Map.of(name.get(), round % 3 == 0 ? List.of() : List.of(pick, pick)),
              Map.of(name.get(), written.get()));
      assertThat(gist("saved.yaml", HostReader.write(facts, Hosting.NONE)))
          .isEqualTo(Reading.gist(HostFile.of(facts, Hosting.NONE)));
    }
    assertThat(gist("saved.yaml", HostReader.write(HostFacts.NONE, Hosting.NONE)))
        .isEqualTo(Reading.gist(HostFile.of(HostFacts.NONE, Hosting.NONE)));
  }

  @Test
  void aGarbledFileGivesFactsOrAnError() {
    Random random = new Random(5);
    for (int round = 0; round < Integer.getInteger("muster.rounds", 600); round++) {
      boolean csv = round % 3 > 0;
      String text =
          PathologicalTest.garbled(
              csv ? "force,unit,count,hull lost\nred,\"a, b\",2,1\n,c,1.5,\n" : SHELF, random);
      Report own = new Report();
      Optional<HostFile> facts =
          HostReader.read(csv ? "s.csv" : "s.yaml", text.getBytes(StandardCharsets.UTF_8), own);
      assertThat(facts.isEmpty()).as(text).isEqualTo(own.hasErrors());
      own.diagnostics().forEach(d -> assertThat(d.toString()).startsWith("s."));
    }
  }
}
