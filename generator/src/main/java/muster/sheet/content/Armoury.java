package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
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
import muster.language.expr.Value;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Part;
import muster.scenario.semantics.Makeup;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.WeaponRef;
import muster.sheet.data.Grid;
import muster.sheet.data.Trooper;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Words what units are made of, and gathers the profiles, weapons and rules that this brings. */
final class Armoury {
  private static final Name NAME = Name.of("name");

  private static final int WIDE = 10;
  private static final int WORDY = 12;

  private final HolderView view;
  private final List<Line> profiles = new ArrayList<>();
  private final List<Line> weapons = new ArrayList<>();
  private final Set<Name> rules = new HashSet<>();

  /** One row of a table. */
  private record Line(String name, Map<Name, Value> figures) {}

  Armoury(HolderView view, List<UnitType> types) {
    this.view = view;
    for (UnitType type : types) {
      type.unit().special().forEach(rule -> rules.add(rule.besides(type.key())));
      gather(type, type.makeup());
    }
  }

  /** Whether a type has anything that this would print. */
  static boolean has(UnitType type) {
    return type.hasParts()
        || !type.unit().weapons().isEmpty()
        || !type.unit().profiles().shared().isEmpty();
  }

  boolean uses(Name rule) {
    return rules.contains(rule);
  }

  /** A table for each set of profiles, then of weapons, that have the same columns. */
  List<Grid> tables() {
    return Stream.concat(tables(profiles, "profile"), tables(weapons, "weapon")).toList();
  }

  /** Such as: 6 × Rifleman (Rifle), LMG. */
  static List<Markup> words(HolderView view, UnitType type, Makeup holder) {
    List<Markup> words = new ArrayList<>();
    for (Makeup part : holder.taken()) {
      List<Markup> own = new ArrayList<>(words(view, type, part));
      part.part().equipment().forEach(item -> own.add(view.inline(item)));
      part.part().special().stream()
          .filter(rule -> !rule.equals(part.part().name()))
          .forEach(
              rule -> own.add(Markup.text(view.wording.title(rule.title())).in(ElementKind.I)));
      Markup name = Markup.text(counted(part.count(), part.part().name().typed()));
      if (part.count() == 1 && part.part().name().typed().equals(type.name())) {
        words.addAll(own);
      } else {
        words.add(
            Markup.join(
                " ",
                part.model() ? name.in(ElementKind.B) : name,
                own.isEmpty()
                    ? Markup.NONE
                    : Markup.join("", Markup.text("("), Markup.join(", ", own), Markup.text(")"))));
      }
    }
    for (WeaponRef weapon : carried(view, type, holder)) {
      if (!weapon.name().equals(holder.part().name())
          && holder.taken().stream().noneMatch(part -> part.part().name().equals(weapon.name()))) {
        words.add(Markup.text(counted(weapon.count(), weapon.name().title())));
      }
    }
    return words;
  }

  /**
   * A line of boxes for each kind of model, or for each model that has several. Losses are from the
   * last.
   */
  static List<Trooper.Track> boxes(Makeup whole, int lost) {
    Map<String, List<Integer>> kinds = new LinkedHashMap<>();
    boxes(whole, 1, kinds);
    List<Trooper.Track> tracks = new ArrayList<>();
    int standing = whole.models() - lost;
    for (Map.Entry<String, List<Integer>> kind : kinds.entrySet()) {
      List<Integer> models = kind.getValue();
      int gone = models.stream().skip(Math.max(0, standing)).mapToInt(Integer::intValue).sum();
      int each = models.get(0);
      tracks.add(
          new Trooper.Track(
              counted(each == 1 ? 1 : models.size(), kind.getKey()),
              true,
              models.stream().mapToInt(Integer::intValue).sum(),
              gone,
              each > 1 && models.size() > 1 ? each : 0));
      standing -= models.size();
    }
    return tracks;
  }

  private static void boxes(Makeup holder, int copies, Map<String, List<Integer>> kinds) {
    for (Makeup part : holder.taken()) {
      if (part.model()) {
        kinds
            .computeIfAbsent(part.part().name().typed(), name -> new ArrayList<>())
            .addAll(Collections.nCopies(copies * part.count(), Math.max(1, each(part))));
      }
      boxes(part, copies * part.count(), kinds);
    }
  }

  /** An upgrade's boxes replace those of its model. */
  private static int each(Makeup part) {
    return part.taken().stream()
        .filter(inner -> !inner.model())
        .mapToInt(Armoury::each)
        .filter(boxes -> boxes > 0)
        .findFirst()
        .orElse(Objects.requireNonNullElse(part.part().boxes(), 0));
  }

  private static String counted(int count, String name) {
    return count == 1 ? name : count + "\u00a0× " + name;
  }

  /** Without those that wait for an upgrade of their name. */
  private static List<WeaponRef> carried(HolderView view, UnitType type, Makeup holder) {
    return holder.part().weapons().stream()
        .map(listed -> WeaponRef.of(listed, type.key(), view.scenario))
        .filter(
            weapon ->
                holder.part().all().skip(1).noneMatch(part -> part.name().equals(weapon.name()))
                    || holder.total(part -> part.part().name().equals(weapon.name())) > 0)
        .toList();
  }

  private void gather(UnitType type, Makeup holder) {
    Part part = holder.part();
    Name own = new Name(Typing.key(part.name().typed()), part.name().typed(), part.span());
    Map<Name, Datum> inline = new LinkedHashMap<>();
    part.profile().own().forEach((field, prose) -> inline.put(field, new Datum.One(prose)));
    add(profiles, own, inline.isEmpty() ? null : new Datum.Fields(inline));
    List<Name> shared = part.profile().shared();
    for (Name name : shared.isEmpty() ? List.of(own) : shared) {
      add(profiles, name, view.scenario.profiles().get(name.besides(type.key())));
    }
    if (part.weapons().isEmpty() && !holder.model() && !part.name().key().equals(type.key())) {
      add(weapons, own, view.scenario.weapons().get(own.besides(type.key())));
    }
    carried(view, type, holder).forEach(weapon -> add(weapons, weapon.name(), weapon.figures()));
    part.special().forEach(rule -> rules.add(rule.besides(type.key())));
    holder.taken().forEach(inner -> gather(type, inner));
  }

  private void add(List<Line> lines, Name name, @Nullable Datum figures) {
    if (figures instanceof Datum.Many modes) {
      modes.items().forEach(mode -> add(lines, name, mode));
    } else if (figures != null) {
      Map<Name, Value> values = new LinkedHashMap<>();
      (figures instanceof Datum.Fields fields
              ? fields.fields()
              : Map.of(Name.of(view.labels.get("notes")), figures))
          .forEach((field, datum) -> values.put(field, datum.value(view.evaluator::value)));
      Value called = values.remove(NAME);
      Line line = new Line(called == null ? name.title() : called.shown(), values);
      if (lines.stream()
          .noneMatch(
              other -> other.name.equalsIgnoreCase(line.name) && other.figures.equals(values))) {
        lines.add(line);
      }
    }
  }

  /** A line joins the first table that has all its columns, or of which it has all. */
  private Stream<Grid> tables(List<Line> lines, String heading) {
    List<List<Line>> sets = new ArrayList<>();
    for (Line line : lines) {
      Optional<List<Line>> alike =
          sets.stream()
              .filter(
                  set ->
                      columns(set).containsAll(line.figures.keySet())
                          || line.figures.keySet().containsAll(columns(set)))
              .findFirst();
      alike.ifPresentOrElse(set -> set.add(line), () -> sets.add(new ArrayList<>(List.of(line))));
    }
    return sets.stream().flatMap(Armoury::narrowed).map(set -> table(set, view.label(heading)));
  }

  /** The wordy columns of a wide table become a table of their own. */
  private static Stream<List<Line>> narrowed(List<Line> lines) {
    if (columns(lines).size() <= WIDE) {
      return Stream.of(lines);
    }
    Set<Name> wordy =
        lines.stream()
            .flatMap(line -> line.figures.entrySet().stream())
            .filter(figure -> figure.getValue().shown().length() > WORDY)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return Stream.of(false, true)
        .map(
            words ->
                lines.stream()
                    .map(
                        line -> {
                          Map<Name, Value> kept = new LinkedHashMap<>(line.figures);
                          kept.keySet().removeIf(field -> wordy.contains(field) != words);
                          return new Line(line.name, kept);
                        })
                    .filter(line -> !line.figures.isEmpty())
                    .toList())
        .filter(part -> !part.isEmpty());
  }

  private static Set<Name> columns(List<Line> lines) {
    return lines.stream()
        .flatMap(line -> line.figures.keySet().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Grid table(List<Line> lines, Markup first) {
    Set<Name> fields = columns(lines);
    List<Markup> headings =
        Stream.concat(Stream.of(first), fields.stream().map(field -> Markup.text(field.title())))
            .toList();
    List<Grid.Row> rows =
        lines.stream()
            .map(
                line ->
                    Grid.Row.of(
                        Stream.concat(
                                Stream.of(Markup.text(line.name)),
                                fields.stream()
                                    .map(
                                        field ->
                                            line.figures.containsKey(field)
                                                ? view.wording.figure(
                                                    field, line.figures.get(field))
                                                : Markup.text("–")))
                            .toList()))
            .toList();
    List<Grid.Column> columns = new ArrayList<>(Grid.fitting(headings, rows));
    columns.set(0, new Grid.Column(first, "score", "left"));
    return new Grid(
        "",
        "",
        columns,
        rows,
        lines.stream().anyMatch(line -> line.figures.containsValue(Value.BLANK)),
        List.of());
  }
}
