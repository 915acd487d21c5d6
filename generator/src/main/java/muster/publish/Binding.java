package muster.publish;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import muster.page.Page;
import muster.page.pdf.Attachment;
import muster.page.pdf.Bookmark;
import muster.page.pdf.Fonts;
import muster.page.pdf.PageWithFonts;
import muster.page.pdf.Pdf;
import muster.page.pdf.Publication;
import muster.scenario.model.Audience;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;

/** The pages of one PDF, each of which is fetched only when it is drawn. */
public final class Binding {
  public final List<Bookmark> bookmarks = new ArrayList<>();
  Optional<Attachment> attachment = Optional.empty();
  private final String title;
  private final String language;
  private final PrintOptions options;
  private final List<Page> outline = new ArrayList<>();
  private final List<Supplier<PageWithFonts>> leaves = new ArrayList<>();

  private boolean backTaken;

  public Binding(String title, String language, PrintOptions options) {
    this.title = title;
    this.language = language;
    this.options = options;
  }

  /** Some sheets, with a bookmark for each holder. */
  public static Binding of(
      String title, List<PrintedSheet> sheets, PrintOptions options, ResolvedLook look) {
    Binding binding = new Binding(title, look.language(), options);
    binding.bookmarks.addAll(binding.add(sheets, look.fonts(), page -> page));
    return binding;
  }

  public int size() {
    return outline.size();
  }

  public void add(Page page, Fonts fonts) {
    add(page, () -> new PageWithFonts(page, fonts));
  }

  public void add(Page shape, Supplier<PageWithFonts> leaf) {
    outline.add(shape);
    leaves.add(leaf);
  }

  /**
   * Adds sheets that are ordered by holder, and gives a bookmark for each holder. In duplex, a
   * secret or a cut-out has a leaf to itself and no two holders share one.
   */
  public List<Bookmark> add(List<PrintedSheet> sheets, Fonts fonts, UnaryOperator<Page> finish) {
    Map<Audience, List<Bookmark>> held = new LinkedHashMap<>();
    Map<Audience, String> names = new HashMap<>();
    for (PrintedSheet sheet : sheets) {
      boolean alone = sheet.secret() || sheet.cutOut();
      names.put(sheet.holder(), sheet.holderName());
      List<Bookmark> marks = held.computeIfAbsent(sheet.holder(), holder -> new ArrayList<>());
      for (int i = 0; i < sheet.pages().size(); i++) {
        Page page = sheet.pages().get(i);
        if (!page.isBacks()) {
          turnLeaf(alone || marks.isEmpty(), alone);
        }
        if (i == 0) {
          marks.add(new Bookmark(sheet.title(), size()));
        }
        add(finish.apply(page), fonts);
      }
    }
    List<Bookmark> holders = new ArrayList<>();
    held.forEach(
        (holder, marks) ->
            holders.add(new Bookmark(names.getOrDefault(holder, ""), marks.get(0).page(), marks)));
    return holders;
  }

  /** Adds another's pages, and its bookmarks without any that are under them. */
  public void append(Binding later) {
    later.bookmarks.forEach(
        mark -> bookmarks.add(new Bookmark(mark.title(), mark.page() + size())));
    outline.addAll(later.outline);
    leaves.addAll(later.leaves);
  }

  /** In duplex, leaves a back bare if the next page or the last one needs that. */
  public void turnLeaf(boolean needsFront, boolean takesBack) {
    if (options.get(PrintOption.DUPLEX) && size() % 2 == 1 && (needsFront || backTaken)) {
      add(Page.blank(options.get(PrintOption.PAPER)), Fonts.standard());
    }
    backTaken = takesBack;
  }

  public byte[] pdf() {
    FileContent content = out -> write(out, 0, page -> {});
    return content.bytes();
  }

  /** {@code drawn} is shown each page in turn. */
  public void write(OutputStream out, int gathering, Consumer<Page> drawn) throws IOException {
    boolean duplex = options.get(PrintOption.DUPLEX);
    Publication.Sides sides =
        gathering > 0 ? Publication.Sides.SHORT_EDGE : Publication.Sides.of(duplex);
    Publication whole = new Publication(title, language, outline, bookmarks, attachment, sides);
    IntFunction<PageWithFonts> fetch =
        index -> {
          PageWithFonts leaf = leaves.get(index).get();
          drawn.accept(leaf.page());
          return leaf;
        };
    Pdf.book(whole, fetch, gathering, out);
  }
}
