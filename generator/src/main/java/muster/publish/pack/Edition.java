package muster.publish.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.page.Page;
import muster.page.Paper;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.LayoutException;
import muster.page.pdf.Bookmark;
import muster.page.pdf.Fonts;
import muster.page.pdf.PageWithFonts;
import muster.plumbing.ShellWords;
import muster.publish.Binding;
import muster.publish.pack.Chapter.Slot;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Written;
import muster.sheet.ChapterArticle;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.source.Span;

/** A pack in the order of its pages, for the umpire or for players: the book, and its insert. */
final class Edition {
  private static final int MOST_PASSES = 8;

  private final FrontMatter front;
  private final List<Chapter> chapters;
  private final boolean booklet;
  private final PrintOptions options;
  private final boolean players;
  private final PackPages.Book about;

  Binding book;
  Binding insert;
  private final PrintOptions insertOptions;

  /** Where each part starts, from 1: our own pages by name, and sheets by chapter and likeness. */
  private Map<String, Integer> starts = new HashMap<>();

  private Map<String, Integer> lastStarts = Map.of();

  /** A booklet has the same chapters at half the size. */
  Edition(PackBuild build, boolean booklet, boolean players) {
    this.front = build.front();
    this.chapters = build.chapters();
    this.booklet = booklet;
    this.options = booklet ? build.options().with(PrintOption.DUPLEX, "no") : build.options();
    this.insertOptions = build.options();
    this.players = players;
    this.about = front.book(players);
    String edition = front.labels.get(players ? "pack_players_edition" : "pack_umpires_edition");
    String title = front.title() + ": " + edition;
    // The contents need the page numbers, which depend on the length of the contents.
    int passes = 0;
    do {
      if (passes++ == MOST_PASSES) {
        throw Span.NOWHERE.error(
            "the pack's page numbers never settle",
            "Make its templates the same length whatever the numbers are.");
      }
      lastStarts = starts;
      starts = new HashMap<>();
      book = new Binding(title, about.language(), options);
      insert = new Binding(title, about.language(), insertOptions);
      paginate();
    } while (!starts.equals(lastStarts));
  }

  private void paginate() {
    List<PackPages.Listed> listed = chapters.stream().map(this::listed).toList();
    boolean seeds =
        !players && chapters.stream().anyMatch(chapter -> !chapter.entry.seeds().isEmpty());
    String seedsPage = seeds ? start("seeds") : "";
    PackPages.Overview overview =
        new PackPages.Overview(
            listed,
            start("contents"),
            seedsPage,
            start("credits"),
            start("appendix"),
            true,
            booklet);
    addOwn("cover", overview);
    addOwn("contents", overview);
    for (PackPages.Listed each : listed) {
      Chapter chapter = chapters.get(each.number() - 1);
      PackEntry.Series series = chapter.entry.series();
      if (series != null && !starts.containsKey(campaignKey(series))) {
        PackPages.Linking page = front.linking(series, front.look.typesetter(options), booklet);
        book.bookmarks.add(
            new Bookmark(
                page.introduction().isEmpty() ? front.labels.get("pack_campaign") : page.title(),
                addOwn("campaign", campaignKey(series), front.look, page, front)));
      }
      addChapter(chapter, each);
    }
    addOwn("appendix", overview);
    chapters.forEach(this::addForms);

    if (seeds) {
      addOwn("seeds", overview);
    }
    addOwn("credits", overview);
    // The back cover is the outside of the last leaf.
    int leaf = booklet ? 4 : options.get(PrintOption.DUPLEX) ? 2 : 1;
    Paper paper = options.get(PrintOption.PAPER);
    while ((book.size() + 1) % leaf != 0) {
      book.add(Page.blank(booklet ? paper.half() : paper), Fonts.standard());
    }
    addOwn("back", overview);
  }

  private String start(String key) {
    return Integer.toString(lastStarts.getOrDefault(key, 1));
  }

  private static String campaignKey(PackEntry.Series series) {
    return "campaign " + series.pack().span();
  }

  private static String insertKey(Chapter chapter, Slot slot) {
    return "insert " + chapter.entry.slug() + slot.likeness();
  }

  /** Whether it is in its chapter: a reading, or a map sheet that says what this game is. */
  private boolean isInChapter(Chapter chapter, Slot slot) {
    boolean telling =
        slot.name().equals("map")
            && slot.isPublic()
            && chapter.entry.scenario().article() != null
            && chapter.entry.scenario().sheets().containsKey(Name.of(slot.name()));
    return slot.kit() == 0
        && !chapter.again
        && (telling || slot.isReading())
        && !(booklet && chapter.halved(slot).isEmpty());
  }

  /** All that is played from. The notes are only read. */
  private List<Slot> forms(Chapter.Kit kit) {
    return slots(kit).stream()
        .filter(slot -> !slot.name().equals("notes") || !slot.isReading())
        .toList();
  }

  /** A kit's sheets in this edition. */
  private List<Slot> slots(Chapter.Kit kit) {
    return players ? kit.open() : kit.slots();
  }

  private PackPages.Listed listed(Chapter chapter) {
    PackEntry entry = chapter.entry;
    PackEntry.Series series = entry.series();
    List<PackPages.Game> games = new ArrayList<>();
    for (Chapter.Kit kit : chapter.kits()) {
      List<PackPages.Line> lines = new ArrayList<>();
      for (Slot slot : forms(kit)) {
        String page = start(insertKey(chapter, slot));
        lines.add(new PackPages.Line(slot.title(), slot.holderName(), slot.secret(), page, true));
      }
      String command = players || kit.isBlank() ? "" : command(entry, kit.seed());
      games.add(new PackPages.Game(front.title(chapter, kit), command, lines));
    }
    return new PackPages.Listed(
        chapters.indexOf(chapter) + 1,
        front.words(entry.title()),
        front.words(entry.scenario().subtitle()),
        front.words(entry.scenario().credit()),
        front.words(entry.scenario().about()),
        front.markdown(entry.item().note()),
        start("chapter " + entry.slug()),
        players && chapter.hasSecrets(),
        games,
        chapter.article().symbol(),
        series == null ? "" : front.words(series.pack().title()),
        series == null ? "" : start(campaignKey(series)),
        front.tile(chapter),
        chapter.again);
  }

  private static String command(PackEntry entry, String seed) {
    Pack.Item item = entry.item();
    List<String> words = new ArrayList<>();
    words.add("muster print " + ShellWords.printed(item.scenario().text()));
    words.add((seed.startsWith("-") ? "--seed=" : "--seed ") + ShellWords.printed(seed));
    item.with().forEach(file -> words.add("--with " + ShellWords.printed(file.text())));
    Map<Name, Written> options = new LinkedHashMap<>(entry.recipe().host().options());
    options.values().removeIf(value -> !value.span().file().equals(item.span().file()));
    for (Map.Entry<Name, Written> option : options.entrySet()) {
      String value = ShellWords.withoutInchMark(option.getValue().text());
      words.add("--set " + ShellWords.printed(option.getKey().key() + "=" + value));
    }
    return String.join(" ", words);
  }

  private void addOwn(String name, Record data) {
    int first = addOwn(name, name, front.look, data, front);
    book.bookmarks.add(new Bookmark(front.labels.get("pack_" + name), first));
  }

  private int addOwn(String name, String key, ResolvedLook look, Record data, Artwork artwork) {
    Typesetter typesetter = booklet ? look.halved(options) : look.typesetter(options);
    boolean secret = name.equals("seeds");
    int first = -1;
    for (Page page : front.set(name, typesetter, about, data, artwork)) {
      book.turnLeaf(secret || (first < 0 && name.equals("scenario")), secret);
      first = first < 0 ? book.size() : first;
      String mark =
          name.matches("cover|back") ? "" : marked(secret ? "umpire" : "", book.size() + 1);
      book.add(page, () -> numbered(page, mark, typesetter, look.fonts()));
    }
    starts.put(key, first + 1);
    return first;
  }

  /** Its article, and then what its first game has to read. */
  private void addChapter(Chapter chapter, PackPages.Listed listed) {
    ChapterArticle article = chapter.article();
    Fonts fonts = chapter.look.fonts().backedBy(front.look.fonts());
    ResolvedLook look = new ResolvedLook(chapter.look.accent(), fonts, chapter.look.language());
    PackPages.Opening opening =
        new PackPages.Opening(
            listed, article.glance(), article.sections(), start("appendix"), booklet);
    int first =
        addOwn("scenario", "chapter " + chapter.entry.slug(), look, opening, article.artwork());
    List<Slot> read = new ArrayList<>(slots(chapter.kits().get(0)));
    read.removeIf(slot -> !isInChapter(chapter, slot));
    List<Bookmark> sheets = new ArrayList<>();
    while (!read.isEmpty()) {
      // In a booklet, rules on two pages face each other. Something shorter may go first to allow
      // that.
      Slot next =
          read.stream().filter(slot -> !backsItself(chapter, slot)).findFirst().orElse(null);
      if (next == null) {
        book.add(Page.blank(options.get(PrintOption.PAPER).half()), Fonts.standard());
      } else {
        read.remove(next);
        sheets.add(bookmark(next, addSheet(chapter, next, false)));
      }
    }
    book.bookmarks.add(new Bookmark(listed.title(), first, sheets));
  }

  private boolean backsItself(Chapter chapter, Slot slot) {
    return booklet
        && slot.name().equals("rules")
        && chapter.halved(slot).size() == 2
        && book.size() % 2 == 0;
  }

  /** A sheet that several games have is printed once, and has a bookmark under each. */
  private void addForms(Chapter chapter) {
    for (Chapter.Kit kit : chapter.kits()) {
      String title =
          front.words(chapter.entry.title())
              + (chapter.kits().size() == 1 ? "" : ": " + front.title(chapter, kit));
      List<Bookmark> sheets = new ArrayList<>();
      for (Slot slot : forms(kit)) {
        int start =
            starts.computeIfAbsent(
                insertKey(chapter, slot), any -> 1 + addSheet(chapter, slot, true));
        sheets.add(bookmark(slot, start - 1));
      }
      if (!sheets.isEmpty()) {
        insert.bookmarks.add(new Bookmark(title, sheets.get(0).page(), sheets));
      }
    }
  }

  private Bookmark bookmark(Slot slot, int page) {
    String only = " (" + front.labels.get("pack_only", "holder", slot.holderName()) + ")";
    return new Bookmark(slot.title() + (slot.isPublic() ? "" : only), page);
  }

  /** Gives the index of its first page. */
  private int addSheet(Chapter chapter, Slot slot, boolean inserted) {
    boolean halved = booklet && !inserted;
    List<Page> outline = halved ? chapter.halved(slot) : slot.outline();
    Fonts fonts = chapter.look.fonts();
    Binding volume = inserted ? insert : book;
    String whose =
        slot.isPublic() ? "" : slot.holder().equals(Audience.UMPIRE) ? "umpire" : "secret";
    int first = -1;
    for (int i = 0; i < outline.size(); i++) {
      if (!outline.get(i).isBacks()) {
        volume.turnLeaf(slot.secret() || slot.loose(), slot.secret() || slot.loose());
      }
      first = i == 0 ? volume.size() : first;
      String number = Integer.toString(volume.size() + 1);
      String mark =
          marked(whose, inserted ? front.labels.get("pack_insert_page", "page", number) : number);
      int page = i;
      volume.add(
          outline.get(i),
          () -> numbered(chapter.pages(slot, halved).get(page), mark, chapter.typesetter(), fonts));
    }
    return first;
  }

  private String marked(String label, Object page) {
    return (label.isEmpty() ? "" : front.labels.get(label) + " · ") + page;
  }

  private PageWithFonts numbered(Page page, String mark, Typesetter typesetter, Fonts fonts) {
    try {
      return new PageWithFonts(mark.isEmpty() ? page : typesetter.numbered(page, mark), fonts);
    } catch (LayoutException e) {
      throw front.fault(e, page.title());
    }
  }
}
