package muster.scenario.imports.text;

import java.util.Optional;
import muster.plumbing.files.FileType;
import muster.source.SourceFile;
import muster.source.Span;
import muster.source.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * One file to import, or one sheet of a workbook.
 *
 * @param tree absent if it is neither XML nor JSON
 * @param sheet its name, if its workbook has several
 */
public record Document(String name, SourceFile text, @Nullable Tree tree, String sheet) {
  public Span span() {
    return Span.named(name);
  }

  /** Without its folder. */
  public String fileName() {
    return name.replaceFirst("^.*[/\\\\]", "");
  }

  /** Without its ending too. */
  public String stem() {
    return FileType.stem(fileName());
  }

  /** Its outermost element, if it is of this kind. New Recruit's JSON has that as a member. */
  public Optional<Tree> root(String kind) {
    return tree != null && tree.tag().isEmpty()
        ? tree.child(kind)
        : Optional.ofNullable(tree).filter(root -> root.tag().equals(kind));
  }
}
