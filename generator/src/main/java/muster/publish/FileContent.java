package muster.publish;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A file that is made only when its turn comes, so that a large set needn't fit in memory. */
public interface FileContent {
  void writeTo(OutputStream out) throws IOException;

  default void saveAs(Path file) throws IOException {
    try (OutputStream out =
        new BufferedOutputStream(
            Files.newOutputStream(file, StandardOpenOption.CREATE_NEW), 1 << 16)) {
      writeTo(out);
    }
  }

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

  /** The same, but a second file of the set is copied from the first. */
  default FileContent once() {
    FileContent original = this;
    List<Path> made = new ArrayList<>();
    return new FileContent() {
      @Override
      public void writeTo(OutputStream out) throws IOException {
        made.removeIf(first -> !Files.exists(first));
        if (made.isEmpty()) {
          original.writeTo(out);
        } else {
          Files.copy(made.get(0), out);
        }
      }

      @Override
      public void saveAs(Path file) throws IOException {
        FileContent.super.saveAs(file);
        made.add(file);
      }
    };
  }
}
