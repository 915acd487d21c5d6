package muster.source.picture;

import java.awt.AlphaComposite;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.resizers.Resizers;

/**
 * Redraws a picture upright, and smaller by a whole factor. Thumbnailator is given a piece at a
 * time, because its own way to save memory skips pixels, and so loses a map's thin lines.
 */
final class Resampler {
  private static final long PIECE_BITS = 8 * 32_000_000L;

  private Resampler() {}

  static BufferedImage redrawn(PixelReader source, int factor, int orientation) throws IOException {
    ColorModel model = source.colours();
    int width = divideUp(source.width(), factor);
    int height = divideUp(source.height(), factor);
    int opaque =
        model.getNumComponents() == 1 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_3BYTE_BGR;
    int type = model.hasAlpha() ? BufferedImage.TYPE_4BYTE_ABGR : opaque;
    boolean turned = orientation > 4;
    BufferedImage result =
        new BufferedImage(turned ? height : width, turned ? width : height, type);
    Graphics2D pen = result.createGraphics();
    pen.setComposite(AlphaComposite.Src);
    pen.transform(upright(orientation, width, height));
    long bits = (long) source.width() * source.height() * Math.max(32, model.getPixelSize());
    int pieces = divideUp(bits, PIECE_BITS);
    int down = Math.min(pieces, height);
    int across = divideUp(pieces, down);
    Dimension grid = new Dimension(across, down);
    Dimension small = new Dimension(width, height);
    Dimension large = new Dimension(source.width(), source.height());
    for (int i = 0; i < across * down; i++) {
      Rectangle to = scaled(new Rectangle(i % across, i / across, 1, 1), grid, small);
      // Scaling in steps leaves a picture blank if it is one pixel thick.
      Resizers how = to.width > 1 && to.height > 1 ? Resizers.PROGRESSIVE : Resizers.BILINEAR;
      BufferedImage piece =
          Thumbnails.of(drawable(source.read(scaled(to, small, large))))
              .forceSize(to.width, to.height)
              .resizer(how)
              .imageType(type)
              .asBufferedImage();
      pen.drawImage(piece, to.x, to.y, null);
    }
    pen.dispose();
    return result;
  }

  private static int divideUp(long number, long by) {
    return (int) ((number + by - 1) / by);
  }

  /** The same part of a whole of another size. Parts that met still meet. */
  private static Rectangle scaled(Rectangle part, Dimension from, Dimension to) {
    int left = divideUp((long) part.x * to.width, from.width);
    int top = divideUp((long) part.y * to.height, from.height);
    int right = divideUp((long) (part.x + part.width) * to.width, from.width);
    int bottom = divideUp((long) (part.y + part.height) * to.height, from.height);
    return new Rectangle(left, top, right - left, bottom - top);
  }

  /** Java lightens grey that has an opacity, unless it is told that red, green and blue are it. */
  private static BufferedImage drawable(BufferedImage image) {
    WritableRaster pixels = image.getRaster();
    if (pixels.getNumBands() != 2) {
      return image;
    }
    ColorSpace rgb = ColorSpace.getInstance(ColorSpace.CS_sRGB);
    int[] bands = {0, 0, 0, 1};
    return new BufferedImage(
        new ComponentColorModel(
            rgb, true, false, Transparency.TRANSLUCENT, pixels.getTransferType()),
        pixels.createWritableChild(0, 0, image.getWidth(), image.getHeight(), 0, 0, bands),
        false,
        null);
  }

  private static AffineTransform upright(int orientation, int width, int height) {
    return switch (orientation) {
      case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
      case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
      case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
      case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
      case 6 -> new AffineTransform(0, 1, -1, 0, height, 0);
      case 7 -> new AffineTransform(0, -1, -1, 0, height, width);
      case 8 -> new AffineTransform(0, -1, 1, 0, 0, width);
      default -> new AffineTransform();
    };
  }
}
