package muster.publish.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muster.page.Page;
import muster.plumbing.Cache;
import muster.plumbing.Plural;
import muster.publish.Binding;
import muster.publish.FileContent;
import muster.scenario.model.Pack;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.template.TemplateNames;
import muster.source.Report;
import muster.source.Sources;

/** A pack with every game rolled and laid out, from which its files are made. */
public record PackBuild(
    FrontMatter front, List<Chapter> chapters, PrintOptions options, Progress progress) {
  /** The umpire's edition, which has the seeds. */
  public static final String BOOK = "pack.pdf";

  /** The book with no secret and no seed. */
  public static final String PLAYERS = "players.pdf";

  /** Each edition's sheets to play from. */
  public static final String INSERT = "insert.pdf";

  public static final String PLAYERS_INSERT = "players-insert.pdf";

  /** The sheets that are folded together, unless the user says. More than this won't lie flat. */
  public static final int GATHERING = 8;

  /** A PDF to write. What is said about it is complete only once it has been written. */
  public record Product(String file, FileContent content, Supplier<String> about) {}

  /**
   * Lays out every scenario, and adds what they warn of to the report.
   *
   * @throws InputException with the problems of all of them, if the report has any error
   */
  public static PackBuild of(
      Pack pack,
      Sources sources,
      List<PackEntry> entries,
      PrintOptions options,
      Report report,
      Progress progress) {

    List<Chapter> chapters = new ArrayList<>();
    TemplateNames.check(options.templates(), entries.stream().map(PackEntry::scenario).toList());

    Cache<Chapter.Held, List<PrintedSheet>> store = Chapter.store();
    int begun = 0;
    for (PackEntry entry : entries) {
      progress.at("Laying out scenarios", ++begun, entries.size());
      boolean again =
          entry.series() != null
              && chapters.stream()
                  .anyMatch(
                      earlier ->
                          earlier
                              .entry
                              .recipe()
                              .scenario()
                              .id()
                              .equals(entry.recipe().scenario().id()));
      report.attempt(() -> chapters.add(new Chapter(entry, again, options, store, report)));
    }
    report.stopOnErrors();
    FrontMatter front = new FrontMatter(pack, sources, chapters, options);
    return new PackBuild(front, chapters, options, progress);
  }

  /** The umpire's and the players' editions, and unless {@code gathering} is 0 their booklets. */
  public List<Product> products(int gathering) {
    List<Product> products = new ArrayList<>();
    addBook(false, products);
    addBook(true, products);
    if (gathering > 0) {
      addBooklet(false, gathering, products);
      addBooklet(true, gathering, products);
    }
    return products;
  }

  /** The book is for reading. Its insert has the pages to print, cut up and write on. */
  private void addBook(boolean players, List<Product> products) {
    Edition edition = new Edition(this, false, players);
    String about = players ? ", with no secret or seed" : " to read, for the umpire";
    products.add(
        product(
            players ? PLAYERS : BOOK,
            edition.book,
            0,
            Plural.of(edition.book.size(), "page") + about));
    if (edition.insert.size() > 0) {
      String forms =
          Plural.of(edition.insert.size(), "page")
              + " to play from, to print at full size on "
              + (options.get(PrintOption.DUPLEX) ? "both sides" : "one side");
      products.add(product(players ? PLAYERS_INSERT : INSERT, edition.insert, 0, forms));
    }
  }

  /** For folding, in gatherings of so many sheets. It has the same insert as the book. */
  private void addBooklet(boolean players, int gathering, List<Product> products) {
    String whose = players ? "players-" : "";
    Edition edition = new Edition(this, true, players);
    String sheets =
        Plural.of((edition.book.size() + 3) / 4, "sheet")
            + " to print on both sides and fold"
            + (edition.book.size() > 4 * gathering ? ", " + gathering + " at a time; " : "; ");
    products.add(product(whose + "booklet.pdf", edition.book, gathering, sheets));
  }

  private Product product(String file, Binding pages, int gathering, String about) {
    int[] done = {0};
    Consumer<Page> shown = page -> progress.at("Writing " + file, ++done[0], pages.size());
    if (gathering == 0) {
      return new Product(file, out -> pages.write(out, 0, shown), () -> about);
    }
    TypeSizes sizes = new TypeSizes();
    FileContent content = out -> pages.write(out, gathering, shown.andThen(sizes::count));
    return new Product(file, content, () -> about + sizes.told());
  }
}
