package muster.scenario.imports.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** An element of XML, or an object or array of JSON, whose plain members are its attributes. */
public record Tree(String tag, Map<String, String> attributes, List<Tree> children, String text) {

  /** Empty if it has none. */
  public String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  public boolean is(String attribute) {
    return get(attribute).equals("true");
  }

  /** 0 if it is missing or no number. */
  public double number(String attribute) {
    String value = get(attribute).strip();
    return value.matches("-?\\d{1,12}(\\.\\d*)?") ? Double.parseDouble(value) : 0;
  }

  public Optional<Tree> child(String name) {
    return children.stream().filter(child -> child.tag.equals(name)).findFirst();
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
