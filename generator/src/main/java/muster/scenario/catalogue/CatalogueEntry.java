package muster.scenario.catalogue;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Tree;
import org.jspecify.annotations.Nullable;

/**
 * An entry, group or profile of a catalogue, where it stands.
 *
 * @param own the link that leads to it, or else the target itself
 */
record CatalogueEntry(Tree own, Tree target, @Nullable CatalogueEntry parent) {

  /** What the target and the link to it have under a name. */
  @SuppressWarnings("ReferenceEquality")
  List<Tree> both(String name) {
    return own == target
        ? own.all(name)
        : Stream.concat(target.all(name).stream(), own.all(name).stream()).toList();
  }

  String name() {
    return Foreign.plain(target.get("name").isBlank() ? own.get("name") : target.get("name"));
  }

  /** In JSON, an entry is told from a group only by having a type. */
  boolean isGroup() {
    return target.get("type").isEmpty();
  }

  /** What conditions may call it: its link, its target, its type and its categories. */
  Set<String> ids() {
    Set<String> ids = new HashSet<>(List.of(own.get("id"), target.get("id"), target.get("type")));
    ids.addAll(categories());
    ids.remove("");
    return ids;
  }

  List<String> categories() {
    return both("categoryLinks").stream().map(link -> link.get("targetId")).distinct().toList();
  }

  /** The link's wins over the target's. Empty if it has none. */
  String primaryCategory() {
    return both("categoryLinks").stream()
        .filter(link -> link.is("primary"))
        .map(link -> link.get("targetId"))
        .reduce("", (first, last) -> last);
  }

  /** It, and those that it is inside. */
  Stream<CatalogueEntry> lineage() {
    return Stream.iterate(this, Objects::nonNull, CatalogueEntry::parent);
  }

  /** Whether it leads to the same target as one that it is inside. */
  boolean isCircular() {
    return lineage().skip(1).anyMatch(above -> above.target.get("id").equals(target.get("id")));
  }

  boolean is(String type) {
    return target.get("type").equals(type);
  }

  CatalogueEntry root() {
    return parent == null ? this : parent.root();
  }
}
