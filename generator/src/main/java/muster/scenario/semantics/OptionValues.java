package muster.scenario.semantics;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Literals;
import muster.language.expr.Measure;
import muster.language.expr.Ordering;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Option;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Mention;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Reads options' values, from their defaults or from what a host set. */
public final class OptionValues {
  private OptionValues() {}

  /** Every option's value, in the scenario's order. Faults go to the report. */
  public static Map<String, Value> of(Scenario scenario, Map<Name, Written> set, Report report) {
    for (Name name : set.keySet()) {
      if (!scenario.options().containsKey(name)) {
        String hint = NearMiss.hint(name.key(), Name.keys(scenario.options().keySet()));
        report.error(name.span(), scenario.title() + " has no option called " + name.typed(), hint);
      }
    }
    Map<String, Value> values = new LinkedHashMap<>();
    for (Map.Entry<Name, Option> option : scenario.options().entrySet()) {
      Name name = option.getKey();
      Written typed = set.getOrDefault(name, option.getValue().usual());
      report.attempt(() -> values.put(name.key(), read(name, option.getValue(), typed)));
    }
    return Collections.unmodifiableMap(values);
  }

  /** The same, throwing any faults. */
  public static Map<String, Value> checked(Scenario scenario, Map<Name, Written> set) {
    Report report = new Report();
    Map<String, Value> values = of(scenario, set, report);
    report.stopOnErrors();
    return values;
  }

  /** Whether an option takes only whole numbers with no sign. */
  public static boolean isCount(Option option) {
    Optional<Value> least = Optional.ofNullable(option.min()).flatMap(min -> literal(min.text()));
    return isWhole(option) && least.orElse(null) instanceof Value.Num n && n.amount().signum() >= 0;
  }

  /** Whether it may be left blank, for the scenario to work out. */
  public static boolean isAuto(Option option) {
    return option.min() != null && Typing.key(option.usual().text()).equals(Option.AUTO);
  }

  /** A value of the option's kind: its default, or else its least. */
  public static Value usual(Option option) {
    String typed = (isAuto(option) ? Objects.requireNonNull(option.min()) : option.usual()).text();
    Optional<Boolean> truth = option.choices().isEmpty() ? Literals.truth(typed) : Optional.empty();
    return literal(typed).or(() -> truth.map(Value::of)).orElse(Value.of(typed));
  }

  /** Where an option is tried besides its default: its limits or other choices. */
  public static List<Written> extremes(Option option) {
    List<@Nullable Written> tried = new ArrayList<>(option.choices());
    tried.add(option.min());
    tried.add(option.max());
    if (usual(option) instanceof Value.Bool usual) {
      tried.add(new Written(usual.truth() ? "no" : "yes", option.span()));
    }
    return tried.stream()
        .filter(Objects::nonNull)
        .filter(typed -> !typed.text().equals(option.usual().text()))
        .toList();
  }

  /** What an option takes, in words: "a whole number from 1 to 60". */
  public static String accepted(Option option) {
    return accepted(option, null);
  }

  /** The same for one who measures in other units. */
  public static String accepted(Option option, @Nullable Measure units) {
    if (!option.choices().isEmpty()) {
      return "one of "
          + option.choices().stream().map(Written::text).collect(Collectors.joining(", "));
    }
    Value usual = usual(option);
    String kind =
        usual instanceof Value.Bool
            ? "yes or no"
            : isWhole(option) ? "a whole number" : usual.kind();
    String min = limit(option.min(), units, RoundingMode.CEILING);
    String max = limit(option.max(), units, RoundingMode.FLOOR);
    // A bare number is still read in the default's unit.
    kind += usual instanceof Value.Distance d && converts(d, units) ? ", with its unit," : "";
    if (min.isEmpty()) {
      return max.isEmpty() ? kind.replaceFirst(",$", "") : kind + " up to " + max;
    }
    return (isAuto(option) ? Option.AUTO + ", or " : "")
        + kind
        + (max.isEmpty() ? " of " + min + " or more" : " from " + min + " to " + max);
  }

  /** Rounded inward to a tenth, so that it is itself allowed. Empty if there is none. */
  private static String limit(
      @Nullable Written bound, @Nullable Measure units, RoundingMode inward) {
    String typed = bound == null ? "" : bound.text();
    if (units != null
        && literal(typed).orElse(null) instanceof Value.Distance d
        && converts(d, units)) {
      Fraction ten = Fraction.of(10);
      return d.amount().times(d.measure().in(units)).times(ten).rounded(inward).over(ten).decimal(1)
          + units.mark().replace('\u00a0', ' ');
    }
    return typed;
  }

  private static boolean converts(Value.Distance distance, @Nullable Measure units) {
    return units != null && !distance.measure().onTable().equals(units);
  }

  /** One option's value, as typed by a host or an author. */
  public static Value read(Name name, Option option, Written typed) {
    // A file is checked as it is decoded. A flag or a form is not, and a saved game couldn't keep
    // this.
    if (typed.text().codePoints().anyMatch(Decoding::isUnprintable)) {
      throw refusal(
          name, typed, "has an unprintable character in it", "Type it again, on one line.");
    }
    if (isAuto(option) && Set.of("", Option.AUTO).contains(Typing.key(typed.text()))) {
      return Value.BLANK;
    }
    Value value = parse(option, typed);
    if (value == null
        || !inBounds(option, value, option.min(), -1)
        || !inBounds(option, value, option.max(), 1)) {
      String shown = typed.text().isBlank() ? "empty" : typed.text();
      throw refusal(name, typed, "can't be " + shown, "It takes " + accepted(option) + ".");
    }
    return value;
  }

  private static InputException refusal(Name name, Written typed, String fault, String hint) {
    return typed
        .error("option " + name + " " + fault, hint)
        .mentioning(List.of(new Mention.Key(name.key())));
  }

  private static @Nullable Value parse(Option option, Written typed) {
    Value usual = usual(option);
    Value value = literal(typed.text()).orElse(Value.of(typed.text()));
    if (usual instanceof Value.Num || usual instanceof Value.Distance) {
      value = loosely(Literals.pointed(typed.text())).orElse(value);
    }
    if (usual instanceof Value.Distance d && value instanceof Value.Num bare) {
      // 72 might be inches where the default is in feet, so only those two units are assumed.
      boolean assumed = d.measure().equals(d.measure().onTable());
      value = assumed ? new Value.Distance(bare.amount(), d.measure()) : value;
    }
    for (Written choice : option.choices()) {
      Value offered = literal(choice.text()).orElse(Value.of(choice.text()));
      if (offered.kind().equals(value.kind()) && Ordering.same(offered, value, typed.span())) {
        return offered;
      }
    }
    if (!option.choices().isEmpty()) {
      return null;
    }
    if (usual instanceof Value.Text) {
      return Value.of(typed.text());
    }
    if (usual instanceof Value.Bool) {
      return Literals.truth(typed.text()).map(Value::of).orElse(null);
    }
    boolean fractional = value instanceof Value.Num n && !n.amount().isWhole() && isWhole(option);
    return value.kind().equals(usual.kind()) && !fractional ? value : null;
  }

  /**
   * As a host may type it: 1/2, or 2.4m. In a scenario's own text, metres are the real ground's.
   */
  private static Optional<Value> loosely(String typed) {
    String bare = typed.replaceFirst("(?i)(?<=\\d) *(m|metres?|meters?)$", "");
    return bare.equals(typed)
        ? literal(typed).or(() -> Literals.factor(typed).map(Value::of))
        : Literals.factor(bare)
            .map(metres -> new Value.Distance(metres.times(Fraction.of(100)), Measure.CENTIMETRES));
  }

  private static boolean inBounds(
      Option option, Value value, @Nullable Written bound, int outward) {
    if (bound == null) {
      return true;
    }
    Value limit = literal(bound.text()).orElse(null);
    if (limit == null || !limit.kind().equals(usual(option).kind())) {
      throw bound.error(
          "this limit isn't of the same kind as the default, " + option.usual().text(),
          "Only numbers and distances have a min and a max. Write them alike.");
    }
    return Ordering.compare(value, limit, bound.span()) * outward <= 0;
  }

  private static boolean isWhole(Option option) {
    return usual(option) instanceof Value.Num
        && Stream.of(option.usual(), option.min(), option.max())
            .filter(Objects::nonNull)
            .noneMatch(w -> w.text().contains(".") || w.text().contains("%"));
  }

  /** A number is the same option value however it was spelt. */
  private static Optional<Value> literal(String typed) {
    return Literals.parse(typed)
        .filter(value -> !(value instanceof Value.Blank))
        .map(value -> value instanceof Value.Num n ? Value.of(n.amount()) : value);
  }
}
