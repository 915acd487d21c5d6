package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.language.dice.Distribution;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.ground.Place;

/** Which parts of a step have to be worked out to meet a need, and what they use. */
final class StepPlan {
  /**
   * A field that is needed, by the caller or by a field below it.
   *
   * @param kept what is still needed of the entry once this field is in it
   */
  record Field(String name, StepPlan plan, Need kept) {}

  final Step step;
  final Need need;

  /** What is needed of each entry, by the caller, by later entries and by {@code until}. */
  final Need entry;

  final List<Field> fields;

  /** What making one entry uses. */
  final Uses body;

  /** What making one entry and testing it use. */
  final Uses round;

  final Map<Case, Distribution<Value>> values = new HashMap<>();
  final Map<Case, Distribution<Value>> entries = new HashMap<>();

  /** What each separately rolled part uses. */
  final List<Uses> parts = new ArrayList<>();

  final Uses uses;

  StepPlan(Step step, Need need, UseFinder usage) {
    this.step = step;
    this.need = need;
    Uses test = usage.of(step.until());
    Need wanted = need.and(test.ofMember());
    Need tried;
    List<Field> needed;
    Uses making;
    // A field that the next entry reads may itself read more of the entry before.
    do {
      tried = wanted;
      needed = new ArrayList<>();
      making = body(tried, usage, needed);
      if (step.repeats()) {
        Map<String, Need> locals = making.and(test).locals();
        wanted = wanted.and(locals.get("previous")).and(locals.get("earlier"));
      }
    } while (!wanted.equals(tried));
    entry = wanted;
    fields = List.copyOf(needed);
    body = making;
    round = making.and(test.without("it"));
    parts.add(usage.of(step.when()));
    if (step.repeats()) {
      Uses outside = round.without("number", "previous", "earlier");
      Expr list = step.forEach();
      if (list != null) {
        parts.add(usage.of(list, usage.ofMembers(list, outside)));
        outside = outside.without("it");
      }
      parts.add(usage.of(step.repeat()));
      parts.add(usage.all(step.start().values(), Need.ALL));
      // Twice, because the entries share whatever one of them uses.
      parts.add(outside);
      parts.add(outside);
    } else {
      parts.add(making);
    }
    uses = Uses.all(parts);
  }

  private Uses body(Need wanted, UseFinder usage, List<Field> needed) {
    Prose text = step.text();
    if (step.each().isEmpty() && text == null && step.value() == null && step.forEach() != null) {
      return new Uses(Map.of("it", wanted), Map.of());
    }
    if (step.each().isEmpty()) {
      return text == null ? usage.of(step.value(), wanted) : usage.of(text, wanted);
    }
    return fields(step.each().entrySet(), wanted, usage, needed);
  }

  /** Adds the fields that the need rests on, and returns what they use. */
  static Uses fields(
      Collection<Map.Entry<Name, Step>> all, Need wanted, UseFinder usage, List<Field> needed) {
    List<Map.Entry<Name, Step>> each = new ArrayList<>(all);
    Collections.reverse(each);
    Uses below = Uses.NONE;
    for (Map.Entry<Name, Step> field : each) {
      String name = field.getKey().key();
      Need kept = wanted.and(Need.fields(below.locals()));
      Need inside = kept.of(name);
      if (inside != null) {
        StepPlan plan = usage.plan(field.getValue(), inside);
        needed.add(0, new Field(name, plan, kept));
        below = plan.uses.and(below.without(name));
      }
    }
    return below;
  }

  /** Whether one entry can differ from another by its place in the list. */
  boolean carriesOn() {
    Set<String> names = round.locals().keySet();
    return names.contains("number") || names.contains("previous") || names.contains("earlier");
  }

  /** Whether the need takes in something that only loading, placing or labelling gives. */
  boolean needsFinishing() {
    List<String> added = new ArrayList<>();
    Place place = step.place();
    if (place != null) {
      added.addAll(List.of("x", "y", "facing", "shape", "label"));
      added.addAll(place.fields());
    }
    if (step.label() != null) {
      added.add("label");
    }
    boolean reshaped = !added.isEmpty() && step.each().isEmpty() && !need.equals(Need.NOTHING);
    return step.load() != null
        || (place != null && place.leaveOut())
        || reshaped
        || added.stream().anyMatch(f -> need.of(f) != null);
  }
}
