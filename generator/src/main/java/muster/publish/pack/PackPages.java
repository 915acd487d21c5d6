package muster.publish.pack;

import java.util.List;
import muster.page.markup.Markup;
import muster.sheet.content.Block;
import muster.sheet.data.Illustration;
import muster.sheet.data.Term;
import org.jspecify.annotations.Nullable;

/** The data of the pack's own pages. Each component is a variable of a template. */
public final class PackPages {
  private PackPages() {}

  /** What every one of them has. */
  public record Common(Book pack) {}

  /** The pack and its edition. {@code secrets} is whether players lack any sheet. */
  public record Book(
      String title,
      String subtitle,
      String credit,
      String language,
      Markup introduction,
      Markup credits,
      Markup licence,
      @Nullable Illustration logo,
      @Nullable Illustration cover,
      boolean map,
      boolean players,
      boolean secrets,
      boolean insert,
      boolean blanks) {}

  /** For the covers and the lists. The introduction is always {@code joined} to the contents. */
  public record Overview(
      List<Listed> scenarios,
      String introductionPage,
      String seedsPage,
      String creditsPage,
      String appendixPage,
      boolean joined,
      boolean narrow) {}

  /** For the article that opens a chapter. A booklet's pages are {@code narrow}. */
  public record Opening(
      Listed scenario,
      List<Term> glance,
      List<Block> article,
      String appendixPage,
      boolean narrow) {}

  /** For a campaign's page. It has a table for the scores of its {@code sides} in so many games. */
  public record Linking(
      Markup tree,
      List<Term> between,
      List<String> sides,
      int games,
      String title,
      String subtitle,
      Markup introduction) {}

  /** The same article, for the site. */
  public record Story(List<Term> glance, List<Block> sections) {}

  /**
   * A scenario. {@code withheld} is whether this edition leaves out some of its sheets. {@code
   * campaign} is the title of any that it is a game of, {@code ground} the key of its picture for
   * the cover, and {@code again} whether its scenario has had a chapter.
   */
  public record Listed(
      int number,
      String title,
      String subtitle,
      String credit,
      String about,
      Markup note,
      String page,
      boolean withheld,
      List<Game> games,
      Markup symbol,
      String campaign,
      String campaignPage,
      String ground,
      boolean again) {}

  /**
   * A rolled game, or the blank sheets. Players aren't given the {@code command}, which has the
   * seed.
   */
  public record Game(String title, String command, List<Line> sheets) {}

  /** A sheet, and the page that it is on, in the book or in the insert. */
  public record Line(String title, String holder, boolean secret, String page, boolean insert) {}
}
