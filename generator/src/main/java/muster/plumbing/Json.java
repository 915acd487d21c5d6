package muster.plumbing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A JSON value that is ready to be written. */
public interface Json {
  JsonFactory FACTORY = new JsonFactory();

  void write(JsonGenerator out) throws IOException;

  static Json of(String text) {
    return out -> out.writeString(text);
  }

  static Json of(boolean truth) {
    return out -> out.writeBoolean(truth);
  }

  /** A number, from its digits. */
  static Json number(String digits) {
    return out -> out.writeNumber(digits);
  }

  static Json list(Stream<? extends Json> items) {
    List<? extends Json> all = items.toList();
    return out -> {
      out.writeStartArray();
      for (Json item : all) {
        item.write(out);
      }
      out.writeEndArray();
    };
  }

  static Fields fields() {
    return new Fields(new LinkedHashMap<>());
  }

  static <T> Fields fields(Map<String, T> all, Function<T, Json> each) {
    Fields fields = fields();
    all.forEach((name, value) -> fields.with(name, each.apply(value)));
    return fields;
  }

  /** Indented, or on one line. Either way it ends with a line break. */
  default String text(boolean indented) {
    CharArrayWriter text = new CharArrayWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      if (indented) {
        DefaultIndenter indent = new DefaultIndenter("  ", "\n");
        Separators separators =
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        out.setPrettyPrinter(
            new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indent)
                .withArrayIndenter(indent));
      }
      write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.append('\n').toString();
  }

  /** An object, whose fields are added in order. */
  record Fields(Map<String, Json> all) implements Json {
    public Fields with(String name, Json value) {
      all.put(name, value);
      return this;
    }

    public Fields with(String name, String text) {
      return with(name, of(text));
    }

    public Fields with(String name, long number) {
      return with(name, out -> out.writeNumber(number));
    }

    public Fields and(Fields more) {
      all.putAll(more.all);
      return this;
    }

    @Override
    public void write(JsonGenerator out) throws IOException {
      out.writeStartObject();
      for (Map.Entry<String, Json> field : all.entrySet()) {
        out.writeFieldName(field.getKey());
        field.getValue().write(out);
      }
      out.writeEndObject();
    }
  }
}
