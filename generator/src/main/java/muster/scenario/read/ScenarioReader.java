package muster.scenario.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.read.files.Folder;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;

/** Reads a scenario with its imports, pictures and fonts, reporting every problem on the way. */
public final class ScenarioReader {

  private final ScenarioFiles files;
  private final Report report;
  private final Map<String, ScenarioPart> parts = new LinkedHashMap<>();

  /** The file being read, after each file that imports it. */
  private final List<String> chain = new ArrayList<>();

  private final Binder binder;
  private long nodes;

  /** Set when a file's YAML can't be parsed, so that any name at all may be missing. */
  private boolean unparsed;

  private ScenarioReader(Folder folder, Report report) {
    this.files = new ScenarioFiles(folder, report);
    this.report = report;
    this.binder = new Binder(report, made -> files.withFiles(chain.get(chain.size() - 1), made));
  }

  /**
   * Reads the scenario at {@code file} in the folder. It is empty only if that file or one that it
   * imports can't be fetched or parsed, or has too many errors to list. With other errors, it is as
   * much as could be read.
   */
  public static Optional<Loaded> read(Folder folder, String file, Report report) {
    ScenarioReader reader = new ScenarioReader(folder, report);
    reader.attempt(() -> reader.visit(file, Span.named(folder.shown(file))));
    if (reader.unparsed) {
      return Optional.empty();
    }
    List<ScenarioPart> parts = List.copyOf(reader.parts.values());
    Scenario merged = new ImportMerger(parts, reader.binder, report).scenario();
    Scenario scenario = TableAssembly.of(merged, report);
    if (parts.stream().noneMatch(ScenarioPart::titled)) {
      report.error(
          scenario.span(),
          "this scenario has no title",
          "Add a line such as:\n  title: Night Raid");
    }
    return Optional.of(
        new Loaded(scenario, reader.files.sources(file), reader.binder.unreadable()));
  }

  private void attempt(Runnable reading) {
    try {
      reading.run();
    } catch (InputException e) {
      report.addAll(e.diagnostics());
      unparsed = true;
    }
  }

  private void visit(String path, Span at) {
    Node root = files.yaml(path, at).orElse(null);
    if (root == null) {
      unparsed = true;
      return;
    }
    nodes += size(root);
    Limit.NODES.check(nodes, at, "Import less.");
    if (!(root instanceof Pairs || root.isEmpty())) {
      throw Mismatch.notKeys(root, "a scenario", "title");
    }
    List<Pair> pairs = new ArrayList<>(root.pairs());
    boolean titled = standInTitle(pairs, root.span());
    Pairs whole = new Pairs(pairs, root instanceof Pairs top && top.flow(), root.span());
    chain.add(path);
    Set<String> below = followImports(path, root);
    if (!root.under("imports").isEmpty()) {
      List<ScenarioPart> imported =
          parts.values().stream().filter(part -> below.contains(part.path())).toList();
      whole = new Renames(report).applied(new KeyForm.Keyed(Scenario.class), whole);
      // What an unparsed import would have given is not known, so no change is blamed for it.
      whole =
          whole.map(new ImportChanges(imported, binder, unparsed ? new Report() : report)::applied);
    }
    root.under("units").forEach(units -> units.pairs().forEach(this::knowUnit));
    Scenario scenario = binder.bind(Scenario.class, whole).orElse(null);
    chain.remove(path);
    if (scenario == null || report.errorCount() >= Limit.PROBLEMS.most()) {
      unparsed = true;
    } else {
      parts.put(path, new ScenarioPart(path, scenario, titled, below));
    }
  }

  /** By its key and by its printed name. */
  private void knowUnit(Pair unit) {
    binder.knowUnit(unit.key().text());
    for (Node name : unit.value().under("name")) {
      if (name instanceof Scalar typed) {
        binder.knowUnit(typed.text());
      }
    }
  }

  /** Gives the paths of all that a file imports, directly or not. */
  private Set<String> followImports(String path, Node root) {
    Set<String> below = new HashSet<>();
    for (Node imports : root.under("imports")) {
      for (Node item : imports.items()) {
        if (item instanceof Scalar name && !name.text().isBlank()) {
          Written typed = new Written(name.text(), name.span());
          attempt(() -> follow(files.imported(path, typed), name.span(), below));
        }
      }
    }

    return below;
  }

  private void follow(String path, Span at, Set<String> below) {
    if (chain.contains(path)) {
      String circle = String.join(" imports ", chain.subList(chain.indexOf(path), chain.size()));
      report.error(
          at,
          "these imports go round in a circle: " + circle + " imports " + path,
          "Take this one out. Put what the files share in another, which imports neither.");
      return;
    }
    Limit.IMPORT_DEPTH.check(chain.size(), at, "Import the files from the scenario itself.");
    if (!parts.containsKey(path) && !(unparsed && files.holds(path))) {
      visit(path, at);
    }
    ScenarioPart part = parts.get(path);
    if (part != null) {
      below.add(path);
      below.addAll(part.below());
    }
  }

  /** Sees that there is a title that can be bound, and says whether the author tried for one. */
  private boolean standInTitle(List<Pair> pairs, Span span) {
    Scalar standIn = new Scalar("Untitled", true, span);
    boolean tried = false;
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      String key = pair.name();
      if (key.equals("title")) {
        if (pair.value() instanceof Scalar title && !title.text().isBlank()) {
          return true;
        }
        if (pair.value() instanceof Pairs || pair.value() instanceof Node.Items) {
          report.addAll(Mismatch.notOneValue(pair.value(), KeyForm.Leaf.TEXT, key).diagnostics());
        }
        pairs.set(i, pair.with(standIn));
        return !(pair.value() instanceof Scalar);
      }
      tried |=
          Keys.of(Scenario.class).find(key) == null
              && NearMiss.closest(key, List.of("title")).isPresent();
    }
    pairs.add(0, new Pair(new Scalar("title", true, span), standIn));
    return tried;
  }

  private static long size(Node node) {
    long size = 1;
    for (Node part : node.parts()) {
      size += size(part);
    }
    return size;
  }
}
