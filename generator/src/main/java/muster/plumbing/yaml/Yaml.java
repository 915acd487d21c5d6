package muster.plumbing.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** YAML that is being put together. Whatever fits on a line is written on one. */
public sealed interface Yaml {
  int WIDTH = 118;

  /** YAML wants a longer key announced. */
  int LONGEST_KEY = 1_000;

  /** On one line. */
  String flow();

  boolean isEmpty();

  static Yaml of(String text) {
    return new Word(text);
  }

  static Yaml of(long number) {
    return new Word(Long.toString(number));
  }

  static Yaml words(Collection<String> texts) {
    return new Items(texts.stream().map(Yaml::of).toList());
  }

  static Keyed keyed() {
    return new Keyed(new LinkedHashMap<>());
  }

  /** A line of its own, with a space for whatever could end it early or can't be read. */
  static String comment(String text) {
    return "# " + Scalars.FRAGILE.matcher(text).replaceAll(" ") + "\n";
  }

  /** One value. */
  record Word(String text) implements Yaml {
    @Override
    public String flow() {
      return Scalars.written(text);
    }

    @Override
    public boolean isEmpty() {
      return text.isEmpty();
    }
  }

  /** A list. */
  record Items(List<? extends Yaml> items) implements Yaml {
    @Override
    public String flow() {
      return items.stream().map(Yaml::flow).collect(Collectors.joining(", ", "[", "]"));
    }

    @Override
    public boolean isEmpty() {
      return items.isEmpty();
    }
  }

  /** Keys, which are added in order. */
  record Keyed(Map<String, Yaml> values) implements Yaml {
    /** An empty value adds no key. */
    public Keyed with(String key, Yaml value) {
      if (!value.isEmpty()) {
        values.put(key, value);
      }
      return this;
    }

    public Keyed with(String key, String text) {
      return with(key, of(text));
    }

    public Keyed with(String key, long number) {
      return with(key, of(number));
    }

    public Keyed when(boolean wanted, String key, long number) {
      return wanted ? with(key, number) : this;
    }

    public Keyed and(Keyed more) {
      values.putAll(more.values);
      return this;
    }

    @Override
    public boolean isEmpty() {
      return values.isEmpty();
    }

    @Override
    public String flow() {
      return values.entrySet().stream()
          .map(pair -> of(pair.getKey()).flow() + ": " + pair.getValue().flow())
          .collect(Collectors.joining(", ", "{", "}"));
    }

    /** As a whole file, with a line between its parts. */
    public String document() {
      StringBuilder out = new StringBuilder();
      values.forEach(
          (key, value) -> {
            out.append(value instanceof Word || out.isEmpty() ? "" : "\n");
            write(out, lead(key, ""), value, "", value instanceof Keyed);
          });
      return isEmpty() ? "{}\n" : out.toString();
    }
  }

  /** What goes before a key's value. */
  private static String lead(String key, String indent) {
    String written = Scalars.written(key);
    return written.length() > LONGEST_KEY ? "? " + written + "\n" + indent + ":" : written + ":";
  }

  /** An {@code opened} value takes several lines even if it would fit on one. */
  private static void write(
      StringBuilder out, String lead, Yaml value, String indent, boolean opened) {
    String flow = value.flow();
    String inner = indent + "  ";
    if (value instanceof Word
        || value.isEmpty()
        || (!opened && indent.length() + lead.length() + flow.length() < WIDTH)) {
      out.append(indent).append(lead).append(' ').append(flow).append('\n');
    } else if (value instanceof Items list) {
      out.append(indent).append(lead).append('\n');
      list.items().forEach(item -> write(out, "-", item, inner, false));
    } else {
      int start = out.length();
      out.append(lead.equals("-") ? "" : indent + lead + "\n");
      ((Keyed) value)
          .values()
          .forEach((key, one) -> write(out, lead(key, inner), one, inner, false));
      // A list's hyphen shares the line of its item's first key.
      if (lead.equals("-")) {
        out.setCharAt(start + indent.length(), '-');
      }
    }
  }
}
