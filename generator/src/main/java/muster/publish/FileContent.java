package muster.publish;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** A file that is made only when its turn comes, so that a large set needn't fit in memory. */
public interface FileContent {
  void writeTo(OutputStream out) throws IOException;

  default byte[] bytes() {
    ByteArrayOutputStream out = new ByteArrayOutputStream(1 << 16);
    try {
      writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static FileContent of(byte[] bytes) {
    return out -> out.write(bytes);
  }
}
