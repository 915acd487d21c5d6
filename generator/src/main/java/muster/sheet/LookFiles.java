package muster.sheet;

import muster.model.Written;
import muster.source.InputException;
import muster.source.Sources;

/** The pictures and fonts that were read with a scenario. Nothing is read from disk here. */
public final class LookFiles {
  private LookFiles() {}

  /** The bytes of a file that the scenario, or a file that it imports, names. */
  public static byte[] bytes(Sources sources, Written file) {
    byte[] found = sources.files().get(file.text());
    if (found != null) {
      return found;
    }
    throw new InputException(
        file.span(),
        "there is no file " + file.text(),
        "Put it in the scenario's folder or below it.");
  }
}
