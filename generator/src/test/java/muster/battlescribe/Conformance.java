package muster.battlescribe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.source.InputException;
import muster.source.Span;
import muster.source.tree.Tree;
import muster.source.tree.TreeReader;
import muster.source.tree.TreeWriter;

/**
 * Runs a folder of WarHub's roster specs against the evaluator, taking BattleScribe's side wherever
 * a spec tells engines apart. See .ci/conformance.
 */
public final class Conformance {
  private static final String ENGINE = "battlescribe";
  private static final double WANTED = 0.95;

  private final GameData data;
  private final Map<String, Selection> named = new HashMap<>();
  private final List<String> differences = new ArrayList<>();
  private ArmyList roster;
  private RosterWriter writer;
  private String name;

  private Conformance(GameData data, String name) {
    this.data = data;
    this.name = name;
    this.roster = new ArmyList(data, data.catalogues().get(0));
    this.writer = new RosterWriter(roster);
  }

  /** Takes the specs' folder, and perhaps that of the real game's files which two of them need. */
  public static void main(String[] args) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(Path.of(args[0]))) {
      files = all.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
    int applying = 0;
    int passed = 0;
    for (Path file : files) {
      Map<String, Object> spec = new org.yaml.snakeyaml.Yaml().load(Files.readString(file));
      if (!SpecFiles.map(spec.get("engines")).containsKey(ENGINE)) {
        List<String> differences = run(spec, args.length > 1 ? Path.of(args[1]) : null);
        applying++;
        passed += differences.isEmpty() ? 1 : 0;
        differences.stream()
            .limit(1)
            .forEach(first -> System.out.println(spec.get("id") + ": " + first));
      }
    }
    System.out.printf(
        Locale.ROOT, "%d of %d specs pass (%.1f%%)%n", passed, applying, 100.0 * passed / applying);
    System.exit(applying > 0 && passed >= WANTED * applying ? 0 : 1);
  }

  /** How the evaluator differs from a spec. Empty if it passes. */
  static List<String> run(Map<String, Object> spec, Path realGame) throws IOException {
    Map<String, Object> setup = SpecFiles.map(spec.get("setup"));
    boolean real = setup.containsKey("dataSource");
    if (real && realGame == null) {
      return List.of("needs the files of " + setup.get("dataSource"));
    }
    String id = spec.get("id").toString();
    Conformance run = new Conformance(real ? read(realGame) : SpecFiles.data(id, setup), id);
    try {
      for (Map<String, Object> step : SpecFiles.list(spec.get("steps"))) {
        run.step(ours(step), !real);
      }
    } catch (InputException | NoSuchElementException | UnsupportedOperationException e) {
      run.differences.add(e.getMessage().lines().findFirst().orElseThrow());
    }
    return run.differences;
  }

  private static GameData read(Path folder) throws IOException {
    List<GameData.DataFile> files = new ArrayList<>();
    try (Stream<Path> all = Files.list(folder)) {
      for (Path file :
          all.filter(one -> one.toString().matches(".*\\.(cat|gst)")).sorted().toList()) {
        Span span = Span.named(file.toString());
        files.add(
            new GameData.DataFile(
                new TreeReader().read(Files.readString(file), span).orElseThrow(), span));
      }
    }
    return new GameData(files);
  }

  private static Map<String, Object> ours(Map<String, Object> keys) {
    Map<String, Object> all = new HashMap<>(keys);
    all.putAll(SpecFiles.map(SpecFiles.map(keys.get("engines")).get(ENGINE)));
    return all;
  }

  private void step(Map<String, Object> step, boolean errorsMatter) {
    if (step.containsKey("expectedState")) {
      SpecState state = new SpecState(roster, writer, name);
      state.expect(ours(SpecFiles.map(step.get("expectedState"))), errorsMatter);
      differences.addAll(state.differences);
    } else if (!(step.get("skipEngines") instanceof List<?> skipped && skipped.contains(ENGINE))) {
      Selection made =
          act(step.getOrDefault("action", "a saved file's exact bytes").toString(), step);
      if (made != null) {
        String key = "${{ steps." + step.get("id") + ".";
        named.put(key + (made.isForce() ? "forceId }}" : "selectionId }}"), made);
        made.children()
            .forEach(
                child -> named.putIfAbsent(key + "selections." + child.entry.id() + " }}", child));
      }
      roster.faults();
    }
  }

  private Selection act(String action, Map<String, Object> step) {
    Editing editing = new Editing(roster);
    Selection force = named.getOrDefault(step.get("forceId"), roster.top);
    Selection chosen = named.getOrDefault(step.get("selectionId"), force);
    switch (action) {
      case "addForce", "addChildForce" -> {
        Tree catalogue =
            data.find(String.valueOf(step.get("catalogueId"))).orElse(force.menu.target);
        List<Entry> kinds = force.isForce() ? force.entry.forces() : data.menu(catalogue).forces();
        return editing.addForce(
            force, entry(kinds, step.get("forceEntryId")), catalogue, any -> true);
      }
      case "selectEntry", "selectChildEntry" -> {
        return editing.select(chosen, entry(chosen.menu.options(), step.get("entryId")));
      }
      case "duplicateSelection" -> {
        return editing.copy(chosen, chosen.parent());
      }
      case "deselectSelection" -> editing.deselect(chosen);
      case "setCustomization" -> {
        if (step.containsKey("categoryEntryId")) {
          throw new UnsupportedOperationException("Muster gives no name of its own to a category");
        }
        writer.customise(
            chosen, step.get("customName").toString(), step.get("customNotes").toString());
      }
      case "removeForce" -> roster.count(force, 0);
      case "setSelectionCount" -> {
        int more =
            (int) step.get("count") - chosen.number() / Editing.step(chosen.parent(), chosen.entry);
        IntStream.range(0, more).forEach(i -> editing.select(chosen.parent(), chosen.entry));
        IntStream.range(more, 0).forEach(i -> editing.deselect(chosen));
      }
      case "setCostLimit" ->
          roster.limit(
              data.costIndex(step.get("costTypeId").toString()),
              ((Number) step.get("value")).doubleValue());
      case "loadRoster" ->
          load(new TreeReader().read(step.get("content").toString(), Span.NOWHERE).orElseThrow());
      case "reload" ->
          load(
              new TreeReader()
                  .read(TreeWriter.xml(writer.roster(name)), Span.NOWHERE)
                  .orElseThrow());
      default ->
          throw new UnsupportedOperationException("asks for what Muster doesn't do: " + action);
    }
    return null;
  }

  private void load(Tree saved) {
    name = saved.get("name");
    roster = new ArmyList(data, data.catalogues().get(0));
    writer = new RosterWriter(roster);
    load(saved, roster.top);
  }

  private void load(Tree saved, Selection holder) {
    for (Tree force : saved.all("forces")) {
      load(
          force,
          roster.addForce(
              holder,
              entry(roster.kinds(holder), force.get("entryId")),
              data.find(force.get("catalogueId")).orElseThrow()));
    }
    for (Tree one : saved.all("selections")) {
      load(
          one,
          roster.add(
              holder,
              entry(holder.menu.options(), one.get("entryId")),
              (int) one.number("number")));
    }
  }

  private static Entry entry(List<Entry> entries, Object id) {
    return entries.stream()
        .filter(entry -> entry.id().equals(id) || entry.own.get("id").equals(id))
        .findFirst()
        .or(() -> entries.stream().filter(entry -> entry.target.get("id").equals(id)).findFirst())
        .orElseThrow(() -> new NoSuchElementException("no entry " + id));
  }
}
