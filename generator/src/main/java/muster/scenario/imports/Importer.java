package muster.scenario.imports;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.plumbing.yaml.Yaml;
import muster.scenario.catalogue.CatalogueImport;
import muster.scenario.catalogue.RosterImport;
import muster.scenario.imports.tables.TableImport;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Omissions;
import muster.source.Decoding;
import muster.source.PastedText;
import muster.source.Report;
import muster.source.Span;
import muster.source.Unzipping;
import muster.source.tree.Tree;
import muster.source.tree.TreeReader;
import muster.source.workbook.Workbook;

/** Works out what some files are, and makes one scenario of them. */
public final class Importer {
  private static final String UNLICENSED =
      "They state no licence. Their words and figures belong to their authors and publishers.";

  private Importer() {}

  /**
   * A scenario's text, and what it leaves out.
   *
   * @param summary such as {@code 18 units, 1,625 points}
   */
  public record Imported(String yaml, String summary, List<String> omissions) {}

  /**
   * Imports files, given by name.
   *
   * @param choices the names of a kind of force, theatre or the like, to pick in a catalogue
   */
  public static Imported of(Map<String, byte[]> files, List<String> choices) {
    return of(files, choices, id -> Map.of());
  }

  /** The same, where {@code beside} may have a file that a catalogue needs, by its id. */
  public static Imported of(
      Map<String, byte[]> files,
      List<String> choices,
      Function<String, Map<String, byte[]>> beside) {
    TreeReader reader = new TreeReader();
    List<Document> documents = new ArrayList<>();
    Omissions omissions = new Omissions();
    files.forEach(
        (name, bytes) ->
            documents.addAll(
                Workbook.is(name, bytes)
                    ? sheets(name, bytes, omissions)
                    : List.of(document(name, bytes, reader))));
    Set<String> sought = new HashSet<>();
    for (int i = 0; i < documents.size(); i++) {
      for (Tree catalogue : documents.get(i).root("catalogue").stream().toList()) {
        sought.add(catalogue.get("id"));
        Stream.concat(
                Stream.of(catalogue.get("gameSystemId")),
                catalogue.all("catalogueLinks").stream().map(link -> link.get("targetId")))
            .filter(sought::add)
            .forEach(
                id ->
                    beside
                        .apply(id)
                        .forEach((name, bytes) -> documents.add(document(name, bytes, reader))));
      }
    }
    List<Document> rosters = having(documents, "roster");
    List<Document> data = having(documents, "catalogue", "gameSystem");
    Document first = documents.get(0);
    for (Document other : documents) {
      if (rosters.contains(other) != rosters.contains(first)
          || data.contains(other) != data.contains(first)) {
        Span span = other.span();
        throw span.error(
            "this is another kind of file than " + first.fileName(),
            "Import rosters, catalogues and tables in separate runs. A roster needs no catalogue.");
      }
    }
    if (data.isEmpty() && !choices.isEmpty()) {
      throw first.span().error("--choose is for catalogues, and this is none", "Leave it out.");
    }
    Draft written =
        !rosters.isEmpty()
            ? RosterImport.of(rosters, omissions)
            : !data.isEmpty()
                ? CatalogueImport.of(data, choices, omissions)
                : TableImport.of(documents, omissions);
    String names =
        documents.stream().map(Document::fileName).distinct().collect(Collectors.joining(", "));
    String licence = written.licence().isEmpty() ? UNLICENSED : "Licence: " + written.licence();
    String notes = Yaml.comment("Imported by Muster from " + names + ".") + Yaml.comment(licence);
    String omitted = omissions.lines().stream().map(Yaml::comment).collect(Collectors.joining());
    written.scenario().with("accept", Yaml.words(List.of("distance", "unused", "word")));
    String yaml = notes + omitted + written.scenario().document();
    return new Imported(yaml, written.summary(), omissions.lines());
  }

  /**
   * Imports each army among some rosters, catalogues and game systems by itself, and gives its text
   * by its file's name. {@code used} is told of every file that goes into one.
   */
  public static Map<String, String> armies(Map<String, byte[]> files, Consumer<String> used) {
    TreeReader reader = new TreeReader();
    Map<String, String> byId = new HashMap<>();
    Set<String> drawnOn = new HashSet<>();
    files.forEach(
        (name, bytes) -> {
          Document file = document(name, bytes, reader);
          for (Tree data :
              file.root("catalogue").or(() -> file.root("gameSystem")).stream().toList()) {
            byId.put(data.get("id"), name);
            data.all("catalogueLinks").forEach(link -> drawnOn.add(link.get("targetId")));
            drawnOn.addAll(
                data.is("library") || data.tag().equals("gameSystem")
                    ? Set.of(data.get("id"))
                    : Set.of());
          }
        });
    Set<String> names = new LinkedHashSet<>(files.keySet());
    drawnOn.forEach(id -> names.remove(byId.get(id)));
    Function<String, Map<String, byte[]>> taken =
        name -> {
          used.accept(name);
          return Map.of(name, Objects.requireNonNull(files.get(name)));
        };
    Map<String, String> armies = new LinkedHashMap<>();
    for (String name : names) {
      armies.put(
          name,
          of(
                  taken.apply(name),
                  List.of(),
                  id -> Optional.ofNullable(byId.get(id)).map(taken).orElse(Map.of()))
              .yaml());
    }
    if (names.isEmpty() && !files.isEmpty()) {
      // Catalogues that draw on each other are one army, and anything else here is explained.
      files.keySet().forEach(used);
      armies.put(
          Collections.min(files.keySet(), Comparator.comparing(FileType.GAME_SYSTEM::matches)),
          of(files, List.of()).yaml());
    }
    return armies;
  }

  /** Whether a file is a roster, catalogue or game system, by its name. */
  public static boolean isArmy(String fileName, byte[] bytes) {
    return FileType.of(fileName).isBattleScribe()
        || (FileType.JSON.matches(fileName)
            && new String(bytes, 0, Math.min(bytes.length, 100), StandardCharsets.UTF_8)
                .matches("(?s).?\\s*\\{\\s*\"roster\".*"));
  }

  private static List<Document> having(List<Document> documents, String... roots) {
    return documents.stream()
        .filter(document -> Stream.of(roots).anyMatch(root -> document.root(root).isPresent()))
        .toList();
  }

  private static List<Document> sheets(String name, byte[] bytes, Omissions omissions) {
    Report report = new Report();
    List<Workbook.Leaf> sheets = Workbook.sheets(name, bytes, report);
    report
        .diagnostics()
        .forEach(
            hidden ->
                omissions.add("Hidden rows and columns are left out", hidden.span().file().name()));
    if (sheets.isEmpty()) {
      throw Span.named(name).error("this workbook is empty", "Check that it was saved.");
    }
    return sheets.stream()
        .map(sheet -> new Document(name, sheet.csv(), null, sheets.size() > 1 ? sheet.name() : ""))
        .toList();
  }

  private static Document document(String name, byte[] bytes, TreeReader reader) {
    Span span = Span.named(name);
    byte[] plain = bytes;
    if (Unzipping.isZip(bytes)) {
      Map<String, byte[]> inside = Unzipping.files(bytes, span);
      if (inside.size() > 1) {
        throw span.error(
            "this zipped file holds %s files, where a roster or catalogue holds one"
                .formatted(inside.size()),
            "Unzip it, and give the files that you want.");
      }
      plain = inside.values().iterator().next();
    }
    String text = Decoding.verbatim(plain);
    Optional<Tree> tree = reader.read(PastedText.unfenced(text), span);
    if (tree.isEmpty() && isArmy(name, plain)) {
      throw span.error(
          "this isn't a BattleScribe file, though it is named as one",
          "Export or download it again, whole.");
    }
    return tree.isPresent()
        ? new Document(name, span.file(), tree.get(), "")
        : new Document(name, Decoding.decode(name, plain, new Report()), null, "");
  }
}
