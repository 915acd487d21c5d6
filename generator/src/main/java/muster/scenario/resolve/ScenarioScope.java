package muster.scenario.resolve;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import muster.language.dice.Die;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.expr.Scope;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.host.HostFacts;
import muster.scenario.semantics.TableMeaning;
import muster.scenario.semantics.UnitType;
import muster.scenario.semantics.UnitTypes;
import muster.source.Limit;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Gives names their values while a game is rolled or a sheet is filled. */
public final class ScenarioScope implements Scope {
  private final Resolution names;
  private final Scenario scenario;
  private final Map<String, Value> options;
  private final Function<Expr.Ref, Value> values;
  private final UnitTypes units;
  private final Map<Name, Value> nameLists = new HashMap<>();

  private long steps;
  private int depth;

  /** {@code values} gives whatever has {@link Meaning#VALUE}. */
  public ScenarioScope(
      Resolution names,
      Map<String, Value> options,
      HostFacts host,
      Function<Expr.Ref, Value> values) {
    this.names = names;
    this.scenario = names.scenario();
    this.options = options;
    this.values = values;
    this.units = new UnitTypes(scenario, host, Evaluator.of(this));
  }

  /** The work done so far. */
  public long steps() {
    return steps;
  }

  public UnitTypes units() {
    return units;
  }

  @Override
  public Value value(Expr.Ref ref, Evaluator evaluator) {
    Name name = new Name(ref.name(), ref.name(), ref.span());
    return switch (names.meaning(ref)) {
      case LOCAL -> Value.BLANK;
      case VALUE -> values.apply(ref);
      case OPTION -> options.getOrDefault(ref.name(), Value.BLANK);
      case TABLE -> table(ref.call(), List.of(), null, evaluator);
      case LIST -> evaluator.budget().add(list(name, evaluator.afresh(Map.of())), ref.span());
      case NAMES -> nameLists.computeIfAbsent(name, this::nameList);
      case DIE -> Value.of(die(ref.name()).roll(evaluator.dice(ref.span())));
      case OPTIONS -> new Value.Entry(options);
      case UNITS -> units.all();
      case TAG -> Value.of(tagged(name).stream().map(this::withOwned).toList());
      case WORD -> Value.of(names.word(ref.name()));
    };
  }

  private Value list(Name name, Evaluator evaluator) {
    return new Datum.Many(scenario.lists().getOrDefault(name, List.of())).value(evaluator::value);
  }

  private Value nameList(Name name) {
    return Value.of(
        scenario.names().getOrDefault(name, List.of()).stream().map(Value::of).toList());
  }

  /** A type in a list of types says how many the host owns and has picked, if they have said. */
  private Value withOwned(UnitType type) {
    Map<String, Value> said = new LinkedHashMap<>();
    Optional.ofNullable(units.owned(type)).ifPresent(owned -> said.put("owned", Value.of(owned)));
    units.picked(type).ifPresent(picked -> said.put("hand_picked", Value.of(picked)));
    return said.isEmpty() ? type.entry() : new Value.Entry(said).with(type.entry().fields());
  }

  private List<UnitType> tagged(Name tag) {
    return tag.key().equals("units") ? units.list() : units.matching(List.of(tag));
  }

  @Override
  public boolean hasTable(String name) {
    return scenario.tables().containsKey(Name.of(name));
  }

  @Override
  public Value table(
      Expr.Call call, List<Value> given, @Nullable Value score, Evaluator evaluator) {
    TableMeaning table = names.table(call.name());
    table.check(given, Evaluator.of(this)::value, call.span());
    Evaluator inside = evaluator.afresh(table.bind(given));
    Limit.TABLE_DEPTH.check(
        depth + 1, call.span(), "Make the rows that roll on a table again less likely.");
    depth++;
    try {
      Value rolled = score != null ? score : inside.value(Objects.requireNonNull(table.score()));
      spend(table.rows().size() / 32, call.span());
      Datum result = table.rows().get(table.row(rolled, call.span())).result();
      Evaluator row = table.readsScore() ? inside.with(Map.of(TableMeaning.SCORE, rolled)) : inside;

      return table.flattened(
          inside.budget().add(result.value(row::value), call.span()),
          () -> plain(table, inside, call.span()));
    } finally {
      depth--;
    }
  }

  /** One roll, passing over the rows that roll more, so that rerolling always ends. */
  private static Value plain(TableMeaning table, Evaluator inside, Span span) {
    Value rolled = inside.value(Objects.requireNonNull(table.score()));
    Datum result = table.rows().get(table.row(rolled, span)).result();
    Evaluator row = table.readsScore() ? inside.with(Map.of(TableMeaning.SCORE, rolled)) : inside;
    boolean more = result.slots().stream().anyMatch(Expr.Times.class::isInstance);
    return more ? plain(table, inside, span) : result.value(row::value);
  }

  @Override
  public boolean isTable(Expr expr) {
    return names.tableUse(expr) != null;
  }

  @Override
  public Die die(String name) {
    return new Die(names.faces(name));
  }

  @Override
  public void spend(int more, Span span) {
    steps += more;
    Limit.STEPS.check(steps, span, "Repeat less often: repeats inside repeats multiply.");
  }

  @Override
  public boolean hasDie(String name) {
    return names.hasDie(name);
  }
}
