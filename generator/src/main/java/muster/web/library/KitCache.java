package muster.web.library;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.game.Game;
import muster.plumbing.Cache;
import muster.plumbing.FileStamp;
import muster.plumbing.files.FileType;
import muster.publish.Kit;
import muster.publish.TablePicture;
import muster.service.hosting.HostFiles;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;

/** Rolls and lays out the game at an address, and keeps the last few for their previews. */
public final class KitCache {
  public static final int SMALL = 520;
  public static final int LARGE = 1500;

  /** Just enough that a page and its map share one roll. */
  private static final int MOST_ROLLED = 4;

  public final ScenarioLibrary library;
  public final HostFiles files;

  /** How games are printed unless they say otherwise. */
  public final PrintOptions usual;

  private final Cache<String, Laid> laid;
  private final Cache<String, Game> rolled;
  private final Cache<String, byte[]> previews;

  /** A game and its kit. {@code key} is the same only where every page is. */
  public record Laid(String key, ServedScenario scenario, Query query, Kit kit) {
    public GameLink link() {
      return new GameLink(scenario.setup().title(), kit.game.code(), query.toString());
    }

    public List<Diagnostic> warnings() {
      return Stream.concat(kit.game.warnings().stream(), kit.warnings().stream()).toList();
    }

    /** Some of its pages, as a template shows them. */
    public List<PageView> pages(Predicate<Kit.Leaf> wanted) {
      return kit.leaves().stream().filter(wanted).map(PageView::of).toList();
    }

    public Kit.Leaf leaf(String name) {
      return kit.leaves().stream()
          .filter(leaf -> leaf.name().equals(name) || leaf.sheet().parts().contains(name))
          .findFirst()
          .orElseThrow(() -> Refusal.notFound("page called " + name + " in this game"));
    }
  }

  public KitCache(Path folder, PrintOptions usual) {
    this(
        new ScenarioLibrary(folder),
        usual,
        new Cache<>(24_000_000, (key, game) -> game.scenario.weight() + game.kit.weight()),
        new Cache<>(MOST_ROLLED),
        new Cache<>(12_000_000, (key, png) -> key.length() + png.length));
  }

  private KitCache(
      ScenarioLibrary library,
      PrintOptions usual,
      Cache<String, Laid> laid,
      Cache<String, Game> rolled,
      Cache<String, byte[]> previews) {
    this.library = library;
    this.files = new HostFiles(library.folder);
    this.usual = usual;
    this.laid = laid;
    this.rolled = rolled;
    this.previews = previews;
  }

  /** For whoever lacks the host's key: the same, but with no folder. */
  public KitCache forGuest() {
    return new KitCache(library.forGuest(), usual, laid, rolled, previews);
  }

  public AddressChoices choices(Query query) {
    return new AddressChoices(
        library.find(query.get(AddressChoices.SCENARIO)), query, usual, files);
  }

  public Laid at(Query query) {
    return lay(choices(query));
  }

  /** The game alone, which is quicker than its kit. */
  public Game roll(AddressChoices choices) {
    if (!choices.checked().hasSeed()) {
      throw new Refusal(400, "This address has no seed", "Add one, such as &seed=friday.");
    }
    return rolled.get(choices.key(), choices.setup()::roll);
  }

  /** The table of the game at an address. Only its author is shown its {@code secrets}. */
  public Reply table(Query address, boolean secrets) {
    int pixels = address.number("pixels", SMALL, LARGE);
    AddressChoices choices = choices(address.without("pixels")).checked();
    return picture(
        "table " + secrets + pixels + " " + choices.key(),
        () -> {
          Game game = roll(choices);
          TablePicture table = new TablePicture(game, choices.options());
          if (secrets ? game.board() == null : !table.isPublic()) {
            throw Refusal.notFound("map that everyone may see");
          }
          return table.png(secrets, pixels);
        });
  }

  public Laid lay(AddressChoices choices) {
    // The key changes when a template of the host's does.
    Path templates = usual.templates();
    String key =
        (templates == null ? 0 : FileStamp.of(templates).hashCode())
            + " "
            + choices.checked().key();
    Supplier<Kit> kit = () -> new Kit(roll(choices), choices.options());
    return laid.get(key, () -> new Laid(key, choices.scenario, choices.query, kit.get()));
  }

  public Reply preview(Laid game, Kit.Leaf leaf, int pixels) {
    return picture(
        leaf.name() + " " + pixels + " " + game.key(), () -> game.kit.preview(leaf, pixels));
  }

  /** A PNG, which is drawn only if none is held under its key. */
  public Reply picture(String key, Supplier<byte[]> draw) {
    return new Reply(200, FileType.PNG, previews.get(key, draw));
  }
}
