package muster.source.tree;

import java.util.TreeMap;

/** Writes a tree as XML, the same whenever it is written. */
public final class TreeWriter {
  private TreeWriter() {}

  public static String xml(Tree root) {
    StringBuilder out =
        new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    element(root, out);
    return out.append('\n').toString();
  }

  private static void element(Tree tree, StringBuilder out) {
    out.append('<').append(tree.tag());
    new TreeMap<>(tree.attributes())
        .forEach(
            (name, value) ->
                escaped(value, out.append(' ').append(name).append("=\"")).append('"'));
    if (tree.children().isEmpty() && tree.text().isEmpty()) {
      out.append("/>");
    } else {
      escaped(tree.text(), out.append('>'));
      tree.children().forEach(child -> element(child, out));
      out.append("</").append(tree.tag()).append('>');
    }
  }

  /** XML has no way to write most control characters, so they become spaces. */
  private static StringBuilder escaped(String text, StringBuilder out) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      switch (next) {
        case '<', '>', '&', '"', '\n' -> out.append("&#").append((int) next).append(';');
        default -> out.append(next < ' ' || next >= 0xFFFE ? ' ' : next);
      }
    }
    return out;
  }
}
