package muster.battlescribe.buying;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.battlescribe.Criterion;
import muster.battlescribe.Entry;
import muster.battlescribe.Selection;
import muster.source.Typing;

/** Opens a force, and takes the settings that were chosen for it, such as a theatre. */
record ForceSettings(Attempt attempt, Repair repair) {
  /** A setting may name the size of the game. */
  private static final Pattern SIZE =
      Pattern.compile("(?i)\\b(\\d{1,2},?\\d{3}|\\d{2,3})\\+? ?(points?|pts)\\b");

  private static final int LEVELS = 3;

  /**
   * The kinds of force that could be added to the roster, or inside a force. BattleScribe has no
   * price for a force itself, so one that New Recruit prices is left alone.
   */
  List<Entry> kinds(Selection holder) {
    int points = attempt.order.points();
    List<Entry> all =
        attempt.list.kinds(holder).stream()
            .filter(kind -> points < 0 || !kind.isPriced(points))
            .toList();
    List<Entry> shown =
        all.stream()
            .filter(kind -> !attempt.list.isHidden(attempt.list.preview(holder, kind)))
            .toList();
    // A roster needs some force, and BattleScribe finds no fault with a hidden one.
    return shown.isEmpty() && !holder.isForce() ? all : shown;
  }

  /** Those for the roster itself, of which there must be one. */
  List<Entry> firstKinds() {
    List<Entry> kinds = kinds(attempt.list.top);
    if (kinds.isEmpty()) {
      throw attempt
          .list
          .data
          .span(attempt.order.catalogue())
          .error(
              "this catalogue has no kind of force that Muster can build",
              "Give an army's own catalogue.");
    }
    return kinds;
  }

  /** Opens the first force, of the kind that was chosen or else the first kind. */
  Selection start() {
    Selection top = attempt.list.top;
    Entry kind =
        attempt.list.kinds(top).stream()
            .filter(this::isChosen)
            .findFirst()
            .orElseGet(() -> firstKinds().get(0));
    attempt.defects.refuse(top.menu);
    return open(top, fits(kind) ? kind : ofOtherSize(kind));
  }

  /** Whether a kind of force is for games of this size, give or take a round number. */
  private boolean fits(Entry kind) {
    double limit = attempt.order.limit();
    return limit < 0
        || sizes(kind)
            .allMatch(size -> size.isMin() ? size.value() <= limit : size.value() >= 0.98 * limit);
  }

  /** The plain limits that a kind of force has on its own points. */
  private Stream<Criterion> sizes(Entry kind) {
    return kind.constraints().stream()
        .filter(
            one ->
                one.cost() >= 0
                    && one.cost() == attempt.order.points()
                    && !one.percent()
                    && one.value() > 0);
  }

  /** Some games have a kind of force for each size. This finds the one whose name is most alike. */
  private Entry ofOtherSize(Entry kind) {
    ToIntFunction<Entry> alike =
        other -> Arrays.mismatch(kind.name.toCharArray(), other.name.toCharArray());
    return kinds(attempt.list.top).stream()
        .filter(
            other ->
                sizes(other).findAny().isPresent() && fits(other) && alike.applyAsInt(other) > 3)
        .max(Comparator.comparingInt(alike))
        .orElse(kind);
  }

  Selection open(Selection holder, Entry kind) {
    Selection force =
        attempt.editing.addForce(
            holder, kind, attempt.order.catalogue(), entry -> !attempt.isUnit(entry));
    for (String choice : attempt.order.choices()) {
      List<List<Entry>> paths =
          paths(force, entry -> Typing.key(entry.name).equals(Typing.key(choice)));
      for (List<Entry> path : paths) {
        if (force.children().stream()
            .flatMap(root -> root.all().stream())
            .noneMatch(
                one -> paths.stream().anyMatch(any -> any.get(any.size() - 1).equals(one.entry)))) {
          take(force, path);
        }
      }
    }
    force.children().stream()
        .flatMap(root -> root.all().stream())
        .filter(one -> isChosen(one.entry))
        .forEach(attempt.kept::add);
    List.copyOf(force.children()).forEach(repair::inside);
    return force;
  }

  /** How many units a force is offered, itself or through one kind of force inside it. */
  double offered(Selection force) {
    double most =
        force.menu.options().stream()
            .filter(entry -> attempt.isUnit(entry) && attempt.isOpen(force, entry))
            .count();
    for (Entry kind : kinds(force).stream().limit(2).toList()) {
      most =
          Math.max(
              most,
              attempt.measure(
                  () -> offered(attempt.list.addForce(force, kind, force.menu.target))));
    }
    return most;
  }

  /** Takes a setting, in place of any that it shuts out. */
  boolean take(Selection force, List<Entry> path) {
    return attempt.tries(
        () -> {
          Selection taken = attempt.follow(force, path);
          attempt.kept.add(taken);
          Selection root = taken.root();
          return repair.only(fault -> fault.at().root().equals(root))
              && attempt.list.isOffered(root);
        });
  }

  /** The ways to the settings, and to the options of settings, that pass a test. */
  List<List<Entry>> paths(Selection force, Predicate<Entry> wanted) {
    return paths(force.menu, root -> !attempt.isUnit(root), wanted);
  }

  static List<List<Entry>> paths(Entry menu, Predicate<Entry> isSetting, Predicate<Entry> wanted) {
    List<List<Entry>> paths = new ArrayList<>();
    for (Entry root : menu.options()) {
      if (isSetting.test(root)) {
        paths.addAll(wanted.test(root) ? List.of(List.of(root)) : List.of());
        Remedies.paths(root, any -> true, wanted, LEVELS)
            .forEach(rest -> paths.add(Stream.concat(Stream.of(root), rest.stream()).toList()));
      }
    }
    return paths;
  }

  boolean isChosen(Entry entry) {
    return attempt.order.choices().stream()
        .anyMatch(name -> Typing.key(name).equals(Typing.key(entry.name)));
  }

  /** The smallest size of game that is large enough, or else the default, or else the first. */
  static List<Entry> ordered(List<Entry> options, Optional<Entry> usual, double limit) {
    ToDoubleFunction<Entry> misfit =
        option ->
            size(option.name).stream()
                .filter(size -> limit >= 0)
                .map(size -> size >= limit ? size - limit : 1e9 - size)
                .findAny()
                .orElse(1e9);
    return options.stream()
        .sorted(
            Comparator.comparingDouble(misfit)
                .thenComparing(option -> !usual.equals(Optional.of(option))))
        .toList();
  }

  /** The number of points that a name speaks of. */
  static OptionalDouble size(String name) {
    return SIZE.matcher(name)
        .results()
        .mapToDouble(size -> Double.parseDouble(size.group(1).replace(",", "")))
        .max();
  }
}
