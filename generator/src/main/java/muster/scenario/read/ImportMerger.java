package muster.scenario.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.read.Keys.Field;
import muster.scenario.read.yaml.Node;
import muster.source.Limit;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Makes one scenario of a file and its imports. A file wins over all that it imports.
 *
 * @param parts each after all that it imports
 */
record ImportMerger(List<ScenarioPart> parts, Binder binder, Report report) {
  /** What one file says for a key or a name. */
  private record Claim(ScenarioPart part, Object name, Object value) {
    String label() {
      return name instanceof Written typed ? typed.text() : name.toString();
    }
  }

  Scenario scenario() {
    Scenario main = parts.get(parts.size() - 1).scenario();
    if (parts.size() == 1) {
      return main;
    }
    Keys keys = Keys.of(Scenario.class);
    @Nullable Object[] values = keys.blank();
    for (Field field : keys.fields()) {
      List<Claim> claims = new ArrayList<>();
      for (ScenarioPart part : parts) {
        Object value = field.of(part.scenario());
        if (value != null && (part.titled() || !field.key().equals("title"))) {
          claims.add(new Claim(part, field.key(), value));
        }
      }
      values[field.index()] =
          claims.isEmpty() || field.key().equals("imports")
              ? field.of(main)
              : merged(field, claims);
    }
    return (Scenario) keys.make(values, main.span());
  }

  private Object merged(Field field, List<Claim> claims) {
    if (field.form() instanceof KeyForm.ListOf) {
      return claims.stream().flatMap(claim -> ((List<?>) claim.value).stream()).toList();
    }
    if (!(field.form() instanceof KeyForm.MapOf)) {
      return winner(claims).value;
    }
    Map<String, List<Claim>> byName = new LinkedHashMap<>();
    for (Claim claim : claims) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) claim.value).entrySet()) {
        Claim named = new Claim(claim.part, entry.getKey(), entry.getValue());
        byName.computeIfAbsent(named.label(), label -> new ArrayList<>()).add(named);
      }
    }

    Map<Object, Object> all = new LinkedHashMap<>();
    for (List<Claim> rivals : byName.values()) {
      Claim winner = winner(rivals);
      all.put(winner.name, winner.value);
    }
    return Collections.unmodifiableMap(all);
  }

  private Claim winner(List<Claim> claims) {
    Claim last = claims.get(claims.size() - 1);
    Node ours = binder.origin(last.value);
    for (Claim rival : claims) {
      Node theirs = binder.origin(rival.value);
      if (ours != null
          && theirs != null
          && report.errorCount() < Limit.PROBLEMS.most()
          && claims.stream().noneMatch(other -> other.part.below().contains(rival.part.path()))
          && !ours.saysSameAs(theirs)) {
        Span other = rival.name instanceof Name name ? name.span() : theirs.span();
        report.error(
            last.name instanceof Name name ? name.span() : ours.span(),
            "two imports give " + last.label() + " differently: here and at " + other,
            "Rename one of them, or settle it by giving your own in the file that imports both.");
      }
    }
    return last;
  }
}
