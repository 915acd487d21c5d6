package muster.sheet.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.ArmyRoster;
import muster.language.dice.Fraction;
import muster.language.expr.Expect;
import muster.scenario.model.Name;
import muster.scenario.semantics.UnitType;
import muster.sheet.data.Grid;
import muster.sheet.data.Ledger;
import muster.sheet.data.Roster;
import muster.sheet.data.Term;
import muster.sheet.data.Trooper;

/** Sets out forces as rosters and as records. */
public record Rosters(HolderView view) {
  /** Up to here a roster repeats each unit's profile; a longer one has a table of types. */
  private static final int FEW_UNITS = 8;

  private static final int FEW_BOXES = 12;
  private static final int FEW_TRACKS = 4;
  private static final int MOST_COLUMNS = 7;
  private static final int MOST_BOXES_IN_A_ROW = 20;

  /** Those that are {@code marked} have a line for each unit, with its boxes. */
  List<Roster> rosters(List<Name> forces, boolean marked) {
    return forces.stream().filter(this::isShown).map(force -> roster(force, marked)).toList();
  }

  List<Ledger> records(List<Name> forces) {
    int units = forces.stream().mapToInt(force -> view.game.members(force).size()).sum();
    return forces.stream().filter(this::isShown).map(force -> ledger(force, units)).toList();
  }

  List<UnitType> types(List<Name> forces) {
    return forces.stream()
        .flatMap(force -> new ForceUnits(view, force).members.stream().map(ForceUnits.Member::type))
        .toList();
  }

  List<Term> special(List<Name> forces) {
    List<Term> terms = new ArrayList<>();
    for (Name force : forces) {
      ArmyRoster roster = view.game.rosters().get(force.key());
      if (roster != null) {
        roster
            .notes()
            .forEach(
                (name, text) ->
                    terms.add(
                        new Term(
                            name.isEmpty() ? view.labels.get("whole_army") : name,
                            view.inline(text))));
      }
    }
    Set<String> said = terms.stream().map(Term::name).collect(Collectors.toSet());
    new Armoury(view, types(forces))
        .special().stream().filter(rule -> !said.contains(rule.name())).forEach(terms::add);
    return terms;
  }

  /** A whole number with its thousands marked. */
  public static String figure(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private Roster roster(Name name, boolean marked) {
    ForceUnits force = new ForceUnits(view, name);
    List<Name> fields = new ArrayList<>(force.stats);
    force.tracks.stream()
        .filter(track -> !marked && force.any(unit -> unit.tells(track)))
        .forEach(fields::add);
    // A scenario's own commander would give a host's whole army his empty columns.
    Predicate<ForceUnits.Member> brought =
        unit -> Name.isOfArmy(unit.type().key()) && Armoury.has(unit.type());
    List<UnitType> own =
        force.members.stream()
            .filter(brought.negate())
            .map(ForceUnits.Member::type)
            .distinct()
            .toList();
    List<Name> apart =
        fields.stream()
            .filter(
                field ->
                    force.any(brought)
                        && !force.any(
                            unit ->
                                unit.has(field) && (brought.test(unit) || !unit.isTypical(field))))
            .toList();
    fields.removeAll(apart);
    boolean byType = isByType(force, fields, marked);
    List<Name> typical =
        fields.stream().filter(field -> byType && !force.any(m -> !m.isTypical(field))).toList();
    fields.removeAll(typical);
    force.askedAbove = byType || !apart.isEmpty();
    boolean ownKit =
        !byType
            || force.any(
                m -> !Expect.items(m.entry().get("equipment")).equals(m.type().equipment()));
    List<Fraction> prices =
        force.members.stream().flatMap(one -> Stream.ofNullable(one.unit().points())).toList();
    long spent = Math.round(prices.stream().reduce(Fraction.ZERO, Fraction::plus).toDouble());
    boolean all = force.members.size() == view.game.members(name).size();
    Long budget = all ? view.game.budgets().get(name.key()) : null;
    return new Roster(
        force.title,
        force.members.size(),
        force.columns(fields),
        marked && hasColumns(force)
            ? force.tracks.stream().map(force::heading).toList()
            : List.of(),
        marked && (!force.tracks.isEmpty() || force.any(unit -> unit.type().capacity() > 0))
            ? force.troopers(fields, force.tracks, ownKit)
            : merged(force, fields, ownKit),
        byType
            ? types(force, typical)
            : Stream.concat(
                    Profiles.of(view, apart.isEmpty() ? List.of() : own, apart, false).stream(),
                    new Armoury(view, types(List.of(name))).tables().stream())
                .toList(),
        prices.isEmpty() && budget == null ? "" : figure(spent),
        budget == null ? "" : figure(budget),
        budget == null || budget <= spent ? "" : figure(budget - spent));
  }

  /**
   * Whether a table of types saves room, or saves asking for a figure twice. It is no help where
   * two types have one name, or each unit must show its own weapons.
   */
  private static boolean isByType(ForceUnits force, List<Name> fields, boolean marked) {
    int types = force.types().size();
    int units = force.members.size();
    List<Name> asked = force.fields().filter(field -> force.any(unit -> unit.asks(field))).toList();
    return !force.any(unit -> Armoury.has(unit.type()))
        && force.types().stream().map(UnitType::name).distinct().count() == types
        && (fields.size() + (marked ? force.tracks.size() : 0) > MOST_COLUMNS
            || (units > FEW_UNITS && units >= 2 * types)
            || (!asked.isEmpty() && (units > types || !fields.containsAll(asked))));
  }

  /**
   * What all the units of each type share, and its blanks. A type with nothing to show has no row.
   */
  private List<Grid> types(ForceUnits force, List<Name> typical) {
    List<Name> shared =
        force
            .fields()
            .filter(field -> typical.contains(field) || force.any(unit -> unit.asks(field)))
            .toList();
    Predicate<UnitType> shows =
        type ->
            !type.equipment().isEmpty()
                || !type.unit().special().isEmpty()
                || shared.stream().anyMatch(field -> Profiles.figure(type, field) != null);
    return Profiles.of(view, force.types().stream().filter(shows).toList(), shared, false);
  }

  /** Whether its tracks fit side by side, and are the same ones for every unit. */
  private static boolean hasColumns(ForceUnits force) {
    return force.tracks.size() <= FEW_TRACKS
        && !force.any(unit -> unit.type().makeup().models() > 0);
  }

  /** Joins each run of unnamed units that differ only in their labels. */
  private static List<Trooper> merged(ForceUnits force, List<Name> fields, boolean kit) {
    List<ForceUnits.Member> members = force.inGroups();
    List<Trooper> units = force.troopers(fields, List.of(), kit);
    List<Trooper> lines = new ArrayList<>();
    for (int from = 0, to; from < units.size(); from = to) {
      Trooper first = units.get(from);
      to = from + 1;
      while (to < units.size()
          && follows(units.get(to), units.get(to - 1))
          && members.get(to).type().equals(members.get(from).type())) {
        to++;
      }
      List<ForceUnits.Member> run = members.subList(from, to);
      lines.add(
          run.size() == 1 ? first : force.trooper(run, first.group(), fields, List.of(), kit));
    }
    return lines;
  }

  private static boolean follows(Trooper unit, Trooper before) {
    String next =
        Pattern.compile("\\d{1,9}$")
            .matcher(before.label())
            .replaceFirst(number -> Integer.toString(Integer.parseInt(number.group()) + 1));
    return unit.name().isEmpty()
        && before.name().isEmpty()
        && unit.group().isEmpty()
        && unit.cargo().isEmpty()
        && before.cargo().isEmpty()
        && unit.cost().equals(before.cost())
        && unit.profile().equals(before.profile())
        && unit.kit().equals(before.kit())
        && unit.label().equals(next);
  }

  /** A few units get a card each, unless there are many more on the same sheet. */
  private Ledger ledger(Name name, int onSheet) {
    ForceUnits force = new ForceUnits(view, name);
    boolean models = force.any(unit -> unit.type().makeup().models() > 0);
    List<Trooper> whole = force.troopers(force.stats, force.tracks, !models);
    int across = whole.size() > FEW_UNITS && !models ? 3 : whole.size() > 3 ? 2 : 1;
    if (models) {
      return new Ledger(force.title, across, force.columns(force.stats), List.of(), whole);
    }
    List<Name> columns = new ArrayList<>(force.stats);
    boolean crowded = columns.size() + force.tracks.size() > MOST_COLUMNS && force.askedAbove;
    // The roster has what a type's units share, so a crowded row needs only a unit's own figures.
    columns.removeIf(
        field ->
            !force.any(unit -> force.shows(unit, field) && !(crowded && unit.isTypical(field))));
    int boxes =
        IntStream.range(0, force.tracks.size())
            .map(i -> whole.stream().mapToInt(unit -> unit.tracks().get(i).boxes()).max().orElse(0))
            .sum();
    boolean cards =
        boxes > MOST_BOXES_IN_A_ROW
            || columns.size() + force.tracks.size() > MOST_COLUMNS + 3
            || ((onSheet <= 6 || (whole.size() <= 6 && boxes > FEW_BOXES))
                && !force.tracks.isEmpty());
    List<String> tracks = force.tracks.stream().map(force::heading).toList();
    if (cards) {
      return new Ledger(force.title, across, force.columns(force.stats), tracks, whole);
    }
    List<Trooper> rows = force.troopers(columns, force.tracks, true);
    return new Ledger(force.title, 0, force.columns(columns), tracks, rows);
  }

  private boolean isShown(Name force) {
    return view.game.members(force).isEmpty()
        || !view.game.members(force).stream().allMatch(view::omits);
  }
}
