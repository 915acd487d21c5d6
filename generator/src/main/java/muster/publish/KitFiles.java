package muster.publish;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import muster.game.ArmyRoster;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seating;
import muster.game.campaign.ResultsSheet;
import muster.game.save.SavedGame;
import muster.page.Page;
import muster.page.pdf.Pdf;
import muster.plumbing.InOrder;
import muster.plumbing.Zip;
import muster.plumbing.files.FileNames;
import muster.publish.evening.WebPages;
import muster.publish.tabletop.TabletopFolder;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.sheet.PrintedSheet;
import muster.source.Span;

/** The files of a kit, by name. */
public final class KitFiles {
  private static final String MAP_ALONE = "map_alone.png";
  private static final double PIXELS_A_POINT = 2.5;

  private final Kit kit;
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, String> about = new HashMap<>();

  /** A PDF of each page and player, {@link Kit#ALL}, the saved game and any form for results. */
  public KitFiles(Kit kit) {
    this.kit = kit;
    List<Kit.Leaf> leaves = kit.leaves();
    List<byte[]> pdfs = new ArrayList<>();
    InOrder.run(
        2,
        half -> half == 1 ? leaves.stream().map(this::single).toList() : List.of(kit.all()),
        pdfs::addAll);
    for (int i = 0; i < leaves.size(); i++) {
      add(leaves.get(i).name() + ".pdf", about(leaves.get(i)), pdfs.get(i));
    }
    add(Kit.ALL, "Every page, to print in one go", pdfs.get(leaves.size()));
    add(SavedGame.FILE, "The saved game", kit.gameJson);
    kit.game.rosters().forEach(this::addRoster);
    addResults();
    kit.bundles().forEach(this::addBundle);
  }

  /** Each file's bytes, by its name. */
  public Map<String, byte[]> all() {
    return files;
  }

  /** A few words on one of them. */
  public String about(String file) {
    return Objects.requireNonNull(about.get(file));
  }

  /** A player's file, without its ending. */
  public static String name(Seat seat) {
    return "player-" + Seating.file(seat.name());
  }

  /** Adds a page for a phone for each holder and player. */
  public KitFiles withPhonePages() {
    WebPages pages = new WebPages(kit.game, kit.look, kit.options);
    String use = "To send to a phone";
    Set<Audience> holders = new HashSet<>();
    for (PrintedSheet sheet : kit.sheets()) {
      Audience holder = sheet.holder();
      if (holders.add(holder)) {
        List<PrintedSheet> seen =
            kit.sheets().stream()
                .filter(s -> kit.game.isSolo() || holder.sees(s.holder()))
                .toList();
        byte[] page = pages.phone(sheet.holderName(), seen);
        add("for-" + FileNames.of(holder.key()) + ".html", use, page);
      }
    }
    kit.bundles()
        .forEach((seat, own) -> add(name(seat) + ".html", use, pages.phone(seat.name(), own)));
    return this;
  }

  /** Adds a PNG of each page, and of the public map by itself. */
  public KitFiles withPictures() {
    List<Kit.Leaf> leaves = kit.leaves();
    InOrder.run(
        leaves.size(),
        number -> Map.entry(leaves.get(number - 1), picture(leaves.get(number - 1).page())),
        made -> add(made.getKey().name() + ".png", about(made.getKey()), made.getValue()));
    kit.sheets().stream()
        .filter(sheet -> sheet.name().equals("map") && !sheet.secret())
        .flatMap(sheet -> sheet.source().mapAlone(kit.look.typesetter(kit.options)).stream())
        .forEach(page -> add(MAP_ALONE, "The map by itself", picture(page)));
    return this;
  }

  /**
   * Adds the folder for a virtual tabletop. If only some sheets were picked, it has only their
   * holders' secrets.
   */
  public KitFiles withTabletop() {
    tabletop(kit)
        .forEach((name, bytes) -> add(name, "The map and counters, to play online", bytes));
    return this;
  }

  /** The folder for a virtual tabletop, with each holder's sheets and no other file of the kit. */
  public static Map<String, byte[]> tabletopAlone(Kit kit) {
    Map<String, byte[]> files = tabletop(kit);
    for (Audience holder : kit.sheets().stream().map(PrintedSheet::holder).distinct().toList()) {
      files.put(TabletopFolder.folder(holder) + "sheets.pdf", kit.heldBy(holder.key()));
    }
    return files;
  }

  private static Map<String, byte[]> tabletop(Kit kit) {
    Stream<Audience> holders =
        kit.options.only().isEmpty()
            ? Stream.concat(
                kit.game.scenario().sides().keySet().stream().map(Audience::of),
                Stream.of(Audience.UMPIRE))
            : kit.sheets().stream().map(PrintedSheet::holder);
    return new TabletopFolder(kit.game, kit.options, kit.look).files(holders.toList());
  }

  /** The files without their kit, which is many times their size. */
  public Ready ready() {
    return new Ready(files, !kit.options.only().isEmpty());
  }

  /** {@code partial} is whether they are only some of the game's sheets. */
  public record Ready(Map<String, byte[]> files, boolean partial) {
    /** Names those written, which a form that has been filled in is not. */
    public List<String> write(Path folder, Consumer<String> tell) {
      EarlierGame earlier = new EarlierGame(files.get(SavedGame.FILE), partial);
      Map<String, FileContent> contents = new LinkedHashMap<>();
      files.forEach((name, bytes) -> contents.put(name, FileContent.of(bytes)));
      List<String> kept = OutputFolder.write(folder, contents, Set.of(ResultsSheet.FILE), earlier);
      earlier.told.forEach(tell);
      return files.keySet().stream().filter(name -> !kept.contains(name)).toList();
    }
  }

  private void add(String name, String words, byte[] bytes) {
    files.put(name, bytes);
    about.put(name, words);
  }

  private byte[] single(Kit.Leaf leaf) {
    return kit.look.pdf(kit.title(leaf.sheet().title()), List.of(leaf.page()));
  }

  private static String about(Kit.Leaf leaf) {
    return leaf.title() + secrecy(leaf.sheet());
  }

  private static String secrecy(PrintedSheet sheet) {
    return sheet.isMarkedSecret() ? " (secret: " + sheet.holderName() + ")" : "";
  }

  private byte[] picture(Page page) {
    return Pdf.preview(page, kit.look.fonts(), (int) (page.width() * PIXELS_A_POINT));
  }

  /** Each army of a catalogue goes to whoever holds its roster, if that sheet is in the kit. */
  private void addRoster(String force, ArmyRoster roster) {
    Game game = kit.game;
    Audience side = Audience.of(Name.of(force).in(game.scenario().forces()).getValue().side());
    Audience audience = game.names().audience(force);
    Audience holder = side.sees(audience) ? side : audience;
    String family =
        !holder.equals(side) ? "setup" : side.equals(Audience.EVERYONE) ? "record" : "roster";
    String name = "roster-" + FileNames.of(holder.key());
    String free = files.containsKey(name + ".rosz") ? name + "-" + FileNames.of(force) : name;
    Map<String, byte[]> inside =
        Map.of(free + ".ros", roster.xml().getBytes(StandardCharsets.UTF_8));
    String use = "To open in BattleScribe or New Recruit";
    kit.sheets().stream()
        .filter(sheet -> sheet.holder().equals(holder))
        .filter(sheet -> kit.options.only().isEmpty() || sheet.name().startsWith(family))
        .max(Comparator.comparing(sheet -> sheet.name().startsWith(family)))
        .ifPresent(sheet -> add(free + ".rosz", use + secrecy(sheet), Zip.of("", inside)));
  }

  private void addResults() {
    Game game = kit.game;
    ResultsSheet results = ResultsSheet.of(game);
    if (results.isWanted()
        && (kit.options.only().isEmpty()
            || kit.sheets().stream().anyMatch(sheet -> sheet.name().equals("onward")))) {
      String use = "To fill in afterwards, for the next game";

      add(ResultsSheet.FILE, use, results.csv().getBytes(StandardCharsets.UTF_8));
      add("results.html", use, new WebPages(game, kit.look, kit.options).results(results));
    }
  }

  private void addBundle(Seat seat, List<PrintedSheet> own) {
    String file = name(seat) + ".pdf";
    if (files.containsKey(file)) {
      Span span = kit.game.scenario().span();
      throw span.error(
          "a sheet and a player would both have the file " + file,
          "Add an initial to the player's name.");
    }
    byte[] pdf = Binding.of(kit.title(seat.name()), own, kit.options, kit.look).pdf();
    add(
        file,
        seat.isFaceDown()
            ? "To lie face down, with no umpire"
            : "All of " + seat.name() + "'s pages",
        pdf);
  }
}
