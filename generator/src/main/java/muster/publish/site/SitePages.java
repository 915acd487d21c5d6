package muster.publish.site;

import java.util.List;
import muster.page.markup.Markup;
import org.jspecify.annotations.Nullable;

/**
 * The data of the site's templates. Markup here is HTML. Addresses are relative to the site's
 * folder.
 */
public final class SitePages {
  private SitePages() {}

  /** What every page has. */
  public record Common(Front site) {}

  /** The pack. Its {@code book} is for the page of secrets alone. */
  public record Front(
      String title,
      String subtitle,
      String credit,
      String language,
      String colour,
      Markup introduction,
      Markup credits,
      Markup licence,
      @Nullable Image logo,
      @Nullable Image cover,
      String players,
      String book,
      String playersInsert,
      String insert) {}

  /** For the index and the page of secrets. */
  public record Index(List<Card> scenarios) {}

  /**
   * For a scenario's page, with its briefing, rules and rulings as they are in the {@code game} so
   * named.
   */
  public record Detail(Card scenario, Markup note, String game, List<Reading> readings) {}

  /**
   * A scenario. {@code archive} has the {@code yaml} with all that it uses, or is empty if it uses
   * nothing. A source with secrets in it is at the last two addresses instead. Unless it {@code
   * standsAlone}, only the archive will print.
   */
  public record Card(
      String id,
      String title,
      String subtitle,
      String credit,
      String about,
      String colour,
      String page,
      List<Image> previews,
      List<Game> games,
      String yaml,
      String archive,
      boolean secrets,
      String secretYaml,
      String secretArchive,
      @Nullable Image map,
      boolean standsAlone) {}

  /** A game's files: any public one, and one for each holder of secrets. */
  public record Game(String title, @Nullable Download open, List<Download> secrets) {}

  /** A PDF, and whom it is for. A secret one is said to have 0 pages. */
  public record Download(String holder, String address, int pages) {}

  /** A picture. Its size in pixels is 0 if it isn't known. */
  public record Image(String address, String alt, int width, int height) {}

  /** A sheet as HTML. */
  public record Reading(String id, String title, Markup text) {}
}
