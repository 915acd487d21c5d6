package muster.page;

/** The part that a piece of text plays; {@link Metrics} chooses a font for it. */
public enum Face {
  REGULAR,
  BOLD,
  ITALIC,
  BOLD_ITALIC,
  LIGHT,
  HEADING;

  public boolean isBold() {
    return this == BOLD || this == BOLD_ITALIC || this == HEADING;
  }

  public boolean isItalic() {
    return this == ITALIC || this == BOLD_ITALIC;
  }
}
