package muster.scenario.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.host.HostFile;
import muster.scenario.read.KeyForm.Leaf;
import muster.scenario.read.Keys.Field;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Faulty;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Binds YAML to any record whose components have a {@link KeyForm}. It reports every problem and
 * carries on, leaving out the least that it can.
 */
public final class Binder {
  private static final KeyForm.MapOf FIELDS = new KeyForm.MapOf(Leaf.NAME, Leaf.DATUM);

  private final Report report;
  private final Set<String> unreadable = new HashSet<>();
  private final IdentityHashMap<Object, Node> origins = new IdentityHashMap<>();
  private final UnaryOperator<Object> finish;
  private final Set<String> unitNames = new HashSet<>();
  private int skips;
  private boolean stopped;

  /** Whether the file is an author's. A host's is never taken to have placeholders. */
  private boolean authored;

  /** {@code finish} sees each record once it is made, and may give another in its place. */
  Binder(Report report, UnaryOperator<Object> finish) {
    this.report = report;
    this.finish = finish;
  }

  <T extends Record> Optional<T> bind(Class<T> type, Node root) {
    authored = type != HostFile.class;
    Span start = root.span().file().span(root.span().start(), root.span().start());
    KeyForm form = new KeyForm.Keyed(type);
    Node renamed = new Renames(report).applied(form, root);
    return Optional.ofNullable(type.cast(value(form, renamed, "this file", start)));
  }

  /** Lets a force's line give this name, even one that reads as something else: Pz. IV. */
  void knowUnit(String name) {
    unitNames.add(Typing.key(name));
  }

  /** The keys of the named things that were dropped, or that lost something. */
  Set<String> unreadable() {
    return Set.copyOf(unreadable);
  }

  /** The YAML from which a record, or a value in a map, was made. */
  @Nullable Node origin(Object value) {
    return origins.get(value);
  }

  /** Null if it had to be skipped. {@code key} and {@code place} are those of what holds it. */
  private @Nullable Object value(KeyForm form, Node node, String key, Span place) {
    try {
      if (node instanceof Faulty && form == Leaf.EXPRESSION) {
        return new Expr.Broken(node.span());
      }
      if (node instanceof Faulty || isSwamped(place)) {
        return skip(node);
      }
      if (form instanceof KeyForm.Keyed keyed) {
        return record(keyed.keys(), node, key, place);
      }
      if (form instanceof KeyForm.Either either) {
        return either(either, node, key, place);
      }
      if (form instanceof KeyForm.MapOf map) {
        return map(map, node, key);
      }
      return form instanceof KeyForm.ListOf list
          ? list(list.item(), node, key)
          : leaf(form, node, key, place);
    } catch (InputException e) {
      report.addAll(e.diagnostics());
      return skip(node);
    }
  }

  private boolean isSwamped(Span place) {
    if (!stopped && report.errorCount() >= Limit.PROBLEMS.most()) {
      stopped = true;
      report.addAll(
          Limit.PROBLEMS.passed(place, "Mend those above, and check again.").diagnostics());
    }
    return stopped;
  }

  /** Names directly inside what is skipped may be used elsewhere, and aren't to blame there. */
  private @Nullable Object skip(Node node) {
    skips++;
    for (Node inner : node.items()) {
      inner.pairs().forEach(pair -> unreadable.add(pair.name()));
      if (inner instanceof Scalar scalar && node instanceof Items) {
        unreadable.add(Typing.key(scalar.text()));
      }
    }
    return null;
  }

  private void refuse(Diagnostic diagnostic, Pair pair) {
    // A stray word in braces has been reported already, and is its own value.
    if (!isSwamped(pair.key().span()) && !pair.value().span().equals(pair.key().span())) {
      report.add(diagnostic);
    }
    unreadable.add(pair.name());
    skip(pair.value());
  }

  private @Nullable Object record(Keys keys, Node node, String key, Span place) {
    @Nullable Object[] values = keys.blank();
    Map<String, Scalar> given = new HashMap<>();
    Set<String> excused = new HashSet<>();
    if (!(spelledOut(keys, node) instanceof Pairs pairs)) {
      Optional<String> example = keys.names().stream().filter(k -> !k.equals("muster")).findFirst();
      throw Mismatch.notKeys(node, key, example.orElse("key"));
    }
    for (Pair pair : pairs.pairs()) {
      Field field = keys.find(pair.key().text());
      Scalar first = field == null ? null : given.putIfAbsent(field.key(), pair.key());
      if (stopped && (field == null || first != null)) {
        skip(pair.value());
      } else if (field == null) {
        refuse(Mismatch.unknownKey(pair, pairs, keys, key), pair);
        // It may be any key that is missing, under another name.
        excused.addAll(keys.names());
      } else if (first != null) {
        String hint =
            "Keep one, or join them. If this starts a new item of a list, put a hyphen before it.";
        refuse(Mismatch.repeated(pair.key(), first, hint), pair);
      } else if (!pair.value().isEmpty()) {
        SlippedKeys.inspect(pair.value(), keys, report);
        String name = node instanceof Pairs ? field.key() : key;
        values[field.index()] = value(field.form(), pair.value(), name, pair.key().span());
        excused.add(field.key());
      }
    }
    boolean whole = true;
    for (Field field : keys.fields()) {
      if (values[field.index()] == null && field.isNeeded()) {
        whole = false;
        if (!excused.contains(field.key()) && !stopped) {
          report.error(
              place, key + " has no " + field.key(), "Add " + field.key() + ": … " + field.about());
        }
      }
    }
    if (!whole) {
      return skip(node);
    }
    Object made = finish.apply(keys.make(values, place));
    origins.put(made, node);
    return made;
  }

  private Object either(KeyForm.Either form, Node node, String key, Span place) {
    Halves halves = Halves.of(node);
    @Nullable Object[] values = {
      halves.plain() == null ? null : value(form.plain(), halves.plain(), key, place),
      halves.keyed() == null ? null : value(form.keyed(), halves.keyed(), key, place)
    };
    return Keys.of(form.type()).make(values, place);
  }

  /** As a record's keys, where it is a shorthand or nothing at all. Otherwise it is unchanged. */
  static Node spelledOut(Keys keys, Node node) {
    if (node.isEmpty()) {
      return new Pairs(List.of(), false, node.span());
    }
    Field field = keys.shorthand();
    boolean tight =
        node instanceof Scalar scalar
            && scalar.plain()
            && scalar.text().indexOf(':') > 0
            && keys.find(scalar.text().substring(0, scalar.text().indexOf(':'))) != null;
    if (node instanceof Pairs || field == null || tight) {
      return node;
    }
    Scalar implied = new Scalar(field.key(), true, node.span());
    return new Pairs(List.of(new Pair(implied, node)), false, node.span());
  }

  private Map<Object, Object> map(KeyForm.MapOf form, Node node, String key) {
    Map<Object, Object> map = new LinkedHashMap<>();
    if (!(node instanceof Pairs || node.isEmpty() || node.items().isEmpty())) {
      if (node instanceof Scalar typed) {
        // A name whose colon is missing, or has no space after it, is no fault of the lines that
        // use it.
        typed
            .span()
            .text()
            .lines()
            .forEach(line -> unreadable.add(Typing.key(line.strip().split("[: ]", 2)[0])));
      }
      throw Mismatch.notKeys(node, key, form.key() == Leaf.ROW_KEY ? "1-3" : "name");
    }
    if (form.value() instanceof KeyForm.Keyed entry && !key.equals("each")) {
      SlippedKeys.strays(node.pairs(), entry.keys(), report);
    }
    Map<String, Scalar> given = new HashMap<>();
    for (Pair pair : node.pairs()) {
      int skipsBefore = skips;
      Scalar typed = pair.key();
      Object name = value(form.key(), typed, key, typed.span());
      Scalar first =
          name == null ? null : given.putIfAbsent(ScalarReader.identity(name, typed), typed);
      if (first != null) {
        refuse(Mismatch.repeated(typed, first, "Keep one, or give the other another name."), pair);
      } else if (name != null) {
        Object value = value(form.value(), pair.value(), Fixes.brief(typed.text()), typed.span());
        if (value != null) {
          map.put(name, value);
          origins.put(value, pair.value());
        }
      }
      if (skips > skipsBefore && form.key() == Leaf.NAME) {
        unreadable.add(pair.name());
      }
    }
    return Collections.unmodifiableMap(map);
  }

  private List<Object> list(KeyForm item, Node node, String key) {
    List<Node> nodes = node.isEmpty() ? List.of() : node.items();
    if (node instanceof Scalar lone) {
      Mismatch.loneItem(lone, item, report);
    } else if (item == Leaf.DATUM) {
      Mismatch.strayFields(nodes, report);
    }
    List<Object> list = new ArrayList<>();
    String each = item instanceof KeyForm.Keyed ? "this item of " + key : key;
    for (Node one : nodes) {
      // A hyphen with nothing after it is a line not yet written.
      Object value =
          one.isEmpty() && item != Leaf.DATUM ? null : value(item, one, each, one.span());
      if (value != null) {
        list.add(value);
      }
    }
    return Collections.unmodifiableList(list);
  }

  private Object leaf(KeyForm form, Node node, String key, Span place) {
    if (node instanceof Scalar scalar) {
      if (scalar.isEmpty() && form != Leaf.PROSE && form != Leaf.DATUM) {
        throw place.error(key + " has no value", "Write one after the colon, or take this out.");
      }
      if (authored && (form == Leaf.TEXT || form == Leaf.WRITTEN) && scalar.text().contains("${")) {
        ScalarReader.inspectPlain(scalar, report);
      }
      if (form == Leaf.EXPRESSION
          && (key.equals("unit") || key.endsWith("units"))
          && unitNames.contains(Typing.key(scalar.text()))) {
        return new Expr.Ref(Typing.key(scalar.text()), scalar.span());
      }
      return form instanceof KeyForm.Choice choice
          ? ScalarReader.choice(choice, scalar, report)
          : ScalarReader.read((Leaf) form, scalar, report);
    }
    if (form == Leaf.PROSE && node.span().text().matches("\\[( |\\^[\\w -]+)]")) {
      // A lone tick box or dagger is a list to YAML, but can mean only one thing here.
      return Prose.parse(node.span().text(), node.span(), report);
    }
    if (form == Leaf.EXPRESSION && node instanceof Items items) {
      List<Object> members = list(form, items.map(ScalarReader::keepingQuotes), key);
      return new Expr.Apply(Builtin.LIST, listOf(Expr.class, members), node.span());
    }
    if (form != Leaf.DATUM) {
      throw Mismatch.notOneValue(node, form, key);
    }
    if (node instanceof Items) {
      return new Datum.Many(listOf(Datum.class, list(form, node, key)));
    }
    Map<Name, Datum> fields = new LinkedHashMap<>();
    map(FIELDS, node, key).forEach((name, datum) -> fields.put((Name) name, (Datum) datum));
    return new Datum.Fields(Collections.unmodifiableMap(fields));
  }

  private static <T> List<T> listOf(Class<T> type, List<Object> items) {
    return items.stream().map(type::cast).toList();
  }
}
