package muster.sheet.template;

import freemarker.core.XHTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.SimpleObjectWrapper;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import muster.page.markup.Markup;
import muster.page.markup.MarkupHtml;
import muster.scenario.semantics.Labels;

/**
 * Copies records into plain maps, lists, text and numbers, so that a template can reach nothing
 * else.
 *
 * @param written how markup is given to the template
 * @param cleaned how plain text is
 */
record TemplateModels(Function<Markup, String> written, UnaryOperator<String> cleaned) {
  static final TemplateModels SHEET = new TemplateModels(Markup::xml, Markup::printable);
  static final TemplateModels HTML =
      new TemplateModels(markup -> MarkupHtml.of(markup, 3).xml(), text -> text);

  /** Markup, which a template writes with no escaping. */
  private record Verbatim(String text) implements Serializable {}

  /** It refuses every object that isn't plain data. */
  static final SimpleObjectWrapper WRAPPER =
      new SimpleObjectWrapper(Configuration.VERSION_2_3_35) {
        @Override
        protected TemplateModel handleUnknownType(Object value) throws TemplateModelException {
          return value instanceof Verbatim markup
              ? XHTMLOutputFormat.INSTANCE.fromMarkup(markup.text)
              : super.handleUnknownType(value);
        }
      };

  private static final Map<String, String> USUAL_LABELS = Labels.of(null).all();

  private static final Map<Class<?>, RecordComponent[]> COMPONENTS = new ConcurrentHashMap<>();

  /** The components of some records as variables, with the fixed words as one more. */
  Map<String, Object> of(List<?> records, Map<String, String> labels) {
    Map<String, Object> root = new HashMap<>();
    records.forEach(record -> addComponents(record, root));
    // Most scenarios have the usual labels, of which there are hundreds, and all are plain.
    root.put("label", labels.equals(USUAL_LABELS) ? USUAL_LABELS : model(labels));
    return root;
  }

  private void addComponents(Object record, Map<String, Object> hash) {
    try {
      for (RecordComponent component :
          COMPONENTS.computeIfAbsent(record.getClass(), Class::getRecordComponents)) {
        Object value = component.getAccessor().invoke(record);
        if (value != null) {
          hash.put(component.getName(), model(value));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("template data must be public records", e);
    }
  }

  private Object model(Object value) {
    if (value instanceof String text) {
      return cleaned.apply(text);
    } else if (value instanceof Number || value instanceof Boolean) {
      return value;
    } else if (value instanceof Markup markup) {
      return new Verbatim(written.apply(markup));
    } else if (value instanceof List<?> list) {
      return list.stream().map(this::model).toList();
    }
    Map<String, Object> hash = new HashMap<>();
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, part) -> hash.put(key.toString(), model(part)));
    } else {
      addComponents(value, hash);
    }
    return hash;
  }
}
