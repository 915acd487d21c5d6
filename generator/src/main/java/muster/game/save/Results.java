package muster.game.save;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.language.expr.Value;
import muster.plumbing.Quoting;
import muster.scenario.model.HandsOn;
import muster.scenario.model.Name;
import muster.scenario.semantics.MakeupLists;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;

/** The file in which a host notes how a game ended, to give to the next one with {@code --with}. */
public final class Results {
  /** Its name in a kit. */
  public static final String FILE = "results.yaml";

  private Results() {}

  /** Every unit that could go on, unharmed, for the host to cross out and mark up. */
  public static String form(Game game, HandsOn handsOn) {
    StringBuilder out =
        new StringBuilder()
            .append(
                comment(
                    "Results of "
                        + game.scenario().title()
                        + ", game "
                        + game.code()
                        + ", for "
                        + handsOn.to()
                        + "."))
            .append(
                comment(
                    "After the game, delete each unit that doesn't go on, and fill in the numbers."))
            .append(
                comment("Then give this file to the next game: muster print NEXT --with " + FILE))
            .append("muster: " + 1 + "\n")
            .append(handsOn.options().isEmpty() ? "" : "options:\n");
    for (Map.Entry<Name, String> option : handsOn.options().entrySet()) {
      out.append("  " + comment(option.getValue()) + key(option.getKey()));
    }
    out.append(handsOn.forces().isEmpty() ? "" : "forces:\n");
    for (Map.Entry<Name, Name> force : handsOn.forces().entrySet()) {
      out.append(key(force.getKey()));
      for (Value unit : game.members(force.getValue())) {
        out.append("    - " + line((Value.Entry) unit, game.scope().units(), handsOn) + "\n");
      }
    }
    return out.toString();
  }

  private static String key(Name name) {
    return "  " + Quoting.yamlIfNeeded(name.key()) + ":\n";
  }

  private static String line(Value.Entry unit, UnitTypes types, HandsOn handsOn) {
    String key = unit.get("unit").shown();
    StringJoiner line = new StringJoiner(", ", "{", "}");
    line.add("unit: " + Quoting.yamlIfNeeded(key));
    if (!unit.get("name").shown().isEmpty()) {
      line.add("name: " + Quoting.yamlIfNeeded(unit.get("name").shown()));
    }
    UnitType type = types.named(Name.of(key));
    Map<String, Integer> changes =
        MakeupLists.changes(
            type.as(unit).makeup(), type.makeup(), type.makeup().part().name().typed());
    if (!changes.isEmpty()) {
      line.add(
          "models: "
              + changes.entrySet().stream()
                  .map(part -> Quoting.singly(part.getKey()) + ": " + part.getValue())
                  .collect(Collectors.joining(", ", "{", "}")));
    }
    if (!type.tracks().isEmpty()) {
      line.add("lost: " + numbers(type.tracks().keySet(), unit.get("lost")));
    }
    line.add("had: " + numbers(carried(unit, type, handsOn), unit));
    return line.toString();
  }

  private static String numbers(Collection<Name> fields, Value known) {
    return fields.stream()
        .map(
            field -> {
              String value =
                  known instanceof Value.Entry entry ? entry.get(field.key()).shown() : "";
              return Quoting.yamlIfNeeded(field.key())
                  + ": "
                  + (value.isEmpty() ? "0" : Quoting.yamlIfNeeded(value));
            })
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String comment(String text) {
    return "# " + text.replaceAll("\\R", " ") + "\n";
  }

  /** Its label, the fields that its author names, and any figure that is no longer its type's. */
  static List<Name> carried(Value.Entry unit, UnitType type, HandsOn handsOn) {
    Stream<Name> changed =
        type.profile().entrySet().stream()
            .filter(figure -> !figure.getValue().equals(unit.get(figure.getKey().key())))
            .map(Map.Entry::getKey);
    return Stream.of(Stream.of(Name.of("label")), handsOn.fields().stream(), changed)
        .flatMap(names -> names)
        .distinct()
        .toList();
  }
}
