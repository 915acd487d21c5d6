package muster.page.pdf;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.page.Bitmap;
import muster.source.picture.ReadyPicture;

/** The fonts and pictures of one document, each held once for all its pages. */
final class Resources {
  private final PdfObjectWriter objects;
  private final int fonts;
  private final Map<Typeface, BitSet> characters = new LinkedHashMap<>();
  private final Map<Bitmap, String> pictures = new HashMap<>();

  Resources(PdfObjectWriter objects) {
    this.objects = objects;
    this.fonts = objects.reserve();
  }

  /** The resource dictionary of a side of paper that has these layers. */
  String of(List<DrawnLayer> layers) throws IOException {
    StringBuilder images = new StringBuilder();
    for (DrawnLayer layer : layers) {
      layer
          .characters()
          .forEach(
              (font, used) -> characters.computeIfAbsent(font, first -> new BitSet()).or(used));
      for (Map.Entry<String, Bitmap> picture : layer.pictures().entrySet()) {
        if (!pictures.containsKey(picture.getValue())) {
          pictures.put(picture.getValue(), image(picture.getValue()));
        }
        images.append('/').append(picture.getKey()).append(pictures.get(picture.getValue()));
      }
    }
    return "<</Font"
        + PdfObjectWriter.reference(fonts)
        + (images.isEmpty() ? "" : "/XObject<<" + images + ">>")
        + ">>";
  }

  /** Called once every page is drawn, when it is known which characters are needed. */
  void finish() throws IOException {
    StringBuilder all = new StringBuilder("<<");
    for (Map.Entry<Typeface, BitSet> font : characters.entrySet()) {
      all.append('/')
          .append(font.getKey().name())
          .append(font.getKey().subset(font.getValue()).embed(objects));
    }
    objects.open(fonts).add(all + ">>");
  }

  private String image(Bitmap bitmap) throws IOException {
    ReadyPicture picture = bitmap.ready();
    String size = "/Width " + picture.width() + "/Height " + picture.height();
    String image = "/Type/XObject/Subtype/Image/BitsPerComponent 8" + size + "/ColorSpace/Device";
    byte[] alpha = bitmap.alpha();
    String mask =
        alpha.length == 0
            ? ""
            : "/SMask" + objects.add(image + "Gray" + PdfObjectWriter.DEFLATED, alpha);
    String filter = picture.isJpeg() ? "/Filter/DCTDecode" : PdfObjectWriter.DEFLATED;
    return objects.add(
        image + (picture.isGrey() ? "Gray" : "RGB") + filter + mask, bitmap.samples());
  }
}
