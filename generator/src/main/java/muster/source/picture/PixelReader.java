package muster.source.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a picture with ImageIO, never more of it at once than is asked for. */
final class PixelReader implements AutoCloseable {
  private final ImageReader reader;
  private final ImageInputStream in;
  private boolean cutShort;

  PixelReader(byte[] file, String format) {
    reader = ImageIO.getImageReadersByFormatName(format).next();
    in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file));
    reader.setInput(in, false, true);
    // A JPEG that is cut short only draws a warning.
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort |= warning.contains("Truncated"));
  }

  int width() throws IOException {
    return reader.getWidth(0);
  }

  int height() throws IOException {
    return reader.getHeight(0);
  }

  ColorModel colours() throws IOException {
    return reader.getImageTypes(0).next().getColorModel();
  }

  BufferedImage read(Rectangle part) throws IOException {
    ImageReadParam how = reader.getDefaultReadParam();
    how.setSourceRegion(part);
    BufferedImage pixels = reader.read(0, how);
    if (cutShort) {
      throw new IOException("cut short");
    }
    return pixels;
  }

  /** Decodes every row, and keeps only the last. */
  void requireSound() throws IOException {
    read(new Rectangle(0, height() - 1, width(), 1));
  }

  @Override
  public void close() throws IOException {
    reader.dispose();
    in.close();
  }
}
