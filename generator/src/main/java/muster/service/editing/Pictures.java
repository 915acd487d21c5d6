package muster.service.editing;

import java.util.function.UnaryOperator;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.service.FolderWriter;
import muster.source.Span;
import muster.source.picture.ReadyPicture;

/** Adds an author's pictures to the host's folder, as they will print. It never replaces one. */
public final class Pictures {
  private Pictures() {}

  /** Gives the path at which it now is, which needs no quotes in YAML. */
  public static String add(FolderWriter writer, String name, byte[] sent) {
    ReadyPicture picture = ReadyPicture.of(sent, name, Span.named(name));
    UnaryOperator<String> path = stem -> "pictures/" + stem + (picture.isJpeg() ? ".jpg" : ".png");
    String wanted = FileNames.brief(FileType.stem(name), "picture");
    return path.apply(writer.add(wanted, path, picture.file()));
  }
}
