package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Foreign;

/** The scenario that an import of armies builds up: a side and a force for each. */
final class ArmyFile {
  final ArmyBook book = new ArmyBook();
  final Yaml.Keyed options = Yaml.keyed();

  private final Yaml.Keyed sides = Yaml.keyed();
  private final Yaml.Keyed units = Yaml.keyed();
  private final Yaml.Keyed forces = Yaml.keyed();
  private final Yaml.Keyed catalogues = Yaml.keyed();
  private final Yaml.Keyed sheets = Yaml.keyed();
  private final List<Component> written = new ArrayList<>();

  private final Set<String> sideKeys = new HashSet<>(Set.of("everyone", "umpire", "points"));
  private final List<String> names = new ArrayList<>();
  private final Set<String> words = new HashSet<>();
  private final Map<String, String> known = new HashMap<>();

  /** A key that no unit or tag has yet. */
  String tag(String name) {
    return Foreign.unique(Foreign.key(name, "kind"), "%s_%d", words::add);
  }

  /** Adds a unit, unless one just like it is there, and gives its key. */
  String unit(Component unit, Yaml.Keyed head) {
    Yaml.Keyed whole = unit.written(Yaml.keyed().with("name", unit.name).and(head));
    return known.computeIfAbsent(
        whole.flow(),
        any -> {
          String key = Foreign.unique(Foreign.key(unit.name, "unit"), "%s_%d", words::add);
          units.with(key, whole);
          written.add(unit);
          return key;
        });
  }

  /** Adds a packed catalogue, and gives its key. */
  String catalogue(String name, Yaml packed) {
    String key =
        Foreign.unique(
            Foreign.key(name, "army"), "%s_%d", free -> !catalogues.values().containsKey(free));
    catalogues.with(key, packed);
    return key;
  }

  /** Adds a side with its force, and whatever else its roster should say. */
  void side(String name, String title, Yaml.Keyed force, List<Yaml> sections) {
    String key = Foreign.unique(Foreign.key(name, "side"), "%s_%d", sideKeys::add);

    sides.with(key, Foreign.plain(name));
    names.add(Foreign.plain(name));
    forces.with(
        key + "_force",
        Yaml.keyed().with("title", Foreign.plain(title)).with("side", key).and(force));
    sheets.with("roster-" + key.replace('_', '-'), new Yaml.Items(sections));
  }

  Yaml.Keyed scenario(String game, String credit) {
    String title = String.join(" and ", names);
    Yaml.Keyed out =
        Yaml.keyed()
            .with("muster", 1)
            .with("title", title.isBlank() ? "Armies" : title)
            .with("subtitle", Foreign.plain(game))
            .with("credit", Foreign.plain(credit))
            .with("options", options)
            .with("sides", sides)
            .with("forces", forces)
            .with("units", units);
    book.write(written, out);
    return out.with("sheets", sheets).with("catalogues", catalogues);
  }
}
