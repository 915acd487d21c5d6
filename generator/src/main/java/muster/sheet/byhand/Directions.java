package muster.sheet.byhand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Buy;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Unit;
import muster.scenario.model.ground.Arrival;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Zone;
import muster.scenario.semantics.Labels;
import muster.sheet.plan.RolledParts;
import muster.sheet.prose.Phrases;
import muster.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Says in words how a value, a force or a place is rolled. */
record Directions(RolledParts rolled, Labels labels, List<Diagnostic> warnings) {
  String of(Expr expr) {
    String fix = "Give its value or force a by_hand, which says in your own words how to roll it.";
    return new Phrases(rolled.names, labels, part -> Optional.empty()).of(expr, fix, warnings);
  }

  String of(Step step) {
    if (step.byHand() != null) {
      return step.byHand().strip();
    }
    List<String> parts = new ArrayList<>();
    say(parts, "when", step.when());
    say(parts, "repeat", step.repeat());
    say(parts, "for_each", step.forEach());
    say(parts, "until", step.until());
    for (Map.Entry<Name, Expr> first : step.start().entrySet()) {
      String field = plain(first.getKey().typed());
      parts.add(labels.get("hand_start", "field", field, "what", of(first.getValue())));
    }
    if (step.value() != null) {
      parts.add(of(step.value()));
    }
    if (step.text() != null) {
      List<Value> slots =
          step.text().slots().stream().<Value>map(slot -> Value.of("[" + of(slot) + "]")).toList();
      parts.add(step.text().filledWith(slots).shown().replace("**", ""));
    }
    say(parts, "load", step.load());
    say(parts, "onto", step.onto());
    say(parts, "again", step.rerollUntil() == null ? null : step.rerollUntil().test());
    if (step.match() != null) {
      parts.add(labels.get("hand_match", "what", plain(step.match().typed())));
    }
    return joined(parts);
  }

  /** A step within a list, with any fields of its own in brackets. */
  String nested(Step step) {
    if (step.byHand() != null) {
      return of(step);
    }
    String fields = fields(step.each());
    return joined(List.of(of(step), fields.isEmpty() ? "" : "(" + fields + ")", of(step.place())));
  }

  private String fields(Map<Name, Step> each) {
    List<String> parts = new ArrayList<>();
    each.forEach((field, step) -> parts.add(field.titleOr(step.title()) + ": " + nested(step)));
    return joined(parts);
  }

  /** All of a line of a force but its unit. */
  String of(Force.Line line) {
    List<String> parts = new ArrayList<>();
    say(parts, "when", line.when());
    say(parts, "repeat", line.count());
    say(parts, "for_each", line.forEach());
    say(parts, "with", line.with());
    parts.add(fields(line.each()));
    parts.add(of(line.place()));
    parts.add(of(line.arrives()));
    return joined(parts);
  }

  String of(@Nullable Arrival arrival) {
    List<String> parts = new ArrayList<>();
    if (arrival != null) {
      say(parts, "arrives", arrival.turn());
      say(parts, "enters", arrival.at(), ", ");
    }
    return joined(parts);
  }

  String of(Buy.Quota quota) {
    List<String> parts = new ArrayList<>();
    say(parts, "when", quota.when());
    List<String> counts = new ArrayList<>();
    say(counts, "exactly", quota.exactly());
    say(counts, "min", quota.min());
    say(counts, "max", quota.max());
    String per = named(quota.per());
    Fraction ratio =
        quota.max() instanceof Expr.Literal most && most.value() instanceof Value.Num n
            ? n.amount()
            : Fraction.ONE;
    if (quota.per().isEmpty()) {
      parts.add(String.join(", ", counts));
    } else if (counts.size() == 1 && ratio.numerator().intValue() == 1 && ratio.toDouble() < 1) {
      String every = labels.get("hand_every", "count", "" + ratio.denominator(), "what", per);
      parts.add(labels.get("hand_max", "what", every));
    } else {
      parts.add(String.join(", ", counts) + " " + labels.get("hand_per", "what", per));
    }
    say(parts, "min_share", quota.minShare());
    say(parts, "max_share", quota.maxShare());
    return joined(parts);
  }

  String named(List<Name> unitsOrTags) {
    Map<Name, Unit> units = rolled.scenario.units();
    return unitsOrTags.stream()
        .map(name -> units.containsKey(name) ? name.titleOr(units.get(name).name()) : name.title())
        .collect(Collectors.joining(", "));
  }

  String of(@Nullable Place place) {
    if (place == null) {
      return "";
    }
    List<String> parts = new ArrayList<>();
    say(parts, "in", place.inside(), ", ");
    say(parts, "at", place.at(), ", ");
    say(parts, "cover", place.cover() == null ? null : place.cover().pieces());
    if (parts.isEmpty() && place.near().isEmpty()) {
      parts.add(labels.get("hand_anywhere"));
    }
    say(parts, "size", place.size(), " × ");
    say(parts, "apart", place.apart());
    for (Place.Near near : place.near()) {
      String label = near.to() == null ? "hand_near_any" : "hand_near";
      Expr what = Objects.requireNonNullElse(near.to(), near.any());
      parts.add(labels.get(label, "gap", of(near.within()), "what", of(what)));
    }
    for (Place.Away away : place.away()) {
      String gap = away.by() == null ? "" : of(away.by());
      String label = away.by() == null ? "hand_clear" : "hand_away";
      parts.add(labels.get(label, "gap", gap, "what", of(away.from())));
    }
    parts.add(place.spread() == null ? "" : labels.get("hand_spread"));
    Place.Leadership command = place.command();
    if (command != null) {
      parts.add(
          labels.get("hand_command", "gap", of(command.within()), "what", named(command.of())));
    }
    if (place.formation() != null) {
      parts.add(
          labels.get(place.formation().order() == Place.Array.LINE ? "hand_line" : "hand_column"));
      say(parts, "abreast", place.formation().abreast());
    }
    say(parts, "together", place.together());
    say(parts, "fair", place.fairTo(), ", ");
    say(parts, "facing", place.facing());
    say(parts, "watching", place.arc() == null ? null : place.arc().over());
    parts.add(place.leaveOut() ? labels.get("hand_leave_out") : "");
    return joined(parts);
  }

  String of(Zone zone) {
    if (zone.byHand() != null) {
      return zone.byHand().strip();
    }
    List<String> parts = new ArrayList<>();
    say(parts, "when", zone.when());
    say(parts, "edge", zone.edge());
    say(parts, "corner", zone.corner());
    List<Expr> depth = Stream.of(zone.from(), zone.to()).filter(Objects::nonNull).toList();
    say(parts, "depth", depth, " – ");
    say(parts, "x", zone.x(), " – ");
    say(parts, "y", zone.y(), " – ");
    say(parts, "at", zone.at(), ", ");
    say(parts, "radius", zone.radius());
    say(parts, "size", zone.size(), " × ");
    say(parts, "facing", zone.facing());
    say(parts, "width", zone.width());
    Stream.concat(zone.corners().stream(), zone.line().stream())
        .forEach(point -> say(parts, "point", point, ", "));
    return joined(parts);
  }

  private void say(List<String> parts, String label, @Nullable Expr expr) {
    say(parts, label, Stream.ofNullable(expr).toList(), "");
  }

  private void say(List<String> parts, String label, List<Expr> exprs, String between) {
    if (!exprs.isEmpty()) {
      String what = exprs.stream().map(this::of).collect(Collectors.joining(between));
      parts.add(labels.get("hand_" + label, "what", what));
    }
  }

  static String joined(List<String> parts) {
    return parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
  }

  private static String plain(String typed) {
    return typed.replaceAll("\\s+", " ").replace('_', ' ').replace('*', '×').strip();
  }
}
