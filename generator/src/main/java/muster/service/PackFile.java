package muster.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import muster.scenario.model.Pack;
import muster.scenario.read.PackReader;
import muster.scenario.read.files.Bundled;
import muster.scenario.read.files.Folder;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Sources;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Where a pack's file is: on disk, among Muster's own, or inside a saved game.
 *
 * @param dir null unless it is on disk
 */
record PackFile(Folder folder, String file, @Nullable Path dir, boolean saved) {
  static PackFile bundled(String name) {
    return new PackFile(Folder.bundled(), "packs/" + name + ".yaml", null, false);
  }

  static PackFile saved(Sources files) {
    return new PackFile(Folder.of(files), files.main(), null, true);
  }

  /** A file of that name wins over a bundled pack. */
  static @Nullable PackFile find(String typed) {
    try {
      for (Path path : List.of(Path.of(typed), Path.of(typed + ".yaml"))) {
        if (Files.isRegularFile(path)) {
          Path file = Files.isSymbolicLink(path) ? path.toRealPath() : path;
          String name = String.valueOf(file.getFileName());
          return new PackFile(Folder.around(file, any -> {}), name, file.resolveSibling(""), false);
        }
      }
    } catch (InvalidPathException | IOException e) {
      return null;
    }
    String name = Bundled.spelt(typed);
    PackFile ours = bundled(name);
    return name.matches("[a-z0-9-]+") && ours.folder.has(ours.file) ? ours : null;
  }

  boolean isPack() {
    return PackReader.isPack(folder.read(file, Limit.FILE_BYTES, Span.named(folder.shown(file))));
  }

  /** Its own file, if that is a sound one for a campaign. None of its scenarios is opened. */
  Optional<Pack> campaign() {
    return PackReader.read(folder, file, new Report())
        .map(PackReader.Read::pack)
        .filter(Pack::isCampaign);
  }
}
