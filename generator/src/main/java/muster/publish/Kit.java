package muster.publish;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seating;
import muster.game.save.SavedGame;
import muster.page.Page;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.MarkupReader;
import muster.page.pdf.Attachment;
import muster.page.pdf.Pdf;
import muster.publish.evening.WebPages;
import muster.publish.site.SitePages;
import muster.scenario.model.Audience;
import muster.sheet.PrintOptions;
import muster.sheet.PrintWarnings;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.content.SealedSection;
import muster.sheet.template.TemplateNames;
import muster.sheet.template.Templates;
import muster.source.Diagnostic;
import muster.source.Limit;

/** The laid-out sheets of one game. No PDF is made until one is asked for. */
public final class Kit {
  /** The file with every page. */
  public static final String ALL = "all.pdf";

  public final Game game;
  final PrintOptions options;
  final byte[] gameJson;
  final ResolvedLook look;
  private final List<PrintedSheet> sheets;
  private final Map<Seat, List<PrintedSheet>> bundles = new LinkedHashMap<>();

  /** One page. {@code name} is that of its file, without the ending. */
  public record Leaf(String name, PrintedSheet sheet, Page page) {
    public String title() {
      return page.title();
    }

    public int width() {
      return (int) page.width();
    }

    public int height() {
      return (int) page.height();
    }

    public String holder() {
      return sheet.holder().key();
    }

    /** The umpire's pages are private even where the scenario has no secret. */
    public boolean isPrivate() {
      return sheet.secret() || sheet.holder().equals(Audience.UMPIRE);
    }
  }

  /**
   * Lays out the sheets that the options pick.
   *
   * @throws InputException if a sheet can't be printed
   */
  public Kit(Game game, PrintOptions options) {
    this.game = game;
    this.options = options;
    this.gameJson = SavedGame.write(game, options.unusual()).getBytes(StandardCharsets.UTF_8);
    Limit.SAVED_BYTES.check(
        gameJson.length,
        game.scenario().span(),
        "It couldn't be opened again. Use smaller pictures, or roll less.");
    this.look = ResolvedLook.of(game.recipe().scenario());
    TemplateNames.check(options.templates(), List.of(game.scenario()));
    this.sheets = SheetPrinter.print(game, options, look.typesetter(options));
    bundles.putAll(
        SheetPrinter.print(
            game,
            options,
            look.typesetter(options),
            options.only().isEmpty() ? Seating.of(game) : List.of()));
    bundles.values().removeIf(List::isEmpty);
  }

  /** Reads the fonts and templates on a spare core, while the caller reads a scenario. */
  public static void prepare() {
    if (Runtime.getRuntime().availableProcessors() == 1) {
      return;
    }
    Thread thread = new Thread(Kit::rehearse);
    thread.setDaemon(true);
    // Any fault will be met again by the real work, which reports it.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    thread.start();
  }

  private static void rehearse() {
    Templates.prepare();
    String sample = "<sheet title='a' scenario='a'><p>a <b>a</b> <i>a</i></p></sheet>";
    Typesetter typesetter = ResolvedLook.USUAL.typesetter(PrintOptions.USUAL);
    ResolvedLook.USUAL.pdf("", typesetter.set(MarkupReader.sheet(sample), Artwork.NONE));
  }

  /** Everyone's sheets, then each side's, then the umpire's. */
  public List<PrintedSheet> sheets() {
    return sheets;
  }

  /** What the host should know about how it was printed. */
  public List<Diagnostic> warnings() {
    return PrintWarnings.of(game, options, sheets);
  }

  /** Every page, in the order of the sheets. */
  public List<Leaf> leaves() {
    List<Leaf> leaves = new ArrayList<>();
    for (PrintedSheet sheet : sheets) {
      for (int i = 0; i < sheet.pages().size(); i++) {
        leaves.add(new Leaf(sheet.pageName(i), sheet, sheet.pages().get(i)));
      }
    }
    return leaves;
  }

  /** A PNG of a page, so many pixels wide. */
  public byte[] preview(Leaf leaf, int pixels) {
    return Pdf.preview(leaf.page, look.fonts(), pixels);
  }

  /** The schedules and slips that a solo player can open a piece at a time. */
  public List<SealedSection> sealed() {
    return SheetPrinter.sealed(game, options, look.typesetter(options));
  }

  /** Roughly the bytes that it holds in memory. */
  public long weight() {
    return gameJson.length + leaves().stream().mapToLong(leaf -> leaf.page.weight()).sum();
  }

  /**
   * Every page as one PDF. It carries the saved game, which tells every secret, unless only
   * players' sheets were picked from a game that has some.
   */
  public byte[] all() {
    boolean carries =
        options.only().isEmpty()
            || (!game.names().hasSecrets()
                && game.recipe().hosting().campaign() == null
                && game.scenario().sheets().values().stream()
                    .allMatch(sheet -> Audience.of(sheet.audience()).equals(Audience.EVERYONE)))
            || sheets.stream().anyMatch(sheet -> sheet.holder().equals(Audience.UMPIRE));
    Binding all = Binding.of(game.title(), sheets, options, look);
    if (carries) {
      all.attachment = Optional.of(new Attachment(SavedGame.FILE, "The saved game", gameJson));
    }
    return all.pdf();
  }

  /** Those who hold a sheet, in the order of the sheets. */
  public List<String> holders() {
    return sheets.stream().map(sheet -> sheet.holder().key()).distinct().toList();
  }

  /** The sheets of one of the {@link #holders} as one PDF, which embeds nothing. */
  public byte[] heldBy(String holder) {
    List<PrintedSheet> held = sheets.stream().filter(s -> s.holder().key().equals(holder)).toList();
    return Binding.of(title(held.get(0).holderName()), held, options, look).pdf();
  }

  /** The pages of each named player. */
  public Map<Seat, List<PrintedSheet>> bundles() {
    return Collections.unmodifiableMap(bundles);
  }

  /** A sheet as a web page would have it, with no pictures. */
  public SitePages.Reading reading(PrintedSheet sheet) {
    return new WebPages(game, look, options).reading(sheet);
  }

  String title(String part) {
    return game.title() + ": " + part;
  }
}
