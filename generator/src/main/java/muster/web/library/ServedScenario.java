package muster.web.library;

import java.util.Map;
import muster.plumbing.Fingerprint;
import muster.plumbing.files.FileType;
import muster.service.GameSetup;
import muster.web.http.Query;

/**
 * A scenario that an address can name.
 *
 * @param id what an address calls it
 * @param edition differs whenever any of its files does
 */
public record ServedScenario(String id, String edition, GameSetup setup) {
  private static final int CHECKED_PER_WRITTEN = 40;

  public static ServedScenario of(String id, GameSetup setup) {
    return new ServedScenario(id, Fingerprint.of(setup.allSources().files().values()), setup);
  }

  /** Roughly the bytes that it holds in memory. */
  public long weight() {
    long weight = 100_000;
    for (Map.Entry<String, byte[]> file : setup.sources().files().entrySet()) {
      FileType type = FileType.of(file.getKey());
      boolean parsed = !type.isPicture() && type != FileType.FONT;
      weight += (long) file.getValue().length * (parsed ? CHECKED_PER_WRITTEN : 1);
    }
    return weight;
  }

  /** The address of its form, or of anything else about it. */
  public Query query() {
    return Query.EMPTY.with(AddressChoices.SCENARIO, id);
  }
}
