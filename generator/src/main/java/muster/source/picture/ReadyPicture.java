package muster.source.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import muster.plumbing.Cache;
import muster.plumbing.Fingerprint;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;

/**
 * A user's picture as it is printed and passed on. It is redrawn only if it has to be, and one that
 * is ready already comes back as it is, which is why a saved game reprints alike.
 *
 * @param orientation how it must be turned or mirrored to be seen upright: 1 to 8, as in Exif
 */
@SuppressWarnings("ArrayRecordComponent")
public record ReadyPicture(byte[] bare, int width, int height, int orientation, boolean isGrey) {
  /** More than 300 to the inch, on the long side of a page. */
  private static final int LONGEST_SIDE = 4000;

  private static final float JPEG_QUALITY = 0.9f;

  /** A picture counts as at least this tall, since a row can't be decoded in parts. */
  private static final int FEWEST_ROWS = 6;

  /** So that a photograph is hashed once and scaled once, and not for every sheet. */
  private static final Map<byte[], String> FINGERPRINTS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Cache<String, ReadyPicture> RECENT =
      new Cache<>(20_000_000, (fingerprint, picture) -> picture.bare.length);

  /** A PNG or JPEG file, which must not be changed afterwards. A bad one is refused at its name. */
  public static ReadyPicture of(byte[] file, String name, Span span) {
    String what = "the picture " + name;
    if (!Sources.isPicture(file)) {
      throw Sources.notAPicture(file, what + " is not a PNG or a JPEG", span);
    }
    return RECENT.get(
        FINGERPRINTS.computeIfAbsent(file, any -> Fingerprint.of(List.of(file))),
        () -> read(PictureFile.of(file), what, span));
  }

  /** One at a time, since each may take a third of a small heap. */
  private static synchronized ReadyPicture read(PictureFile file, String what, Span span) {
    if (file instanceof JpegFile jpeg && jpeg.isCmyk()) {
      throw span.error(
          what + " is in CMYK, and sheets are in RGB",
          "Open it in a picture editor and save it again as an RGB PNG or JPEG.");
    }
    try {
      return prepared(file, what, span);
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw span.error(
          file instanceof JpegFile jpeg && !jpeg.isUsual()
              ? what + " is a rare kind of JPEG (" + jpeg.coding() + ") that can't be read here"
              : what + " is damaged",
          "Open it in a picture editor and save it again as a PNG or an ordinary JPEG.");
    }
  }

  private static ReadyPicture prepared(PictureFile file, String what, Span span)
      throws IOException {
    String format = file instanceof JpegFile ? "jpeg" : "png";
    int orientation = file.exif().orientation();
    byte[] bare = file.bare();
    try (PixelReader pixels = new PixelReader(bare, format)) {
      int width = pixels.width();
      int height = pixels.height();
      if ((long) width * Math.max(height, FEWEST_ROWS) > Limit.PICTURE_PIXELS.most()) {
        String limit = what + " is " + Limit.PICTURE_PIXELS.past();
        throw span.error(limit, "Scale it down: 2,000 pixels fill the width of a page.");
      }
      int factor = (Math.max(width, height) + LONGEST_SIDE - 1) / LONGEST_SIDE;
      boolean grey = pixels.colours().getNumColorComponents() == 1;
      Optional<ColourProfile> profile = grey ? Optional.empty() : ColourProfile.of(file);
      // Every browser turns a JPEG as its Exif says, but not a PNG.
      boolean viewable =
          file instanceof JpegFile jpeg ? jpeg.isUsual() : orientation == Exif.UPRIGHT;
      if (factor == 1 && profile.isEmpty() && viewable) {
        pixels.requireSound();
        return new ReadyPicture(bare, width, height, orientation, grey);
      }
      BufferedImage image = Resampler.redrawn(pixels, factor, orientation);
      profile.ifPresent(own -> own.toSrgb(image.getRaster()));
      boolean staysGrey = image.getType() == BufferedImage.TYPE_BYTE_GRAY;
      return new ReadyPicture(
          encoded(image, format), image.getWidth(), image.getHeight(), Exif.UPRIGHT, staysGrey);
    }
  }

  private static byte[] encoded(BufferedImage image, String format) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    if (format.equals("jpeg")) {
      how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      how.setCompressionQuality(JPEG_QUALITY);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), how);
    } finally {
      writer.dispose();
    }
    return PictureFile.of(file.toByteArray()).bare();
  }

  /** Its file, whose only metadata is a JPEG's orientation. */
  public byte[] file() {
    return PictureFile.of(bare).with(orientation, new byte[0]);
  }

  /** Its file without even that, for whoever turns it themselves. */
  @Override
  public byte[] bare() {
    return bare.clone();
  }

  public BufferedImage decoded() throws IOException {
    try (PixelReader pixels = new PixelReader(bare, isJpeg() ? "jpeg" : "png")) {
      return pixels.read(new Rectangle(width, height));
    }
  }

  public boolean isJpeg() {
    return bare[0] == (byte) 0xFF;
  }
}
