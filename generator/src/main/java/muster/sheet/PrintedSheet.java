package muster.sheet;

import java.util.List;
import muster.page.Page;
import muster.scenario.model.Audience;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.prose.DoubtfulDistance;

/**
 * One sheet of a kit, laid out.
 *
 * @param name its file's name, without the ending
 * @param parts the names of all the sheets that share its pages, its own among them
 * @param holderName the holder as printed
 * @param secret whether it must be kept from other players
 * @param cutOut whether it is to be cut up
 * @param pages one, unless it continues
 * @param doubts what may be distances, and were left as typed
 */
public record PrintedSheet(
    String name,
    List<String> parts,
    String title,
    Audience holder,
    String holderName,
    boolean secret,
    boolean cutOut,
    List<Page> pages,
    SheetSource source,
    List<DoubtfulDistance> doubts) {

  /** Whether it says that it is secret, as none of a solo player's does. */
  public boolean isMarkedSecret() {
    return secret && source.root().has("secret");
  }

  /** Whether it is mainly a map or things to cut out. */
  public boolean isDrawn() {
    return cutOut || name.equals(SheetFamily.MAP.word());
  }

  /** What one of its pages is called, counted from 0: name, then name-2. */
  public String pageName(int page) {
    return name + (page == 0 ? "" : "-" + (page + 1));
  }
}
