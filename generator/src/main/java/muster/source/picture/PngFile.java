package muster.source.picture;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A PNG's chunks. Whatever follows its end is dropped. */
final class PngFile implements PictureFile {
  private static final Set<String> PICTURE =
      Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND", "sRGB", "gAMA", "cHRM", "sBIT", "pHYs");
  private static final int SIGNATURE_BYTES = 8;

  /** A chunk's length, type and checksum. */
  private static final int FRAME_BYTES = 12;

  private static final int MOST_PROFILE_BYTES = 4_000_000;

  /** The signature and then the chunks, as views of the file. */
  private final List<ByteBuffer> picture = new ArrayList<>();

  private Exif exif = Exif.NONE;
  private byte[] profile = new byte[0];

  PngFile(byte[] file) {
    picture.add(ByteBuffer.wrap(file, 0, Math.min(SIGNATURE_BYTES, file.length)));
    String type = "";
    for (int at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.length && !type.equals("IEND"); ) {
      long stated = Integer.toUnsignedLong(ByteBuffer.wrap(file).getInt(at));
      int end = (int) Math.min(file.length, at + FRAME_BYTES + stated);
      type = new String(file, at + 4, 4, StandardCharsets.ISO_8859_1);
      if (PICTURE.contains(type)) {
        picture.add(ByteBuffer.wrap(file, at, end - at));
      } else if (type.equals("eXIf")) {
        exif = Exif.read(Arrays.copyOfRange(file, at + 8, end - 4));
      } else if (type.equals("iCCP")) {
        profile = inflated(new ByteArrayInputStream(file, at + 8, end - at - FRAME_BYTES));
      }
      at = end;
    }
  }

  /** A profile follows its name, a zero, and a byte for the kind of compression. */
  private static byte[] inflated(ByteArrayInputStream chunk) {
    int letter = chunk.read();
    while (letter > 0) {
      letter = chunk.read();
    }
    try (InputStream in = new InflaterInputStream(chunk)) {
      return chunk.read() == 0 ? in.readNBytes(MOST_PROFILE_BYTES) : new byte[0];
    } catch (IOException e) {
      return new byte[0];
    }
  }

  @Override
  public Exif exif() {
    return exif;
  }

  @Override
  public byte[] profile() {
    return profile;
  }

  @Override
  public byte[] with(int orientation, byte[] colours) {
    List<ByteBuffer> file = new ArrayList<>(picture);
    int afterHeader = Math.min(2, file.size());
    if (orientation != Exif.UPRIGHT) {
      file.add(afterHeader, chunk("eXIf", Exif.only(orientation)));
    }
    if (colours.length > 0) {
      ByteArrayOutputStream data = new ByteArrayOutputStream();
      data.writeBytes("ICC\0\0".getBytes(StandardCharsets.ISO_8859_1));
      try (OutputStream out = new DeflaterOutputStream(data)) {
        out.write(colours);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      file.add(afterHeader, chunk("iCCP", data.toByteArray()));
    }
    return PictureFile.joined(file);
  }

  private static ByteBuffer chunk(String type, byte[] data) {
    ByteBuffer chunk =
        ByteBuffer.allocate(FRAME_BYTES + data.length)
            .putInt(data.length)
            .put(type.getBytes(StandardCharsets.ISO_8859_1))
            .put(data);
    CRC32 sum = new CRC32();
    sum.update(chunk.array(), 4, 4 + data.length);
    return chunk.putInt((int) sum.getValue()).flip();
  }
}
