package muster.publish.blank;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.expr.Builtin;
import muster.expr.Expr;
import muster.expr.Value;
import muster.model.Audience;
import muster.model.Buy;
import muster.model.Datum;
import muster.model.Force;
import muster.model.Name;
import muster.model.Place;
import muster.model.Scenario;
import muster.model.Section;
import muster.model.Step;
import muster.model.Table;
import muster.model.Terrain;
import muster.names.Definition;
import muster.names.Meaning;
import muster.names.UnitType;
import muster.sheet.text.Labels;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What one holder rolls before the game: how, on which tables, and room for the results. */
final class RollingSheet {
  private final Rolled rolled;
  private final Scenario scenario;
  private final Directions directions;
  private final WriteIns writeIns;
  private final Labels labels;
  private final Audience holder;
  private final Span span;
  private final List<Section> sections = new ArrayList<>();
  private final Set<Definition> used = new HashSet<>();

  RollingSheet(Rolled rolled, WriteIns writeIns, Labels labels, Audience holder) {
    this.rolled = rolled;
    this.scenario = rolled.scenario;
    this.directions = new Directions(rolled, labels);
    this.writeIns = writeIns;
    this.labels = labels;
    this.holder = holder;
    this.span = scenario.span();
  }

  /** Empty if this holder rolls nothing. */
  List<Section> sections() {
    singles();
    scenario
        .forces()
        .forEach(
            (name, force) -> {
              if (takes(name)) {
                force(name, force);
              }
            });
    scenario
        .generate()
        .forEach(
            (name, step) -> {
              if (isList(step) && !isOnlyWording(name, step) && takes(name)) {
                list(name, step);
              }
            });
    if (!sections.isEmpty()) {
      sections.add(
          0,
          Lines.section("", span)
              .with("text", new Lines(span).text(labels.get("hand_lead")).done())
              .done());
      lookUps();
    }
    return sections;
  }

  private boolean takes(Name name) {
    if (!rolled.is(name.key()) || !rolled.names.audience(name.key()).equals(holder)) {
      return false;
    }
    rolled.names.uses(Rolled.value(name.key())).forEach(this::use);
    return true;
  }

  private void use(Definition definition) {
    boolean rolledElsewhere = definition.kind() == Meaning.VALUE && rolled.is(definition.name());
    if (!rolledElsewhere && used.add(definition) && definition.kind() != Meaning.VALUE) {
      rolled.names.uses(definition).forEach(this::use);
    }
  }

  /** Whether it just puts other rolls into words for a sheet, where players write their own. */
  private boolean isOnlyWording(Name name, Step step) {
    Definition value = Rolled.value(name.key());
    return step.text() != null
        && !rolled.names.rolls(value)
        && Stream.concat(scenario.generate().keySet().stream(), scenario.forces().keySet().stream())
            .noneMatch(other -> rolled.names.uses(Rolled.value(other.key())).contains(value));
  }

  private static boolean isList(Step step) {
    return step.repeats() || !step.each().isEmpty() || step.load() != null || step.place() != null;
  }

  private void singles() {
    Lines lines = new Lines(span);
    scenario
        .generate()
        .forEach(
            (name, step) -> {
              if (!isList(step) && takes(name)) {
                lines.item(name.titleOr(step.title()), directions.of(step)).markdown(" → ______");
              }
            });
    add(labels.get("hand_values"), lines);
    Terrain map = scenario.map();
    if (map != null) {
      Lines zones = new Lines(span);
      if (takes(Name.of("map"))) {
        zones.item(
            labels.get("title_map"),
            directions.of(map.width()) + " × " + directions.of(map.depth()));
      }
      if (map.entryPoints() != null && takes(Name.of("entry_points"))) {
        zones.item(labels.get("hand_entry_points"), directions.of(map.entryPoints().count()));
      }
      map.zones()
          .forEach(
              (name, zone) -> {
                if (!Blanks.isFixed(zone, rolled) && takes(name)) {
                  zones.item(name.titleOr(zone.title()), directions.of(zone));
                }
              });
      add(labels.get("positions"), zones);
    }
  }

  private void add(String heading, Lines lines) {
    if (!lines.done().slots().isEmpty()) {
      sections.add(Lines.section(heading, span).with("text", lines.done()).done());
    }
  }

  private void force(Name name, Force force) {
    Lines lines = new Lines(span);
    for (Force.Line line : force.units()) {
      lines.item(
          Objects.requireNonNullElse(line.name(), directions.of(line.unit())), directions.of(line));
    }
    Buy buy = force.buy();
    if (buy != null) {
      lines.paragraph(labels.get("hand_buy", "what", directions.of(buy.budget())));
      buy.limits().forEach(quota -> lines.item(directions.named(quota.of()), directions.of(quota)));
    }
    if (!force.each().isEmpty() || force.place() != null) {
      lines.paragraph(labels.get("hand_each_unit"));
      fields(force.each(), force.place(), lines);
    }
    sections.add(
        Lines.section(name.titleOr(force.title()), span)
            .with("text", lines.done())
            .with(
                "units",
                writeIns.types(name, force).stream()
                    .filter(RollingSheet::hasFigures)
                    .map(type -> Name.of(type.key()))
                    .toList())
            .done());
    if (!Blanks.isOnRoster(name, force, rolled)) {
      sections.add(Amended.of(writeIns.force(name, force, true)).with("heading", null).done());
    }
  }

  private static boolean hasFigures(UnitType type) {
    return !type.equipment().isEmpty()
        || !type.unit().special().isEmpty()
        || Stream.of(List.of(type.points()), type.profile().values(), type.tracks().values())
            .flatMap(Collection::stream)
            .anyMatch(figure -> !(figure instanceof Value.Blank));
  }

  private void list(Name name, Step step) {
    Lines lines = new Lines(span).paragraph(Builtin.capital(directions.of(step)));
    fields(step.each(), step.place(), lines);
    add(name.titleOr(step.title()), lines);
    List<String> headings = new ArrayList<>();
    step.each().forEach((field, how) -> headings.add(field.titleOr(how.title())));
    if (step.load() != null) {
      headings.addAll(List.of(labels.get("cargo"), labels.get("carrier")));
    } else if (step.value() != null || step.text() != null) {
      headings.add(labels.get("result"));
    }
    if (!headings.isEmpty()) {
      sections.add(writeIns.list(name, headings));
    }
  }

  private void fields(Map<Name, Step> each, @Nullable Place place, Lines lines) {
    each.forEach((field, how) -> lines.item(field.titleOr(how.title()), directions.nested(how)));
    if (place != null) {
      lines.item(labels.get("hand_place"), directions.of(place));
    }
  }

  /** The settings, dice, lists and tables that the directions name. */
  private void lookUps() {
    Lines given = new Lines(span);
    scenario.options().forEach((name, option) -> given(Meaning.OPTION, name, given));
    scenario
        .generate()
        .forEach(
            (name, step) -> {
              if (!isList(step)) {
                given(Meaning.VALUE, name, given);
              }
            });
    scenario
        .dice()
        .forEach(
            (name, faces) -> {
              if (uses(Meaning.DIE, name)) {
                given.item(
                    name.typed(),
                    faces.stream().map(String::valueOf).collect(Collectors.joining(", ")));
              }
            });
    if (!given.done().slots().isEmpty()) {
      sections.add(
          1, Lines.section(labels.get("hand_given"), span).with("text", given.done()).done());
    }
    scenario
        .names()
        .forEach(
            (name, all) -> {
              if (uses(Meaning.NAMES, name)) {
                add(name.title(), new Lines(span).text(String.join(", ", all)));
              }
            });
    scenario
        .lists()
        .forEach(
            (name, members) -> {
              if (uses(Meaning.LIST, name)) {
                Lines lines = new Lines(span);
                members.forEach(member -> lines.markdown("\n1. ").text(plain(member)));
                add(name.title(), lines);
              }
            });
    List<Name> tables =
        scenario.tables().keySet().stream().filter(name -> uses(Meaning.TABLE, name)).toList();
    for (int i = 0; i < tables.size(); i += 2) {
      List<Section> pair =
          tables.subList(i, Math.min(i + 2, tables.size())).stream()
              .map(table -> Lines.section("", span).with("tables", List.of(table)).done())
              .toList();
      boolean small =
          tables.subList(i, i + pair.size()).stream()
              .map(scenario.tables()::get)
              .allMatch(RollingSheet::isSmall);
      sections.add(
          Lines.section(i == 0 ? labels.get("hand_tables") : "", span)
              .with("beside", small ? pair : List.of())
              .with("tables", small ? List.of() : tables.subList(i, i + pair.size()))
              .done());
    }
  }

  /** Tables side by side can't run on to another page. */
  private static boolean isSmall(Table table) {
    return table.lines().size() <= 8
        && table.columns().size() <= 4
        && table.lines().stream().allMatch(row -> plain(row.result()).length() <= 100);
  }

  private void given(Meaning kind, Name name, Lines lines) {
    if (uses(kind, name)
        && (kind == Meaning.OPTION || holder.sees(rolled.names.audience(name.key())))) {
      lines
          .markdown("\n- **")
          .text(name.title())
          .markdown(":** ")
          .slot(new Expr.Ref(name.key(), name.span()));
    }
  }

  private boolean uses(Meaning kind, Name name) {
    return used.contains(new Definition(kind, name.key()));
  }

  private static String plain(Datum datum) {
    return datum
        .allProse()
        .map(
            prose ->
                prose
                    .typed()
                    .replaceAll("\\[\\^[^\\]]*]|\\*\\*", "")
                    .replaceAll("\\$\\{([^}]*)}", "[$1]")
                    .replaceAll("\\s+", " ")
                    .strip())
        .collect(Collectors.joining(" · "));
  }
}
