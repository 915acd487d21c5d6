package muster.scenario.read;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.plumbing.files.FileType;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.csv.HostRows;
import muster.scenario.read.csv.Spreadsheet;
import muster.scenario.read.csv.Workbook;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.scenario.read.yaml.YamlFile;
import muster.source.Decoding;
import muster.source.Fixes;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.Typing;
import muster.source.Unzipping;

/** Reads what a host gives with {@code --with}, in YAML or as a spreadsheet saves it. */
public final class HostReader {
  private HostReader() {}

  /**
   * Empty if the file has errors, which are then in the report. The name's ending says which kind
   * of file it is; with any other ending, a row of known headings makes it a spreadsheet's.
   */
  public static Optional<HostFile> read(String fileName, byte[] bytes, Report report) {
    Report own = new Report();
    Optional<HostFile> facts = Optional.empty();
    try {
      facts =
          FileType.WORKBOOK.matches(fileName) && Unzipping.isZip(bytes)
              ? workbook(fileName, bytes, own)
              : read(Decoding.decode(fileName, bytes, own), own);
    } catch (InputException e) {
      own.addAll(e.diagnostics());
    }
    report.addAll(own.diagnostics());
    return own.hasErrors() ? Optional.empty() : facts;
  }

  /** The same, for a file whose warnings don't matter and whose errors are to be thrown. */
  public static HostFile read(String fileName, byte[] bytes) {
    Report report = new Report();
    return read(fileName, bytes, report)
        .orElseThrow(() -> new InputException(report.diagnostics()));
  }

  /** YAML that reads back as the same facts. */
  public static String write(HostFacts facts, Hosting hosting) {
    return YamlWriter.of(HostFile.of(facts, hosting));
  }

  /** Each sheet is read as a file of its own would be. */
  private static Optional<HostFile> workbook(String fileName, byte[] bytes, Report report) {
    List<HostFacts> all = new ArrayList<>();
    Workbook.sheets(fileName, bytes)
        .forEach(
            (name, csv) -> {
              Spreadsheet sheet =
                  Spreadsheet.find(
                      Decoding.decode(name, csv.getBytes(StandardCharsets.UTF_8), report));
              if (sheet == null) {
                report.warning(
                    "heading",
                    Span.named(name),
                    "no row of headings was found on this sheet, so it is passed over",
                    "Head its columns, as with unit, owned and points.");
              } else {
                all.add(new HostRows(sheet, report).facts());
              }
            });
    return only(
        all.stream()
            .reduce(HostFacts::and)
            .orElseThrow(
                () ->
                    Span.named(fileName)
                        .error(
                            "no row of headings was found in this file",
                            "Head its columns, as with unit, owned and points.")));
  }

  /** The same for text that {@link #write} gave, which may hold several files. */
  public static Optional<HostFile> read(SourceFile file, Report report) {
    FileType type = FileType.of(file.name());
    Spreadsheet sheet =
        type == FileType.YAML || type == FileType.JSON ? null : Spreadsheet.find(file);
    if (sheet == null ? file.text().isBlank() : sheet.rows().isEmpty() && sheet.problem() == null) {
      report.warning(
          "empty",
          Span.named(file.name()),
          "this file is empty, so it changes nothing",
          "Check that it was saved.");
      return only(HostFacts.NONE);
    }
    if (sheet != null) {
      return only(new HostRows(sheet, report).facts());
    }
    if (type == FileType.CSV) {
      throw Fixes.restOfLine(file, 0)
          .error(
              "no row of headings was found in this file",
              """
          Put one of these above your rows:
            unit,owned,points   for your models and prices; more columns are characteristics
            force,unit,count    for a hand-picked force
            terrain,size,count  for your scenery
            option,value        for options""");
    }
    // An army is a whole file in one text.
    return YamlFile.read(file, Limit.FILE_BYTES, report)
        .flatMap(
            root ->
                new Binder(report, made -> made)
                    .bind(HostFile.class, gathered(filled(withEmptiedForces(root, report)))));
  }

  private static Optional<HostFile> only(HostFacts facts) {
    return Optional.of(HostFile.of(facts, Hosting.NONE));
  }

  /** A force whose lines have all been deleted has no units. It is not left to be rolled. */
  private static Node withEmptiedForces(Node root, Report report) {
    if (!(root instanceof Pairs top)) {
      return root;
    }
    List<Pair> pairs = new ArrayList<>();
    for (Pair pair : top.pairs()) {
      boolean forces = Typing.key(pair.key().text()).equals("forces");
      if (forces && pair.value().isEmpty()) {
        report.warning(
            "empty",
            pair.key().span(),
            "no force is named here, so each is rolled afresh",
            "For a force with no units left, keep its name, as in:\n  forces: {convoy: []}");
      }
      pairs.add(
          forces && pair.value() instanceof Pairs named
              ? new Pair(
                  pair.key(),
                  new Pairs(
                      named.pairs().stream().map(HostReader::listed).toList(),
                      named.flow(),
                      named.span()))
              : pair);
    }
    return new Pairs(pairs, top.flow(), top.span());
  }

  private static Pair listed(Pair force) {
    return force.value().isEmpty()
        ? new Pair(force.key(), new Items(List.of(), true, force.value().span()))
        : force;
  }

  /** Without the keys that were left empty, as on a form that is partly filled in. */
  private static Node filled(Node node) {
    if (node instanceof Items list) {
      return new Items(
          list.items().stream().map(HostReader::filled).toList(), list.flow(), list.span());
    }
    if (node instanceof Pairs keyed) {
      List<Pair> pairs =
          keyed.pairs().stream()
              .filter(pair -> !pair.value().isEmpty())
              .map(pair -> new Pair(pair.key(), filled(pair.value())))
              .toList();
      return new Pairs(pairs, keyed.flow(), keyed.span());
    }
    return node;
  }

  /** With the lone values at the top of the file moved under options. */
  private static Node gathered(Node root) {
    if (!(root instanceof Pairs top)) {
      return root;
    }
    List<Pair> options = new ArrayList<>();
    List<Pair> rest = new ArrayList<>();
    for (Pair pair : top.pairs()) {
      String key = Typing.key(pair.key().text());
      if (key.equals("options") && pair.value() instanceof Pairs named) {
        options.addAll(named.pairs());
      } else if ((pair.value() instanceof Scalar || pair.value() instanceof Node.Faulty)
          && !key.equals("muster")) {
        options.add(pair);
      } else {
        rest.add(pair);
      }
    }
    if (!options.isEmpty()) {
      Span first = options.get(0).key().span();
      rest.add(new Pair(new Scalar("options", true, first), new Pairs(options, false, first)));
    }
    return new Pairs(rest, top.flow(), top.span());
  }
}
