package muster.battlescribe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import muster.source.Limit;
import muster.source.tree.Tree;

/** Changes a roster as BattleScribe's buttons do, with defaults and collective entries. */
public record Editing(ArmyList roster) {
  /** Adds a force, with the entries that it must have. */
  public Selection addForce(
      Selection holder, Entry kind, Tree catalogue, Predicate<Entry> allowed) {
    Selection force = roster.addForce(holder, kind, catalogue);
    for (Entry entry : force.menu.demands()) {
      if (entry.kind == Entry.Kind.SELECTION
          && allowed.test(entry)
          && Judging.admits(roster.preview(force, entry))) {
        IntStream.range(0, lacking(force, entry)).forEach(i -> select(force, entry));
      }
    }
    return force;
  }

  /** Takes one more of an entry. If it is collective, every model of its holder's kind does. */
  public Selection select(Selection holder, Entry entry) {
    for (Selection other : alike(holder, entry)) {
      grow(other, entry);
    }
    return grow(holder, entry);
  }

  /** Takes one away, from every model if it is collective. */
  public void deselect(Selection one) {
    for (Selection other : alike(one.parent(), one.entry)) {
      other.taken(one.entry).stream().limit(1).forEach(this::shrink);
    }
    shrink(one);
  }

  /** Adds a selection just like another, with all that is in it. */
  public Selection copy(Selection original, Selection holder) {
    Selection copy = roster.add(holder, original.entry, original.number);
    original.children.forEach(child -> copy(child, copy));
    return copy;
  }

  /** How many selections one more of an entry comes to, in a holder. */
  public static int step(Selection holder, Entry entry) {
    return entry.isCollective() && !holder.isForce() ? Math.max(1, holder.number) : 1;
  }

  /** The other selections that share in a holder's collective entry. */
  private static List<Selection> alike(Selection holder, Entry entry) {
    return !entry.isCollective() || holder.isForce() || holder.isRoot()
        ? List.of()
        : holder.parent().taken(holder.entry).stream()
            .filter(other -> !other.equals(holder))
            .toList();
  }

  private Selection grow(Selection holder, Entry entry) {
    List<Selection> taken = holder.taken(entry);
    if (!entry.isSeparate() && !taken.isEmpty()) {
      scale(taken.get(0), taken.get(0).number + step(holder, entry));
      return taken.get(0);
    }
    Selection added = roster.add(holder, entry, step(holder, entry));
    Limit.IMPORT_PARTS.check(
        roster.mark(),
        roster.data.span(entry.file),
        added.root().entry.name + " must have too many things.");
    if (!taken.isEmpty() && !holder.isForce()) {
      taken.get(0).children.stream()
          .filter(child -> child.entry.isCollective())
          .forEach(child -> copy(child, added));
    }
    roster.judging.demands(
        added,
        entry,
        demand ->
            (demand.entry.kind == Entry.Kind.GROUP
                    ? usual(demand.entry)
                    : Optional.of(demand.entry))
                .ifPresent(
                    usual ->
                        IntStream.range(0, lacking(added, demand.entry))
                            .forEach(i -> grow(added, usual))));
    return added;
  }

  private void shrink(Selection one) {
    scale(one, Math.max(0, one.number - step(one.parent(), one.entry)));
  }

  /** What is collective keeps in step with its models. */
  private void scale(Selection one, int number) {
    for (Selection child : number == 0 ? List.<Selection>of() : List.copyOf(one.children)) {
      if (child.entry.isCollective()) {
        scale(child, (int) Math.ceil((double) child.number / one.number) * number);
      }
    }
    roster.count(one, number);
  }

  /** A group's stated default. */
  public static Optional<Entry> usual(Entry group) {
    String id = group.target.get("defaultSelectionEntryId");
    return group.options(inner -> !id.isEmpty()).stream()
        .filter(
            option ->
                !id.isEmpty()
                    && (option.own.get("id").equals(id) || option.target.get("id").equals(id)))
        .findFirst();
  }

  private int lacking(Selection holder, Entry entry) {
    double most = 0;
    for (Fault fault : roster.judging.minimums(Judging.standing(holder, entry))) {
      Criterion constraint = Objects.requireNonNull(fault.constraint());
      if (constraint.isCount() && (holder.isForce() || fault.scope().equals(holder))) {
        most = Math.max(most, fault.limit() - fault.actual());
      }
    }
    return (int) Math.min(Limit.BOXES.most(), Math.ceil(most));
  }
}
