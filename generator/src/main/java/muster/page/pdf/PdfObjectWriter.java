package muster.page.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * Writes a document's objects as each is finished. PDFBox's own writer needs them all at once, and
 * the tags of a long book don't fit in memory.
 */
final class PdfObjectWriter {
  static final String DEFLATED = "/Filter/FlateDecode";

  private static final int BATCH = 1_000;
  private static final long AT_OFFSET = 1L << 48;
  private static final long IN_BATCH = 2L << 48;

  private final OutputStream out;
  private final CRC32 digest = new CRC32();
  private long position;

  /** By object number, its row of the cross-reference stream: 1, 4 and 2 bytes. */
  private long[] rows = {0xFFFF};

  private int count = 1;
  private final PdfBytes batch = new PdfBytes();
  private final PdfBytes batchIndex = new PdfBytes();
  private int batchNumber;
  private int batched;

  PdfObjectWriter(OutputStream out) throws IOException {
    this.out = out;
    emit("%PDF-1.7\n%\u00e2\u00e3\u00cf\u00d3\n");
  }

  static String reference(int object) {
    return " " + object + " 0 R";
  }

  /** A number for an object that is to be referred to before it is written. */
  int reserve() {
    if (count == rows.length) {
      rows = Arrays.copyOf(rows, 2 * count);
    }
    return count++;
  }

  /** Starts a reserved object, whose whole text is then added to what this gives. */
  PdfBytes open(int number) throws IOException {
    if (batched == BATCH) {
      closeBatch();
    }
    if (batched == 0) {
      batchNumber = reserve();
    }
    rows[number] = IN_BATCH | (long) batchNumber << 16 | batched++;
    batchIndex.whole(number).whole(batch.add("\n").size());
    return batch;
  }

  /** Writes a new object, and gives a reference to it. */
  String add(String text) throws IOException {
    int number = reserve();
    open(number).add(text);
    return reference(number);
  }

  /** The same for a stream. {@code entries} are those of its dictionary, but for its length. */
  String add(String entries, byte[] encoded) throws IOException {
    int number = reserve();
    stream(number, entries, encoded);
    return reference(number);
  }

  /** Ends the file, given references to its catalog and its information. */
  void finish(String catalog, String information) throws IOException {
    closeBatch();
    int number = reserve();
    long start = position;
    rows[number] = AT_OFFSET | start << 16;
    ByteBuffer table = ByteBuffer.allocate(7 * count);
    for (int i = 0; i < count; i++) {
      table.put((byte) (rows[i] >> 48)).putInt((int) (rows[i] >> 16)).putShort((short) rows[i]);
    }
    HexFormat hex = HexFormat.of();
    String id = "<" + hex.toHexDigits(digest.getValue()) + hex.toHexDigits(start) + ">";
    String trailer = "/Root" + catalog + "/Info" + information + "/ID[" + id + id + "]";
    String entries = "/Type/XRef/W[1 4 2]/Size " + count + trailer + DEFLATED;
    stream(number, entries, PdfBytes.deflated(table.array()));
    emit("startxref\n" + start + "\n%%EOF\n");
  }

  private void closeBatch() throws IOException {
    if (batched > 0) {
      String entries = "/Type/ObjStm/N " + batched + "/First " + batchIndex.size() + DEFLATED;
      stream(batchNumber, entries, batchIndex.add(batch).deflated());
      batch.clear();
      batchIndex.clear();
      batched = 0;
    }
  }

  private void stream(int number, String entries, byte[] encoded) throws IOException {
    rows[number] = AT_OFFSET | position << 16;
    emit(number + " 0 obj\n<<" + entries + "/Length " + encoded.length + ">>\nstream\n");
    emit(encoded);
    emit("\nendstream\nendobj\n");
  }

  private void emit(String text) throws IOException {
    emit(text.getBytes(StandardCharsets.ISO_8859_1));
  }

  private void emit(byte[] bytes) throws IOException {
    out.write(bytes);
    digest.update(bytes);
    position += bytes.length;
  }
}
