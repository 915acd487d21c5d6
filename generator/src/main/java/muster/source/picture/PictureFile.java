package muster.source.picture;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * A picture's file, parted from its metadata. Only the parts that are known to be the picture are
 * kept, and those byte for byte, damaged or not.
 */
sealed interface PictureFile permits JpegFile, PngFile {
  /** The file must start as a JPEG or a PNG does. */
  static PictureFile of(byte[] file) {
    return file[0] == (byte) 0xFF ? new JpegFile(file) : new PngFile(file);
  }

  static byte[] joined(List<ByteBuffer> parts) {
    ByteBuffer whole = ByteBuffer.allocate(parts.stream().mapToInt(ByteBuffer::remaining).sum());
    parts.forEach(part -> whole.put(part.duplicate()));
    return whole.array();
  }

  Exif exif();

  /** Its ICC colour profile, or nothing. */
  byte[] profile();

  /** The file with no metadata but this orientation and this profile, which may be empty. */
  byte[] with(int orientation, byte[] profile);

  /** The file with no metadata at all. */
  default byte[] bare() {
    return with(Exif.UPRIGHT, new byte[0]);
  }
}
