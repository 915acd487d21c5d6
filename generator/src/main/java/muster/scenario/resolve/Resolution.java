package muster.scenario.resolve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import muster.language.dice.Die;
import muster.language.expr.Expr;
import muster.scenario.model.Audience;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.TableMeaning;
import muster.scenario.semantics.TableUse;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** A scenario with every name in it traced to its meaning. */
public final class Resolution {
  private final Scenario scenario;
  private final Set<String> unreadable;
  private final Map<String, TableMeaning> tables = new ConcurrentHashMap<>();
  private final Map<Name, Boolean> publicRulings = new ConcurrentHashMap<>();
  final Map<String, String> words;
  final IdentityHashMap<Expr.Ref, Meaning> meanings = new IdentityHashMap<>();
  final Map<Definition, Set<Definition>> uses = new LinkedHashMap<>();

  /** What each uses besides to be placed. */
  final Map<Definition, Set<Definition>> usesUnplaced = new HashMap<>();

  final IdentityHashMap<Expr, List<String>> enemies = new IdentityHashMap<>();
  final Set<String> readingScore = new HashSet<>();
  final Set<Definition> rolling = new HashSet<>();
  final Set<Definition> mentioned = new HashSet<>();
  final Map<String, Audience> stated = new HashMap<>();
  final List<Mention> printed = new ArrayList<>();

  final List<Expr> expressions = new ArrayList<>();

  /** Where each ruling is marked. */
  final Map<Name, List<RulingReaders.Marking>> marks = new HashMap<>();

  /** The type of each expression that may give text, where dice may be rolled. */
  final IdentityHashMap<Expr, Type> rollable = new IdentityHashMap<>();

  /** The expressions that must give a number or a distance, and may give text. */
  final List<Expr> amounts = new ArrayList<>();

  /** An expression on a sheet, and who holds that sheet. */
  public record Mention(Expr expr, Audience holder) {}

  private Resolution(Scenario scenario, Set<String> unreadable) {
    this.scenario = scenario;
    this.unreadable = unreadable;
    this.words = Words.of(scenario);
  }

  /** Traces every name, reporting those that are unknown or wrongly used. */
  public static Resolution of(Scenario scenario, Set<String> unreadable, Report report) {
    Report first = new Report();
    Resolution names = traced(scenario, unreadable, first).resolution;
    Optional<Scenario> rolled = DiceResults.rolled(names);
    if (rolled.isPresent()) {
      return traced(rolled.get(), unreadable, report).resolution;
    }
    report.addAll(first.diagnostics());
    return names;
  }

  private static Definitions traced(Scenario scenario, Set<String> unreadable, Report report) {
    Definitions definitions =
        new Definitions(new Resolution(scenario, unreadable), unreadable, report);
    definitions.traceAll();
    new SheetTracer(definitions, scenario, definitions.tracer).traceAll();
    return definitions;
  }

  /** This, also knowing the names in an expression from elsewhere, such as the command line. */
  public Resolution including(Expr expr) {
    Report report = new Report();
    Definitions definitions = traced(scenario, unreadable, report);
    definitions.tracer.trace(expr, Site.ASKING);
    report.stopOnErrors();
    return definitions.resolution;
  }

  /** Whether the loader read the thing so named without fault. */
  public boolean isReadable(String name) {
    return !unreadable.contains(name);
  }

  /** The text that a {@link Meaning#WORD} stands for. */
  public String word(String key) {
    return words.getOrDefault(key, key);
  }

  /** Whether this is the key of a result, choice, side, unit or tag. */
  public boolean isWord(String key) {
    return words.containsKey(key);
  }

  /** Whether a ruling is in everyone's notes, as it is unless only secret sheets mark it. */
  public boolean isPublic(Name ruling) {
    return publicRulings.computeIfAbsent(ruling, any -> RulingReaders.isPublic(ruling, this));
  }

  /** The faces of an author's die, or of one such as W6; empty if there is none. */
  public List<Integer> faces(String die) {
    List<Integer> own = scenario.dice().get(Name.of(die));
    return own != null ? own : Die.local(die).map(Die::faces).orElse(List.of());
  }

  public boolean hasDie(String name) {
    return scenario.dice().containsKey(Name.of(name));
  }

  /** Every expression of the scenario, and every part of each. */
  public Stream<Expr> expressions() {
    return expressions.stream().flatMap(Expr::all);
  }

  /** The rows and members of the tables and lists that an expression uses, however indirectly. */
  public List<Datum> results(Expr expr) {
    List<Datum> results = new ArrayList<>();
    for (Definition used : reach(named(expr))) {
      if (used.kind() == Meaning.TABLE && scenario.tables().containsKey(Name.of(used.name()))) {
        table(used.name()).rows().forEach(row -> results.add(row.result()));
      } else if (used.kind() == Meaning.LIST) {
        results.addAll(scenario.lists().getOrDefault(Name.of(used.name()), List.of()));
      }
    }
    return results;
  }

  /** Whether an expression uses a field or a given value, which may have come from anywhere. */
  public boolean usesLocal(Expr expr) {
    return expr.all().anyMatch(part -> means(part, Meaning.LOCAL));
  }

  /** What a definition names itself. */
  public Set<Definition> uses(Definition definition) {
    return Collections.unmodifiableSet(uses.getOrDefault(definition, Set.of()));
  }

  /** The same, but for what only its place names. */
  public Set<Definition> usesUnplaced(Definition definition) {
    return Collections.unmodifiableSet(usesUnplaced.getOrDefault(definition, Set.of()));
  }

  /** Whether the size of the table depends on something that is placed on it. */
  public boolean isMapSizedByWhatIsOnIt() {
    Definition map = new Definition(Meaning.VALUE, Definitions.MAP);
    return reach(uses(map)).contains(map);
  }

  /** The zones and forces that a facing means by the word enemy; empty for any other facing. */
  public List<String> enemy(Expr facing) {
    return enemies.getOrDefault(facing, List.of());
  }

  public Scenario scenario() {
    return scenario;
  }

  public Meaning meaning(Expr.Ref ref) {
    return meanings.getOrDefault(ref, Meaning.LOCAL);
  }

  public TableMeaning table(String name) {
    return tables.computeIfAbsent(
        name,
        key ->
            new TableMeaning(
                key, Name.of(key).in(scenario.tables()).getValue(), readingScore.contains(key)));
  }

  /** The table that an expression is a roll on or a row of; null if it is anything else. */
  public @Nullable TableUse tableUse(Expr expr) {
    if (expr instanceof Expr.Ref ref) {
      return meaning(ref) == Meaning.TABLE ? new TableUse(ref.call(), null) : null;
    }
    Expr.Call call =
        expr instanceof Expr.Index index
            ? index.table()
            : expr instanceof Expr.Call own ? own : null;
    return call == null || !scenario.tables().containsKey(Name.of(call.name()))
        ? null
        : new TableUse(call, expr instanceof Expr.Index index ? index.index() : null);
  }

  /** Whether working out an expression may roll dice, other than those of the values it names. */
  public boolean hasDice(Expr expr) {
    TableUse use = tableUse(expr);
    if (use != null) {
      return use.score() == null
          || !use.call().arguments().isEmpty()
          || !table(use.call().name()).table().slots().isEmpty()
          || hasDice(use.score());
    } else if (expr instanceof Expr.Ref ref) {
      return meaning(ref) == Meaning.DIE
          || (meaning(ref) == Meaning.LIST && rolls(new Definition(Meaning.LIST, ref.name())));
    }
    return expr instanceof Expr.Roll
        || (expr instanceof Expr.Apply apply && apply.function().isRandom())
        || expr.parts().stream().anyMatch(this::hasDice);
  }

  /** The definitions that an expression names itself. */
  public Set<Definition> named(Expr expr) {
    Set<Definition> named = new LinkedHashSet<>();
    for (Expr part : expr.all().toList()) {
      if (part instanceof Expr.Ref ref && meaning(ref) != Meaning.LOCAL) {
        named.add(new Definition(meaning(ref), ref.name()));
      } else if (part instanceof Expr.Call call) {
        named.add(new Definition(Meaning.TABLE, call.name()));
      }
    }
    return named;
  }

  /** These definitions and all that they use, however indirectly. */
  public Set<Definition> reach(Collection<Definition> start) {
    Set<Definition> found = new LinkedHashSet<>(start);
    Deque<Definition> waiting = new ArrayDeque<>(start);
    while (!waiting.isEmpty()) {
      uses(waiting.pop()).stream().filter(found::add).forEach(waiting::add);
    }
    return found;
  }

  /** Whether a value or table rolls dice itself, not only through what it uses. */
  public boolean rolls(Definition definition) {
    return rolling.contains(definition);
  }

  /** All that a sheet, a question, a unit or a rolled value uses, however indirectly. */
  public Set<Definition> used() {
    List<Definition> roots = new ArrayList<>(uses.keySet());
    roots.removeIf(user -> user.kind() != Meaning.VALUE && user.kind() != Meaning.UNITS);
    roots.addAll(mentioned);
    return reach(roots);
  }

  /** Whether a sheet or the rules name it, themselves or in a table that they print. */
  public boolean isPrinted(Definition definition) {
    return printed.stream()
        .flatMap(mention -> named(mention.expr).stream())
        .anyMatch(
            named ->
                named.equals(definition)
                    || (named.kind() == Meaning.TABLE && uses(named).contains(definition)));
  }

  /** Every expression that stands on a sheet. */
  public List<Mention> printed() {
    return Collections.unmodifiableList(printed);
  }

  /** Who may see it: whom its author says, or else who sees all it is made from. */
  public Audience audience(String value) {
    return audience(new Definition(Meaning.VALUE, value), new HashSet<>());
  }

  /** The widest audience that may see all that an expression uses. */
  public Audience audience(Expr expr) {
    Set<Definition> seen = new HashSet<>();
    return named(expr).stream()
        .map(used -> audience(used, seen))
        .reduce(Audience.EVERYONE, Audience::and);
  }

  private Audience audience(Definition definition, Set<Definition> seen) {
    Audience audience = definition.kind() == Meaning.VALUE ? stated.get(definition.name()) : null;
    if (audience != null) {
      return audience;
    }
    audience = Audience.EVERYONE;
    if (seen.add(definition)) {
      for (Definition used : uses(definition)) {
        audience = audience.and(audience(used, seen));
      }
    }
    return audience;
  }

  /** Whether anything is hidden from anyone, so that the seed is the umpire's alone. */
  public boolean hasSecrets() {
    return stated.values().stream().anyMatch(audience -> !audience.equals(Audience.EVERYONE));
  }

  /** Those of some definitions that the loader read without fault. */
  public <T> Map<Name, T> readable(Map<Name, T> definitions) {
    Map<Name, T> sound = new LinkedHashMap<>(definitions);
    sound.keySet().removeIf(name -> !isReadable(name.key()));
    return sound;
  }

  /** Whether an expression is a name with this meaning. */
  public boolean means(Expr expr, Meaning kind) {
    return expr instanceof Expr.Ref ref && meaning(ref) == kind;
  }
}
