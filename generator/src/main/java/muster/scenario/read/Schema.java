package muster.scenario.read;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.plumbing.Json;
import muster.scenario.model.host.HostFile;
import muster.scenario.read.KeyForm.Leaf;
import muster.scenario.read.Keys.Field;

/**
 * The JSON Schema of a kind of file, by which editors complete and explain its keys. It is draft 7,
 * which they all read, and knows each key in its usual spelling only.
 */
public final class Schema {
  private static final List<String> SCALAR = List.of("string", "number", "boolean");

  private final List<Class<?>> named = new ArrayList<>();

  private Schema() {}

  public static String json(Class<? extends Record> type) {
    Schema schema = new Schema();
    Json.Fields root =
        Json.fields()
            .with("$schema", "http://json-schema.org/draft-07/schema#")
            .with("title", "Muster " + Keys.of(type).noun())
            .and(described(Keys.of(type).about(), schema.keys(type)));
    Json.Fields definitions = Json.fields();
    // Writing one definition may name more.
    for (int i = 0; i < schema.named.size(); i++) {
      Class<?> next = schema.named.get(i);
      definitions.with(name(next), described(Keys.of(next).about(), schema.definition(next)));
    }
    return root.with("definitions", definitions).text(true);
  }

  private Json.Fields definition(Class<?> type) {
    Field shorthand = Keys.of(type).shorthand();
    return shorthand == null
        ? keys(type)
        : either("object", keys(type), form(shorthand.form(), !shorthand.isNeeded()));
  }

  private Json.Fields keys(Class<?> type) {
    Json.Fields properties = Json.fields();
    List<Json> needed = new ArrayList<>();
    for (Field field : Keys.of(type).fields()) {
      properties.with(field.key(), described(field.about(), form(field.form(), !field.isNeeded())));
      if (field.isNeeded()) {
        needed.add(Json.of(field.key()));
      }
    }
    Json.Fields keys = types(List.of("object"), needed.isEmpty()).with("properties", properties);
    if (!needed.isEmpty()) {
      keys.with("required", Json.list(needed.stream()));
    }
    Json option = described("An option's value.", types(SCALAR, true));
    return keys.with("additionalProperties", type == HostFile.class ? option : Json.of(false));
  }

  private Json.Fields form(KeyForm form, boolean mayBeEmpty) {
    if (form instanceof KeyForm.Keyed keyed) {
      return reference(keyed.type(), mayBeEmpty);
    } else if (form instanceof KeyForm.MapOf map) {
      boolean words = map.value() == Leaf.PROSE || map.value() == Leaf.WRITTEN;
      return types(List.of("object"), true).with("additionalProperties", form(map.value(), words));
    } else if (form instanceof KeyForm.ListOf list) {
      Json items = Json.fields().with("items", form(list.item(), false));
      return either("array", items, form(list.item(), true));
    } else if (form instanceof KeyForm.Either mixed) {
      Json one = either("object", form(mixed.keyed(), true), form(mixed.plain(), true));
      return either("array", Json.fields().with("items", one), one);
    } else if (form instanceof KeyForm.Choice choice) {
      Json.Fields words = choices(choice.words().stream().map(Json::of), mayBeEmpty);
      return choice.open()
          ? Json.fields().with("anyOf", Json.list(Stream.of(words, types(SCALAR, false))))
          : words;
    }
    return switch ((Leaf) form) {
      case FLAG ->
          choices(
              Stream.of(Json.of("yes"), Json.of("no"), Json.of(true), Json.of(false)), mayBeEmpty);
      case WHOLE -> types(List.of("integer"), mayBeEmpty);
      case EXPRESSION -> types(List.of("string", "number", "boolean", "array"), mayBeEmpty);
      case DATUM -> Json.fields();
      case TEXT, WRITTEN, NAME, ROW_KEY, PROSE -> types(SCALAR, mayBeEmpty);
    };
  }

  private Json.Fields reference(Class<?> type, boolean mayBeEmpty) {
    if (!named.contains(type)) {
      named.add(type);
    }
    Stream<Json> link = Stream.of(Json.fields().with("$ref", "#/definitions/" + name(type)));
    return Json.fields()
        .with(
            mayBeEmpty ? "anyOf" : "allOf",
            list(link, mayBeEmpty, Json.fields().with("type", "null")));
  }

  /** A validator then blames the faulty key, where anyOf would blame the whole. */
  private static Json.Fields either(String type, Json then, Json otherwise) {
    Json test = Json.fields().with("type", type);
    return Json.fields().with("if", test).with("then", then).with("else", otherwise);
  }

  private static Json.Fields described(String about, Json.Fields schema) {
    return Json.fields().with("description", about).and(schema);
  }

  private static Json.Fields choices(Stream<Json> values, boolean mayBeEmpty) {
    return Json.fields().with("enum", list(values, mayBeEmpty, out -> out.writeNull()));
  }

  private static Json.Fields types(List<String> types, boolean mayBeEmpty) {
    return Json.fields()
        .with("type", list(types.stream().map(Json::of), mayBeEmpty, Json.of("null")));
  }

  private static Json list(Stream<Json> items, boolean mayBeEmpty, Json empty) {
    return Json.list(mayBeEmpty ? Stream.concat(items, Stream.of(empty)) : items);
  }

  private static String name(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return (outer == null ? "" : outer.getSimpleName()) + type.getSimpleName();
  }
}
