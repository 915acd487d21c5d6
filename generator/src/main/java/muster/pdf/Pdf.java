package muster.pdf;

import muster.layout.Page;

/** Writes pages as PDF/UA-1. The same pages give the same bytes, on any thread. */
public final class Pdf {
  private Pdf() {}

  /** One document, with each font once. The fonts are those that the pages were laid out with. */
  public static byte[] write(Publication publication, Fonts fonts) {
    return new byte[0];
  }

  /** The pages two to a side, padded to fours and ordered for folding. */
  public static byte[] booklet(Publication publication, Fonts fonts) {
    return new byte[0];
  }

  /** A PNG of a page, so many pixels wide. */
  public static byte[] preview(Page page, Fonts fonts, int pixels) {
    return new byte[0];
  }

  /**
   * The text of a file that {@link #write} embedded.
   *
   * @throws PdfException if the PDF is damaged or has no such file
   */
  public static String attachment(byte[] pdf, String name) {
    return "";
  }
}
