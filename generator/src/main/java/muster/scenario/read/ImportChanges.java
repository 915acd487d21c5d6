package muster.scenario.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.Node.Pair;
import muster.scenario.read.yaml.Node.Pairs;
import muster.scenario.read.yaml.Node.Scalar;
import muster.source.Fixes;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/**
 * Entries such as {@code mtb (changed): {points: 25}}, which alter an imported one and keep the
 * rest of it.
 */
final class ImportChanges {
  private static final String MARK = " (changed)";

  private final List<ScenarioPart> imported;
  private final Report report;

  /** Each of the parts comes after all that it imports. */
  ImportChanges(List<ScenarioPart> imported, Report report) {
    this.imported = imported;
    this.report = report;
  }

  /** A file without its changes, which can't be read until its imports have been. */
  static Pairs without(Pairs file) {
    return entries(
        file, (section, entry) -> isChange(entry) ? Optional.empty() : Optional.of(entry));
  }

  /**
   * A file with each change made into a whole entry. It warns of an entry that looks like a change.
   */
  Pairs applied(Pairs file) {
    return entries(
        file,
        (section, entry) -> {
          if (isChange(entry)) {
            return changed(section, entry);
          }
          original(section, entry.key().text())
              .ifPresent(theirs -> warnIfPartial(section, entry, theirs));
          return Optional.of(entry);
        });
  }

  private static boolean isChange(Pair entry) {
    return entry.key().text().toLowerCase(Locale.ROOT).endsWith(MARK);
  }

  private Optional<Pair> changed(Keys.Field section, Pair entry) {
    String name = entry.key().text().substring(0, entry.key().text().length() - MARK.length());
    Optional<Node> theirs = original(section, name);
    if (theirs.isEmpty()) {
      List<String> known =
          imported.stream()
              .flatMap(part -> named(section, part).keySet().stream())
              .map(Object::toString)
              .toList();
      report.error(
          entry.key().span(),
          "nothing imported under " + section.key() + " is called " + name,
          NearMiss.hint(
              entry.key().span().within(entry.key().text(), 0, name.length()), name, known));
    }
    return theirs.map(
        node ->
            new Pair(
                new Scalar(name, true, entry.key().span()),
                merged(entryForm(section), node, entry.value())));
  }

  private void warnIfPartial(Keys.Field section, Pair entry, Node original) {
    Set<String> ours = keysOf(keyed(entryForm(section), entry.value()));
    Set<String> lost = keysOf(keyed(entryForm(section), original));
    boolean addsNothing = lost.containsAll(ours);
    lost.removeAll(ours);
    // A unit is valid with any of its keys missing, so it is the likeliest to be cut short by
    // mistake.
    if (!lost.isEmpty()
        && (section.key().equals("units") || (addsNothing && lost.size() >= ours.size()))) {
      Span key = entry.key().span();
      report.warning(
          "import",
          key,
          "this replaces the imported "
              + key.text()
              + " whole, so it has no "
              + String.join(", ", lost),
          Fixes.showing("To change only what you give here, write", key, key.text() + MARK)
              .then("\nTo replace it, add: accept: [import " + key.text() + "]"));
    }
  }

  /** Keys are merged, however deep. Anything else of ours replaces theirs. */
  private static Node merged(KeyForm form, Node theirs, Node ours) {
    if (form instanceof KeyForm.Either either && either.takesBoth() && !ours.isEmpty()) {
      return merged(either, Halves.of(theirs), Halves.of(ours)).whole(ours.span());
    }
    if (!(keyed(form, theirs) instanceof Pairs old && keyed(form, ours) instanceof Pairs changes)) {
      return ours;
    }
    Map<String, Pair> all = new LinkedHashMap<>();
    old.pairs().forEach(pair -> all.put(Typing.key(pair.key().text()), pair));
    for (Pair pair : changes.pairs()) {
      Keys.Field field =
          form instanceof KeyForm.Keyed record ? record.keys().find(pair.key().text()) : null;
      KeyForm inner =
          field != null
              ? field.form()
              : form instanceof KeyForm.MapOf map ? map.value() : KeyForm.Leaf.DATUM;
      all.merge(
          Typing.key(pair.key().text()),
          pair,
          (was, now) -> new Pair(was.key(), merged(inner, was.value(), now.value())));
    }
    return new Pairs(List.copyOf(all.values()), changes.flow(), changes.span());
  }

  /** A half that we don't give stays as it was. */
  private static Halves merged(KeyForm.Either form, Halves theirs, Halves ours) {
    Node plain = ours.plain() == null ? theirs.plain() : ours.plain();
    if (ours.keyed() == null || theirs.keyed() == null) {
      return new Halves(plain, ours.keyed() == null ? theirs.keyed() : ours.keyed());
    }
    return new Halves(plain, merged(form.keyed(), theirs.keyed(), ours.keyed()));
  }

  private Optional<Node> original(Keys.Field section, String name) {
    return imported.stream()
        .flatMap(
            part ->
                Stream.ofNullable(named(section, part).get(Name.of(name)))
                    .flatMap(value -> Stream.ofNullable(part.binder().origin(value))))
        .reduce((earlier, later) -> later);
  }

  private static Map<?, ?> named(Keys.Field section, ScenarioPart part) {
    return section.of(part.scenario()) instanceof Map<?, ?> map ? map : Map.of();
  }

  private static KeyForm entryForm(Keys.Field section) {
    return ((KeyForm.MapOf) section.form()).value();
  }

  /** With a shorthand spelt out as the key that it stands for. */
  private static Node keyed(KeyForm form, Node entry) {
    return form instanceof KeyForm.Keyed record && record.keys().shorthand() != null
        ? Binder.spelledOut(record.keys(), entry, "this")
        : entry;
  }

  private static Set<String> keysOf(Node entry) {
    Set<String> keys = new LinkedHashSet<>();
    if (entry instanceof Pairs pairs) {
      pairs.pairs().forEach(pair -> keys.add(Typing.key(pair.key().text())));
    }
    return keys;
  }

  /** The file with each named entry of each of its sections changed or left out. */
  private static Pairs entries(Pairs file, BiFunction<Keys.Field, Pair, Optional<Pair>> change) {
    List<Pair> sections = new ArrayList<>();
    for (Pair pair : file.pairs()) {
      Keys.Field section = Keys.of(Scenario.class).find(pair.key().text());
      sections.add(
          section != null
                  && section.form() instanceof KeyForm.MapOf
                  && pair.value() instanceof Pairs named
              ? new Pair(
                  pair.key(),
                  new Pairs(
                      named.pairs().stream()
                          .flatMap(entry -> change.apply(section, entry).stream())
                          .toList(),
                      named.flow(),
                      named.span()))
              : pair);
    }
    return new Pairs(sections, file.flow(), file.span());
  }
}
