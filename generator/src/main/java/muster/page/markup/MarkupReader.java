package muster.page.markup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.source.Limit;
import muster.source.NearMiss;

/**
 * Reads the small part of XML that sheets use. Unlike the JDK's parser it takes no time to start,
 * and has no way to read a DTD or fetch anything.
 */
public final class MarkupReader {
  /** Starts the number of a drawing that was held back from a template. */
  static final String HELD = "<?held ";

  private final String source;
  private final List<Element> held;
  private int next;
  private int line = 1;
  private int elements;

  private MarkupReader(String source, List<Element> held) {
    this.held = held;
    this.source = source;
  }

  /** The one {@code <sheet>} that a template wrote. */
  public static Element sheet(String markup) {
    return sheet(markup, List.of());
  }

  /** The same, with the drawings that {@link Markup#xml(List)} held back. */
  public static Element sheet(String markup, List<Element> held) {
    MarkupReader reader = new MarkupReader(markup, held);
    reader.skip("\uFEFF");
    List<Element> found = reader.content("", 0);
    found.removeIf(Element::isSpace);
    if (found.size() != 1 || !found.get(0).is(ElementKind.SHEET)) {
      throw reader.wrong(
          "the markup is not one <sheet>", "Put everything inside one <sheet>…</sheet>.");
    }
    return found.get(0);
  }

  // content → (text | comment | CDATA | element)* closing tag
  private List<Element> content(String parent, int depth) {
    List<Element> children = new ArrayList<>();
    while (next < source.length()) {
      if (source.charAt(next) != '<') {
        int end = source.indexOf('<', next);
        children.add(text(unescaped(take(end < 0 ? source.length() : end))));
      } else if (skip("</")) {
        String name = name();
        spaces();
        if (!name.equals(parent) || !skip(">")) {
          throw wrong(
              "</" + name + "> closes nothing here",
              parent.isEmpty() ? "Take it out." : "Close <" + parent + "> first.");
        }
        return children;
      } else if (!held.isEmpty() && skip(HELD)) {
        children.add(held.get(Integer.parseInt(until("?>"))));
      } else if (skip("<!--")) {
        until("-->");
      } else if (skip("<![CDATA[")) {
        children.add(text(until("]]>")));
      } else if (skip("<?")) {
        until("?>");
      } else if (skip("<!")) {
        throw wrong("sheet markup can't have a DTD or declare entities", "Take out the <!…> line.");
      } else {
        children.add(element(depth + 1));
      }
    }
    if (!parent.isEmpty()) {
      throw wrong("<" + parent + "> is never closed", "Add </" + parent + ">.");
    }
    return children;
  }

  // element → "<" name attribute* ("/>" | ">" content)
  private Element element(int depth) {
    if (depth > Limit.NESTING.most()) {
      throw wrong("the sheet is " + Limit.NESTING.past(), "Nest fewer.");
    }
    if (++elements > Limit.ELEMENTS.most()) {
      throw wrong("the sheet is " + Limit.ELEMENTS.past(), "Put less on it.");
    }
    next++;
    int start = line;
    String name = name();
    ElementKind kind = ElementKind.TAGGED.get(name);
    if (kind == null) {
      throw wrong(
          "sheet markup has no <" + name + ">", NearMiss.hint(name, ElementKind.TAGGED.keySet()));
    }
    Map<String, Attribute> attributes = new HashMap<>();
    for (spaces(); !source.startsWith("/>", next) && !source.startsWith(">", next); spaces()) {
      attribute(kind, attributes);
    }
    boolean empty = skip("/");
    next++;
    if (!attributes.isEmpty()) {
      attributes.values().removeIf(value -> value.written().isBlank());
    }
    List<Element> children = empty ? List.of() : content(name, depth);
    return new Element(kind, attributes, children, "", start);
  }

  // attribute → name "=" quoted text
  private void attribute(ElementKind kind, Map<String, Attribute> attributes) {
    String element = kind.tag();
    String name = name();
    spaces();
    boolean equals = skip("=");
    spaces();
    String quote = skip("\"") ? "\"" : skip("'") ? "'" : "";
    if (!equals || quote.isEmpty()) {
      throw wrong(name + " in <" + element + "> has no quoted value", "Write " + name + "=\"…\".");
    }
    if (!kind.attributes().contains(name)) {
      throw wrong(
          "<" + element + "> has no attribute " + name, NearMiss.hint(name, kind.attributes()));
    }
    if (attributes.put(name, new Attribute.Words(unescaped(until(quote)))) != null) {
      throw wrong("<" + element + "> has " + name + " twice", "Take one out.");
    }
  }

  private String name() {
    int start = next;
    while (next < source.length()
        && (Character.isLetterOrDigit(source.charAt(next))
            || "-_:".indexOf(source.charAt(next)) >= 0)) {
      next++;
    }
    if (next == start) {
      throw wrong(
          "a tag is not well formed",
          "Write tags as <name key=\"value\">, and a less-than sign as &lt;.");
    }
    return source.substring(start, next);
  }

  private String unescaped(String raw) {
    int amp = raw.indexOf('&');
    if (amp < 0) {
      return raw;
    }
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (; amp >= 0; amp = raw.indexOf('&', done)) {
      int end = raw.indexOf(';', amp);
      String name = end < 0 || end > amp + 10 ? "" : raw.substring(amp + 1, end);
      text.append(raw, done, amp).appendCodePoint(entity(name));
      done = end + 1;
    }
    return text.append(raw, done, raw.length()).toString();
  }

  private int entity(String name) {
    int character =
        switch (name) {
          case "amp" -> '&';
          case "lt" -> '<';
          case "gt" -> '>';
          case "quot" -> '"';
          case "apos" -> '\'';
          case "nbsp" -> 0xA0;
          default -> numbered(name);
        };
    if (!Character.isValidCodePoint(character)) {
      throw wrong(
          "&" + name + (name.isEmpty() ? "" : ";") + " is not a known character",
          "Write an ampersand as &amp;, and other characters as themselves or like &#160;.");
    }
    return character;
  }

  private static int numbered(String name) {
    try {
      return name.startsWith("#x")
          ? Integer.parseInt(name.substring(2), 16)
          : name.startsWith("#") ? Integer.parseInt(name.substring(1)) : -1;
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  private String until(String closer) {
    int end = source.indexOf(closer, next);
    if (end < 0) {
      throw wrong("a closing " + closer + " is missing", "Add it.");
    }
    String text = take(end);
    next += closer.length();
    return text;
  }

  private String take(int end) {
    int start = next;
    for (; next < end; next++) {
      line += source.charAt(next) == '\n' ? 1 : 0;
    }
    return source.substring(start, end);
  }

  private void spaces() {
    while (next < source.length() && source.charAt(next) <= ' ') {
      line += source.charAt(next++) == '\n' ? 1 : 0;
    }
  }

  private boolean skip(String expected) {
    boolean found = source.startsWith(expected, next);
    next += found ? expected.length() : 0;
    return found;
  }

  private Element text(String text) {
    return new Element(ElementKind.WORDS, Map.of(), List.of(), text, line);
  }

  private LayoutException wrong(String message, String hint) {
    return LayoutException.inMarkup(line, message, hint);
  }
}
