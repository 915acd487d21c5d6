package muster.service.editing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import muster.page.Bitmap;
import muster.plumbing.files.FileType;
import muster.scenario.read.FileKind;
import muster.service.FolderWriter;
import muster.service.HostFolder;
import muster.source.Span;

/**
 * Saves a scenario with its changed imports, all or none. Whatever is written, and whatever is
 * replaced, must be a scenario, a part of one or a picture. It needn't be free of errors.
 *
 * @param main the scenario's name in the folder
 * @param opened the file that the author opened, which is theirs to replace however broken it is
 */
public record DraftSave(FolderWriter writer, String main, String opened) {
  /**
   * Writes those that differ from what is there.
   *
   * @param seen gives the version at a path that the author has seen, or none
   * @return the paths that hold some other version; if there is one, nothing is written
   */
  public List<String> write(Map<String, byte[]> files, UnaryOperator<String> seen) {
    if (!HostFolder.isName(main) || FileType.isHostFile(main)) {
      throw Span.named(main)
          .error(
              "a scenario can't be saved under this name",
              "Use a plain name such as night-raid, with no / or : in it and no .host at its end.");
    }
    List<FolderWriter.Change> changes = new ArrayList<>();
    files.forEach(
        (path, bytes) -> {
          Optional<byte[]> there = writer.current(path);
          if (there.filter(old -> Arrays.equals(old, bytes)).isEmpty()) {
            requireOurs(path, bytes);
            there.ifPresent(old -> requireReplaceable(path, old));
            // The scenario goes last, so that it is never there without what it uses.
            changes.add(
                path.equals(main) ? changes.size() : 0,
                new FolderWriter.Change(path, bytes, there.isEmpty() ? "" : seen.apply(path)));
          }
        });
    return writer.write(changes);
  }

  private void requireOurs(String path, byte[] bytes) {
    Span span = Span.named(path);
    if (!FileType.YAML.matches(path)) {
      if (!FileType.of(path).isPicture()) {
        throw span.error(
            "the editor saves only scenarios, their imports and their pictures",
            "Copy this file into the folder yourself, and save again.");
      }
      Bitmap.of(bytes, path, span);
    } else if (path.equals(main) && !FileKind.of(path, bytes).isListed()) {
      throw span.error(
          "this text wouldn't be known for a scenario, so it isn't saved",
          "It needs a title, and no list of scenarios. Start it with a line such as:\n  title: Night Raid");
    } else if (!path.equals(main) && !isPlainlyOurs(path, bytes)) {
      throw span.error(
          "this text wouldn't be known for a part of a scenario, so nothing is saved",
          "Give it a scenario's keys, such as units or tables, at the start of their lines.");
    }
  }

  private void requireReplaceable(String path, byte[] old) {
    FileKind kind = FileType.YAML.matches(path) ? FileKind.of(path, old) : FileKind.OTHER;
    boolean ours =
        path.equals(main)
            ? kind == FileKind.SCENARIO || (kind != FileKind.OTHER && path.equals(opened))
            : isPlainlyOurs(path, old);
    if (!ours) {
      throw Span.named(path)
          .error(
              "the folder has another kind of file with this name, which Muster won't replace",
              path.equals(main) ? "Choose another name." : "Move that file away, and save again.");
    }
  }

  private static boolean isPlainlyOurs(String path, byte[] bytes) {
    FileKind kind = FileKind.of(path, bytes);
    return FileType.YAML.matches(path) && (kind == FileKind.SCENARIO || kind == FileKind.PART);
  }
}
