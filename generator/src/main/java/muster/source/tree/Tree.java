package muster.source.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An element of XML, or an object or array of JSON, whose plain members are its attributes. */
public record Tree(String tag, Map<String, String> attributes, List<Tree> children, String text) {

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,12}(\\.\\d*)?([eE]-?\\d)?");

  /** An element with these attributes, as names and values in turn. Empty ones are left out. */
  public static Tree of(String tag, String... attributes) {
    Map<String, String> given = new LinkedHashMap<>();
    for (int i = 0; i < attributes.length; i += 2) {
      if (!attributes[i + 1].isEmpty()) {
        given.put(attributes[i], attributes[i + 1]);
      }
    }
    return new Tree(tag, given, List.of(), "");
  }

  /** With a further child of this name that holds some elements, unless there are none. */
  public Tree with(String name, List<Tree> inside) {
    return inside.isEmpty() ? this : with(new Tree(name, Map.of(), inside, ""));
  }

  public Tree with(Tree child) {
    return new Tree(
        tag, attributes, Stream.concat(children.stream(), Stream.of(child)).toList(), text);
  }

  public Tree saying(String words) {
    return new Tree(tag, attributes, children, words);
  }

  /** Empty if it has none. */
  public String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  public boolean is(String attribute) {
    return get(attribute).equals("true");
  }

  /** Whether it is given, and is no number. */
  public boolean isGarbled(String attribute) {
    return !get(attribute).isBlank() && !NUMBER.matcher(get(attribute).strip()).matches();
  }

  /** 0 if it is missing or no number. */
  public double number(String attribute) {
    String value = get(attribute).strip();
    return NUMBER.matcher(value).matches() ? Double.parseDouble(value) : 0;
  }

  public Optional<Tree> child(String name) {
    for (Tree child : children) {
      if (child.tag.equals(name)) {
        return Optional.of(child);
      }
    }
    return Optional.empty();
  }

  /** What is inside the child of this name: the selections in {@code <selections>}. */
  public List<Tree> all(String name) {
    return child(name).map(Tree::children).orElse(List.of());
  }

  /** XML has long text as a child, where JSON has an attribute. */
  public String words(String name) {
    return child(name).map(Tree::text).orElse(get(name));
  }

  /** Shows it, and all that is inside it. */
  public void visit(Consumer<Tree> visitor) {
    visitor.accept(this);
    children.forEach(child -> child.visit(visitor));
  }
}
