package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.scenario.model.Part;
import org.jspecify.annotations.Nullable;

/**
 * One part of a unit, with how many of it are taken and all that it could have. The whole unit is
 * the outermost. Every copy of a part is alike.
 *
 * @param count for a choice, nothing: its options' counts add up
 * @param bare the price of one without the parts that it comes with
 */
public record Makeup(
    Part part, boolean model, int min, int max, int count, long bare, List<Makeup> inside) {
  private static final int MOST = 500;

  /** A unit as it comes. */
  public static Makeup usual(Part whole) {
    Makeup usual = of(whole, false, null);
    Optional<String> fault = usual.fault();
    if (fault.isPresent()) {
      String hint = "Give counts that are within their min and max.";
      throw whole.span().error("as it comes, this unit " + fault.get(), hint);
    }
    return usual;
  }

  /** {@code room} is the most that the choice which it is in allows. */
  private static Makeup of(Part part, boolean model, @Nullable Integer room) {
    List<Makeup> inside = new ArrayList<>();
    if (!part.options().isEmpty()) {
      int min = Objects.requireNonNullElse(part.min(), Objects.requireNonNullElse(part.count(), 0));
      int max =
          Objects.requireNonNullElse(part.max(), Objects.requireNonNullElse(part.count(), MOST));
      int each = model || part.max() != null ? max : 1;
      part.options().forEach(option -> inside.add(of(option, model, each)));
      for (int i = 0; i < inside.size(); i++) {
        Makeup option = inside.get(i);
        int lacking = min - inside.stream().mapToInt(Makeup::number).sum();
        if (lacking > 0 && !option.isChoice()) {
          inside.set(i, option.counting(Math.min(option.max, option.count + lacking)));
        }
      }
      return new Makeup(part, model, min, max, 0, 0, List.copyOf(inside));
    }
    int count =
        Objects.requireNonNullElse(
            part.count(), Objects.requireNonNullElse(part.min(), model && room == null ? 1 : 0));
    part.models().forEach(inner -> inside.add(of(inner, true, null)));
    part.upgrades().forEach(inner -> inside.add(of(inner, false, null)));
    int min = Objects.requireNonNullElse(part.min(), room == null ? count : 0);
    int max = Objects.requireNonNullElse(part.max(), room == null ? Math.max(1, count) : room);
    long included = inside.stream().mapToLong(inner -> inner.price(0)).sum();
    long bare = Objects.requireNonNullElse(part.points(), 0) - included;
    return new Makeup(part, model, min, max, count, bare, List.copyOf(inside));
  }

  public boolean isChoice() {
    return !part.options().isEmpty();
  }

  /** How many are taken of it, or of all its options. */
  public int number() {
    return isChoice() ? inside.stream().mapToInt(Makeup::number).sum() : count;
  }

  /** The parts that one of these has taken, with its choices opened out. */
  public List<Makeup> taken() {
    return offered().stream().filter(inner -> inner.count > 0).toList();
  }

  /** The same, taken or not. */
  public List<Makeup> offered() {
    return inside.stream()
        .flatMap(inner -> inner.isChoice() ? inner.offered().stream() : Stream.of(inner))
        .toList();
  }

  /** What is inside it, unless it isn't taken. */
  private List<Makeup> counted() {
    return isChoice() || count > 0 ? inside : List.of();
  }

  /** How many there are, at any depth, of the parts and choices that pass a test. */
  public int total(Predicate<Makeup> test) {
    int total = counted().stream().mapToInt(inner -> inner.total(test)).sum();
    return (isChoice() ? total : count * total) + (test.test(this) ? number() : 0);
  }

  public int models() {
    return total(one -> one.model && !one.isChoice());
  }

  /** What it adds to the price of a unit of so many models. */
  long price(int models) {
    long price = counted().stream().mapToLong(inner -> inner.price(models)).sum();
    long each = Objects.requireNonNullElse(part.points(), 0);
    return isChoice()
        ? price
        : count * (price + bare + (part.perModel() ? each * (models - 1) : 0));
  }

  /** The first limit that it breaks, in words. */
  public Optional<String> fault() {
    if (number() < min || number() > max) {
      String wanted = min == max ? "" + min : min + " to " + max;
      return Optional.of(
          "has " + number() + " of " + part.name().typed() + ", and must have " + wanted);
    }
    return counted().stream().flatMap(inner -> inner.fault().stream()).findFirst();
  }

  /** Each legal make-up that has one more of a part, or one option in place of another. */
  public List<Makeup> steps() {
    List<Makeup> steps = new ArrayList<>();
    if (!isChoice() && count < max) {
      steps.add(counting(count + 1));
    }
    for (int i = 0; i < counted().size(); i++) {
      for (Makeup changed : inside.get(i).steps()) {
        Makeup more = with(i, changed);
        if (more.number() <= max) {
          steps.add(more);
        }
        boolean swaps = isChoice() && changed.number() > inside.get(i).number();
        for (int j = 0; swaps && j < inside.size(); j++) {
          for (Makeup fewer : j == i ? List.<Makeup>of() : inside.get(j).lessened()) {
            steps.add(more.with(j, fewer));
          }
        }
      }
    }
    return steps;
  }

  /** Each legal way to have one fewer of it, or of its options. */
  List<Makeup> lessened() {
    if (number() <= min) {
      return List.of();
    }
    return isChoice()
        ? IntStream.range(0, inside.size())
            .boxed()
            .flatMap(i -> inside.get(i).lessened().stream().map(fewer -> with(i, fewer)))
            .toList()
        : List.of(counting(count - 1));
  }

  Makeup counting(int other) {
    return new Makeup(part, model, min, max, other, bare, inside);
  }

  Makeup with(int index, Makeup changed) {
    List<Makeup> all = new ArrayList<>(inside);
    all.set(index, changed);
    return new Makeup(part, model, min, max, count, bare, all);
  }
}
