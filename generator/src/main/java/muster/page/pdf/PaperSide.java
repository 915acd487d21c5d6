package muster.page.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Layer;

/** One side of paper, which is a page of the PDF. */
final class PaperSide {
  /** The number of its object. */
  final int object;

  /** That of the array of the structure element of each piece of its marked content. */
  final int owners;

  private final int index;
  private final Box paper;
  private final List<DrawnLayer> layers = new ArrayList<>();
  private final List<String> links = new ArrayList<>();
  private PdfBytes owned = new PdfBytes();
  private int pieces;

  PaperSide(int index, Box paper, PdfObjectWriter objects) {
    this.index = index;
    this.paper = paper;
    this.object = objects.reserve();
    this.owners = objects.reserve();
  }

  /** Draws a layer, each of whose pieces of marked content is then to be {@link #own}ed. */
  DrawnLayer draw(Layer layer, Fonts fonts, PagePosition at) {
    DrawnLayer drawn = DrawnLayer.of(layer, new DrawnLayer.Place(fonts, at.anywhere(), pieces));
    layers.add(drawn);
    return drawn;
  }

  /** Gives the next piece of marked content to a structure element, and returns its number. */
  int own(int element) {
    owned.reference(element);
    return pieces++;
  }

  void link(int annotation) {
    links.add(PdfObjectWriter.reference(annotation));
  }

  /** Writes it, and lets go of what is on it. */
  void flush(int parent, Resources resources, PdfObjectWriter objects) throws IOException {
    StringBuilder page = new StringBuilder("<</Type/Page/Tabs/S/StructParents " + index);
    page.append("/Parent").append(PdfObjectWriter.reference(parent));
    page.append("/MediaBox").append(PdfBytes.array(0, 0, paper.width(), paper.height()));
    page.append("/Resources").append(resources.of(layers)).append("/Contents[");
    for (DrawnLayer layer : layers) {
      page.append(objects.add(PdfObjectWriter.DEFLATED, layer.content()));
    }
    page.append(layers.isEmpty() ? objects.add("", new byte[0]) + "]" : "]");
    page.append(links.isEmpty() ? "" : "/Annots[" + String.join("", links) + "]");
    objects.open(object).add(page + ">>");
    objects.open(owners).add("[").add(owned).add("]");
    layers.clear();
    owned = new PdfBytes();
  }
}
