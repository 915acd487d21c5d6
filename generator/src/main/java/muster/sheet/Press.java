package muster.sheet;

import java.util.List;
import muster.generate.Game;
import muster.layout.Typesetter;

/** Makes the sheets of one game. */
public final class Press {
  private Press() {}

  /** The sheets that the options pick, ordered by holder. */
  public static List<PrintedSheet> print(Game game, PrintOptions options, Typesetter typesetter) {
    return List.of();
  }
}
