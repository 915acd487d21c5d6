package muster.scenario.read;

import java.util.ArrayList;
import java.util.List;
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
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the keys that stored files may have as the keys that the model has. Each keeps its place
 * in the file, so that an error points at what its author typed.
 */
record Renames(Report report) {
  /** What becomes of an old key that stands beside its new one. */
  private enum Both {
    JOINED,
    REFUSED
  }

  private record Rename(Class<?> owner, String old, String key, Both both) {}

  private static final List<Rename> TABLE =
      List.of(
          new Rename(Unit.class, "profiles", "profile", Both.JOINED),
          new Rename(Unit.class, "points_by_size", "points", Both.JOINED),
          new Rename(Part.class, "profiles", "profile", Both.JOINED),
          new Rename(Part.class, "one_of", "any_of", Both.REFUSED),
          new Rename(Question.class, "columns", "ask", Both.REFUSED),
          new Rename(Counter.class, "footprint", "size", Both.REFUSED),
          new Rename(Place.class, "drawn_as", "style", Both.REFUSED),
          new Rename(Pick.class, "had", "with", Both.JOINED),
          new Rename(Pack.Item.class, "seeds", "seed", Both.REFUSED));

  /** A node of this form, with every old key inside it rewritten. */
  Node applied(KeyForm form, Node node) {
    if (form instanceof KeyForm.ListOf list) {
      return node instanceof Items items
          ? items.map(item -> applied(list.item(), item))
          : applied(list.item(), node);
    }
    if (node instanceof Items && form instanceof KeyForm.Keyed keyed) {
      Keys.Field shorthand = keyed.keys().shorthand();
      return shorthand == null ? node : applied(shorthand.form(), node);
    }
    return node instanceof Pairs pairs && !(form instanceof KeyForm.Leaf)
        ? applied(form, pairs)
        : node;
  }

  /** The same for keys. */
  Pairs applied(KeyForm form, Pairs typed) {
    List<Pair> pairs = new ArrayList<>(typed.pairs());
    for (Rename rename : TABLE) {
      if (form instanceof KeyForm.Keyed keyed && keyed.type() == rename.owner) {
        rewrite(rename, pairs);
      }
    }
    pairs.replaceAll(pair -> pair.with(applied(form.under(pair.key().text()), pair.value())));
    return typed.with(pairs);
  }

  private void rewrite(Rename rename, List<Pair> pairs) {
    for (Pair old : pairs.stream().filter(pair -> pair.name().equals(rename.old)).toList()) {
      Pair rival = given(pairs, rename.key);
      if (rival == null && !old.value().isEmpty()) {
        pairs.removeIf(pair -> pair.name().equals(rename.key));
        Node value = rename.owner == Place.class ? asExpression(old.value()) : old.value();
        pairs.set(pairs.indexOf(old), pair(rename.key, old, value));
      } else {
        pairs.remove(old);
      }
      if (isBlank(old.value())) {
        continue;
      }
      if (rival != null && rename.both == Both.JOINED) {
        pairs.set(pairs.indexOf(rival), rival.with(joined(rival.value(), old.value())));
      } else if (rival != null) {
        refuse(old, rival);
      } else if (rename.old.equals("one_of")) {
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

  /** The key one_of also said {@code count: 1}. */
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
      List<Pair> pairs = new ArrayList<>(one.pairs());
      two.pairs().stream()
          .filter(pair -> given(one.pairs(), pair.name()) == null)
          .forEach(pairs::add);
      return one.with(pairs);
    }
    return new Items(List.of(first, second), true, first.span());
  }

  private static @Nullable Pair given(List<Pair> pairs, String key) {
    return pairs.stream()
        .filter(pair -> pair.name().equals(key) && !isBlank(pair.value()))
        .findFirst()
        .orElse(null);
  }

  /** Whether it is nothing, or a list or keys with nothing in them. */
  private static boolean isBlank(Node node) {
    return node.isEmpty() || (node instanceof Pairs ? node.pairs() : node.items()).isEmpty();
  }
}
