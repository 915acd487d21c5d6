package muster.source.picture;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.color.ProfileDataException;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a picture's own RGB, such as Adobe RGB or Display P3, into the sRGB of a sheet. */
record ColourProfile(ColorConvertOp conversion) {
  /** Out of 255. Makers' own sRGB profiles differ from each other by less. */
  private static final int UNSEEN_DIFFERENCE = 4;

  private ColourProfile(ICC_Profile profile) {
    this(
        new ColorConvertOp(
            new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null));
  }

  /** The ICC profile that a file has or implies, or nothing. */
  static byte[] bytes(PictureFile file) {
    byte[] embedded = file.profile();
    return embedded.length == 0 && file.exif().adobeRgb() ? adobeRgb() : embedded;
  }

  /** Empty where there is nothing to convert. Like a browser, it ignores a garbled profile. */
  static Optional<ColourProfile> of(PictureFile file) {
    byte[] bytes = bytes(file);
    try {
      return Optional.of(bytes)
          .filter(any -> any.length > 0)
          .map(ICC_Profile::getInstance)
          .filter(profile -> profile.getColorSpaceType() == ColorSpace.TYPE_RGB)
          .map(ColourProfile::new)
          .filter(ColourProfile::differsFromSrgb);
    } catch (IllegalArgumentException | CMMException | ProfileDataException e) {
      return Optional.empty();
    }
  }

  /** Tries every mixture of four levels of red, green and blue. */
  private boolean differsFromSrgb() {
    int[] before =
        IntStream.range(0, 64 * 3).map(i -> 32 + 64 * (((i / 3) >> (i % 3 * 2)) & 3)).toArray();
    WritableRaster row = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 64, 1, 3, null);
    row.setPixels(0, 0, 64, 1, before);
    toSrgb(row);
    int[] after = row.getPixels(0, 0, 64, 1, new int[before.length]);
    return IntStream.range(0, before.length)
        .anyMatch(i -> Math.abs(before[i] - after[i]) > UNSEEN_DIFFERENCE);
  }

  /** Converts the first three bands where they are, and leaves any opacity alone. */
  void toSrgb(WritableRaster pixels) {
    int width = pixels.getWidth();
    WritableRaster row = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, 3, null);
    for (int y = 0; y < pixels.getHeight(); y++) {
      WritableRaster rgb = pixels.createWritableChild(0, y, width, 1, 0, 0, new int[] {0, 1, 2});
      row.setRect(rgb);
      rgb.setRect(conversion.filter(row, null));
    }
  }

  /** The JDK's linear profile, given Adobe RGB's primaries and its gamma of 563/256. */
  private static byte[] adobeRgb() {
    ICC_Profile profile =
        ICC_Profile.getInstance(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
    profile.setData(ICC_Profile.icSigRedColorantTag, xyz(0.60974, 0.31111, 0.01947));
    profile.setData(ICC_Profile.icSigGreenColorantTag, xyz(0.20528, 0.62567, 0.06087));
    profile.setData(ICC_Profile.icSigBlueColorantTag, xyz(0.14919, 0.06322, 0.74457));
    byte[] curve = HexFormat.of().parseHex("6375727600000000000000010233");
    profile.setData(ICC_Profile.icSigRedTRCTag, curve);
    profile.setData(ICC_Profile.icSigGreenTRCTag, curve);
    profile.setData(ICC_Profile.icSigBlueTRCTag, curve);
    return profile.getData();
  }

  private static byte[] xyz(double... values) {
    ByteBuffer tag = ByteBuffer.allocate(20).putInt(ICC_Profile.icSigXYZData).putInt(0);
    for (double value : values) {
      tag.putInt((int) Math.round(value * 0x10000));
    }
    return tag.array();
  }
}
