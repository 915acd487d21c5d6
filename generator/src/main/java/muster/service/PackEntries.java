package muster.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.game.Seeds;
import muster.language.dice.DiceStream;
import muster.plumbing.OperatingSystem;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.publish.pack.PackEntry;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Next;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.PackReader;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.FilePaths;
import muster.scenario.read.files.Folder;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/** Opens the scenarios that a pack lists, reading nothing outside its folder. */
final class PackEntries {
  /** The site has pages of its own by these names. */
  private static final Set<String> SITE_PAGES = Set.of("index", "secrets");

  private final Pack pack;
  private final Folder folder;
  private final String file;
  private final PackSeed secret;
  private final Report report;
  private final Map<String, GameSetup> opened = new HashMap<>();
  private final Map<String, Integer> appearances = new HashMap<>();

  private final Set<String> slugs = new HashSet<>(SITE_PAGES);

  /** The files that its entries have read, by their paths from the pack's folder. */
  final SortedMap<String, byte[]> files = new TreeMap<>();

  /** Whether it is the copy in a saved game, whose scenarios have passed their checks. */
  private final boolean saved;

  PackEntries(
      Pack pack, Folder folder, String file, PackSeed secret, boolean saved, Report report) {
    this.saved = saved;
    this.secret = secret;
    this.pack = pack;
    this.folder = folder;
    this.file = file;
    this.report = report;
  }

  /** Those that have no error. The report gains the problems of all. */
  List<PackEntry> all() {
    List<PackEntry> entries = new ArrayList<>();
    long games = 0;
    for (Pack.Item item : pack.scenarios()) {
      report.attempt(() -> entries.addAll(campaign(item).orElseGet(() -> List.of(entry(item)))));
      games +=
          Math.max(1, Math.max(item.seeds().size(), Objects.requireNonNullElse(item.games(), 1)));
      Limit.PACK_GAMES.check(games, item.span(), "Roll fewer games, or make several packs.");
    }
    return entries;
  }

  /** The games of the campaign that an entry names, if it names one. No campaign holds another. */
  private Optional<List<PackEntry>> campaign(Pack.Item item) {
    String path = inside(file, item.scenario());
    String name = Bundled.spelt(item.scenario().text());
    PackFile place =
        Stream.of(path, path + ".yaml", path + ".yml")
            .filter(each -> folder.has(each) && !each.equals(file))
            .map(each -> new PackFile(folder, each, null, false))
            .findFirst()
            .orElse(Bundled.packs().contains(name) ? PackFile.bundled(name) : null);
    if (pack.isCampaign() || place == null || !isPack(place)) {
      return Optional.empty();
    }
    PackReader.Read read = PackReader.read(place.folder(), place.file(), report).orElse(null);
    if (read == null || !read.pack().isCampaign()) {
      return Optional.empty();
    } else if (item.title() != null
        || item.note() != null
        || item.games() != null
        || item.blank()
        || Stream.of(item.options().keySet(), item.players().keySet(), item.with(), item.seeds())
            .anyMatch(given -> !given.isEmpty())) {
      throw item.span()
          .error(
              "a campaign in a pack takes only its name",
              "Put the other keys on the campaign's own entries.");
    }
    List<PackEntry> games =
        new PackEntries(read.pack(), place.folder(), place.file(), secret, false, report).all();
    if (report.hasErrors()) {
      return Optional.of(List.of());
    }
    CampaignPlan plan = new CampaignReader(read.pack(), games, report).plan(read.sources());
    return Optional.of(
        new CampaignGames(plan, games)
            .forBook(read.pack()).stream()
                .map(
                    game ->
                        new PackEntry(
                            game.item(),
                            slug(game.title(), slugs),
                            game.recipe(),
                            game.seeds(),
                            game.series()))
                .toList());
  }

  /** A file that can't be read is reported when it is opened as a scenario. */
  private static boolean isPack(PackFile place) {
    try {
      return place.isPack();
    } catch (InputException unreadable) {
      return false;
    }
  }

  /** Of games that are set up already. */
  static List<PackEntry> of(List<GameSetup> games) {
    Set<String> slugs = new HashSet<>(SITE_PAGES);
    List<PackEntry> entries = new ArrayList<>();
    for (GameSetup game : games) {
      Written name = new Written(game.name(), Span.NOWHERE);
      Pack.Item item =
          new Pack.Item(
              name,
              null,
              null,
              Map.of(),
              Map.of(),
              List.of(),
              List.of(),
              null,
              false,
              new Next(List.of(), Map.of()),
              null,
              Map.of(),
              name.span());
      entries.add(
          new PackEntry(item, slug(game.name(), slugs), game.recipe(), List.of(game.seed())));
    }
    return entries;
  }

  private PackEntry entry(Pack.Item item) {
    GameSetup setup = open(item);
    List<String> seeds = seeds(item, setup);
    if (setup.hasSecrets()) {
      warnIfGuessable(item, setup);
    }
    try {
      for (Written facts : item.with()) {
        String path = inside(file, facts);
        byte[] bytes = folder.read(path, Limit.FILE_BYTES, facts.span());
        files.put(path, bytes);
        setup = setup.with(folder.shown(path), bytes);
      }
    } catch (InputException e) {
      throw new InputException(PackEntry.blamed(item, "", e.diagnostics()));
    }
    report.addAll(PackEntry.blamed(item, "", setup.warnings()));
    Map<Name, Written> options = new LinkedHashMap<>(item.options());
    options.values().removeIf(value -> pack.isCampaign() && CampaignPlan.isFromResult(value));
    Recipe recipe = setup.with(HostFacts.setting(options)).recipe();
    return new PackEntry(item, slug(setup.name(), slugs), recipe, seeds);
  }

  private GameSetup open(Pack.Item item) {
    Written typed = item.scenario();
    String path = inside(file, typed);
    // As on the command line, a file of that very name wins; but the pack's own files come before
    // ours.
    Optional<String> own =
        Stream.of(path, path + ".yaml", path + ".yml")
            .filter(each -> folder.has(each) && !each.equals(file))
            .findFirst();
    String bundled = FileType.YAML.strip(Bundled.spelt(typed.text()));
    if (own.isEmpty() && !Bundled.names().contains(bundled)) {
      throw typed.error(
          "there is no file or bundled scenario called " + typed.text(),
          Opening.hint(bundled, Bundled.names(), "Give a YAML file beside the pack or below it"));
    }
    try {
      return own.isPresent()
          ? opened.computeIfAbsent(own.get(), this::own)
          : opened.computeIfAbsent("/" + bundled, key -> Opening.bundled(bundled));
    } catch (InputException e) {
      throw new InputException(PackEntry.blamed(item, "", e.diagnostics()));
    }
  }

  private GameSetup own(String path) {
    GameSetup setup = saved ? Opening.trusted(folder, path) : Opening.scenario(folder, path);
    files.putAll(setup.sources().files());
    return setup;
  }

  static String inside(String file, Written typed) {
    return FilePaths.beside(file, typed.text()).orElseThrow(() -> outside(typed));
  }

  static InputException outside(Written typed) {
    return typed.error(
        typed.text() + " is outside the pack's folder",
        "Copy it into that folder or one below it, and give its path from there.");
  }

  private List<String> seeds(Pack.Item item, GameSetup setup) {
    int appearance = appearances.merge(setup.name(), 1, Integer::sum);
    Integer games = item.games();
    int most = Limit.PACK_GAMES.most();
    if (games != null && item.seeds().size() > 1) {
      Written first = item.seeds().get(0);
      throw first.error(
          "a list of seeds can't go with games",
          "List every seed, or give one seed and how many games.");
    }
    if (games != null && (games < (item.blank() ? 0 : 1) || games > most)) {
      throw item.span()
          .error(
              "a scenario can't have " + games + " games",
              "Give from 1 to " + most + ", or say blank: yes for sheets with nothing rolled.");
    }
    Set<String> given = new LinkedHashSet<>();
    for (Written each : item.seeds()) {
      if (!given.add(Seeds.checked(each.text(), each.span()))) {
        throw each.error(
            "the seed " + each.text() + " is here twice",
            "The same seed gives the same game. Change one.");
      }
    }
    if (games == null) {
      return given.isEmpty() && !item.blank()
          ? List.of(ownSeed(setup, appearance))
          : List.copyOf(given);
    } else if (games == 0) {
      return List.of();
    }
    String base = given.stream().findFirst().orElseGet(() -> ownSeed(setup, appearance));
    return IntStream.rangeClosed(1, games).mapToObj(number -> Seeds.derived(base, number)).toList();
  }

  /**
   * A seed tells every secret, so there it doesn't follow from what players can read. Adding or
   * moving other scenarios leaves this one's games alone.
   */
  private String ownSeed(GameSetup setup, int appearance) {
    String from = setup.hasSecrets() ? secret.word() : pack.title();
    byte[] hash = DiceStream.hash("pack-v1", from, setup.name(), Integer.toString(appearance));
    return HexFormat.of().formatHex(hash, 0, setup.hasSecrets() ? 6 : 4);
  }

  private void warnIfGuessable(Pack.Item item, GameSetup setup) {

    String title = Objects.requireNonNullElse(item.title(), setup.title());
    List<String> known =
        Stream.of(pack.title(), setup.name(), setup.title(), title).map(Typing::key).toList();
    String message =
        "anyone can work out this game's seed from the pack's titles, and the seed tells its secrets";

    for (Written seed : item.seeds()) {
      if (known.contains(Typing.key(seed.text()))) {
        Hint another =
            Fixes.replacing("Give it another", seed.span(), Seeds.fresh() + "-" + Seeds.fresh());
        report.warning("seed", seed.span(), message, another);
      }
    }
  }

  private static String slug(String name, Set<String> slugs) {
    String plain = FileNames.of(name).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    String base = plain.isEmpty() ? "scenario" : OperatingSystem.current().writable(plain);
    String slug = base;
    for (int number = 2; !slugs.add(slug); number++) {
      slug = base + "-" + number;
    }
    return slug;
  }
}
