package muster.service.hosting;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.plumbing.Zip;
import muster.plumbing.files.FileType;
import muster.publish.FileContent;
import muster.publish.evening.Handouts;
import muster.publish.pack.PackBuild;
import muster.publish.pack.Progress;
import muster.service.PackSetup;
import muster.sheet.PrintOptions;
import muster.source.Report;

/** The packs that a browser can publish: those in the served folder, and our own. */
public record ServedPacks(Path dir) {
  private static final int MOST_FILES = 200;

  public List<String> names() {
    Stream<String> own =
        Stream.ofNullable(dir.toAbsolutePath().toFile().list())
            .flatMap(Stream::of)
            .filter(name -> !name.startsWith(".") && FileType.YAML.matches(name))
            .sorted()
            .limit(MOST_FILES)
            .filter(name -> Files.isRegularFile(dir.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .filter(name -> PackSetup.isPack(dir.resolve(name).toString()));
    return Stream.concat(own, PackSetup.bundled().stream()).toList();
  }

  public Optional<PackSetup> open(String name) {
    return Optional.of(name)
        .filter(names()::contains)
        .map(
            own ->
                PackSetup.open(
                    PackSetup.bundled().contains(own) ? own : dir.resolve(own).toString()));
  }

  /** The handouts, or a book by its file's name, or for any other name a zip of the lot. */
  public static byte[] publish(PackSetup pack, PrintOptions options, String file) {
    if (file.equals(Handouts.FILE)) {
      return pack.handouts(options, new Report());
    }
    PackBuild build = pack.build(options, new Report(), Progress.NONE);
    return build.books().stream()
        .filter(book -> book.file().equals(file))
        .findFirst()
        .map(book -> bytes(book.content()))
        .orElseGet(
            () -> {
              Map<String, byte[]> all = new LinkedHashMap<>();
              PackSetup.files(build).forEach((name, content) -> all.put(name, bytes(content)));
              return Zip.of("", all);
            });
  }

  private static byte[] bytes(FileContent content) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      content.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
