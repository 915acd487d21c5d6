package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.language.expr.Prose;
import muster.language.geometry.Corner;
import muster.language.geometry.Edge;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.model.Unit;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Finds the words that an expression may use without quotes, so that a slip in one is caught. */
final class Words {
  private static final int LONGEST = 40;

  private final Map<String, String> spellings = new LinkedHashMap<>();

  /** Each word's key, with the text that it stands for. */
  static Map<String, String> of(Scenario scenario) {
    Words words = new Words();
    Edge.WORDS.forEach(words::add);
    Name.keys(scenario.sides().keySet()).forEach(words::add);
    Name.keys(scenario.units().keySet()).forEach(words::add);
    scenario.units().values().forEach(words::addUnit);
    Name.keys(scenario.missions().keySet()).forEach(words::add);
    Name.keys(scenario.countries().keySet()).forEach(words::add);
    for (Option option : scenario.options().values()) {
      option.choices().forEach(choice -> words.add(choice.text()));
    }
    for (Table table : scenario.tables().values()) {
      for (Table.Row row : table.lines()) {
        words.add(row.key().typed());
        row.result().allProse().forEach(words::addProse);
      }
    }
    for (List<Datum> list : scenario.lists().values()) {
      new Datum.Many(list).allProse().forEach(words::addProse);
    }
    scenario.generate().values().forEach(words::addStep);
    scenario.lines().forEach(line -> words.add(line.group()));
    for (Corner corner : Corner.values()) {
      words.add(corner.word());
      words.spellings.putIfAbsent(corner.word().replace("-", ""), corner.word());
    }
    return words.spellings;
  }

  private void addUnit(Unit unit) {
    add(unit.name());
    Name.keys(unit.tags()).forEach(this::add);
    unit.profile().values().forEach(this::addProse);
    if (unit.hold() != null) {
      Name.keys(unit.hold().takes()).forEach(this::add);
    }
  }

  private void addStep(Step step) {
    addProse(step.text());
    step.each().values().forEach(this::addStep);
  }

  private void addProse(@Nullable Prose prose) {
    if (prose != null && prose.slots().isEmpty()) {
      add(prose.typed().strip());
    }
  }

  private void add(@Nullable String text) {
    if (text != null
        && !text.isEmpty()
        && text.length() <= LONGEST
        && Character.isLetter(text.charAt(0))) {
      spellings.putIfAbsent(Typing.key(text), text);
    }
  }
}
