package muster.scenario.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Unit;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.source.Report;
import muster.source.Typing;

/** Everything that the scenario's own file defines is used or printed. An import may offer more. */
final class Unused implements Check {
  static final String CODE = "unused";

  @Override
  public void inspect(Resolution names, Report report) {
    Scenario scenario = names.scenario();
    Set<Definition> used = names.used();
    Set<String> words = new HashSet<>();
    used.stream()
        .filter(definition -> definition.kind() == Meaning.WORD)
        .forEach(word -> words.add(word.name()));
    List<Datum> results = new ArrayList<>();
    for (Name table : scenario.tables().keySet()) {
      if (used.contains(new Definition(Meaning.TABLE, table.key()))) {
        scenario.tables().get(table).lines().forEach(row -> results.add(row.result()));
      }
    }
    scenario.lists().values().forEach(results::addAll);
    new Datum.Many(results).allProse().forEach(prose -> words.add(Typing.key(prose.typed())));
    for (Option option : scenario.options().values()) {
      option.choices().forEach(choice -> words.add(Typing.key(choice.text())));
    }
    BiConsumer<Name, String> warn = (name, what) -> warn(name, what, scenario, report);
    unused(scenario.tables(), Meaning.TABLE, used).forEach(name -> warn.accept(name, "table"));
    unused(scenario.lists(), Meaning.LIST, used).forEach(name -> warn.accept(name, "list"));
    unused(scenario.names(), Meaning.NAMES, used).forEach(name -> warn.accept(name, "the names"));
    unused(scenario.dice(), Meaning.DIE, used).forEach(name -> warn.accept(name, "die"));
    for (Map.Entry<Name, Unit> unit : scenario.units().entrySet()) {
      Name name = unit.getKey();
      String printed = Typing.key(name.titleOr(unit.getValue().name()));
      if (!words.contains(name.key()) && !words.contains(printed)) {
        warn.accept(name, "unit");
      }
    }
  }

  private static void warn(Name name, String what, Scenario scenario, Report report) {
    if (name.span().file().equals(scenario.span().file())) {
      String hint =
          "Use it or print it, or take it out. To keep it as it is, add: accept: [unused "
              + name
              + "]";
      report.warning(CODE, name.span(), "nothing uses " + what + " " + name, hint);
    }
  }

  private static Stream<Name> unused(Map<Name, ?> all, Meaning kind, Set<Definition> used) {
    return all.keySet().stream().filter(name -> !used.contains(new Definition(kind, name.key())));
  }
}
