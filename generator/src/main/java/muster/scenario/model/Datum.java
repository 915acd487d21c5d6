package muster.scenario.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.source.Limit;
import muster.source.Span;

/** A table's result or a list's member: prose, named fields, or a list, as the YAML has it. */
@About("A result: words, a number or a distance, where ${…} may roll; or named fields; or a list.")
public sealed interface Datum {
  /** A plain value. */
  record One(Prose prose) implements Datum {}

  /** A map. */
  record Fields(Map<Name, Datum> fields) implements Datum {}

  /** A list. */
  record Many(List<Datum> items) implements Datum {}

  /** As a value of the same shape, in which {@code leaf} gives the value of each piece of prose. */
  default Value value(Function<Prose, Value> leaf) {
    if (this instanceof Fields entry) {
      Map<String, Value> fields = new LinkedHashMap<>();
      entry.fields.forEach((name, datum) -> fields.put(name.key(), datum.value(leaf)));
      return new Value.Entry(fields);
    }
    return this instanceof Many many
        ? Value.of(many.items.stream().map(item -> item.value(leaf)).toList())
        : leaf.apply(((One) this).prose);
  }

  /** A list with each member that has a {@code copies} field there that many times, without it. */
  static List<Datum> withCopies(List<Datum> list) {
    Name copies = Name.of("copies");
    List<Datum> all = new ArrayList<>();
    for (Datum member : list) {
      if (member instanceof Fields card && card.fields.get(copies) instanceof One typed) {
        Span span = typed.prose.span();
        if (!typed.prose.typed().matches("\\d{1,4}")) {
          throw span.error(
              "copies can't be " + typed.prose.typed(), "Give a plain number, such as 3.");
        }
        Map<Name, Datum> rest = new LinkedHashMap<>(card.fields);
        rest.remove(copies);
        Datum one = new Fields(Collections.unmodifiableMap(rest));
        all.addAll(Collections.nCopies(Integer.parseInt(typed.prose.typed()), one));
        Limit.REPEATS.check(all.size(), span, "Use fewer copies.");
      } else {
        all.add(member);
      }
    }
    return List.copyOf(all);
  }

  /** All the prose inside it. */
  default Stream<Prose> allProse() {
    if (this instanceof Fields entry) {
      return entry.fields.values().stream().flatMap(Datum::allProse);
    }
    return this instanceof Many many
        ? many.items.stream().flatMap(Datum::allProse)
        : Stream.of(((One) this).prose);
  }

  /** The prose under every field of this name, however deep. */
  default Stream<Prose> under(Name field) {
    if (this instanceof Fields entry) {
      return entry.fields.entrySet().stream()
          .flatMap(
              one ->
                  one.getKey().equals(field)
                      ? one.getValue().allProse()
                      : one.getValue().under(field));
    }
    return this instanceof Many many
        ? many.items.stream().flatMap(item -> item.under(field))
        : Stream.empty();
  }

  /** All the placeholders inside it. */
  default List<Expr> slots() {
    return allProse().flatMap(prose -> prose.slots().stream()).toList();
  }

  /** With each piece of prose changed. */
  default Datum map(UnaryOperator<Prose> change) {
    if (this instanceof Fields entry) {
      Map<Name, Datum> fields = new LinkedHashMap<>(entry.fields);
      fields.replaceAll((name, datum) -> datum.map(change));
      return new Fields(fields);
    }
    return this instanceof Many many
        ? new Many(many.items.stream().map(item -> item.map(change)).toList())
        : new One(change.apply(((One) this).prose));
  }
}
