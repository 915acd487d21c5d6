package muster.page.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import muster.page.Bitmap;
import muster.page.Layer;
import muster.page.Mark;

/**
 * A layer of a page, drawn and compressed, and ready for any document. A kit has each page twice,
 * and many games have the same rules.
 *
 * @param parts what its tags must be told of, in reading order: each link, each anchor, and the
 *     first mark of each piece of marked content
 * @param characters the code points that it needs of each font
 * @param pictures by the name that it calls them
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy would only cost.
record DrawnLayer(
    Place place,
    byte[] content,
    List<Mark> parts,
    Map<Typeface, BitSet> characters,
    Map<String, Bitmap> pictures)
    implements Layer.Rendering {
  /**
   * All else that decides its bytes. {@code firstPiece} is the number of its first marked content.
   */
  record Place(Fonts fonts, PagePosition position, int firstPiece) {}

  static DrawnLayer of(Layer layer, Place place) {
    return layer.rendering() instanceof DrawnLayer drawn && drawn.place.equals(place)
        ? drawn
        : layer.keep(draw(layer, place));
  }

  @SuppressWarnings("ReferenceEquality") // Two paragraphs have equal tags, but not the same one.
  private static DrawnLayer draw(Layer layer, Place place) {
    ContentStream stream = new ContentStream(place.fonts, "P" + place.firstPiece + "_");
    List<Mark> parts = new ArrayList<>();
    int pieces = 0;
    stream.enter(place.position);
    Mark last = null;
    for (Mark mark : layer.marks()) {
      if (mark instanceof Mark.Link || mark instanceof Mark.Anchor) {
        parts.add(mark);
        continue;
      }
      if (last == null || mark.tag() != last.tag()) {
        stream.begin(mark.tag(), place.firstPiece + pieces);
        if (mark.tag() != null) {
          parts.add(mark);
          pieces++;
        }
      }
      last = mark;
      stream.draw(mark);
    }
    stream.end();
    stream.leave();
    return new DrawnLayer(place, stream.deflated(), parts, stream.characters, stream.pictures);
  }
}
