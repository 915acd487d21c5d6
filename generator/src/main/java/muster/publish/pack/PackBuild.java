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
import muster.scenario.model.campaign.CampaignPlan;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.template.TemplateNames;
import muster.source.Report;
import muster.source.Sources;
import org.jspecify.annotations.Nullable;

/** A pack with every game rolled and laid out, from which its files are made. */
public record PackBuild(
    FrontMatter front, List<Chapter> chapters, PrintOptions options, Progress progress) {
  /** Every page, secrets and all. */
  public static final String BOOK = "pack.pdf";

  /** The book with no secret and no seed. */
  public static final String PLAYERS = "players.pdf";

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
      @Nullable CampaignPlan campaign,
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
      report.attempt(() -> chapters.add(new Chapter(entry, options, store, report)));
    }
    report.stopOnErrors();
    FrontMatter front = new FrontMatter(pack, campaign, sources, chapters, options);
    return new PackBuild(front, chapters, options, progress);
  }

  /** The umpire's and the players' editions, and unless {@code gathering} is 0 their booklets. */
  public List<Product> products(int gathering) {
    List<Product> products = new ArrayList<>(List.of(book(false), book(true)));
    if (gathering > 0) {
      addBooklet(false, gathering, products);
      addBooklet(true, gathering, products);
    }
    return products;
  }

  private Product book(boolean players) {
    Binding book = new Edition(this, false, players).book;
    String about = players ? ", with no secret or seed" : ": everything, for the umpire";
    return product(players ? PLAYERS : BOOK, book, 0, Plural.of(book.size(), "page") + about);
  }

  /** For folding, in gatherings of so many sheets. An insert is cut up and written on. */
  private void addBooklet(boolean players, int gathering, List<Product> products) {
    String whose = players ? "players-" : "";
    Edition edition = new Edition(this, true, players);
    String sheets =
        Plural.of((edition.book.size() + 3) / 4, "sheet")
            + " to print on both sides and fold"
            + (edition.book.size() > 4 * gathering ? ", " + gathering + " at a time; " : "; ");
    products.add(product(whose + "booklet.pdf", edition.book, gathering, sheets));
    if (edition.insert.size() > 0) {
      String about =
          Plural.of(edition.insert.size(), "page")
              + " of maps, forms and counters, to print at full size on "
              + (options.get(PrintOption.DUPLEX) ? "both sides" : "one side");
      products.add(product(whose + "insert.pdf", edition.insert, 0, about));
    }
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
