package muster.source.picture;

import com.drew.imaging.tiff.TiffProcessingException;
import com.drew.imaging.tiff.TiffReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.RandomAccessReader;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifInteropDirectory;
import com.drew.metadata.exif.ExifSubIFDDirectory;
import com.drew.metadata.exif.ExifTiffHandler;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The two things in a camera's notes that change how its picture looks.
 *
 * @param orientation how the camera was held, from 1 to 8 as the standard numbers them
 * @param adobeRgb whether it was set to Adobe RGB, for which cameras embed no profile
 */
record Exif(int orientation, boolean adobeRgb) {
  static final int UPRIGHT = 1;
  static final Exif NONE = new Exif(UPRIGHT, false);

  private static final int SRGB = 1;

  /** Passes over every long value. None is wanted, and garbled ones could fill the memory. */
  private static final class ShortValues extends ExifTiffHandler {
    ShortValues(Metadata found) {
      super(found, null, 0);
    }

    @Override
    public boolean customProcessTag(
        int at, Set<Integer> seen, int header, RandomAccessReader notes, int tag, int bytes) {
      return bytes > 4;
    }
  }

  static Exif read(byte[] notes) {
    Metadata found = new Metadata();
    try {
      new TiffReader().processTiff(new ByteArrayReader(notes), new ShortValues(found), 0);
    } catch (TiffProcessingException | IOException | RuntimeException | StackOverflowError e) {
      // Garbled notes still say what was read before the fault.
    }
    Directory picture = found.getFirstDirectoryOfType(ExifIFD0Directory.class);
    Directory camera = found.getFirstDirectoryOfType(ExifSubIFDDirectory.class);
    Directory standard = found.getFirstDirectoryOfType(ExifInteropDirectory.class);
    int held = number(picture, ExifDirectoryBase.TAG_ORIENTATION);
    return new Exif(
        held >= 1 && held <= 8 ? held : UPRIGHT,
        number(camera, ExifDirectoryBase.TAG_COLOR_SPACE) != SRGB
            && standard != null
            && "R03".equals(standard.getString(ExifDirectoryBase.TAG_INTEROP_INDEX)));
  }

  private static int number(@Nullable Directory directory, int tag) {
    return directory != null && directory.getObject(tag) instanceof Integer number ? number : 0;
  }

  /** Notes that hold an orientation and nothing else. */
  static byte[] only(int orientation) {
    return HexFormat.of()
        .parseHex("4d4d002a0000000800010112000300000001000" + orientation + "000000000000");
  }
}
