package muster.service;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import muster.game.campaign.CampaignCheck;
import muster.plumbing.Zip;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.publish.EarlierGame;
import muster.publish.FileContent;
import muster.publish.OutputFolder;
import muster.publish.evening.Handouts;
import muster.publish.pack.PackBuild;
import muster.publish.pack.PackEntry;
import muster.publish.pack.Progress;
import muster.publish.site.Website;
import muster.scenario.model.Pack;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.read.PackReader;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.Folder;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;
import muster.source.Sources;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A pack's file, with the scenarios that it lists opened and checked. */
public final class PackSetup {

  private final PackFile place;
  private final PackSeed seed;
  private final Pack pack;
  private final Sources sources;
  private final List<PackEntry> entries;
  private final List<Diagnostic> problems;
  private PrintOptions options = PrintOptions.USUAL;
  private @Nullable CampaignPlan campaign;

  private PackSetup(PackFile place) {
    Report report = new Report();
    PackReader.Read read =
        PackReader.read(place.folder(), place.file(), report)
            .orElseThrow(() -> new InputException(report.diagnostics()));
    this.place = place;
    this.pack = read.pack();
    this.sources = read.sources();
    if (pack.scenarios().isEmpty() && !report.hasErrors()) {
      report.error(
          pack.span(),
          "this pack has no scenarios",
          "List some, as in:\n  scenarios: [my-raid.yaml, " + Bundled.names().get(0) + "]");
    }
    VariableFonts.inspect(pack.look(), sources, report);
    Written paper = pack.paper();
    if (paper != null) {
      report.attempt(() -> options = options.with(PrintOption.PAPER, paper.text(), paper.span()));
    }
    report.attempt(this::chooseTemplates);
    this.seed = new PackSeed(place.dir(), place.file());
    PackEntries opened =
        new PackEntries(pack, place.folder(), place.file(), seed, place.saved(), report);
    this.entries = opened.all();
    if (pack.isCampaign() && !report.hasErrors()) {
      opened.files.putAll(sources.files());
      campaign =
          new CampaignReader(pack, entries, report).plan(new Sources(place.file(), opened.files));
      if (!place.saved() && !report.hasErrors()) {
        CampaignCheck.inspect(campaign, report);
      }
    } else if (pack.between() != null && !report.hasErrors()) {
      report.error(
          pack.between().span(),
          "this pack is not a campaign, since no entry says what follows it",
          "Give its entries next, or take this out.");
    }
    this.problems = report.diagnostics();
  }

  /** One game of each of these, with its own seed, options and players. */
  public PackSetup(String title, String credit, List<GameSetup> games) {
    this.place = new PackFile(Folder.bundled(), FileNames.brief(title, "file"), null, false);
    this.seed = new PackSeed(null, place.file());
    this.entries = PackEntries.of(games);
    List<Pack.Item> items = entries.stream().map(PackEntry::item).toList();
    String by = credit.isBlank() ? null : credit;
    this.pack =
        new Pack(
            null,
            title,
            null,
            by,
            null,
            null,
            items,
            null,
            null,
            null,
            null,
            null,
            null,
            Span.NOWHERE);
    this.sources = new Sources("", new TreeMap<>());
    this.problems = List.of();
  }

  /** Opens a file or a bundled pack. Faults in scenarios wait for {@link #build}. */
  public static PackSetup open(String pack) {
    Span span = Span.named(pack);
    PackFile place = PackFile.find(pack);
    if (place == null) {
      String ours = String.join(", ", bundled());
      throw span.error(
          "there is no such file or bundled pack",
          "Give a YAML file that lists scenarios, or one of: " + ours + ".");
    }
    if (!place.isPack() && Checking.of(pack).stream().noneMatch(Diagnostic::isError)) {
      throw span.error(
          "this is not a pack: it has no list of scenarios",
          "For one scenario, use muster print. A pack reads:\n  title: My Pack\n  scenarios: ["
              + place.file()
              + "]");
    }
    return new PackSetup(place);
  }

  /** The copy of a campaign that a saved game holds. */
  static PackSetup saved(Sources files) {
    return new PackSetup(PackFile.saved(files));
  }

  /** Its campaign, which must have no error. */
  CampaignGames campaign() {
    if (!pack.isCampaign() && problems.stream().noneMatch(Diagnostic::isError)) {
      throw Span.named(place.folder().shown(place.file()))
          .error(
              "this is a pack, not a scenario or a campaign",
              "Publish it with muster pack, or give one of its scenarios.");
    } else if (campaign == null || problems.stream().anyMatch(Diagnostic::isError)) {
      throw new InputException(problems);
    }
    return new CampaignGames(campaign, entries);
  }

  public GameSetup firstGame() {
    return campaign().first(pack.paper(), problems);
  }

  /** The names of those of Muster's own packs that are campaigns. */
  public static List<String> campaigns() {
    return bundled().stream()
        .filter(name -> PackFile.bundled(name).campaign().isPresent())
        .toList();
  }

  /** The names of the packs that come with Muster. */
  public static List<String> bundled() {
    return Bundled.packs();
  }

  /** Whether {@link #open} would find a pack, and not a scenario or nothing. */
  public static boolean isPack(String typed) {
    try {
      PackFile place = PackFile.find(typed);
      return place != null && place.isPack();
    } catch (InputException e) {
      return false;
    }
  }

  private void chooseTemplates() {
    Written typed = pack.templates();
    if (typed == null || place.saved()) {
      return;
    }
    Path dir = Objects.requireNonNull(place.dir(), "a bundled pack uses our templates");
    try {
      Path own = dir.resolve(PackEntries.inside(place.file(), typed));
      if (!own.toRealPath().startsWith(dir.toRealPath())) {
        throw PackEntries.outside(typed);
      }
      options = options.withTemplates(own);
    } catch (IOException | InvalidPathException e) {
      throw typed.error(
          "there is no folder " + typed.text(),
          "Give the folder that holds your .ftl files, from the pack's own.");
    }
  }

  /** The pack's short name, as in the name of its file. */
  public String name() {
    return FileType.YAML.strip(place.file().replaceFirst(".*/", ""));
  }

  public String title() {
    return pack.title();
  }

  /** The file from which its secret games get their seeds, once it has been built with any. */
  public Optional<Path> seedFile() {
    return seed.file();
  }

  /** The paper and templates that the pack asks for. */
  public PrintOptions options() {
    return options;
  }

  /** Reports the problems of the pack and its scenarios; with {@code deep}, over many seeds. */
  void check(boolean deep, Progress progress, Report report) {
    report.attempt(() -> laidOut(options, report, Progress.NONE).products(0));
    if (!report.hasErrors()
        && pack.scenarios().stream().anyMatch(item -> !item.players().isEmpty())) {
      report.attempt(() -> handedOut(options, report));
    }
    if (campaign != null && !report.hasErrors()) {
      campaign().rehearse(report);
    }
    for (PackEntry entry : deep ? entries : List.<PackEntry>of()) {
      report.attempt(
          () ->
              report.addAll(
                  PackEntry.blamed(entry.item(), "", DeepCheck.run(entry.recipe(), progress))));
    }
  }

  /** Rolls and lays out every game. The report gains what they warn of. */
  public PackBuild build(PrintOptions how, Report report, Progress progress) {
    PackBuild build = laidOut(how, report, progress);
    seed.keep();
    return build;
  }

  private PackBuild laidOut(PrintOptions how, Report report, Progress progress) {
    report.addAll(problems);
    List<PackEntry> games =
        campaign == null || report.hasErrors() ? entries : campaign().forBook(pack);
    return PackBuild.of(pack, sources, games, how, report, progress);
  }

  /** Writes the books and what else is asked for, and gives a few words on each file. */
  public static Map<String, String> write(
      PackBuild build, Path folder, int gathering, boolean site) {
    List<PackBuild.Product> products = build.products(gathering);
    List<String> told = OutputFolder.write(folder, files(build, products, site));
    Map<String, String> written = new LinkedHashMap<>();
    products.forEach(product -> written.put(product.file(), product.about().get()));
    told.forEach(line -> written.put(EarlierGame.FOLDER, line));
    if (site) {
      written.put("site/index.html", "The site: open this, or copy its folder to any web host");
    }
    return Collections.unmodifiableMap(written);
  }

  /** The handouts, or a book by its file's name, or for any other name a zip of the lot. */
  public byte[] file(String name, PrintOptions how) {
    if (name.equals(Handouts.FILE)) {
      return handouts(how, new Report());
    }
    PackBuild build = build(how, new Report(), Progress.NONE);
    for (PackBuild.Product book : build.products(0)) {
      if (book.file().equals(name)) {
        return book.content().bytes();
      }
    }
    Map<String, byte[]> all = new LinkedHashMap<>();
    files(build, build.products(PackBuild.GATHERING), true)
        .forEach((path, content) -> all.put(path, content.bytes()));
    return Zip.of("", all);
  }

  private static Map<String, FileContent> files(
      PackBuild build, List<PackBuild.Product> products, boolean site) {
    Map<String, FileContent> files = new LinkedHashMap<>();
    products.forEach(product -> files.put(product.file(), product.content()));
    if (site) {
      Website.addTo(files, build);
    }
    return files;
  }

  public byte[] handouts(PrintOptions how, Report report) {
    byte[] handouts = handedOut(how, report);
    seed.keep();
    return handouts;
  }

  private byte[] handedOut(PrintOptions how, Report report) {
    report.addAll(problems);
    report.stopOnErrors();
    // A campaign in the pack is one table, which plays its first game.
    List<PackEntry> tables =
        entries.stream()
            .filter(
                entry ->
                    entry.series() == null
                        || entry.item().equals(entry.series().pack().scenarios().get(0)))
            .toList();
    return Handouts.of(pack, ResolvedLook.of(pack.look(), sources), tables, how, report);
  }
}
