package muster.web.http;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The names and values after an address's question mark, in their order. It is immutable. */
public record Query(Map<String, String> values) {
  public static final Query EMPTY = new Query(Map.of());

  public Query {
    values = Collections.unmodifiableMap(values);
  }

  public static Query parse(String raw) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String pair : raw.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      String name = decode(parts[0]);
      if (!pair.isEmpty() && values.put(name, parts.length > 1 ? decode(parts[1]) : "") != null) {
        throw new Refusal(400, "This address gives " + name + " twice", "Keep one.");
      }
    }
    return new Query(values);
  }

  /** Empty if it isn't given. */
  public String get(String name) {
    return values.getOrDefault(name, "");
  }

  public Set<String> names() {
    return values.keySet();
  }

  /** A whole number in a range; the least if it isn't given. */
  public int number(String name, int least, int most) {
    String typed = get(name).isEmpty() ? Integer.toString(least) : get(name);
    int number = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : -1;
    if (number < least || number > most) {
      throw new Refusal(
          400,
          "The address’s " + name + " can’t be " + typed,
          "Give a whole number from " + least + " to " + most + ".");
    }
    return number;
  }

  public Query with(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(values);
    more.put(name, value);
    return new Query(more);
  }

  public Query with(String name, int value) {
    return with(name, Integer.toString(value));
  }

  /** With all of another's, each of its names after a prefix. */
  public Query and(String prefix, Query other) {
    Map<String, String> more = new LinkedHashMap<>(values);
    other.values.forEach((name, value) -> more.put(prefix + name, value));
    return new Query(more);
  }

  /** Those whose names have a prefix, with that taken off. */
  public Query under(String prefix) {
    Map<String, String> some = new LinkedHashMap<>();
    for (String name : names()) {
      if (name.startsWith(prefix)) {
        some.put(name.substring(prefix.length()), get(name));
      }
    }
    return new Query(some);
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  public Query without(String... names) {
    return dropping(List.of(names)::contains);
  }

  public Query dropping(Predicate<String> unwanted) {
    Map<String, String> fewer = new LinkedHashMap<>(values);
    fewer.keySet().removeIf(unwanted);
    return new Query(fewer);
  }

  /** The address of a route with this query. */
  public String at(String path) {
    return path + "?" + this;
  }

  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20").replace("*", "%2A");
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Refusal(400, "This form arrived damaged", "Go back, and send it again.");
    }
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(pair -> encode(pair.getKey()) + "=" + encode(pair.getValue()))
        .collect(Collectors.joining("&"));
  }
}
