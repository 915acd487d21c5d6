package muster.publish.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muster.page.Page;
import muster.plumbing.Plural;
import muster.publish.FileContent;
import muster.scenario.model.Pack;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.template.TemplateNames;
import muster.source.Report;
import muster.source.Sources;

/** A pack with every game rolled and laid out, from which its files are made. */
public final class PackBuild {
  /** Every page, secrets and all. */
  public static final String BOOK = "pack.pdf";

  /** The book with no secret and no seed. */
  public static final String PLAYERS = "players.pdf";

  /** The sheets that are folded together, unless the user says. More than this won't lie flat. */
  public static final int GATHERING = 8;

  private static final String INSERT = "insert.pdf";

  /** A PDF to write. What is said about it is complete only once it has been written. */
  public record Product(String file, FileContent content, Supplier<String> about) {}

  private final PrintOptions options;
  private final Progress progress;
  private final List<Chapter> chapters;
  private final FrontMatter front;

  /**
   * Lays out every scenario, and adds what they warn of to the report.
   *
   * @throws InputException with the problems of all of them, if the report has any error
   */
  public PackBuild(
      Pack pack,
      Sources sources,
      List<PackEntry> entries,
      PrintOptions options,
      Report report,
      Progress progress) {

    this.options = options;
    this.progress = progress;
    TemplateNames.check(options.templates(), entries.stream().map(PackEntry::scenario).toList());

    List<Chapter> made = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      PackEntry entry = entries.get(i);
      progress.at("Laying out scenarios", i + 1, entries.size());
      report.attempt(() -> made.add(new Chapter(entry, options, report)));
    }
    report.stopOnErrors();
    this.chapters = List.copyOf(made);
    this.front = new FrontMatter(pack, sources, chapters, options);
  }

  public List<Chapter> chapters() {
    return chapters;
  }

  public FrontMatter front() {
    return front;
  }

  public Progress progress() {
    return progress;
  }

  public PrintOptions options() {
    return options;
  }

  /** The umpire's and the players' editions, at full size. */
  public List<Product> books() {
    List<Product> books = new ArrayList<>();
    for (boolean players : List.of(false, true)) {
      Volume book = new Edition(front, chapters, false, options, players).book();
      String about =
          Plural.of(book.size(), "page")
              + (players ? ", with no secret or seed" : ": everything, for the umpire");
      books.add(product(players ? PLAYERS : BOOK, book, players, 0, page -> {}, () -> about));
    }
    return books;
  }

  /** Both editions for folding, in gatherings of so many sheets. */
  public List<Product> booklets(int gathering) {
    List<Product> booklets = new ArrayList<>();
    for (boolean players : List.of(false, true)) {
      String whose = players ? "players-" : "";
      Edition edition =
          new Edition(front, chapters, true, options.with(PrintOption.DUPLEX, "no"), players);
      TypeSizes sizes = new TypeSizes();
      String sheets =
          Plural.of((edition.book().size() + 3) / 4, "sheet")
              + " to print on both sides and fold"
              + (edition.book().size() > 4 * gathering ? ", " + gathering + " at a time; " : "; ");
      booklets.add(
          product(
              whose + "booklet.pdf",
              edition.book(),
              players,
              gathering,
              sizes::count,
              () -> sheets + sizes.told()));
      if (edition.insert().size() > 0) {
        String about =
            Plural.of(edition.insert().size(), "page")
                + " of maps, forms and counters, to print at full size on one side";
        booklets.add(
            product(whose + INSERT, edition.insert(), players, 0, page -> {}, () -> about));
      }
    }
    return booklets;
  }

  private Product product(
      String file,
      Volume volume,
      boolean players,
      int gathering,
      Consumer<Page> drawn,
      Supplier<String> about) {
    String title =
        front.title()
            + ": "
            + front.labels().get(players ? "pack_players_edition" : "pack_umpires_edition");
    int[] done = {0};
    return new Product(
        file,
        out ->
            volume.write(
                out,
                title,
                front.look().language(),
                gathering,
                // An insert is cut up and written on.
                options.get(PrintOption.DUPLEX) && !file.endsWith(INSERT),
                drawn.andThen(page -> progress.at("Writing " + file, ++done[0], volume.size()))),
        about);
  }
}
