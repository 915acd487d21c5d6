package muster.scenario.semantics;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A weapon as a unit or one of its parts lists it.
 *
 * @param figures its profile, or a list of modes; null if it is named and never defined
 */
public record WeaponRef(Name name, int count, @Nullable Datum figures) {
  private static final Pattern COUNTED = Pattern.compile("(\\d{1,3}) ?[×x] (.+)");
  private static final Name NAME = Name.of("name");

  /** {@code unit} is the key of the unit that has it. */
  public static WeaponRef of(Datum listed, String unit, Scenario scenario) {
    if (listed instanceof Datum.Fields inline
        && inline.fields().get(NAME) instanceof Datum.One name) {
      return new WeaponRef(Name.of(name.prose().typed(), name.prose().span()), 1, listed);
    }
    if (!(listed instanceof Datum.One one)) {
      Span span = listed.allProse().map(Prose::span).findFirst().orElse(scenario.span());
      throw span.error("this weapon has no name", "Write it as in {name: Rifle, range: 24\"}.");
    }
    Name whole = Name.of(one.prose().typed(), one.prose().span());
    Matcher counted = COUNTED.matcher(whole.typed());
    boolean several = !scenario.weapons().containsKey(whole.besides(unit)) && counted.matches();
    Name name = several ? Name.of(counted.group(2), whole.span()) : whole;
    int count = several ? Integer.parseInt(counted.group(1)) : 1;
    return new WeaponRef(name, count, scenario.weapons().get(name.besides(unit)));
  }
}
