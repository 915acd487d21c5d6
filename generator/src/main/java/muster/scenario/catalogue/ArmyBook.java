package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battlescribe.ProfileKinds;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Foreign;
import muster.source.Typing;
import muster.source.tree.Tree;

/** The weapons, profiles and rules of an import, each written once. */
final class ArmyBook {

  private static final Pattern BOXES =
      Pattern.compile("(?i)w|wounds?|health|hull( points)?|hp|stamina|hits|structure");
  private static final Pattern PROSE =
      Pattern.compile("(?i)description|effects?|rules?|summary|details|text|card|ability");
  private static final Pattern BREAK = Pattern.compile("(?i)(<br ?/?>\\s*)+");
  private static final int LONGEST_FIGURE = 160;

  private final Shelf weapons = new Shelf();
  private final Shelf profiles = new Shelf();
  private final Shelf rules = new Shelf();

  /** Things by name. Another of the same name gets a number. */
  private static final class Shelf {
    final Map<String, Yaml> byKey = new HashMap<>();
    final Map<String, String> names = new LinkedHashMap<>();

    String add(String name, Yaml value) {
      Predicate<String> fits = key -> byKey.computeIfAbsent(key, any -> value).equals(value);
      String free = Foreign.unique(name.isEmpty() ? "Unnamed" : name, "%s (%d)", fits);
      return names.computeIfAbsent(Typing.key(free), key -> free);
    }

    Yaml written(Stream<Set<String>> used) {
      Set<String> keys = used.flatMap(Set::stream).map(Typing::key).collect(Collectors.toSet());
      Yaml.Keyed out = Yaml.keyed();
      names.forEach(
          (key, name) -> {
            if (keys.contains(key)) {
              out.with(name, Objects.requireNonNull(byKey.get(key)));
            }
          });
      return out;
    }
  }

  /** Gives a selection its profiles and rules. Gear lends its own name to its weapon. */
  void equip(Component holder, List<Tree> itsProfiles, List<Tree> itsRules, boolean gear) {
    List<Tree> arms = new ArrayList<>();
    for (Tree profile : itsProfiles) {
      String name =
          Foreign.plain(profile.get("name").isBlank() ? holder.name : profile.get("name"));
      Map<String, String> figures = figures(profile);
      if (figures.isEmpty()) {
        continue;
      }
      if (ProfileKinds.isWeapon(profile) && figures.size() > 1) {
        arms.add(profile);
      } else if (!ProfileKinds.fights(profile)
          && ((figures.size() < 4 && figures.keySet().stream().anyMatch(PROSE.asMatchPredicate()))
              || figures.values().stream().anyMatch(text -> text.length() > LONGEST_FIGURE))) {
        holder.special.add(rules.add(name, Yaml.of(prose(figures))));
      } else {
        holder.profiles.add(profiles.add(name, row(profile, false)));
        holder.fights |= ProfileKinds.fights(profile);
        holder.boxes =
            holder.boxes == 0 && ProfileKinds.fights(profile) ? boxes(profile) : holder.boxes;
      }
    }
    if (gear && !arms.isEmpty()) {
      String name =
          holder.name.equals("New Entry") ? Foreign.plain(arms.get(0).get("name")) : holder.name;
      List<Yaml> modes = arms.stream().map(mode -> row(mode, arms.size() > 1)).toList();
      holder.weapons.put(
          weapons.add(name, modes.size() == 1 ? modes.get(0) : new Yaml.Items(modes)), 1);
    } else {
      for (Tree arm : arms) {
        String name = weapons.add(Foreign.plain(arm.get("name")), row(arm, false));
        holder.weapons.merge(name, 1, Integer::sum);
      }
    }
    for (Tree rule : itsRules) {
      String text = Foreign.prose(rule.words("description"));
      if (text.isEmpty()) {
        holder.equipment.put(Foreign.plain(rule.get("name")), 1);
      } else {
        holder.special.add(rules.add(Foreign.plain(rule.get("name")), Yaml.of(text)));
      }
    }
  }

  private static String prose(Map<String, String> figures) {
    StringJoiner words = new StringJoiner(" ");
    for (Map.Entry<String, String> figure : figures.entrySet()) {
      boolean bare = PROSE.matcher(figure.getKey()).matches() && figures.size() < 3;
      String heading = bare ? "" : "*" + Foreign.prose(figure.getKey()) + ":* ";
      words.add(heading + Foreign.prose(figure.getValue()));
    }
    return words.toString();
  }

  /** The words of a rule that has been added. */
  String rule(String name) {
    return ((Yaml.Word) Objects.requireNonNull(rules.byKey.get(Typing.key(name)))).text();
  }

  /** Adds those that these units use to a scenario. */
  void write(List<Component> units, Yaml.Keyed scenario) {
    List<Component> all = units.stream().flatMap(Component::all).toList();
    scenario
        .with("profiles", profiles.written(all.stream().map(part -> part.profiles)))
        .with("weapons", weapons.written(all.stream().map(part -> part.weapons.keySet())))
        .with("special_rules", rules.written(all.stream().map(part -> part.special)));
  }

  private static Map<String, String> figures(Tree profile) {
    Map<String, String> figures = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>(Set.of("name"));
    for (Tree figure : profile.all("characteristics")) {
      String value =
          Foreign.plain(
              BREAK
                  .matcher(figure.text().isBlank() ? figure.get("value") : figure.text())
                  .replaceAll(" / "));
      String name = Foreign.plain(figure.get("name"));
      if (!value.isEmpty() && !name.isEmpty()) {
        figures.put(Foreign.unique(name, "%s %d", taken::add), value);
      }
    }
    return figures;
  }

  private static Yaml row(Tree profile, boolean named) {
    Yaml.Keyed row =
        Yaml.keyed().with("name", named ? Foreign.prose(profile.get("name").replace("➤", "")) : "");
    figures(profile)
        .forEach((name, value) -> row.with(name, value.equals("-") ? "–" : Foreign.prose(value)));
    return row;
  }

  private static int boxes(Tree profile) {
    return figures(profile).entrySet().stream()
        .filter(figure -> BOXES.matcher(figure.getKey()).matches())
        .filter(figure -> figure.getValue().matches("[12]?\\d?\\d(\\D.*)?"))
        .mapToInt(figure -> Integer.parseInt(figure.getValue().replaceFirst("\\D.*", "")))
        .findFirst()
        .orElse(0);
  }
}
