package muster.page.markup;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of markup that we made: text and elements, side by side. A template writes it as it is. */
public record Markup(List<Element> nodes) {
  public static final Markup NONE = new Markup(List.of());

  /** Plain text, whatever is in it. A character that XML can't hold becomes a space. */
  public static Markup text(String text) {
    return text.isEmpty() ? NONE : of(Element.words(printable(text)));
  }

  public static Markup of(Element node) {
    return new Markup(List.of(node));
  }

  /** The pieces that aren't empty, with plain text between them. Text that meets is one node. */
  public static Markup join(String between, List<Markup> pieces) {
    List<Element> nodes = new ArrayList<>();
    for (Markup piece : pieces) {
      if (!piece.isEmpty() && !nodes.isEmpty() && !between.isEmpty()) {
        append(nodes, Element.words(printable(between)));
      }
      piece.nodes.forEach(node -> append(nodes, node));
    }
    return new Markup(nodes);
  }

  private static void append(List<Element> nodes, Element node) {
    int last = nodes.size() - 1;
    if (node.is(ElementKind.WORDS) && last >= 0 && nodes.get(last).is(ElementKind.WORDS)) {
      nodes.set(last, Element.words(nodes.get(last).text() + node.text()));
    } else if (!node.is(ElementKind.WORDS) || !node.text().isEmpty()) {
      nodes.add(node);
    }
  }

  public static Markup join(String between, Markup... pieces) {
    return join(between, List.of(pieces));
  }

  /** The text with a space for each control character, half character and non-character. */
  public static String printable(String text) {
    if (isOrdinary(text)) {
      return text;
    }
    StringBuilder clean = new StringBuilder(text.length());
    text.codePoints().forEach(c -> clean.appendCodePoint(isPrintable(c) ? c : ' '));
    return clean.toString();
  }

  /** Whether all of it is plainly printable, as nearly all text is. */
  public static boolean isOrdinary(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || (c > '~' && (c < 0xA0 || c >= Character.MIN_SURROGATE))) {
        return false;
      }
    }
    return true;
  }

  public static boolean isPrintable(int c) {
    return !Character.isISOControl(c)
        && Character.getType(c) != Character.SURROGATE
        && (c < 0xFDD0 || c > 0xFDEF)
        && (c & 0xFFFE) != 0xFFFE;
  }

  /** This inside an element, which has each attribute and value that follow. */
  public Markup in(ElementKind kind, String... attributes) {
    Element element = Element.of(kind, nodes);
    for (int i = 0; i < attributes.length; i += 2) {
      element = element.with(attributes[i], attributes[i + 1]);
    }
    return of(element);
  }

  /** Without any element of this kind, however deep. */
  public Markup without(ElementKind kind) {
    List<Element> kept = new ArrayList<>();
    for (Element node : nodes) {
      if (!node.is(kind)) {
        kept.add(node.holding(new Markup(node.children()).without(kind).nodes));
      }
    }
    return new Markup(kept);
  }

  public boolean isEmpty() {
    return nodes.isEmpty();
  }

  /** Whether it has something to tick or to write on. */
  public boolean isWrittenOn() {
    Element all = Element.of(ElementKind.SPAN, nodes);
    return all.holds(ElementKind.BOXES) || all.holds(ElementKind.BLANK);
  }

  /** As a template writes it out. */
  public String xml() {
    return xml(null);
  }

  /** The same, but with a list for them its drawings are put there, for the reader to put back. */
  public String xml(@Nullable List<Element> held) {
    return MarkupText.xml(nodes, held, new StringBuilder()).toString();
  }

  /** As plain text, for a heading. */
  public String plain() {
    return MarkupText.plain(nodes, new StringBuilder()).toString();
  }
}
