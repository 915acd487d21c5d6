package muster.scenario.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import muster.source.Located;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** A name that an author wrote. Two with one key are equal, however typed. */
public record Name(String key, String typed, Span span) implements Located {
  private static final String ARMY_MARK = "::";

  public static Name of(String typed, Span span) {
    return new Name(Typing.key(typed), typed, span);
  }

  public static Name of(String typed) {
    return of(typed, Span.NOWHERE);
  }

  /** As a heading: hand_grenades is "Hand grenades". */
  public String title() {
    return Typing.capital(typed.replace('_', ' '));
  }

  /** The author's own title if there is one, else this as a heading. */
  public String titleOr(@Nullable String own) {
    return own == null ? title() : own;
  }

  /** What this names among some definitions, under the name as its author typed it there. */
  public <T> Map.Entry<Name, T> in(Map<Name, T> definitions) {
    return definitions.entrySet().stream()
        .filter(one -> equals(one.getKey()))
        .findFirst()
        .orElseThrow();
  }

  public static List<String> keys(Collection<Name> names) {
    return names.stream().map(Name::key).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Name name && key.equals(name.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return key;
  }

  /**
   * This name among those of the army that a unit is from. A host's army keeps its names apart from
   * the scenario's by a prefix that ends with two colons.
   */
  public Name besides(String unit) {
    int end = unit.indexOf(ARMY_MARK);
    return end < 0
        ? this
        : new Name(unit.substring(0, end + ARMY_MARK.length()) + key, typed, span);
  }

  /** This name among those of the army that a host gave to a side. */
  public Name inArmyOf(Name side) {
    return besides(side.key + ARMY_MARK);
  }

  /** Whether a key is one of a host's army. */
  public static boolean isOfArmy(String key) {
    return key.contains(ARMY_MARK);
  }
}
