package muster.scenario.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
import muster.source.Typing;

/** Reads a scenario with its imports, pictures and fonts, reporting every problem on the way. */
public final class ScenarioReader {
  private static final String STAND_IN = "Untitled";

  private final ScenarioFiles files;
  private final Report report;
  private final Map<String, ScenarioPart> parts = new LinkedHashMap<>();
  private final List<String> chain = new ArrayList<>();
  private final Set<String> unreadable = new LinkedHashSet<>();
  private final List<String> unitNames = new ArrayList<>();
  private long nodes;

  /** Set when a file's YAML can't be parsed, so that any name at all may be missing. */
  private boolean unparsed;

  private ScenarioReader(Folder folder, Report report) {
    this.files = new ScenarioFiles(folder, report);
    this.report = report;
  }

  /**
   * Reads the scenario at {@code file} in the folder. It is empty only if that file or one that it
   * imports can't be fetched or parsed, or has too many errors to list. With other errors, it is as
   * much as could be read.
   */
  public static Optional<Loaded> read(Folder folder, String file, Report report) {
    ScenarioReader reader = new ScenarioReader(folder, report);
    reader.visit(file, Span.named(folder.shown(file)));
    if (reader.unparsed) {
      return Optional.empty();
    }
    List<ScenarioPart> parts = List.copyOf(reader.parts.values());
    Scenario scenario = TableAssembly.of(new ImportMerger(parts, report).scenario(), report);
    if (parts.stream().noneMatch(ScenarioPart::titled)) {
      report.error(
          scenario.span(),
          "this scenario has no title",
          "Add a line such as:\n  title: Night Raid");
    }
    return Optional.of(
        new Loaded(
            scenario, reader.files.sources(file), Collections.unmodifiableSet(reader.unreadable)));
  }

  private void visit(String path, Span at) {
    try {
      Node root = files.yaml(path, at).orElse(null);
      if (root == null) {
        unparsed = true;
        return;
      }
      nodes += size(root);
      Limit.NODES.check(nodes, at, "Import less.");
      bind(path, pairs(root));
    } catch (InputException e) {
      report.addAll(e.diagnostics());
      unparsed = true;
    }
  }

  private void bind(String path, Pairs root) {
    List<Pair> pairs = new ArrayList<>(root.pairs());
    boolean titled = standInTitle(pairs, root.span());
    Binder binder = new Binder(report, made -> files.withFiles(path, made));
    Pairs whole = new Pairs(pairs, root.flow(), root.span());
    boolean imports =
        pairs.stream().anyMatch(pair -> Typing.key(pair.key().text()).equals("imports"));
    Pairs own = imports ? ImportChanges.without(whole) : whole;
    Set<String> below = new HashSet<>();
    chain.add(path);

    under(root, "imports")
        .flatMap(node -> node instanceof Node.Items list ? list.items().stream() : Stream.of(node))
        .forEach(
            node -> {
              if (node instanceof Scalar typed && !typed.text().isBlank()) {
                follow(path, new Written(typed.text(), typed.span()), below);
              }
            });
    chain.remove(chain.size() - 1);
    under(root, "units").forEach(units -> unitNames.addAll(unitNames(units)));
    binder.knowUnits(unitNames);
    Scenario scenario = binder.bind(Scenario.class, own).orElse(null);
    if (scenario == null || report.errorCount() >= Limit.PROBLEMS.most()) {
      unparsed = true;
      return;
    }
    unreadable.addAll(binder.unreadable());
    if (imports && !unparsed) {
      List<ScenarioPart> imported =
          parts.values().stream().filter(part -> below.contains(part.path())).toList();
      Pairs changed =
          new ImportChanges(imported, report)
              .applied(new Renames(report).applied(Scenario.class, whole));
      scenario =
          size(changed) == size(own)
              ? scenario
              : binder.bind(Scenario.class, changed).orElse(scenario);
      unreadable.addAll(binder.unreadable());
    }
    parts.put(path, new ScenarioPart(path, scenario, titled, below, binder));
  }

  private static Stream<Node> under(Node node, String key) {
    return node instanceof Pairs keyed
        ? keyed.pairs().stream()
            .filter(pair -> Typing.key(pair.key().text()).equals(key))
            .map(Pair::value)
        : Stream.empty();
  }

  /** Their keys and their printed names. */
  private static List<String> unitNames(Node units) {
    return units instanceof Pairs named
        ? named.pairs().stream()
            .flatMap(unit -> Stream.concat(Stream.of(unit.key()), under(unit.value(), "name")))
            .flatMap(
                name -> name instanceof Scalar typed ? Stream.of(typed.text()) : Stream.empty())
            .toList()
        : List.of();
  }

  private void follow(String from, Written typed, Set<String> below) {
    try {
      follow(files.imported(from, typed), typed.span(), below);
    } catch (InputException e) {
      report.addAll(e.diagnostics());
      unparsed = true;
    }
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

  private Pairs pairs(Node root) {
    if (root instanceof Pairs pairs) {
      return pairs;
    }
    if (root.isEmpty()) {
      return new Pairs(List.of(), false, root.span());
    }
    throw Mismatch.notKeys(root, "a scenario", "title");
  }

  /** Sees that there is a title that can be bound, and says whether the author tried for one. */
  private boolean standInTitle(List<Pair> pairs, Span span) {
    Scalar standIn = new Scalar(STAND_IN, true, span);
    boolean tried = false;
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      String key = Typing.key(pair.key().text());
      if (key.equals("title")) {
        if (pair.value() instanceof Scalar title && !title.text().isBlank()) {
          return true;
        }
        if (pair.value() instanceof Pairs || pair.value() instanceof Node.Items) {
          report.addAll(Mismatch.notOneValue(pair.value(), KeyForm.Leaf.TEXT, key).diagnostics());
        }
        pairs.set(i, new Pair(pair.key(), standIn));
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
