package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battlescribe.ProfileKinds;
import muster.battlescribe.buying.CatalogueUnits;
import muster.plumbing.Plural;
import muster.plumbing.yaml.Yaml;
import muster.scenario.imports.text.Document;
import muster.scenario.imports.text.Draft;
import muster.scenario.imports.text.Foreign;
import muster.scenario.imports.text.Omissions;
import muster.source.tree.Tree;

/** Makes a force of each roster. A roster has its costs and profiles worked out already. */
public final class RosterImport {
  private final ArmyFile file = new ArmyFile();
  private final SelectionReader reader = new SelectionReader(file.book);
  private final Omissions omissions;
  private final List<String> summaries = new ArrayList<>();
  private final Map<String, Line> units = new LinkedHashMap<>();
  private final Map<String, String> notes = new LinkedHashMap<>();
  private String points = "";
  private boolean priced;

  /**
   * A roster as a scenario, for printing one that Muster has built.
   *
   * @param units by their selections' ids
   * @param notes the rules of the whole army by name, after its settings under no name
   */
  public record Lines(String yaml, Map<String, Line> units, Map<String, String> notes) {}

  /** A selection that is a unit, with its key in that scenario and its exact price. */
  public record Line(Tree selection, String unit, double cost, String group) {}

  public static Lines lines(Tree roster) {
    RosterImport one = new RosterImport(new Omissions());
    one.roster(roster, "Army");
    return new Lines(one.file.scenario("", "").document(), one.units, one.notes);
  }

  private RosterImport(Omissions omissions) {
    this.omissions = omissions;
  }

  public static Draft of(List<Document> documents, Omissions omissions) {
    RosterImport all = new RosterImport(omissions);
    Set<String> games = new LinkedHashSet<>();
    for (Document document : documents) {
      Tree roster = document.root("roster").orElseThrow();
      games.add(roster.get("gameSystemName"));
      if (!all.roster(roster, document.stem())) {
        throw document.span().error("this roster has no units", "Add some, and export it again.");
      }
    }
    String files = documents.stream().map(Document::fileName).collect(Collectors.joining(" and "));
    Yaml.Keyed scenario = all.file.scenario(String.join(", ", games), "From " + files);
    return new Draft(scenario, String.join("; ", all.summaries), "");
  }

  /** False if it has no units. */
  private boolean roster(Tree roster, String untitled) {
    List<Tree> forces = forces(roster).toList();
    Optional<Tree> total =
        CatalogueUnits.pointsFirst(roster.all("costs"))
            .filter(cost -> cost.number("value") != 0)
            .findFirst();
    priced = total.isPresent();
    points = total.map(cost -> cost.get("name").strip()).orElse("pts");
    for (Tree cost : roster.all("costs")) {
      if (!cost.get("name").strip().equals(points) && cost.number("value") != 0) {
        omissions.add(
            "Other kinds of cost are left out", cost.get("name") + " " + cost.get("value"));
      }
    }
    List<Yaml> lines = new ArrayList<>();
    Set<String> settings = new LinkedHashSet<>();
    Component army = new Component("Army");
    boolean grouped = forces.stream().filter(this::hasUnits).count() > 1;
    Set<String> groups = new HashSet<>();
    double sum = 0;
    for (Tree force : forces) {
      file.book.equip(army, force.all("profiles"), force.all("rules"), false);
      String called =
          Foreign.plain(force.get(force.get("customName").isBlank() ? "name" : "customName"));
      String group = grouped && hasUnits(force) ? Foreign.unique(called, "%s %d", groups::add) : "";
      for (Tree selection : force.all("selections")) {
        double cost = cost(selection);
        if (!isUnit(selection)) {
          army.absorb(reader.flat(selection), 1);
          settings.add(named(selection));
          if (cost < 0) {
            omissions.add(
                "A discount on the whole army is left out", named(selection) + " " + cost);
          }
          continue;
        }
        long price = Math.round(sum + cost) - Math.round(sum);
        if (price != cost) {
          omissions.add(
              "Prices are rounded to whole points, keeping the total", selection.get("name"));
        }
        sum += cost;
        String key = file.unit(reader.unit(selection), Yaml.keyed().with("points", price));
        units.put(selection.get("id"), new Line(selection, key, cost, group));
        Yaml.Keyed line =
            Yaml.keyed()
                .with("unit", key)
                .with("name", Foreign.plain(selection.get("customName")))
                .with("group", group);
        lines.add(
            line.values().size() == 1 ? Objects.requireNonNull(line.values().get("unit")) : line);
      }
    }
    if (lines.isEmpty()) {
      return false;
    }
    if (total.isPresent() && Math.abs(total.get().number("value") - sum) > 0.01) {
      omissions.add(
          "The units don't add up to the roster's own total",
          Math.round(sum) + " against " + total.get().get("value"));
    }
    summaries.add(Plural.of(lines.size(), "unit") + ", " + Math.round(sum) + " points");
    String name = roster.get("name").isBlank() ? untitled : roster.get("name");
    Yaml.Keyed force = Yaml.keyed().with("units", new Yaml.Items(lines));
    file.side(name, forces.get(0).get("catalogueName"), force, armyRules(settings, army));
    return true;
  }

  private List<Yaml> armyRules(Set<String> settings, Component army) {
    List<Yaml> sections = new ArrayList<>();
    if (!settings.isEmpty() || !army.special.isEmpty()) {
      String text = Foreign.prose(String.join("; ", settings));
      notes.putAll(text.isEmpty() ? Map.of() : Map.of("", text));
      sections.add(Yaml.keyed().with("heading", "The whole army").with("text", text));
    }
    for (String rule : army.special) {
      notes.put(rule, file.book.rule(rule));
      String note = "**" + Foreign.prose(rule) + ":** " + file.book.rule(rule);
      sections.add(Yaml.keyed().with("note", note));
    }
    Stream.concat(army.profiles.stream(), army.weapons.keySet().stream())
        .forEach(profile -> omissions.add("Profiles that belong to no unit are left out", profile));
    return sections;
  }

  private static Stream<Tree> forces(Tree holder) {
    return holder.all("forces").stream()
        .flatMap(force -> Stream.concat(Stream.of(force), forces(force)));
  }

  private static String named(Tree setting) {
    List<String> options =
        setting.all("selections").stream().map(inner -> inner.get("name").strip()).toList();
    return setting.get("name") + (options.isEmpty() ? "" : " (" + String.join(", ", options) + ")");
  }

  private boolean hasUnits(Tree force) {
    return force.all("selections").stream().anyMatch(this::isUnit);
  }

  /**
   * One that costs nothing is a unit if it has a model. Otherwise it is a setting, as a lore is.
   */
  private boolean isUnit(Tree selection) {
    double cost = cost(selection);
    boolean heading =
        priced
            && selection.get("type").equals("upgrade")
            && selection.all("profiles").stream().noneMatch(ProfileKinds::fights);
    return cost > 0 || (cost == 0 && !heading && SelectionReader.fights(selection));
  }

  /** A selection's own cost is for all of its number. */
  private double cost(Tree selection) {
    return selection.all("costs").stream()
            .filter(cost -> cost.get("name").strip().equals(points))
            .mapToDouble(cost -> cost.number("value"))
            .sum()
        + selection.all("selections").stream().mapToDouble(this::cost).sum();
  }
}
