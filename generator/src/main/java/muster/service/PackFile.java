package muster.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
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

  /** Going by its own file, which must be sound. None of its scenarios is opened. */
  boolean isCampaign() {
    return PackReader.read(folder, file, new Report()).orElseThrow().pack().isCampaign();
  }
}
