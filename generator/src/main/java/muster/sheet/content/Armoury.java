package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.expr.Value;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Part;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.Makeup;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.WeaponRef;
import muster.sheet.data.Grid;
import muster.sheet.data.Term;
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
  private final List<Rules> rules = new ArrayList<>();

  /** The special rules in use, of those that one scenario or roster defines. */
  private record Rules(Scenario book, Set<Name> used) {}

  /** One row of a table. */
  private record Line(String name, Map<Name, Value> figures) {
    boolean isWordy(Name field) {
      return figures.getOrDefault(field, Value.BLANK).shown().length() > WORDY;
    }

    boolean hasAny(Set<Name> fields) {
      return !Collections.disjoint(figures.keySet(), fields);
    }
  }

  Armoury(HolderView view, List<UnitType> types) {
    this.view = view;
    for (UnitType type : types) {
      type.unit().special().forEach(rule -> rules(type).add(rule.besides(type.inBook())));
      gather(type, type.makeup());
    }
  }

  /** Whether a type has anything that this would print. */
  static boolean has(UnitType type) {
    return type.hasParts()
        || !type.unit().weapons().isEmpty()
        || !type.unit().profiles().shared().isEmpty();
  }

  /** Each special rule that the types name, once, in the scenario's order. */
  List<Term> special() {
    return rules.stream()
        .flatMap(
            some ->
                some.book.specialRules().entrySet().stream()
                    .filter(rule -> some.used.contains(rule.getKey())))
        .map(rule -> new Term(view.title(rule.getKey(), null), view.inline(rule.getValue())))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality")
  private Set<Name> rules(UnitType type) {
    Scenario book = type.book(view.scenario);
    if (rules.stream().noneMatch(some -> some.book == book)) {
      rules.add(new Rules(book, new HashSet<>()));
    }
    return rules.stream().filter(some -> some.book == book).findFirst().orElseThrow().used;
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
      if (part.count() == 1 && part.part().name().typed().equals(type.name())) {
        words.addAll(own);
      } else {
        Markup plain = Markup.text(counted(part.count(), part.part().name().typed()));
        Markup name = part.model() ? plain.in(ElementKind.B) : plain;
        Markup within = Markup.join("", Markup.text("("), Markup.join(", ", own), Markup.text(")"));
        words.add(own.isEmpty() ? name : Markup.join(" ", name, within));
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
      int all = models.stream().mapToInt(Integer::intValue).sum();
      String name = counted(each == 1 ? 1 : models.size(), kind.getKey());
      tracks.add(
          new Trooper.Track(name, true, all, gone, each > 1 && models.size() > 1 ? each : 0));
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
        .map(listed -> WeaponRef.of(listed, type.inBook(), type.book(view.scenario)))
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
      add(profiles, name, type.book(view.scenario).profiles().get(name.besides(type.inBook())));
    }
    if (part.weapons().isEmpty() && !holder.model() && !part.name().key().equals(type.key())) {
      add(weapons, own, type.book(view.scenario).weapons().get(own.besides(type.inBook())));
    }
    carried(view, type, holder).forEach(weapon -> add(weapons, weapon.name(), weapon.figures()));
    part.special().forEach(rule -> rules(type).add(rule.besides(type.inBook())));
    holder.taken().forEach(inner -> gather(type, inner));
  }

  private void add(List<Line> lines, Name name, @Nullable Datum figures) {
    if (figures instanceof Datum.Many modes) {
      modes.items().forEach(mode -> add(lines, name, mode));
    } else if (figures != null) {
      Map<Name, Value> values = new LinkedHashMap<>();
      Map<Name, Datum> notes = Map.of(Name.of(view.labels.get("notes")), figures);
      Map<Name, Datum> fields = figures instanceof Datum.Fields entry ? entry.fields() : notes;
      fields.forEach((field, datum) -> values.put(field, datum.value(view.evaluator::value)));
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
      Set<Name> own = line.figures.keySet();
      sets.stream()
          .filter(set -> columns(set).containsAll(own) || own.containsAll(columns(set)))
          .findFirst()
          .ifPresentOrElse(set -> set.add(line), () -> sets.add(new ArrayList<>(List.of(line))));
    }
    return sets.stream().flatMap(set -> narrowed(set, view.label(heading)));
  }

  /** The wordy columns of a wide table become a table of their own. */
  private Stream<Grid> narrowed(List<Line> lines, Markup first) {
    Set<Name> fields = columns(lines);
    if (fields.size() <= WIDE) {
      return Stream.of(table(lines, fields, first));
    }
    Set<Name> wordy = new LinkedHashSet<>(fields);
    fields.removeIf(field -> lines.stream().anyMatch(line -> line.isWordy(field)));
    wordy.removeAll(fields);
    return Stream.of(fields, wordy)
        .filter(part -> !part.isEmpty())
        .map(part -> table(lines.stream().filter(line -> line.hasAny(part)).toList(), part, first));
  }

  private static Set<Name> columns(List<Line> lines) {
    return lines.stream()
        .flatMap(line -> line.figures.keySet().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Grid table(List<Line> lines, Set<Name> fields, Markup first) {
    GridBuilder<Line> grid = new GridBuilder<>(view, lines);
    grid.add(first, "score", "left", line -> Markup.text(line.name));
    fields.forEach(field -> grid.figures(field, line -> line.figures.get(field)));
    return grid.done("");
  }
}
