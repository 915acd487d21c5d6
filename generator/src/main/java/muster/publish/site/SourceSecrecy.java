package muster.publish.site;

import java.util.Set;
import muster.language.expr.Expr;
import muster.language.expr.Value;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import org.jspecify.annotations.Nullable;

/** Whether a scenario's files may be given to players. */
final class SourceSecrecy {
  /** Whether they hold words or figures that are only on secret sheets. Bare dice tell nothing. */
  static boolean isSecret(Resolution names) {
    Scenario scenario = names.scenario();
    return scenario.sheets().entrySet().stream()
            .anyMatch(sheet -> hasSecretWords(sheet.getKey(), sheet.getValue(), names))
        || !scenario.lookups().isEmpty()
        || (scenario.handsOn() != null && scenario.handsOn().text() != null)
        || scenario.values().stream()
            .filter(value -> !names.audience(value.key()).equals(Audience.EVERYONE))
            .anyMatch(value -> !isBareDice(scenario.generate().get(value), names));
  }

  private static boolean hasSecretWords(Name name, Sheet sheet, Resolution names) {
    Audience holder = sheet.holder(name, names.scenario());
    boolean secret =
        sheet.audience() != null || holder.equals(Audience.UMPIRE) || names.hasSecrets();
    return secret
        && !holder.equals(Audience.EVERYONE)
        && (sheet.title() != null || !sheet.sections().isEmpty());
  }

  private static boolean isBareDice(@Nullable Step step, Resolution names) {
    Expr value = step == null || step.place() != null ? null : step.value();
    return value != null
        && names.hasDice(value)
        && value.all().noneMatch(part -> hasWords(part, names));
  }

  private static boolean hasWords(Expr part, Resolution names) {
    return names.tableUse(part) != null
        || (part instanceof Expr.Literal literal && literal.value() instanceof Value.Text)
        || (part instanceof Expr.Ref ref
            && Set.of(Meaning.LIST, Meaning.NAMES, Meaning.WORD).contains(names.meaning(ref)));
  }
}
