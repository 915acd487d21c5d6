package muster.web.library;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.plumbing.Fingerprint;
import muster.service.Armies;
import muster.service.GameSetup;
import muster.service.hosting.HandPicking;
import muster.service.hosting.HostFiles;
import muster.service.hosting.Rulebook;
import muster.service.hosting.Teams;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Span;
import muster.web.http.Query;

/** What an address says about a game, read field by field so that each fault has its field. */
public final class AddressChoices {
  public static final String SCENARIO = "scenario";
  public static final String SEED = "seed";
  public static final String SET = "set.";
  public static final String OWN = "own.";
  public static final String FIGURE = "figure.";
  public static final String PLAYER = "player.";
  public static final String PICK = "pick.";
  public static final String WITH = "with.";
  public static final String REROLL = "reroll.";
  public static final int MOST_REROLLS = 999;

  public final ServedScenario scenario;
  public final Query query;

  /** By the name of the field. */
  public final Map<String, Diagnostic> faults = new LinkedHashMap<>();

  /** The scenario with the host's files, before any field is laid over it. */
  public final GameSetup base;

  /** How it is printed unless a field says otherwise. */
  public final PrintOptions usual;

  private final Map<String, byte[]> filesRead = new LinkedHashMap<>();
  private final Map<String, List<String>> armies = new LinkedHashMap<>();
  private GameSetup setup;
  private PrintOptions options;
  private int rerolls;

  AddressChoices(ServedScenario scenario, Query query, PrintOptions defaults, HostFiles files) {
    this.scenario = scenario;
    this.query = query;
    this.setup = scenario.setup();
    query.under(WITH).names().forEach(label -> attempt(WITH + label, () -> read(label, files)));
    // A shelf outlasts the armies that it was kept with, and any edit of the scenario.
    filesRead.forEach(
        (label, bytes) ->
            setup = HostFiles.isShelf(label) ? new Rulebook(setup).passingOver(bytes) : setup);
    this.base = setup;
    this.usual = base.printing(PrintOptions.USUAL).over(defaults);
    this.options = usual;
    // A new seed drops any rerolls, so it goes first.
    if (hasSeed()) {
      attempt(SEED, () -> setup = setup.seed(query.get(SEED)));
    }
    for (String name :
        query.without(SCENARIO, SEED).dropping(name -> name.startsWith(WITH)).names()) {
      attempt(name, () -> apply(name, query.get(name)));
    }
  }

  public boolean hasSeed() {
    return !query.get(SEED).isBlank();
  }

  /** These, unless any is at fault. */
  public AddressChoices checked() {
    if (!faults.isEmpty()) {
      throw new InputException(List.copyOf(faults.values()));
    }
    return this;
  }

  /** The label of the file whose army a side has; empty if no file in use gives it one. */
  public String armyOf(String side) {
    return armies.keySet().stream()
        .filter(label -> armiesIn(label).contains(side))
        .reduce("", (first, last) -> last);
  }

  /** The sides whose army is the one in a file in use. A later file may have taken them all. */
  public List<Teams.Team> sidesOf(String label) {
    return new Teams(base)
        .sides().stream().filter(side -> armyOf(side.key()).equals(label)).toList();
  }

  /** The keys of the sides that a file in use has an army for. */
  public List<String> armiesIn(String label) {
    return armies.getOrDefault(label, List.of());
  }

  /** Whether it is the very game that its scenario holds, on whatever paper. */
  public boolean changesNothing() {
    return query
        .dropping(name -> printOption(name).isPresent())
        .equals(scenario.query().with(SEED, scenario.setup().seed()));
  }

  public GameLink link() {
    return new GameLink(base.title(), "", query.toString());
  }

  public GameSetup setup() {
    return setup;
  }

  public PrintOptions options() {
    return options;
  }

  /** The same only where the scenario, the host's files and the address all are. */
  String key() {
    return scenario.edition() + Fingerprint.of(filesRead.values()) + query;
  }

  private void attempt(String name, Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      faults.put(name, e.diagnostics().get(0));
    }
  }

  private void read(String label, HostFiles files) {
    String name = files.file(setup, HostFiles.isShelf(label) ? HostFiles.SHELF : label);
    byte[] bytes = files.find(setup, label).orElse(null);
    if (bytes == null && HostFiles.isShelf(label) && files.shelf(setup).isPresent()) {
      throw Span.NOWHERE.error(
          "your kept shelf has changed since this game was rolled",
          "Put it back as it was, or use it as it is now, which may give another game.");
    } else if (bytes == null) {
      throw Span.NOWHERE.error(
          "this game uses " + name + ", which isn't in Muster's folder",
          "Put it back, or roll without it.");
    }
    GameSetup before = setup;
    setup = setup.with(name, bytes);
    filesRead.put(label, bytes);
    armies.put(label, Armies.given(before, setup));
  }

  private void apply(String name, String value) {
    String key = name.substring(name.indexOf('.') + 1);
    Rulebook book = new Rulebook(setup);
    switch (name.substring(0, name.length() - key.length())) {
      case SET -> setup = setup.setChecked(key, value);
      case OWN -> setup = book.isAway(key) ? setup : book.own(key, value);
      case FIGURE -> setup = book.isAway(key) ? setup : book.set(key, value);
      case PLAYER -> setup = new Teams(setup).set(key, value);
      case PICK -> setup = new HandPicking(setup, key).set(value);
      case REROLL -> reroll(key, value);
      default -> options = options.with(printOption(name).orElseThrow(() -> unknown(name)), value);
    }
  }

  public static Optional<PrintOption<?>> printOption(String name) {
    return PrintOption.ALL.stream().filter(option -> option.name().equals(name)).findFirst();
  }

  private static InputException unknown(String name) {
    return Span.NOWHERE.error(
        "this address has " + name + " in it, which means nothing to Muster",
        "Take it out, or roll from the form.");
  }

  private void reroll(String key, String value) {
    if (!value.matches("\\d{1,3}") || rerolls + Integer.parseInt(value) > MOST_REROLLS) {
      throw Span.NOWHERE.error(
          key + " can't be rerolled " + value + " times",
          "One game takes up to " + MOST_REROLLS + " rerolls in all. Roll a new one.");
    }
    for (int left = Integer.parseInt(value); left > 0; left--) {
      setup = setup.reroll(key);
      rerolls++;
    }
  }
}
