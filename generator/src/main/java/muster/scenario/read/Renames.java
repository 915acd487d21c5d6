package muster.scenario.read;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.scenario.model.Pack;
import muster.scenario.model.Part;
import muster.scenario.model.Question;
import muster.scenario.model.Unit;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Style;
import muster.scenario.model.host.Pick;
import muster.scenario.model.sheets.Counter;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Items;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Report;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the keys that stored files may have as the keys that the model has. Each keeps its place
 * in the file, so that an error points at what its author typed.
 */
final class Renames {
  /** What becomes of an old key that stands beside its new one. */
  private enum Both {
    JOINED,
    REFUSED
  }

  /** {@code counted} is for a key that also said {@code count: 1}. */
  private record Rename(Class<?> owner, String old, String key, Both both, boolean counted) {
    Rename(Class<?> owner, String old, String key, Both both) {
      this(owner, old, key, both, false);
    }
  }

  private static final List<Rename> TABLE =
      List.of(
          new Rename(Unit.class, "profiles", "profile", Both.JOINED),
          new Rename(Unit.class, "points_by_size", "points", Both.JOINED),
          new Rename(Part.class, "profiles", "profile", Both.JOINED),
          new Rename(Part.class, "one_of", "any_of", Both.REFUSED, true),
          new Rename(Question.class, "columns", "ask", Both.REFUSED),
          new Rename(Counter.class, "footprint", "size", Both.REFUSED),
          new Rename(Place.class, "drawn_as", "style", Both.REFUSED),
          new Rename(Pick.class, "had", "with", Both.JOINED),
          new Rename(Pack.Item.class, "seeds", "seed", Both.REFUSED));

  private final Report report;

  Renames(Report report) {
    this.report = report;
  }

  /** A node of this form, with every old key inside it rewritten. */
  Node applied(KeyForm form, Node node) {
    if (form instanceof KeyForm.ListOf list) {
      return node instanceof Items items
          ? new Items(
              items.items().stream().map(item -> applied(list.item(), item)).toList(),
              items.flow(),
              items.span())
          : applied(list.item(), node);
    }
    if (form instanceof KeyForm.MapOf map && node instanceof Pairs named) {
      List<Pair> entries = new ArrayList<>();
      for (Pair entry : named.pairs()) {
        entries.add(new Pair(entry.key(), applied(map.value(), entry.value())));
      }
      return new Pairs(entries, named.flow(), named.span());
    }
    if (form instanceof KeyForm.Keyed keyed) {
      if (node instanceof Pairs pairs) {
        return applied(keyed.type(), pairs);
      }
      Keys.Field shorthand = node instanceof Items ? keyed.keys().shorthand() : null;
      return shorthand == null ? node : applied(shorthand.form(), node);
    }
    return node;
  }

  /** The same for the keys of a record. */
  Pairs applied(Class<?> type, Pairs record) {
    List<Pair> pairs = new ArrayList<>(record.pairs());
    for (Rename rename : TABLE) {
      if (rename.owner == type) {
        rewrite(rename, pairs);
      }
    }
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      Keys.Field field = Keys.of(type).find(pair.key().text());
      if (field != null) {
        pairs.set(i, new Pair(pair.key(), applied(field.form(), pair.value())));
      }
    }
    return new Pairs(pairs, record.flow(), record.span());
  }

  private void rewrite(Rename rename, List<Pair> pairs) {
    for (Pair old : pairs.stream().filter(pair -> is(pair, rename.old)).toList()) {
      Pair rival = given(pairs, rename.key);
      if (rival == null && !old.value().isEmpty()) {
        pairs.removeIf(pair -> is(pair, rename.key));
        pairs.set(
            pairs.indexOf(old),
            pair(
                rename.key,
                old,
                rename.owner == Place.class ? asExpression(old.value()) : old.value()));
      } else {
        pairs.remove(old);
      }
      if (isBlank(old.value())) {
        continue;
      }
      if (rival != null && rename.both == Both.JOINED) {
        pairs.set(pairs.indexOf(rival), new Pair(rival.key(), joined(rival.value(), old.value())));
      } else if (rival != null) {
        refuse(old, rival);
      } else if (rename.counted) {
        countOne(old, pairs);
      }
    }
  }

  /** A field or a table may have the name of a style. */
  private static Node asExpression(Node value) {
    return value instanceof Scalar name && Style.named(name.text()).isPresent()
        ? new Scalar("${" + name.text() + "}", true, name.span())
        : value;
  }

  private void countOne(Pair old, List<Pair> pairs) {
    Pair count = given(pairs, "count");
    if (count == null) {
      pairs.add(pair("count", old, new Scalar("1", true, old.key().span())));
    } else {
      refuse(old, count);
    }
  }

  /** A key that stands in the file where the old one does. */
  private static Pair pair(String key, Pair old, Node value) {
    return new Pair(new Scalar(key, true, old.key().span()), value);
  }

  private void refuse(Pair old, Pair rival) {
    report.error(
        old.key().span(),
        old.key().text() + " can't go with " + rival.key().span().text(),
        "Keep one of them.");
  }

  /**
   * Two sets of keys become one set, in which the first wins. Anything else becomes a list of the
   * two, for {@link Halves}.
   */
  private static Node joined(Node first, Node second) {
    if (first instanceof Pairs one && second instanceof Pairs two) {
      return new Pairs(
          Stream.concat(
                  one.pairs().stream(),
                  two.pairs().stream()
                      .filter(pair -> given(one.pairs(), Typing.key(pair.key().text())) == null))
              .toList(),
          one.flow(),
          one.span());
    }
    return new Items(List.of(first, second), true, first.span());
  }

  private static @Nullable Pair given(List<Pair> pairs, String key) {
    return pairs.stream()
        .filter(pair -> is(pair, key) && !isBlank(pair.value()))
        .findFirst()
        .orElse(null);
  }

  private static boolean is(Pair pair, String key) {
    return Typing.key(pair.key().text()).equals(key);
  }

  /** Whether it is nothing, or a list or keys with nothing in them. */
  private static boolean isBlank(Node node) {
    return node.isEmpty()
        || ((node instanceof Items || node instanceof Pairs) && node.parts().isEmpty());
  }
}
