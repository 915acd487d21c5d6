package muster.source;

/** Where a user gave some text. */
public enum Origin {
  /** In a file, or in no place that can be shown. */
  FILE,
  /** In a spreadsheet's cells. */
  SPREADSHEET,
  /** In a saved game, which opens whatever fault it was rolled with. */
  SAVED,
  /** The same, for an army that shared the scenario's names when its game was rolled. */
  SAVED_MERGED,
  /** After a flag, or in the field of a form that stands for one. */
  FLAG,
  /** As the game's seed. */
  SEED;

  /** Whether the user could open it and find a line by its number. */
  public boolean hasLines() {
    return this != FLAG && this != SEED;
  }
}
