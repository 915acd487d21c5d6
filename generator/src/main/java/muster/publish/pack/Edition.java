package muster.publish.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.page.Page;
import muster.page.Paper;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.LayoutException;
import muster.page.pdf.Bookmark;
import muster.page.pdf.Fonts;
import muster.page.pdf.PageWithFonts;
import muster.plumbing.ShellWords;
import muster.publish.pack.Chapter.Slot;
import muster.scenario.model.Audience;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.sheet.ChapterArticle;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.source.Span;

/** A pack in the order of its pages, for the umpire or for players, with or without an insert. */
final class Edition {
  private static final int MOST_PASSES = 8;

  private final FrontMatter front;
  private final List<Chapter> chapters;
  private final boolean booklet;
  private final PrintOptions options;
  private final boolean players;
  private final PackPages.Book about;

  private Volume book = new Volume();
  private Volume insert = new Volume();

  /** Where each part starts, from 1: our own pages by name, and sheets by chapter and likeness. */
  private Map<String, Integer> starts = new HashMap<>();

  private Map<String, Integer> lastStarts = Map.of();
  private boolean backTaken;

  /** A booklet has the articles and rules at its own page size, and all else in its insert. */
  Edition(
      FrontMatter front,
      List<Chapter> chapters,
      boolean booklet,
      PrintOptions options,
      boolean players) {
    this.front = front;
    this.chapters = chapters;
    this.booklet = booklet;
    this.options = options;
    this.players = players;
    this.about = front.book(chapters, players, booklet);
    // The contents need the page numbers, which depend on the length of the contents.
    for (int pass = 0; pass == 0 || !starts.equals(lastStarts); pass++) {
      if (pass == MOST_PASSES) {
        throw Span.NOWHERE.error(
            "the pack's page numbers never settle",
            "Make its templates the same length whatever the numbers are.");
      }
      lastStarts = starts;
      starts = new HashMap<>();
      paginate();
    }
  }

  Volume book() {
    return book;
  }

  Volume insert() {
    return insert;
  }

  private void paginate() {
    book = new Volume();
    insert = new Volume();
    backTaken = false;
    List<PackPages.Listed> listed =
        IntStream.range(0, chapters.size()).mapToObj(this::listed).toList();
    boolean seeds =
        !players && chapters.stream().anyMatch(chapter -> !chapter.entry().seeds().isEmpty());

    PackPages.Overview overview =
        new PackPages.Overview(
            listed,
            start("contents"),
            seeds ? start("seeds") : "",
            start("credits"),
            start("appendix"),
            true);
    addOwn("cover", overview);
    addOwn("contents", overview);
    for (int i = 0; i < chapters.size(); i++) {
      addChapter(i, listed.get(i));
    }
    int appendix = addOwn("appendix", "appendix", front.look(), overview, front);
    List<Bookmark> forms = new ArrayList<>();
    for (int i = 0; i < chapters.size(); i++) {
      addForms(i, listed.get(i), forms);
    }
    book.bookmarks.add(new Bookmark(front.labels().get("pack_appendix"), appendix, forms));
    if (seeds) {
      addOwn("seeds", overview);
    }
    addOwn("credits", overview);
    // The back cover is the outside of the last leaf.
    int leaf = booklet ? 4 : options.get(PrintOption.DUPLEX) ? 2 : 1;
    while ((book.size() + 1) % leaf != 0) {
      addBlank();
    }
    backTaken = false;
    addOwn("back", overview);
  }

  private String start(String key) {
    return Integer.toString(lastStarts.getOrDefault(key, 1));
  }

  private boolean shows(Slot slot) {
    return !players || slot.isPublic();
  }

  private boolean isInserted(Chapter chapter, Slot slot) {
    return booklet && chapter.halved(slot).isEmpty();
  }

  /** A kit's sheets in this edition, those of the insert last. */
  private List<Slot> slots(int chapter, int kit) {
    return chapters.get(chapter).kits().get(kit).slots().stream().filter(this::shows).toList();
  }

  private PackPages.Listed listed(int index) {
    Chapter chapter = chapters.get(index);
    PackEntry entry = chapter.entry();
    List<PackPages.Game> games = new ArrayList<>();
    for (Chapter.Kit kit : chapter.kits()) {
      List<PackPages.Line> lines =
          slots(index, kit.index()).stream()
              .map(
                  slot ->
                      new PackPages.Line(
                          slot.title(),
                          slot.holderName(),
                          slot.secret(),
                          start(index + slot.likeness()),
                          isInserted(chapter, slot)))
              .toList();
      games.add(
          new PackPages.Game(
              front.title(chapter, kit),
              players || kit.isBlank() ? "" : command(entry.item(), kit.seed()),
              lines));
    }
    Scenario scenario = entry.scenario();
    return new PackPages.Listed(
        index + 1,
        front.words(entry.title()),
        front.words(scenario.subtitle()),
        front.words(scenario.credit()),
        front.words(scenario.about()),
        front.markdown(entry.item().note()),
        start("chapter" + index),
        chapter.kits().stream().flatMap(kit -> kit.slots().stream()).anyMatch(slot -> !shows(slot)),
        games,
        chapter.article().symbol());
  }

  private static String command(Pack.Item item, String seed) {
    StringBuilder command =
        new StringBuilder("muster print " + ShellWords.printed(item.scenario().text()));
    command.append(seed.startsWith("-") ? " --seed=" : " --seed ").append(ShellWords.printed(seed));
    item.with().forEach(file -> command.append(" --with ").append(ShellWords.printed(file.text())));
    item.options()
        .forEach(
            (name, value) ->
                command
                    .append(" --set ")
                    .append(
                        ShellWords.printed(
                            name.key() + "=" + ShellWords.withoutInchMark(value.text()))));
    return command.toString();
  }

  private void addOwn(String name, PackPages.Overview overview) {
    int first = addOwn(name, name, front.look(), overview, front);
    book.bookmarks.add(new Bookmark(front.labels().get("pack_" + name), first));
  }

  private int addOwn(String name, String key, ResolvedLook look, Record data, Artwork artwork) {
    Typesetter typesetter = booklet ? look.halved(options) : look.typesetter(options);
    boolean secret = name.equals("seeds");
    int first = -1;
    for (Page page : front.set(name, typesetter, about, data, artwork)) {
      turnLeaf(secret || (first < 0 && name.equals("scenario")), secret);
      first = first < 0 ? book.size() : first;
      String mark =
          name.matches("cover|back") ? "" : marked(secret ? "umpire" : "", book.size() + 1);
      book.add(page, () -> numbered(page, mark, typesetter, look.fonts()));
    }
    starts.put(key, first + 1);
    return first;
  }

  /** Its article, and then what its first game has to read. */
  private void addChapter(int index, PackPages.Listed listed) {
    Chapter chapter = chapters.get(index);
    ChapterArticle article = chapter.article();
    ResolvedLook look =
        new ResolvedLook(
            chapter.look().accent(),
            chapter.look().fonts().backedBy(front.look().fonts()),
            chapter.look().language());
    int opening =
        addOwn(
            "scenario",
            "chapter" + index,
            look,
            new PackPages.Opening(
                listed, article.glance(), article.sections(), start("appendix"), booklet),
            article.artwork());
    book.bookmarks.add(
        new Bookmark(
            listed.title(),
            opening,
            add(
                index,
                slots(index, 0).stream()
                    .filter(slot -> slot.isReading() && !isInserted(chapter, slot))
                    .toList())));
  }

  private void addForms(int index, PackPages.Listed listed, List<Bookmark> inBook) {
    Chapter chapter = chapters.get(index);
    for (Chapter.Kit kit : chapter.kits()) {
      for (boolean inserted : List.of(false, true)) {
        List<Bookmark> sheets =
            add(
                index,
                slots(index, kit.index()).stream()
                    .filter(
                        slot ->
                            isInserted(chapter, slot) == inserted
                                && (inserted || kit.index() > 0 || !slot.isReading()))
                    .toList());
        if (!sheets.isEmpty()) {
          (inserted ? insert.bookmarks : inBook)
              .add(
                  new Bookmark(
                      listed.title()
                          + (chapter.kits().size() == 1 ? "" : ": " + front.title(chapter, kit)),
                      sheets.get(0).page(),
                      sheets));
        }
      }
    }
  }

  /** Adds those that aren't there yet, and gives a bookmark for each. */
  private List<Bookmark> add(int index, List<Slot> slots) {
    List<Bookmark> marks = new ArrayList<>();
    for (Slot slot : slots) {
      String key = index + slot.likeness();
      if (!starts.containsKey(key)) {
        starts.put(key, 1 + addSheet(chapters.get(index), slot));
      }
      String title =
          slot.isPublic()
              ? slot.title()
              : slot.title()
                  + " ("
                  + front.labels().get("pack_only", "holder", slot.holderName())
                  + ")";
      marks.add(new Bookmark(title, starts.getOrDefault(key, 1) - 1));
    }
    return marks;
  }

  /** Gives the index of its first page. */
  private int addSheet(Chapter chapter, Slot slot) {
    boolean inserted = isInserted(chapter, slot);
    boolean halved = booklet && !inserted;
    List<Page> outline = halved ? chapter.halved(slot) : slot.outline();
    Volume volume = inserted ? insert : book;
    String whose =
        slot.isPublic() ? "" : slot.holder().equals(Audience.UMPIRE) ? "umpire" : "secret";
    int first = -1;
    for (int i = 0; i < outline.size(); i++) {
      if (!inserted && !outline.get(i).isBacks()) {
        turnLeaf(slot.secret() || slot.loose(), slot.secret() || slot.loose());
      }
      first = i == 0 ? volume.size() : first;
      String mark =
          inserted
              ? marked(
                  whose,
                  front
                      .labels()
                      .get("pack_insert_page", "page", Integer.toString(volume.size() + 1)))
              : marked(whose, volume.size() + 1);
      int page = i;
      volume.add(
          outline.get(i),
          () ->
              numbered(
                  chapter.pages(slot, halved).get(page),
                  mark,
                  chapter.typesetter(),
                  chapter.look().fonts()));
    }
    return first;
  }

  /** In duplex, leaves a back bare if the next page or the last one needs that. */
  private void turnLeaf(boolean needsFront, boolean takesBack) {
    if (options.get(PrintOption.DUPLEX) && book.size() % 2 == 1 && (needsFront || backTaken)) {
      addBlank();
    }
    backTaken = takesBack;
  }

  private void addBlank() {
    Paper paper = options.get(PrintOption.PAPER);
    Page blank = Page.blank(booklet ? paper.half() : paper);
    book.add(blank, () -> new PageWithFonts(blank, Fonts.standard()));
  }

  private String marked(String label, Object page) {
    return (label.isEmpty() ? "" : front.labels().get(label) + " · ") + page;
  }

  private PageWithFonts numbered(Page page, String mark, Typesetter typesetter, Fonts fonts) {
    try {
      return new PageWithFonts(mark.isEmpty() ? page : typesetter.numbered(page, mark), fonts);
    } catch (LayoutException e) {
      throw front.fault(e, page.title());
    }
  }
}
