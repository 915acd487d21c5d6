package muster.source.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A JPEG's segments. Whatever follows its end, such as a phone's depth map or video, is dropped.
 */
final class JpegFile implements PictureFile {
  private static final int START = 0xD8;
  private static final int END = 0xD9;
  private static final int APP0 = 0xE0;
  private static final int APP1 = 0xE1;
  private static final int APP2 = 0xE2;
  private static final int APP14 = 0xEE;
  private static final int SCAN = 0xDA;
  private static final int LAST_HUFFMAN_FRAME = 0xC2;
  private static final String EXIF = "Exif\0\0";
  private static final String PROFILE = "ICC_PROFILE\0";
  private static final int PROFILE_PART_BYTES = 65_000;

  /** Views of the file, so that a large one isn't copied. */
  private final List<ByteBuffer> picture = new ArrayList<>();

  private final SortedMap<Integer, byte[]> profileParts = new TreeMap<>();
  private byte[] jfif = new byte[0];
  private Exif exif = Exif.NONE;
  private int frame;
  private int bits = 8;
  private int channels;

  JpegFile(byte[] file) {
    int at = nextMarker(file, 2);
    while (at < file.length) {
      int marker = file[at + 1] & 0xFF;
      if (marker == END) {
        picture.add(ByteBuffer.wrap(file, at, 2));
        return;
      }
      int end =
          at + 4 > file.length ? at : at + 2 + ((file[at + 2] & 0xFF) << 8 | (file[at + 3] & 0xFF));
      if (end < at + 4 || end > file.length) {
        return;
      }
      take(marker, Arrays.copyOfRange(file, at + 4, end));
      at = nextMarker(file, end);
      if (marker == SCAN) {
        picture.add(ByteBuffer.wrap(file, end, at - end));
      }
    }
  }

  /** Passes over compressed data, with its escapes and restarts, and over padding. */
  private static int nextMarker(byte[] file, int from) {
    for (int at = from; at + 1 < file.length; at++) {
      if (file[at] == (byte) 0xFF) {
        int code = file[at + 1] & 0xFF;
        if (code > 1 && code != 0xFF && (code < 0xD0 || code > START)) {
          return at;
        }
      }
    }
    return file.length;
  }

  private void take(int marker, byte[] data) {
    if (marker < APP0) {
      boolean isFrame = marker >> 4 == 0xC && (marker == 0xC0 || marker % 4 != 0);
      if (isFrame && data.length > 5) {
        frame = marker;
        bits = data[0];
        channels = data[5];
      }
      picture.add(segment(marker, "", data));
    } else if (marker == APP0 && starts(data, "JFIF\0") && data.length >= 14) {
      // The last two bytes are the size of a thumbnail, which becomes none.
      jfif = Arrays.copyOf(Arrays.copyOf(data, 12), 14);
    } else if (marker == APP14 && starts(data, "Adobe") && data.length >= 12) {
      // It says whether the channels are RGB or YCbCr.
      picture.add(segment(marker, "", Arrays.copyOf(data, 12)));
    } else if (marker == APP1 && starts(data, EXIF) && exif.equals(Exif.NONE)) {
      exif = Exif.read(Arrays.copyOfRange(data, EXIF.length(), data.length));
    } else if (marker == APP2 && starts(data, PROFILE) && data.length > PROFILE.length() + 2) {
      profileParts.put(
          data[PROFILE.length()] & 0xFF,
          Arrays.copyOfRange(data, PROFILE.length() + 2, data.length));
    }
  }

  private static boolean starts(byte[] data, String name) {
    return data.length >= name.length()
        && new String(data, 0, name.length(), StandardCharsets.ISO_8859_1).equals(name);
  }

  private static ByteBuffer segment(int marker, String name, byte[] data) {
    int length = 2 + name.length() + data.length;
    return ByteBuffer.allocate(2 + length)
        .putChar((char) (0xFF00 | marker))
        .putChar((char) length)
        .put(name.getBytes(StandardCharsets.ISO_8859_1))
        .put(data)
        .flip();
  }

  /** Whether it is coded in a way that every browser and PDF viewer reads. */
  boolean isUsual() {
    return frame <= LAST_HUFFMAN_FRAME && bits == 8;
  }

  /** What is unusual about its coding. */
  String coding() {
    return bits != 8 ? bits + "-bit" : frame > 0xC8 ? "arithmetic-coded" : "lossless";
  }

  boolean isCmyk() {
    return channels == 4;
  }

  @Override
  public Exif exif() {
    return exif;
  }

  @Override
  public byte[] profile() {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    profileParts.values().forEach(whole::writeBytes);
    return whole.toByteArray();
  }

  @Override
  public byte[] with(int orientation, byte[] profile) {
    List<ByteBuffer> file = new ArrayList<>();
    file.add(ByteBuffer.wrap(new byte[] {(byte) 0xFF, (byte) START}));
    if (jfif.length > 0) {
      file.add(segment(APP0, "", jfif));
    }
    if (orientation != Exif.UPRIGHT) {
      file.add(segment(APP1, EXIF, Exif.only(orientation)));
    }
    int parts = (profile.length + PROFILE_PART_BYTES - 1) / PROFILE_PART_BYTES;
    for (int i = 0; i < parts; i++) {
      int from = i * PROFILE_PART_BYTES;
      int to = Math.min(profile.length, from + PROFILE_PART_BYTES);
      String name = PROFILE + (char) (i + 1) + (char) parts;
      file.add(segment(APP2, name, Arrays.copyOfRange(profile, from, to)));
    }
    file.addAll(picture);
    return PictureFile.joined(file);
  }
}
