package muster.scenario.read.files;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import muster.plumbing.Cache;
import muster.plumbing.JarFiles;
import muster.plumbing.files.FileType;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;
import muster.source.Typing;

/** The scenarios that come with Muster: whatever YAML was packed from {@code scenarios/}. */
public final class Bundled implements Folder {
  /** Where bundled imports are kept among a scenario's own files. */
  public static final String PREFIX = "(bundled)/";

  private static final String ROOT = "muster/scenarios/";
  private static final Cache<String, Optional<byte[]>> FOUND = new Cache<>(32);

  /** Their names, in alphabetical order. */
  public static List<String> names() {
    return in(ROOT);
  }

  /** The names of the packs, in alphabetical order. */
  public static List<String> packs() {
    return in(ROOT + "packs/");
  }

  /** A name as it is spelt among them, however it was typed. */
  public static String spelt(String typed) {
    return Typing.key(typed).replace('_', '-');
  }

  public static Optional<byte[]> find(String path) {
    return FOUND.get(
        path,
        () ->
            new Bundled().has(path)
                ? Optional.of(JarFiles.bytes("/" + ROOT + path))
                : Optional.empty());
  }

  /** Whether a scenario's main file is enough by itself, since all else that it uses is ours. */
  public static boolean supplies(Sources sources) {
    return sources.files().entrySet().stream()
        .filter(file -> !file.getKey().equals(sources.main()))
        .allMatch(
            file ->
                find(file.getKey().replace(PREFIX, ""))
                    .filter(ours -> Arrays.equals(ours, file.getValue()))
                    .isPresent());
  }

  @Override
  public boolean has(String path) {
    // A class path gives a folder's listing as though it were a file; ours all have an ending.
    return FilePaths.beside("", path).equals(Optional.of(path))
        && path.lastIndexOf('.') > path.lastIndexOf('/')
        && JarFiles.has("/" + ROOT + path);
  }

  @Override
  public byte[] read(String path, Limit limit, Span at) {
    return find(path).orElseThrow(() -> FilePaths.missing(path, Optional.empty(), at));
  }

  private static List<String> in(String prefix) {
    URL folder = Objects.requireNonNull(Bundled.class.getResource("/" + prefix));
    try {
      if (folder.openConnection() instanceof JarURLConnection jar) {
        return names(
            jar.getJarFile().stream()
                .map(JarEntry::getName)
                .filter(path -> path.startsWith(prefix))
                .map(path -> path.substring(prefix.length())));
      }
      try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
        return names(files.map(file -> file.getFileName().toString()));
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<String> names(Stream<String> paths) {
    return paths
        .filter(path -> !path.contains("/") && FileType.YAML.matches(path))
        .map(FileType::stem)
        .sorted()
        .toList();
  }
}
