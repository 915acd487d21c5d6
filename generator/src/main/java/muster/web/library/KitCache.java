package muster.web.library;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.plumbing.Cache;
import muster.plumbing.FileStamp;
import muster.plumbing.files.FileType;
import muster.publish.Kit;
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

  public final ScenarioLibrary library;
  public final HostFiles files;

  /** How games are printed unless they say otherwise. */
  public final PrintOptions usual;

  private final Cache<String, Laid> laid;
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
        new Cache<>(8_000_000, (key, png) -> key.length() + png.length));
  }

  private KitCache(
      ScenarioLibrary library,
      PrintOptions usual,
      Cache<String, Laid> laid,
      Cache<String, byte[]> previews) {
    this.library = library;
    this.files = new HostFiles(library.folder);
    this.usual = usual;
    this.laid = laid;
    this.previews = previews;
  }

  /** For whoever lacks the host's key: the same, but with no folder. */
  public KitCache forGuest() {
    return new KitCache(library.forGuest(), usual, laid, previews);
  }

  public AddressChoices choices(Query query) {
    return new AddressChoices(
        library.find(query.get(AddressChoices.SCENARIO)), query, usual, files);
  }

  public Laid at(Query query) {
    return lay(choices(query));
  }

  public Laid lay(AddressChoices choices) {
    if (!choices.checked().hasSeed()) {
      throw new Refusal(400, "This address has no seed", "Add one, such as &seed=friday.");
    }
    // The key changes when a template of the host's does.
    Path templates = usual.templates();
    String key = (templates == null ? 0 : FileStamp.of(templates).hashCode()) + " " + choices.key();
    Supplier<Kit> kit = () -> new Kit(choices.setup().roll(), choices.options());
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
