package muster.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/**
 * Writes a document that is all in memory, in the layout of PDFBox's own writer. That one searches
 * its whole queue for each object that it meets, which was a fifth of the time of a tagged kit.
 */
final class PlainFile extends OutputStream {
  private static final int ITEMS_A_LINE = 10;

  private final IdentityHashMap<COSBase, Integer> numbers = new IdentityHashMap<>(1024);
  private final List<COSDictionary> queue = new ArrayList<>();
  private byte[] bytes = new byte[1 << 16];
  private int length;

  private PlainFile() {}

  static byte[] of(COSDictionary catalog, COSDictionary information, COSString id) {
    try {
      return new PlainFile().document(catalog, information, id);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] document(COSDictionary catalog, COSDictionary information, COSString id)
      throws IOException {
    put("%PDF-1.7\n%\u00f6\u00e4\u00fc\u00df\n");
    queue.add(catalog);
    queue.add(information);
    int[] offsets = new int[1024];
    for (int i = 0; i < queue.size(); i++) {
      int number = numbers.computeIfAbsent(queue.get(i), unnumbered -> numbers.size() + 1);
      offsets = number < offsets.length ? offsets : Arrays.copyOf(offsets, 2 * number);
      offsets[number] = length;
      put(number + " 0 obj\n");
      inPlace(queue.get(i));
      if (queue.get(i) instanceof COSStream stream) {
        put("stream\r\n");
        try (InputStream raw = stream.createRawInputStream()) {
          raw.transferTo(this);
        }
        put("\r\nendstream\n");
      }
      put("endobj\n");
    }
    int table = length;
    put("xref\n0 " + (queue.size() + 1) + "\n0000000000 65535 f\r\n");
    for (int number = 1; number <= queue.size(); number++) {
      put(Long.toString(10_000_000_000L + offsets[number]).substring(1));
      put(" 00000 n\r\n");
    }
    COSDictionary trailer = new COSDictionary();
    trailer.setItem(COSName.ROOT, catalog);
    trailer.setItem(COSName.INFO, information);
    trailer.setItem(COSName.ID, Cos.array(id, id));
    trailer.setInt(COSName.SIZE, queue.size() + 1);
    put("trailer\n");
    inPlace(trailer);
    put("startxref\n" + table + "\n%%EOF\n");
    return Arrays.copyOf(bytes, length);
  }

  private void value(COSBase value) throws IOException {
    if (value instanceof COSDictionary apart && (apart instanceof COSStream || !apart.isDirect())) {
      Integer number = numbers.get(apart);
      if (number == null) {
        number = numbers.size() + 1;
        numbers.put(apart, number);
        queue.add(apart);
      }
      put(number.toString());
      put(" 0 R");
    } else {
      inPlace(value);
    }
  }

  private void inPlace(COSBase value) throws IOException {
    if (value instanceof COSDictionary dictionary) {
      put("<<\n");
      for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
        entry.getKey().writePDF(this);
        write(' ');
        value(entry.getValue());
        endLine();
      }
      put(">>\n");
    } else if (value instanceof COSArray array) {
      write('[');
      for (int i = 0; i < array.size(); i++) {
        if (i > 0 && i % ITEMS_A_LINE == 0) {
          endLine();
        } else if (i > 0) {
          write(' ');
        }
        value(array.get(i));
      }
      put("]\n");
    } else {
      Cos.writeSimple(value, this);
    }
  }

  private void endLine() {
    if (bytes[length - 1] != '\n') {
      write('\n');
    }
  }

  private void put(String latin) {
    for (int i = 0; i < latin.length(); i++) {
      write(latin.charAt(i));
    }
  }

  @Override
  public void write(int b) {
    makeRoom(1);
    bytes[length++] = (byte) b;
  }

  @Override
  public void write(byte[] more, int from, int count) {
    makeRoom(count);
    System.arraycopy(more, from, bytes, length, count);
    length += count;
  }

  private void makeRoom(int count) {
    if (length + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + count));
    }
  }
}
