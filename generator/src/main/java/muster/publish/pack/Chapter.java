package muster.publish.pack;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.game.roll.Generator;
import muster.language.dice.DiceStream;
import muster.page.Mark;
import muster.page.Page;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;
import muster.plumbing.Cache;
import muster.scenario.model.Audience;
import muster.scenario.semantics.Labels;
import muster.sheet.ChapterArticle;
import muster.sheet.FooterStyle;
import muster.sheet.PrintOptions;
import muster.sheet.PrintWarnings;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.SheetSource;
import muster.sheet.byhand.ByHandScenario;
import muster.sheet.byhand.ByHandSheets;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Report;

/**
 * The sheets of one scenario of a pack. A long pack's pages don't fit in memory, so it keeps for
 * certain only what there is and how long, and prints a game again if its pages have been let go.
 */
public final class Chapter {

  /** One rolled game, or the blank sheets, whose seed is empty. */
  public record Kit(int index, String seed, List<Slot> slots) {
    public List<Slot> open() {
      return slots.stream().filter(Slot::isPublic).toList();
    }

    public boolean isBlank() {
      return seed.isEmpty();
    }
  }

  /**
   * A sheet of a kit.
   *
   * @param likeness the same for sheets of this chapter that differ only in their game code
   * @param loose whether it must not be scaled or bound
   * @param outline its pages with nothing on them but the targets of links
   */
  public record Slot(
      int kit,
      int index,
      String name,
      String title,
      Audience holder,
      String holderName,
      boolean secret,
      boolean loose,
      String likeness,
      List<Page> outline) {
    /** Whether it is read, and so is in its chapter. */
    public boolean isReading() {
      return isPublic() && !loose && name.matches("briefing|rules|notes");
    }

    public boolean isPublic() {
      return !secret && !holder.equals(Audience.UMPIRE);
    }
  }

  public final PackEntry entry;

  /** Whether it is a campaign's game of a scenario that has had its chapter. */
  final boolean again;

  /** How many things its first map has on it. */
  long features;

  private final PrintOptions options;
  public final ResolvedLook look;
  private final List<Kit> kits = new ArrayList<>();
  private final Cache<Held, List<PrintedSheet>> printed;
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<String, List<Page>> halved = new HashMap<>();
  private SoftReference<ChapterArticle> article = new SoftReference<>(null);

  /** The key of one kit's sheets. */
  record Held(Chapter chapter, int kit) {}

  /** Room for the sheets that a pack's chapters keep between them: a sixth of the memory. */
  static Cache<Held, List<PrintedSheet>> store() {
    return new Cache<>(
        Runtime.getRuntime().maxMemory() / 6,
        (kit, sheets) ->
            sheets.stream().flatMap(sheet -> sheet.pages().stream()).mapToLong(Page::weight).sum());
  }

  /** Rolls and lays out every game, adding any problems to the report. */
  Chapter(
      PackEntry entry,
      boolean again,
      PrintOptions options,
      Cache<Held, List<PrintedSheet>> store,
      Report report) {
    this.entry = entry;
    this.again = again;
    this.printed = store;
    this.options = options;
    this.look = ResolvedLook.of(entry.recipe().scenario());

    entry.seeds().forEach(seed -> add(seed, report));
    if (entry.item().blank()) {
      add("", report);
    }
  }

  private void add(String seed, Report report) {
    String detail = seed.isEmpty() ? ", on its blank sheets" : ", with seed " + seed;
    try {
      Report wording = new Report();
      Game game = roll(seed, wording);
      report.addAll(PackEntry.blamed(entry.item(), detail, wording.diagnostics()));
      report.addAll(PackEntry.blamed(entry.item(), detail, game.warnings()));
      Board board = game.board();
      features =
          kits.isEmpty() && board != null
              ? board.features().filter(Feature::isPublic).count()
              : features;
      List<Slot> slots = new ArrayList<>();
      List<PrintedSheet> sheets = print(kits.size(), seed, game);
      report.addAll(PackEntry.blamed(entry.item(), "", PrintWarnings.of(game, options, sheets)));
      sheets.forEach(sheet -> slots.add(slot(sheet, slots.size())));
      kits.add(new Kit(kits.size(), seed, slots));
    } catch (InputException e) {
      List<Diagnostic> errors = e.diagnostics().stream().filter(Diagnostic::isError).toList();
      throw new InputException(PackEntry.blamed(entry.item(), detail, errors));
    }
  }

  private Slot slot(PrintedSheet sheet, int index) {
    // With one game, no two sheets can be alike, and a fingerprint would draw each map again.
    String content =
        entry.seeds().size() + (entry.item().blank() ? 1 : 0) == 1
            ? ""
            : sheet.source().fingerprint();
    byte[] hash = DiceStream.hash(sheet.name(), sheet.holder().key(), "" + sheet.secret(), content);
    String likeness = HexFormat.of().formatHex(hash);
    uses.merge(likeness, 1, Integer::sum);
    return new Slot(
        kits.size(),
        index,
        sheet.name(),
        sheet.title(),
        sheet.holder(),
        sheet.holderName(),
        sheet.secret(),
        sheet.cutOut() || sheet.pages().stream().anyMatch(Page::trueSize),
        likeness,
        sheet.pages().stream().map(Chapter::outline).toList());
  }

  private static Page outline(Page page) {
    List<Mark> targets =
        page.marks().stream()
            .filter(mark -> mark instanceof Mark.Anchor anchor && !anchor.id().isEmpty())
            .toList();
    return new Page(page.width(), page.height(), page.title(), page.trueSize(), targets);
  }

  private Game roll(String seed, Report wording) {
    Recipe recipe = entry.recipe();
    return Generator.roll(
        seed.isEmpty() ? ByHandScenario.of(recipe, wording) : recipe.withSeed(seed));
  }

  private List<PrintedSheet> print(int kit, String seed, Game game) {
    FooterStyle footer = seed.isEmpty() ? FooterStyle.BLANK : FooterStyle.BOOK;
    List<PrintedSheet> sheets = SheetPrinter.print(game, options, typesetter(), footer);
    sheets = seed.isEmpty() ? ByHandSheets.inOrder(sheets) : sheets;
    return printed.put(new Held(this, kit), sheets);
  }

  public List<Kit> kits() {
    return Collections.unmodifiableList(kits);
  }

  /** Whether players lack any of its sheets. */
  boolean hasSecrets() {
    return kits.stream().anyMatch(kit -> kit.open().size() < kit.slots.size());
  }

  /** The first game's map, if everyone may see it. */
  public Optional<SheetSource> map() {
    return kits.get(0).open().stream()
        .filter(slot -> slot.name.equals("map"))
        .findFirst()
        .map(slot -> sheet(slot).source());
  }

  /** A sheet as it is in its own kit. */
  public PrintedSheet sheet(Slot slot) {
    String seed = kits.get(slot.kit).seed;
    return printed
        .find(new Held(this, slot.kit))
        .orElseGet(() -> print(slot.kit, seed, roll(seed, new Report())))
        .get(slot.index);
  }

  public Typesetter typesetter() {
    return look.typesetter(options);
  }

  /** A sheet's pages for a book, where one that serves several games has no one game's code. */
  List<Page> pages(Slot slot, boolean halved) {
    PrintedSheet sheet = sheet(slot);
    Element root = sheet.source().root();
    if (halved) {
      return look.halved(options).set(root.with("code", ""), sheet.source().artwork());
    }
    int games = uses.getOrDefault(slot.likeness, 1);
    if (games == 1) {
      return sheet.pages();
    }
    String label = games == kits.size() ? "pack_any_game" : "pack_several_games";
    String code = root.has("code") ? Labels.of(entry.scenario().look()).get(label) : "";
    try {
      List<Page> pages = typesetter().set(root.with("code", code), sheet.source().artwork());
      return pages.size() == sheet.pages().size() ? pages : sheet.pages();
    } catch (LayoutException e) {
      // The longer footer took a line that the sheet can't spare. The contents still lead here.
      return sheet.pages();
    }
  }

  /** What opens it in a book, from its first game. */
  public ChapterArticle article() {
    ChapterArticle made = article.get();
    if (made == null) {
      made =
          SheetPrinter.article(roll(kits.get(0).seed, new Report()), again, options, typesetter());
      article = new SoftReference<>(made);
    }
    return made;
  }

  /** The outlines of a sheet's pages in a booklet, or none if it has to be at full size. */
  List<Page> halved(Slot slot) {
    return halved.computeIfAbsent(slot.likeness, any -> halve(slot));
  }

  private List<Page> halve(Slot slot) {
    try {
      return pages(slot, true).stream().map(Chapter::outline).toList();
    } catch (LayoutException e) {
      return List.of();
    }
  }
}
