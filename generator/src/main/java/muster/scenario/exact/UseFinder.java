package muster.scenario.exact;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import muster.language.dice.TooCostly;
import muster.language.expr.Builtin;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.Datum;
import muster.scenario.model.Force;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.model.Table;
import muster.scenario.model.host.HostFacts;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.TableMeaning;
import org.jspecify.annotations.Nullable;

/** Finds what expressions, results and definitions use, given how much is needed of them. */
final class UseFinder {
  private final Resolution names;
  private final HostFacts host;
  private final IdentityHashMap<Expr, Map<Need, Uses>> found = new IdentityHashMap<>();
  private final IdentityHashMap<Step, Map<Need, StepPlan>> plans = new IdentityHashMap<>();
  private final Map<String, Rolled> tables = new HashMap<>();

  /** A table, with what its dice use and what its rows use. */
  record Rolled(TableMeaning meaning, Uses dice, Uses rows) {}

  UseFinder(Resolution names, HostFacts host) {
    this.host = host;
    this.names = names;
  }

  /**
   * The step that makes a named value. Null for a force, a part of the map or a half-read step, and
   * where rolling again or the host's terrain has a say.
   */
  @Nullable Step step(String name) {
    Step step = names.isReadable(name) ? names.scenario().generate().get(Name.of(name)) : null;
    boolean ofHost = step != null && step.place() != null && !host.terrain().isEmpty();
    boolean varies = names.scenario().variesByMission(Name.of(name));
    return step == null || step.rerollUntil() != null || ofHost || varies ? null : step;
  }

  @Nullable Force force(String name) {
    return names.isReadable(name) ? names.scenario().forces().get(Name.of(name)) : null;
  }

  StepPlan plan(Step step, Need need) {
    Map<Need, StepPlan> made = plans.computeIfAbsent(step, key -> new HashMap<>());
    return made.computeIfAbsent(need, key -> new StepPlan(step, need, this));
  }

  Rolled table(String name) {
    return tables.computeIfAbsent(name, this::rolled);
  }

  private Rolled rolled(String name) {
    TooCostly.throwIf(
        !names.scenario().tables().containsKey(Name.of(name)) || !names.isReadable(name));
    TableMeaning table = names.table(name);
    Datum rows = new Datum.Many(table.rows().stream().map(Table.Row::result).toList());
    return new Rolled(table, of(table.score()), of(rows, Need.ALL));
  }

  Datum list(String name) {
    TooCostly.throwIf(!names.isReadable(name));
    return new Datum.Many(names.scenario().lists().getOrDefault(Name.of(name), List.of()));
  }

  Uses of(Definition definition, Need need) {
    if (definition.kind() == Meaning.TABLE) {
      Rolled table = table(definition.name());
      return table.dice.and(table.rows);
    }
    if (definition.kind() == Meaning.LIST) {
      return of(list(definition.name()), need);
    }
    Step step = step(definition.name());
    Force force = force(definition.name());
    if (force != null) {
      return ForceOdds.uses(force, need, this);
    }
    return step == null ? Uses.NONE : plan(step, need).uses;
  }

  Uses of(Datum datum, Need need) {
    if (datum instanceof Datum.One one) {
      return of(one.prose(), need);
    } else if (datum instanceof Datum.Many many) {
      return Uses.all(many.items().stream().map(item -> of(item, need)).toList());
    }
    Uses uses = Uses.NONE;
    for (Map.Entry<Name, Datum> field : ((Datum.Fields) datum).fields().entrySet()) {
      Need inside = need.of(field.getKey().key());
      uses = inside == null ? uses : uses.and(of(field.getValue(), inside));
    }
    return uses;
  }

  Uses of(Prose prose, Need need) {
    return all(prose.slots(), prose.isOneSlot() ? need : Need.ALL);
  }

  Uses all(Collection<Expr> exprs, Need need) {
    return Uses.all(exprs.stream().map(expr -> of(expr, need)).toList());
  }

  Uses of(@Nullable Expr expr) {
    return of(expr, Need.ALL);
  }

  Uses of(@Nullable Expr expr, Need need) {
    if (expr == null || expr instanceof Expr.Literal) {
      return Uses.NONE;
    }
    Map<Need, Uses> known = found.computeIfAbsent(expr, key -> new HashMap<>());
    return known.computeIfAbsent(need, key -> find(expr, need));
  }

  private Uses find(Expr expr, Need need) {
    if (expr instanceof Expr.Ref ref) {
      Meaning meaning = names.meaning(ref);
      boolean defined =
          meaning == Meaning.VALUE || meaning == Meaning.TABLE || meaning == Meaning.LIST;
      return new Uses(
          Map.of(ref.name(), need),
          defined ? Map.of(new Definition(meaning, ref.name()), need) : Map.of());
    } else if (expr instanceof Expr.Call call) {
      Definition table = new Definition(Meaning.TABLE, call.name());
      return all(call.arguments(), Need.ALL).and(new Uses(Map.of(), Map.of(table, Need.ALL)));
    } else if (expr instanceof Expr.Index index && names.tableUse(index) != null) {
      return of(index.table(), Need.ALL).and(of(index.index(), Need.ALL));
    } else if (expr instanceof Expr.Over || expr instanceof Expr.Until) {
      List<Uses> parts = parts(expr, need);
      return parts.get(0).and(parts.get(1).without("it"));
    }
    return Uses.all(parts(expr, need));
  }

  /** What each of {@link Expr#parts()} uses. */
  List<Uses> parts(Expr expr, Need need) {
    List<Uses> uses = new ArrayList<>();

    for (Expr part : expr.parts()) {
      uses.add(of(part, ofPart(expr, uses.size(), need)));
    }
    return uses;
  }

  /** How much is needed of one of an expression's parts. */
  Need ofPart(Expr expr, int part, Need need) {
    if (expr instanceof Expr.If || expr instanceof Expr.Times) {
      return part == 0 ? Need.ALL : need;
    } else if (expr instanceof Expr.Field field) {
      return Need.field(field.name(), need);
    } else if (expr instanceof Expr.Index index) {
      return part == 0 && isList(index.of()) ? need : Need.ALL;
    } else if (expr instanceof Expr.Until until) {
      return part == 0 ? need.and(of(until.condition(), Need.ALL).ofMember()) : Need.ALL;
    } else if (expr instanceof Expr.Over over) {
      boolean maps = over.walk() == Expr.Walk.FOR_EACH;
      Need body = maps ? need : Need.ALL;
      return part == 1
          ? body
          : ofMembers(over.list(), of(over.body(), body)).and(maps ? null : need);
    } else if (expr instanceof Expr.Apply apply) {
      return switch (apply.function()) {
        case LIST, FIRST, LAST, REVERSE, PICK, SHUFFLE -> need;
        case TAKE, DRAW, DEAL -> part == 0 ? Need.ALL : need;
        case COUNT -> Need.NOTHING;
        default -> Need.ALL;
      };
    }
    return Need.ALL;
  }

  /** What a body needs of the list that it walks, which may turn out to be a number. */
  Need ofMembers(Expr list, Uses body) {
    return body.ofMember().and(isList(list) ? null : Need.PLAIN);
  }

  /** Whether it is sure to give a list. */
  boolean isList(Expr expr) {
    if (expr instanceof Expr.Field field) {
      return isList(field.of());
    } else if (expr instanceof Expr.Apply apply) {
      return apply.function() == Builtin.DRAW || apply.function() == Builtin.SHUFFLE;
    } else if (expr instanceof Expr.Ref ref && names.meaning(ref) == Meaning.VALUE) {
      Step step = step(ref.name());
      return step == null ? force(ref.name()) != null : step.repeats() || isPlainDraw(step);
    }
    return expr instanceof Expr.Over || expr instanceof Expr.Times;
  }

  private boolean isPlainDraw(Step step) {
    return step.value() instanceof Expr.Apply draw
        && isList(draw)
        && step.when() == null
        && step.label() == null
        && step.place() == null;
  }
}
