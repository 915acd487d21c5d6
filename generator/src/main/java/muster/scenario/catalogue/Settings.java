package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.imports.text.Omissions;
import muster.scenario.imports.text.Tree;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a catalogue's kind of force, and whatever else a list must start with, such as a theatre.
 */
final class Settings {
  /** The names of what was chosen. */
  final List<String> chosen = new ArrayList<>();

  final Set<String> facts = new HashSet<>();
  final @Nullable Tree force;

  final Span span;
  private final List<String> asked;
  private final Omissions omissions;

  /** {@code asked} has the names of the user's own choices. */
  Settings(GameData data, Tree catalogue, List<String> asked, Omissions omissions) {
    this.span = data.span(catalogue);
    this.asked = asked;
    this.omissions = omissions;
    facts.add(catalogue.get("id"));
    List<CatalogueEntry> forces =
        Stream.of(catalogue, data.system)
            .flatMap(file -> file.all("forceEntries").stream())
            .map(one -> new CatalogueEntry(one, one, null))
            .filter(one -> !now().isHidden(one))
            .toList();
    force = forces.isEmpty() ? null : choose(forces, one -> 0).target();
  }

  Circumstances now() {
    return new Circumstances(facts, Map.of());
  }

  /** Settles an entry that is no unit. Of its options, the one that opens most entries is taken. */
  void settle(CatalogueEntry setting, UnitReader reader, List<CatalogueEntry> roots) {
    List<CatalogueEntry> options = options(setting, reader).toList();
    boolean required =
        setting.both("constraints").stream()
            .filter(limit -> limit.get("type").equals("min") && now().limit(setting, limit) > 0)
            .anyMatch(limit -> limit.get("scope").equals("parent") || now().isOutside(limit));
    if (required || isAsked(setting) || options.stream().anyMatch(this::isAsked)) {
      facts.addAll(ids(setting));
      choose(options.isEmpty() ? List.of(setting) : options, option -> opened(option, roots));
    } else {
      String names = options.stream().map(CatalogueEntry::name).collect(Collectors.joining(", "));
      omissions.add(
          "Settings that aren't taken (--choose takes one)",
          setting.name() + (options.isEmpty() ? "" : " (" + names + ")"));
    }
  }

  private int opened(CatalogueEntry option, List<CatalogueEntry> roots) {
    Circumstances then = new Circumstances(new HashSet<>(facts), Map.of());
    then.facts().addAll(ids(option));
    return (int) roots.stream().filter(root -> !then.isHidden(root)).count();
  }

  private static List<String> ids(CatalogueEntry entry) {
    return List.of(entry.own().get("id"), entry.target().get("id"));
  }

  private static Stream<CatalogueEntry> options(CatalogueEntry holder, UnitReader reader) {
    return holder.lineage().count() > 5
        ? Stream.empty()
        : reader
            .children(holder)
            .flatMap(child -> child.isGroup() ? options(child, reader) : Stream.of(child));
  }

  private boolean isAsked(CatalogueEntry option) {
    return asked.stream().anyMatch(name -> Typing.key(name).equals(Typing.key(option.name())));
  }

  private CatalogueEntry choose(List<CatalogueEntry> options, ToIntFunction<CatalogueEntry> merit) {
    IdentityHashMap<CatalogueEntry, Integer> merits = new IdentityHashMap<>();
    CatalogueEntry best =
        Collections.max(
            options,
            Comparator.comparing(this::isAsked)
                .thenComparingInt(option -> merits.computeIfAbsent(option, merit::applyAsInt)));
    facts.addAll(ids(best));
    chosen.add(best.name());
    String reason = "It is built as " + best.name() + ", in place of these (--choose takes one)";
    options.stream()
        .filter(other -> !other.name().equals(best.name()))
        .forEach(other -> omissions.add(reason, other.name()));
    return best;
  }
}
