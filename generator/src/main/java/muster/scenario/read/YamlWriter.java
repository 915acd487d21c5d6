package muster.scenario.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.plumbing.yaml.Yaml;
import muster.scenario.model.Name;
import muster.scenario.model.Written;

/** Writes records of plain values as YAML, leaving out each key that has its usual value. */
final class YamlWriter {
  private YamlWriter() {}

  static String of(Record record) {
    return fields(record).document();
  }

  private static Yaml value(Object value) {
    if (value instanceof Written written) {
      return Yaml.of(written.text());
    } else if (value instanceof Name name) {
      return Yaml.of(name.typed());
    } else if (value instanceof Record record) {
      return fields(record);
    } else if (value instanceof Map<?, ?> map) {
      Map<String, Yaml> named = new LinkedHashMap<>();
      map.forEach((name, one) -> named.put(((Name) name).typed(), value(one)));
      return new Yaml.Keyed(named);
    } else if (value instanceof List<?> list) {
      return new Yaml.Items(list.stream().map(YamlWriter::value).toList());
    }
    return Yaml.of(value.toString());
  }

  private static Yaml.Keyed fields(Record record) {
    Map<String, Yaml> fields = new LinkedHashMap<>();
    for (Keys.Field field : Keys.of(record.getClass()).fields()) {
      Object value = field.of(record);
      if (value != null && !value.equals(field.usual())) {
        fields.put(field.key(), value(value));
      }
    }
    return new Yaml.Keyed(fields);
  }
}
