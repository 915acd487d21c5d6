package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Buy;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.ground.Zone;
import muster.scenario.model.sheets.Section;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.UnitType;
import muster.sheet.plan.RolledParts;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** What one holder rolls before the game: how, on which tables, and room for the results. */
final class RollingSheet {
  private final RolledParts rolled;
  private final Scenario scenario;
  private final Directions directions;
  private final WriteIns writeIns;
  private final Labels labels;
  private final Audience holder;
  private final Span span;
  private final List<Section> sections = new ArrayList<>();
  private final Set<Definition> used = new HashSet<>();

  /** Those of them that Muster's own directions call by name. An author's have their own words. */
  private final Set<Definition> named = new HashSet<>();

  RollingSheet(ByHandScenario whole, Audience holder) {
    this.rolled = whole.rolled;
    this.scenario = rolled.scenario;
    this.directions = whole.directions;
    this.writeIns = whole.writeIns;
    this.labels = whole.labels;
    this.holder = holder;
    this.span = scenario.span();
  }

  /** Empty if this holder rolls nothing. */
  List<Section> sections() {
    singles();
    for (Map.Entry<Name, Force> force : scenario.forces().entrySet()) {
      if (takes(force.getKey(), force.getValue().byHand())) {
        force(force.getKey(), force.getValue());
      }
    }
    for (Map.Entry<Name, Step> value : scenario.generate().entrySet()) {
      Step step = value.getValue();
      if (isList(step)
          && !isOnlyWording(value.getKey(), step)
          && takes(value.getKey(), step.byHand())) {
        list(value.getKey(), step);
      }
    }
    if (!sections.isEmpty()) {
      sections.add(0, new ProseBuilder(span).text(labels.get("hand_lead")).section("", List.of()));
      lookUps();
    }
    return sections;
  }

  private boolean takes(Name name, @Nullable String byHand) {
    if (!rolled.is(name.key())
        || !rolled.names.audience(name.key()).equals(holder)
        || "".equals(byHand)) {
      return false;
    }
    for (Definition needed : rolled.names.uses(RolledParts.value(name.key()))) {
      use(needed, used);
      if (byHand == null) {
        use(needed, named);
      }
    }
    return true;
  }

  private void use(Definition definition, Set<Definition> all) {
    boolean rolledElsewhere = definition.kind() == Meaning.VALUE && rolled.is(definition.name());
    if (!rolledElsewhere && all.add(definition) && definition.kind() != Meaning.VALUE) {
      rolled.names.uses(definition).forEach(inner -> use(inner, all));
    }
  }

  /** Whether it just puts other rolls into words for a sheet, where players write their own. */
  private boolean isOnlyWording(Name name, Step step) {
    Definition value = RolledParts.value(name.key());
    return step.text() != null
        && !rolled.names.rolls(value)
        && Stream.concat(scenario.generate().keySet().stream(), scenario.forces().keySet().stream())
            .noneMatch(other -> rolled.names.uses(RolledParts.value(other.key())).contains(value));
  }

  private static boolean isList(Step step) {
    return step.repeats() || !step.each().isEmpty() || step.load() != null || step.place() != null;
  }

  private void singles() {
    ProseBuilder lines = new ProseBuilder(span);
    for (Map.Entry<Name, Step> value : scenario.generate().entrySet()) {
      Step step = value.getValue();
      if (!isList(step) && takes(value.getKey(), step.byHand())) {
        lines.item(value.getKey().titleOr(step.title()), directions.of(step)).markdown(" → ______");
      }
    }
    add(labels.get("hand_values"), lines);
    Terrain map = scenario.map();
    if (map != null) {
      ProseBuilder zones = new ProseBuilder(span);
      if (takes(Name.of("map"), null)) {
        zones.item(
            labels.get("title_map"),
            directions.of(map.width()) + " × " + directions.of(map.depth()));
      }
      if (map.entryPoints() != null && takes(Name.of("entry_points"), null)) {
        zones.item(labels.get("hand_entry_points"), directions.of(map.entryPoints().count()));
      }
      for (Map.Entry<Name, Zone> entry : map.zones().entrySet()) {
        Zone zone = entry.getValue();
        if (!rolled.isFixed(zone) && takes(entry.getKey(), zone.byHand())) {
          zones.item(entry.getKey().titleOr(zone.title()), directions.of(zone));
        }
      }
      add(labels.get("positions"), zones);
    }
  }

  private void add(String heading, ProseBuilder lines) {
    if (!lines.done().slots().isEmpty()) {
      sections.add(lines.section(heading, List.of()));
    }
  }

  private void force(Name name, Force force) {
    ProseBuilder lines = new ProseBuilder(span);
    if (force.byHand() != null) {
      lines.paragraph(force.byHand().strip());
    } else {
      raising(force, lines);
    }
    Stream<UnitType> types = writeIns.types(name, force).stream().filter(RollingSheet::hasFigures);
    List<Name> units = types.map(type -> Name.of(type.key())).toList();
    sections.add(lines.section(name.titleOr(force.title()), units));
    if (!rolled.isOnRoster(name, force)) {
      sections.add(writeIns.force(name, force, "", true));
    }
  }

  private void raising(Force force, ProseBuilder lines) {
    for (Force.Line line : force.units()) {
      lines.item(
          Objects.requireNonNullElse(line.name(), directions.of(line.unit())), directions.of(line));
    }
    Buy buy = force.buy();
    if (buy != null) {
      lines.paragraph(labels.get("hand_buy", "what", directions.of(buy.budget())));
      buy.limits().forEach(quota -> lines.item(directions.named(quota.of()), directions.of(quota)));
    }
    if (force.arrives() != null) {
      lines.paragraph(Typing.capital(directions.of(force.arrives())));
    }
    if (!force.each().isEmpty() || force.place() != null) {
      lines.paragraph(labels.get("hand_each_unit"));
      fields(force.each(), force.place(), lines);
    }
    if (force.rerollUntil() != null) {
      String test = directions.of(force.rerollUntil().test());
      lines.paragraph(Typing.capital(labels.get("hand_again", "what", test)));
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
    ProseBuilder lines = new ProseBuilder(span).paragraph(Typing.capital(directions.of(step)));
    if (step.byHand() == null) {
      fields(step.each(), step.place(), lines);
    }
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

  private void fields(Map<Name, Step> each, @Nullable Place place, ProseBuilder lines) {
    each.forEach((field, how) -> lines.item(field.titleOr(how.title()), directions.nested(how)));
    if (place != null) {
      lines.item(labels.get("hand_place"), directions.of(place));
    }
  }

  /** The settings, dice, lists and tables that the directions name. */
  private void lookUps() {
    ProseBuilder given = new ProseBuilder(span);
    for (Map.Entry<Name, Option> option : used(Meaning.OPTION, scenario.options()).entrySet()) {
      Name name = option.getKey();
      String about = option.getValue().about();
      boolean byName = about == null || named.contains(new Definition(Meaning.OPTION, name.key()));
      given(byName ? name.title() : String.valueOf(about), name, given);
    }
    for (Map.Entry<Name, Step> value : used(Meaning.VALUE, scenario.generate()).entrySet()) {
      Name name = value.getKey();
      Step step = value.getValue();
      if (!isList(step)
          && (!Boolean.FALSE.equals(step.show()) || named.contains(RolledParts.value(name.key())))
          && holder.sees(rolled.names.audience(name.key()))) {
        given(name.title(), name, given);
      }
    }
    for (Map.Entry<Name, List<Integer>> die : used(Meaning.DIE, scenario.dice()).entrySet()) {
      List<String> faces = die.getValue().stream().map(String::valueOf).toList();
      given.item(die.getKey().typed(), String.join(", ", faces));
    }
    if (!given.done().slots().isEmpty()) {
      sections.add(1, given.section(labels.get("hand_given"), List.of()));
    }
    used(Meaning.NAMES, scenario.names())
        .forEach(
            (name, all) -> add(name.title(), new ProseBuilder(span).text(String.join(", ", all))));
    for (Map.Entry<Name, List<Datum>> list : used(Meaning.LIST, scenario.lists()).entrySet()) {
      ProseBuilder lines = new ProseBuilder(span);
      list.getValue().forEach(member -> lines.markdown("\n1. ").text(plain(member)));
      add(list.getKey().title(), lines);
    }
    List<Name> tables = List.copyOf(used(Meaning.TABLE, scenario.tables()).keySet());
    for (int i = 0; i < tables.size(); i += 2) {
      List<Name> pair = tables.subList(i, Math.min(i + 2, tables.size()));
      String heading = i == 0 ? labels.get("hand_tables") : "";
      boolean small = pair.stream().map(scenario.tables()::get).allMatch(RollingSheet::isSmall);
      List<Section> each = pair.stream().map(one -> tables("", List.of(one), List.of())).toList();
      sections.add(small ? tables(heading, List.of(), each) : tables(heading, pair, List.of()));
    }
  }

  private Section tables(String heading, List<Name> tables, List<Section> beside) {
    Prose title = ProseBuilder.of(heading, span);
    return Section.of(title, null, tables, List.of(), Section.Rows.NONE, List.of(), beside, span);
  }

  /** Tables side by side can't run on to another page. */
  private static boolean isSmall(Table table) {
    return table.lines().size() <= 8
        && table.columns().size() <= 4
        && table.lines().stream().allMatch(row -> plain(row.result()).length() <= 100);
  }

  private static void given(String title, Name name, ProseBuilder lines) {
    Expr value = new Expr.Ref(name.key(), name.span());
    lines.markdown("\n- **").text(title).markdown(":** ").slot(value);
  }

  private <T> Map<Name, T> used(Meaning kind, Map<Name, T> all) {
    Map<Name, T> kept = new LinkedHashMap<>(all);
    kept.keySet().removeIf(name -> !used.contains(new Definition(kind, name.key())));
    return kept;
  }

  private static String plain(Datum datum) {
    return datum
        .allProse()
        .map(prose -> prose.typed().replaceAll("\\[\\^[^\\]]*]|\\*\\*", ""))
        .map(text -> text.replaceAll("\\$\\{([^}]*)}", "[$1]").replaceAll("\\s+", " ").strip())
        .collect(Collectors.joining(" · "));
  }
}
