package muster.page.markup;

import java.util.List;
import muster.source.Limit;
import org.jspecify.annotations.Nullable;

/** Writes markup out as XML, or as its bare words. */
final class MarkupText {
  /**
   * If there is a list for them, drawings are {@code held} there, and only their numbers written.
   */
  static StringBuilder xml(List<Element> nodes, @Nullable List<Element> held, StringBuilder out) {
    for (Element node : nodes) {
      if (node.is(ElementKind.WORDS) || node.is(ElementKind.HTML)) {
        out.append(node.is(ElementKind.HTML) ? node.text() : escaped(node.text()));
      } else if (held != null && node.is(ElementKind.DRAWING)) {
        out.append(MarkupReader.HELD).append(held.size()).append("?>");
        held.add(node);
      } else {
        element(node, held, out);
      }
    }
    return out;
  }

  private static void element(Element node, @Nullable List<Element> held, StringBuilder out) {
    String tag = node.kind().tag();
    out.append('<').append(tag);
    for (String attribute : node.kind().attributes()) {
      if (node.has(attribute)) {
        out.append(" " + attribute + "=\"" + escaped(node.get(attribute)) + "\"");
      }
    }
    if (node.children().isEmpty()) {
      out.append("/>");
    } else {
      xml(node.children(), held, out.append('>')).append("</" + tag + ">");
    }
  }

  static StringBuilder plain(List<Element> nodes, StringBuilder out) {
    for (Element node : nodes) {
      out.append(
          switch (node.kind()) {
            case BOXES -> boxes(node);
            case BLANK -> "______";
            case BR -> " ";
            case SUP -> "\u00a0";
            default -> node.text();
          });
      plain(node.children(), out);
    }
    return out;
  }

  static String boxes(Element boxes) {
    int count = boxes.whole("count", 1, 0, Limit.BOXES.most());
    int crossed = boxes.whole("crossed", 0, 0, count);
    return "☒".repeat(crossed) + "☐".repeat(count - crossed);
  }

  static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
