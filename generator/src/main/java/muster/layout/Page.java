package muster.layout;

/**
 * A finished page, in points from its top left corner. Exporters only read it.
 *
 * @param title the sheet's title, with "1 of 2" if it continues
 * @param trueSize whether it holds something that must not be scaled
 */
public record Page(double width, double height, String title, boolean trueSize) {
  /** An empty page, to fill out a booklet or to keep another's back clear. */
  public static Page blank(Paper paper) {
    return new Page(paper.width(), paper.height(), "", false);
  }

  /** The printed words in reading order, a line of text for each run. */
  public String text() {
    return title;
  }
}
