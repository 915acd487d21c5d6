package muster.scenario.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.scenario.model.Name;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.csv.HostRows;
import muster.scenario.read.csv.Spreadsheet;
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
import muster.source.workbook.Workbook;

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
          Workbook.is(fileName, bytes)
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
    String hint = "Head its columns, as with unit, owned and points.";
    List<HostFacts> all = new ArrayList<>();
    Map<String, Span> given = new HashMap<>();
    for (Workbook.Leaf leaf : Workbook.sheets(fileName, bytes, report)) {
      Spreadsheet sheet = Spreadsheet.find(leaf.csv());
      if (sheet == null) {
        String message = "no row of headings was found on this sheet, so it is passed over";
        report.warning("heading", Span.named(leaf.csv().name()), message, hint);
      } else {
        HostFacts facts = new HostRows(sheet, report).facts();
        once(facts, given, report);
        all.add(facts);
      }
    }
    if (all.isEmpty()) {
      throw Span.named(fileName).error("no row of headings was found in this file", hint);
    }
    return all.stream().reduce(HostFacts::and).flatMap(HostReader::only);
  }

  /** One sheet may have a unit's price and another its number, but no fact is on two. */
  private static void once(HostFacts facts, Map<String, Span> given, Report report) {
    BiConsumer<String, Name> claim =
        (what, name) -> {
          Span first = given.putIfAbsent(Typing.key(what) + " " + name.key(), name.span());
          if (first != null) {
            String sheets = first.file().name() + " and in " + name.span().file().name();
            report.error(
                name.span(),
                name.typed() + " is given twice, in " + sheets,
                "Keep one of the two rows, or hide the sheet that isn't wanted.");
          }
        };
    facts.options().keySet().forEach(name -> claim.accept("option", name));
    facts.owned().keySet().forEach(name -> claim.accept("owned", name));
    facts.terrain().keySet().forEach(name -> claim.accept("terrain", name));
    facts.forces().keySet().forEach(name -> claim.accept("force", name));
    facts
        .units()
        .forEach(
            (name, unit) -> {
              Stream.ofNullable(unit.points()).forEach(any -> claim.accept("points", name));
              Stream.ofNullable(unit.capacity()).forEach(any -> claim.accept("capacity", name));
              unit.profile().keySet().forEach(figure -> claim.accept("its " + figure, name));
            });
  }

  private static Optional<HostFile> read(SourceFile file, Report report) {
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
    return yaml(file, report);
  }

  /** Reads text that {@link #write} gave, among other YAML. */
  public static Optional<HostFile> yaml(SourceFile file, Report report) {
    // An army is a whole file in one text.
    return YamlFile.read(file, Limit.FILE_BYTES, report)
        .flatMap(
            root -> new Binder(report, made -> made).bind(HostFile.class, tidied(root, report)));
  }

  private static Optional<HostFile> only(HostFacts facts) {
    return Optional.of(HostFile.of(facts, Hosting.NONE));
  }

  /** Without empty keys, and with the lone values at the top of the file moved under options. */
  private static Node tidied(Node root, Report report) {
    if (!(root instanceof Pairs top)) {
      return root;
    }
    List<Pair> options = new ArrayList<>();
    List<Pair> rest = new ArrayList<>();
    for (Pair pair : filled(top.map(section -> withEmptiedForces(section, report))).pairs()) {
      if (pair.name().equals("options") && pair.value() instanceof Pairs named) {
        options.addAll(named.pairs());
      } else if ((pair.value() instanceof Scalar || pair.value() instanceof Node.Faulty)
          && !pair.name().equals("muster")) {
        options.add(pair);
      } else {
        rest.add(pair);
      }
    }
    if (!options.isEmpty()) {
      Span first = options.get(0).key().span();
      rest.add(new Pair(new Scalar("options", true, first), new Pairs(options, false, first)));
    }
    return top.with(rest);
  }

  /** A force whose lines have all been deleted has no units. It is not left to be rolled. */
  private static Pair withEmptiedForces(Pair section, Report report) {
    boolean forces = section.name().equals("forces");
    if (forces && section.value().isEmpty()) {
      report.warning(
          "empty",
          section.key().span(),
          "no force is named here, so each is rolled afresh",
          "For a force with no units left, keep its name, as in:\n  forces: {convoy: []}");
    }
    return forces && section.value() instanceof Pairs named
        ? section.with(named.map(HostReader::listed))
        : section;
  }

  private static Pair listed(Pair force) {
    Node lines = force.value();
    return lines.isEmpty() ? force.with(new Items(List.of(), true, lines.span())) : force;
  }

  /** Without the keys that were left empty, as on a form that is partly filled in. */
  private static Node filled(Node node) {
    if (node instanceof Pairs keyed) {
      List<Pair> given = keyed.pairs().stream().filter(pair -> !pair.value().isEmpty()).toList();
      return keyed.with(given).map(pair -> pair.with(filled(pair.value())));
    }
    return node instanceof Items list ? list.map(HostReader::filled) : node;
  }
}
