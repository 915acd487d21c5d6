package muster.scenario.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
import org.jspecify.annotations.Nullable;

/**
 * Entries such as {@code mtb (changed): {points: 25}}, which alter an imported one and keep the
 * rest of it.
 *
 * @param imported parts, each after all that it imports
 */
record ImportChanges(List<ScenarioPart> imported, Binder binder, Report report) {
  private static final String MARK = " (changed)";

  /** A section with each change made into a whole entry. It warns of what looks like a change. */
  Pair applied(Pair pair) {
    Keys.Field section = Keys.of(Scenario.class).find(pair.key().text());
    if (section == null
        || !(section.form() instanceof KeyForm.MapOf form && pair.value() instanceof Pairs named)) {
      return pair;
    }
    List<Pair> entries = new ArrayList<>();
    for (Pair entry : named.pairs()) {
      String typed = entry.key().text();
      boolean isChange = typed.toLowerCase(Locale.ROOT).endsWith(MARK);
      String name = isChange ? typed.substring(0, typed.length() - MARK.length()) : typed;
      Node theirs = original(section, name);
      if (!isChange) {
        entries.add(entry);
        if (theirs != null) {
          warnIfPartial(section, entry, theirs);
        }
      } else if (theirs != null) {
        Scalar key = new Scalar(name, true, entry.key().span());
        entries.add(new Pair(key, merged(form.value(), theirs, entry.value())));
      } else {
        refuse(section, entry.key(), name);
      }
    }
    return pair.with(named.with(entries));
  }

  private void refuse(Keys.Field section, Scalar key, String name) {
    List<String> known = new ArrayList<>();
    imported.forEach(
        part -> named(section, part).keySet().forEach(one -> known.add(one.toString())));
    report.error(
        key.span(),
        "nothing imported under " + section.key() + " is called " + name,
        NearMiss.hint(key.span().within(key.text(), 0, name.length()), name, known));
  }

  private void warnIfPartial(Keys.Field section, Pair entry, Node original) {
    KeyForm form = section.form().under(entry.name());
    Set<String> ours = keysOf(keyed(form, entry.value()));
    Set<String> lost = keysOf(keyed(form, original));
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
          "this replaces the imported %s whole, so it has no %s"
              .formatted(key.text(), String.join(", ", lost)),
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
    old.pairs().forEach(pair -> all.put(pair.name(), pair));
    for (Pair pair : changes.pairs()) {
      KeyForm inner = form.under(pair.key().text());
      all.merge(pair.name(), pair, (was, now) -> was.with(merged(inner, was.value(), now.value())));
    }
    return changes.with(List.copyOf(all.values()));
  }

  /** A half that we don't give stays as it was. */
  private static Halves merged(KeyForm.Either form, Halves theirs, Halves ours) {
    Node plain = ours.plain() == null ? theirs.plain() : ours.plain();
    if (ours.keyed() == null || theirs.keyed() == null) {
      return new Halves(plain, ours.keyed() == null ? theirs.keyed() : ours.keyed());
    }
    return new Halves(plain, merged(form.keyed(), theirs.keyed(), ours.keyed()));
  }

  private @Nullable Node original(Keys.Field section, String name) {
    Node latest = null;
    for (ScenarioPart part : imported) {
      Object value = named(section, part).get(Name.of(name));
      latest = value == null ? latest : binder.origin(value);
    }
    return latest;
  }

  private static Map<?, ?> named(Keys.Field section, ScenarioPart part) {
    return section.of(part.scenario()) instanceof Map<?, ?> map ? map : Map.of();
  }

  /** With a shorthand spelt out as the key that it stands for. */
  private static Node keyed(KeyForm form, Node entry) {
    return form instanceof KeyForm.Keyed record && record.keys().shorthand() != null
        ? Binder.spelledOut(record.keys(), entry)
        : entry;
  }

  private static Set<String> keysOf(Node entry) {
    return new LinkedHashSet<>(entry.pairs().stream().map(Pair::name).toList());
  }
}
