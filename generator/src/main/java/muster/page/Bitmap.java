package muster.page;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import muster.plumbing.Cache;
import muster.source.Span;
import muster.source.picture.ReadyPicture;
import org.jspecify.annotations.Nullable;

/** A sound picture, packed once for all the pages that show it. */
public final class Bitmap {
  /** So that a logo is packed once, and not for every sheet. */
  private static final Cache<ReadyPicture, Bitmap> RECENT =
      new Cache<>(30_000_000, (ready, packed) -> 2L * packed.samples.length + packed.alpha.length);

  private final ReadyPicture picture;
  private final byte[] samples;
  private final byte[] alpha;

  private Bitmap(ReadyPicture picture) {
    this.picture = picture;
    if (picture.isJpeg()) {
      samples = picture.bare();
      alpha = new byte[0];
    } else {
      try {
        BufferedImage image = picture.decoded();
        samples = picture.isGrey() ? greys(image) : channels(image, 16, 8, 0);
        alpha = image.getColorModel().hasAlpha() ? channels(image, 24) : new byte[0];
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** A PNG or JPEG file, which must not be changed afterwards. A bad one is refused at its name. */
  public static Bitmap of(byte[] file, String name, Span span) {
    ReadyPicture picture = ReadyPicture.of(file, name, span);
    return RECENT.get(picture, () -> new Bitmap(picture));
  }

  private static byte[] channels(BufferedImage image, int... shifts) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    int[] pixels = new int[image.getWidth()];
    byte[] row = new byte[pixels.length * shifts.length];
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      for (int y = 0; y < image.getHeight(); y++) {
        image.getRGB(0, y, pixels.length, 1, pixels, 0, pixels.length);
        for (int i = 0; i < row.length; i++) {
          row[i] = (byte) (pixels[i / shifts.length] >> shifts[i % shifts.length]);
        }
        out.write(row);
      }
    }
    return packed.toByteArray();
  }

  /** From the raster, because getRGB takes grey to be linear and lightens it. */
  private static byte[] greys(BufferedImage image) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    int most = (1 << image.getColorModel().getComponentSize(0)) - 1;
    byte[] row = new byte[image.getWidth()];
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      for (int y = 0; y < image.getHeight(); y++) {
        for (int x = 0; x < row.length; x++) {
          row[x] = (byte) (image.getRaster().getSample(x, y, 0) * 255 / most);
        }
        out.write(row);
      }
    }
    return packed.toByteArray();
  }

  public ReadyPicture ready() {
    return picture;
  }

  /** Its file for a browser, without the metadata that it came with. */
  public byte[] file() {
    return picture.file();
  }

  /** Width over height, as it is to be seen. */
  public double aspect() {
    double width = picture.width();
    return picture.orientation() > 4 ? picture.height() / width : width / picture.height();
  }

  public boolean isJpeg() {
    return picture.isJpeg();
  }

  /** The JPEG file, or else deflated rows of 8-bit samples. */
  public byte[] samples() {
    return samples.clone();
  }

  /** Deflated rows of 8-bit opacity; empty if the picture is opaque. */
  public byte[] alpha() {
    return alpha.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bitmap that
        && picture.width() == that.picture.width()
        && picture.orientation() == that.picture.orientation()
        && picture.isGrey() == that.picture.isGrey()
        && Arrays.equals(samples, that.samples)
        && Arrays.equals(alpha, that.alpha);
  }

  @Override
  public int hashCode() {
    return 31 * picture.width() + samples.length;
  }
}
