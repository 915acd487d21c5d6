package muster.service;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.plumbing.files.FileType;
import muster.scenario.read.FileKind;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.Folder;
import muster.service.editing.DraftFolder;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Sources;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The folder that the server was started in. Only its scenarios, and what they use, are read. */
public final class HostFolder {
  private static final int MOST_FILES = 200;
  private static final Pattern NAME = Pattern.compile("[^./\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*");

  /** What a guest has: nothing can be read from it, or written to it. */
  public static final HostFolder CLOSED = new HostFolder(null);

  private final @Nullable Path dir;
  private final Folder files;
  public final FolderWriter writer;

  public HostFolder(@Nullable Path dir) {
    this.dir = dir;
    this.files = dir == null ? Folder.of(new Sources("", new TreeMap<>())) : Folder.on(dir, "");
    this.writer = new FolderWriter(dir);
  }

  public boolean isClosed() {
    return dir == null;
  }

  /** Of everything in it, in order. */
  public Stream<String> names() {
    return names("");
  }

  /** The same for a folder inside it. */
  public Stream<String> names(String inside) {
    return Stream.ofNullable(
            dir == null ? null : dir.toAbsolutePath().resolve(inside).toFile().list())
        .flatMap(Stream::of)
        .sorted();
  }

  public GameSetup open(String name) {
    return Opening.scenario(files, name);
  }

  public List<String> scenarios() {
    return names().filter(HostFolder::isName).limit(MOST_FILES).filter(this::isScenario).toList();
  }

  /** Those in it, and then our own, whose secret seeds are the host's too. */
  public List<String> packs() {
    Path dir = this.dir;
    if (dir == null) {
      return List.of();
    }
    Stream<String> own =
        names()
            .filter(name -> !name.startsWith(".") && FileType.YAML.matches(name))
            .limit(MOST_FILES)
            .filter(name -> Files.isRegularFile(dir.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .filter(name -> PackSetup.isPack(dir.resolve(name).toString()));
    return Stream.concat(own, PackSetup.bundled().stream()).toList();
  }

  public Optional<PackSetup> pack(String name) {
    boolean ours = PackSetup.bundled().contains(name);
    return dir != null && packs().contains(name)
        ? Optional.of(PackSetup.open(ours ? name : dir.resolve(name).toString()))
        : Optional.empty();
  }

  /** A campaign that can be started. */
  public record Startable(String name, String title, String subtitle) {}

  /** Those of the {@link #packs} that are campaigns, going by their own files. */
  public List<Startable> campaigns() {
    return packs().stream()
        .flatMap(
            name ->
                (PackSetup.bundled().contains(name)
                        ? PackFile.bundled(name)
                        : new PackFile(files, name, dir, false))
                        .campaign()
                        .map(
                            pack ->
                                new Startable(
                                    name,
                                    pack.title(),
                                    Objects.requireNonNullElse(pack.subtitle(), "")))
                        .stream())
        .toList();
  }

  /** Whether a scenario so named would be listed. */
  public static boolean isName(String name) {
    return NAME.matcher(name).matches() && FileType.YAML.matches(name);
  }

  /** Other YAML is none of our business, and even an error message would quote it. */
  public boolean isScenario(String name) {
    try {
      return isName(name)
          && FileKind.of(name, files.read(name, Limit.FILE_BYTES, Span.named(name))).isListed();
    } catch (InputException e) {
      return false;
    }
  }

  /** What the editor may read here. */
  public DraftFolder forDraft(Map<String, byte[]> texts) {
    return new DraftFolder(texts, files);
  }

  /** Whether none of these has been changed since it was read. */
  public boolean stillHas(Sources sources) {
    return sources.files().entrySet().stream()
        .allMatch(
            file ->
                files.has(file.getKey())
                    ? Arrays.equals(
                        file.getValue(),
                        files.read(file.getKey(), Limit.PICTURE_BYTES, Span.named(file.getKey())))
                    : file.getKey().startsWith(Bundled.PREFIX));
  }
}
