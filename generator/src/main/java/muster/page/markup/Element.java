package muster.page.markup;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import muster.source.NearMiss;
import org.jspecify.annotations.Nullable;

/**
 * A node of the markup's tree: an element, or plain text.
 *
 * @param attributes never changed once the element is made
 * @param line where a template wrote it; 0 if Muster made it
 */
public record Element(
    ElementKind kind,
    Map<String, Attribute> attributes,
    List<Element> children,
    String text,
    int line) {
  private static final int LARGEST = 1_000_000;

  public static Element words(String text) {
    return new Element(ElementKind.WORDS, Map.of(), List.of(), text, 0);
  }

  public static Element of(ElementKind kind, List<Element> children) {
    return new Element(kind, Map.of(), children, "", 0);
  }

  /** With an attribute set. A blank value leaves it out. */
  public Element with(String attribute, String value) {
    return with(attribute, value.isBlank() ? null : new Attribute.Words(value));
  }

  public Element with(String attribute, @Nullable Attribute value) {
    if (value == null && !has(attribute)) {
      return this;
    }
    Map<String, Attribute> all = new HashMap<>(attributes);
    all.compute(attribute, (name, old) -> value);
    return new Element(kind, all, children, text, line);
  }

  public Element holding(List<Element> others) {
    return new Element(kind, attributes, others, text, line);
  }

  public boolean is(ElementKind wanted) {
    return kind == wanted;
  }

  /** Whether it is of this kind, or has such an element anywhere inside. */
  public boolean holds(ElementKind wanted) {
    for (Element child : children) {
      if (child.holds(wanted)) {
        return true;
      }
    }
    return is(wanted);
  }

  public boolean has(String attribute) {
    return attributes.containsKey(attribute);
  }

  public String get(String attribute) {
    Attribute value = attributes.get(attribute);
    return value == null ? "" : value.written();
  }

  public String required(String attribute) {
    require(attribute);
    return get(attribute);
  }

  public void require(String attribute) {
    if (!has(attribute)) {
      throw wrong(this + " has no " + attribute, "Add " + attribute + "=\"…\".");
    }
  }

  /** All the text inside it. */
  public String words() {
    StringBuilder words = new StringBuilder(text);
    for (Element child : children) {
      words.append(child.words());
    }
    return words.toString();
  }

  public boolean isSpace() {
    return is(ElementKind.WORDS) && text.isBlank();
  }

  /** The children, which may only be of the kinds named. */
  public List<Element> only(ElementKind... kinds) {
    List<ElementKind> allowed = Arrays.asList(kinds);
    List<Element> found = new ArrayList<>(children.size());
    for (Element child : children) {
      if (allowed.contains(child.kind)) {
        found.add(child);
      } else if (!child.isSpace()) {
        String tags = allowed.stream().map(ElementKind::tag).collect(Collectors.joining(", "));
        throw child.misplaced(
            this, tags.isEmpty() ? "It holds nothing." : "It holds only: " + tags + ".");
      }
    }
    return found;
  }

  /** One of some words; the first is the default. */
  public String choice(String attribute, String... choices) {
    String value = has(attribute) ? get(attribute) : choices[0];
    if (!Arrays.asList(choices).contains(value)) {
      throw badValue(attribute, NearMiss.hint(value, List.of(choices)));
    }
    return value;
  }

  public boolean flag(String attribute) {
    return choice(attribute, "false", "true").equals("true");
  }

  public int whole(String attribute, int otherwise, int least, int most) {
    if (!has(attribute)) {
      return otherwise;
    }
    double value = parse(get(attribute));
    if (value != Math.rint(value) || value < least || value > most) {
      throw badValue(attribute, "Write a whole number from " + least + " to " + most + ".");
    }
    return (int) value;
  }

  public double number(String attribute, double otherwise, double least, double most) {
    if (attributes.get(attribute) instanceof Attribute.Numbers ours) {
      return bounded(attribute, ours.all().get(0), least, most);
    }
    return has(attribute) ? bounded(attribute, parse(get(attribute)), least, most) : otherwise;
  }

  /** A length in points, where a bare number counts in the unit given. */
  public double length(String attribute, double otherwise, double unit) {
    if (!(attributes.get(attribute) instanceof Attribute.Words words)) {
      return has(attribute) ? number(attribute, 0, -LARGEST, LARGEST) * unit : otherwise;
    }
    String value = words.written().strip();
    int cut = Math.max(0, value.length() - 2);
    double named =
        switch (value.substring(cut)) {
          case "mm" -> 72 / 25.4;
          case "cm" -> 72 / 2.54;
          case "in" -> 72;
          case "pt" -> 1;
          default -> 0;
        };
    double points = named == 0 ? parse(value) * unit : parse(value.substring(0, cut)) * named;
    return bounded(attribute, points, -LARGEST, LARGEST);
  }

  /** A length above nothing. */
  public double size(String attribute, double otherwise, double unit) {
    return bounded(attribute, length(attribute, otherwise, unit), 0.01, LARGEST);
  }

  /** Numbers with spaces or commas between. */
  public List<Double> numbers(String attribute, double least) {
    return attributes.get(attribute) instanceof Attribute.Numbers ours
        ? ours.all()
        : has(attribute) ? numbers(attribute, get(attribute), least) : List.of();
  }

  List<Double> numbers(String attribute, String written, double least) {
    List<Double> numbers = new ArrayList<>();
    StringTokenizer parts = new StringTokenizer(written, " ,\t\r\n");
    while (parts.hasMoreTokens()) {
      numbers.add(bounded(attribute, parse(parts.nextToken()), least, LARGEST));
    }
    return numbers;
  }

  private double bounded(String attribute, double value, double least, double most) {
    if (Double.isNaN(value) || value < least || value > most) {
      String range = plain(least) + " to " + plain(most);
      throw badValue(
          attribute, "Write a number from " + range + ", with a full stop for decimals.");
    }
    return value;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** Not a number unless it is plain decimal: Java would also take 1d and 0x1p3. */
  public static double parse(String written) {
    for (int i = 0; i < written.length(); i++) {
      if ("0123456789.-+eE ".indexOf(written.charAt(i)) < 0) {
        return Double.NaN;
      }
    }
    try {
      return Double.parseDouble(written);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  public LayoutException badValue(String attribute, String hint) {
    String value = get(attribute);
    String shown = value.length() > 40 ? value.substring(0, 40) + "…" : value;
    return wrong(this + " can't have " + attribute + "=\"" + shown + "\"", hint);
  }

  public LayoutException misplaced(Element parent, String hint) {
    return wrong(this + " can't go in " + parent, hint);
  }

  public LayoutException wrong(String message, String hint) {
    return LayoutException.inMarkup(line, message, hint);
  }

  @Override
  public String toString() {
    return is(ElementKind.WORDS) ? "text" : "<" + kind.tag() + ">";
  }
}
