package muster.scenario.resolve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.language.dice.Die;
import muster.language.expr.Builtin;
import muster.language.expr.Evaluator;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.scenario.model.Name;
import muster.scenario.model.Reroll;
import muster.scenario.model.Table;
import muster.scenario.model.Unit;
import muster.scenario.resolve.Type.Plain;
import muster.source.Hint;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Traces the names in expressions, and finds what type each gives. */
record Tracer(Definitions definitions, Resolution resolution, Report report, TypeRules rules) {

  /** Traces a whole expression, which may be absent. */
  Type trace(@Nullable Expr expr, Site site) {
    return trace(expr, site, false);
  }

  /** Where a {@code list} is wanted, a tag stands for its units. */
  Type trace(@Nullable Expr expr, Site site, boolean list) {
    if (expr == null) {
      return Plain.NOTHING;
    }
    resolution.expressions.add(expr);
    if (site.holder() != null) {
      resolution.printed.add(new Resolution.Mention(expr, site.holder()));
    }
    return list ? list(expr, site) : type(expr, site);
  }

  void expect(Plain needed, @Nullable Expr expr, Site site) {
    if (expr != null) {
      rules.require(needed, trace(expr, site), expr);
    }
  }

  void expectAll(Plain needed, Collection<Expr> exprs, Site site) {
    exprs.forEach(expr -> expect(needed, expr, site));
  }

  Type prose(@Nullable Prose prose, Site site) {
    if (prose == null) {
      return Plain.NOTHING;
    }

    for (Name ruling : RulingMarks.in(prose)) {
      definitions.known(List.of(ruling), "ruling", definitions.scenario.rulings());
      resolution
          .marks
          .computeIfAbsent(ruling, any -> new ArrayList<>())
          .add(new RulingReaders.Marking(prose, site));
    }
    List<Type> slots = prose.slots().stream().map(slot -> trace(slot, site)).toList();
    if (slots.isEmpty()) {
      return Type.of(prose.filledWith(List.of()));
    }
    return prose.isOneSlot() ? slots.get(0) : Plain.TEXT;
  }

  /** The site with each given name in reach, as a member of its list. */
  Site given(Map<Name, Expr> given, Site site) {
    Map<String, Type> types = new LinkedHashMap<>();
    given.forEach((name, values) -> types.put(name.key(), trace(values, site).member()));
    return site.with(types);
  }

  /** The type of a value or force, whose test is traced with it in reach. */
  Type tested(Name name, @Nullable Reroll again, Type type, Site site) {
    if (again != null) {
      expect(Plain.TRUTH, again.test(), site.with(name.key(), type).about(type));
    }
    return type;
  }

  /** Notes that the site rolls dice, or reports that it may not. */
  void rolls(Site site, Span span) {
    if (site.owner() != null && site.owner().kind() == Meaning.UNITS) {
      report.error(
          span,
          "a type of unit is the same in every game, so nothing can be rolled here",
          "Put a plain figure here, and the dice under the force's each, by the same name.");
    } else if (!site.hasDice()) {
      report.addAll(Evaluator.noDice(span).diagnostics());
    } else if (site.owner() != null) {
      resolution.rolling.add(site.owner());
    }
  }

  Type use(Definition used, Site site, Span span) {
    Definition owner = site.owner();
    if (owner == null) {
      resolution.mentioned.add(used);
    } else if (owner.kind() == Meaning.UNITS
        && (used.kind() == Meaning.VALUE || used.kind() == Meaning.UNITS)) {
      report.error(
          span,
          "a type of unit can't depend on " + used.name(),
          "Use options here. Set a rolled figure under the force's each.");
    } else {
      resolution.uses.computeIfAbsent(owner, key -> new LinkedHashSet<>()).add(used);
      if (!definitions.placing.contains(owner)) {
        resolution.usesUnplaced.computeIfAbsent(owner, key -> new LinkedHashSet<>()).add(used);
      }
    }
    return definitions.type(used, span);
  }

  Type type(Expr expr, Site site) {
    Type type = typeOf(expr, site);
    boolean ofUnit = site.owner() != null && site.owner().kind() == Meaning.UNITS;
    if (site.hasDice()
        && !ofUnit
        && (type.member() == Plain.TEXT || type.member() == Plain.MIXED)) {
      resolution.rollable.put(expr, type);
    }
    return type;
  }

  private Type typeOf(Expr expr, Site site) {
    if (expr instanceof Expr.Literal literal) {
      return Type.of(literal.value());
    } else if (expr instanceof Expr.Ref ref) {
      return ref(ref, site);
    } else if (expr instanceof Expr.Roll typed) {
      Expr.Roll roll = typed.among(resolution::hasDie);
      rules.require(Plain.NUMBER, type(roll.count(), site), roll.count());
      Name die = Name.of(roll.dieName(), roll.span());
      if (roll.die() == null && definitions.known(die, "die", definitions.named(Meaning.DIE))) {
        use(new Definition(Meaning.DIE, roll.dieName()), site, roll.span());
      }
      rolls(site, roll.span());
      return Plain.NUMBER;
    } else if (expr instanceof Expr.Binary binary) {
      return Stream.of(Operator.EQUAL, Operator.NOT_EQUAL, Operator.IN, Operator.MINUS)
              .anyMatch(binary::applies)
          ? new Comparisons(this).trace(binary, site)
          : rules.binary(binary, type(binary.left(), site), type(binary.right(), site));
    } else if (expr instanceof Expr.If choice) {
      rules.require(Plain.TRUTH, type(choice.condition(), site), choice.condition());
      return type(choice.then(), site).or(type(choice.otherwise(), site));
    } else if (expr instanceof Expr.Field field) {
      return rules.field(field, type(field.of(), site));
    } else if (expr instanceof Expr.Index index) {
      return index(index, site);
    } else if (expr instanceof Expr.Call call) {
      return table(call, false, site);
    } else if (expr instanceof Expr.Apply apply) {
      boolean random = apply.function().isRandom();
      if (random) {
        rolls(site, apply.span());
      }
      Function<Expr, Type> trace = argument -> random ? list(argument, site) : type(argument, site);
      return rules.apply(apply, apply.arguments().stream().map(trace).toList());
    } else if (expr instanceof Expr.Over over) {
      Type member = list(over.list(), site).member();
      Type body = type(over.body(), site.about(member));
      if (over.walk() == Expr.Walk.WHERE) {
        rules.require(Plain.TRUTH, body, over.body());
      }
      return new Type.ListOf(over.walk() == Expr.Walk.FOR_EACH ? body : member);
    } else if (expr instanceof Expr.Until until) {
      Type result = type(until.body(), site);
      rules.require(Plain.TRUTH, type(until.condition(), site.about(result)), until.condition());
      return result;
    } else if (expr instanceof Expr.Times times) {
      rules.require(Plain.NUMBER, type(times.count(), site), times.count());
      return new Type.ListOf(type(times.body(), site));
    }
    return Plain.UNKNOWN;
  }

  /** Where a list is wanted, a tag stands for its units, and the word units for them all. */
  private Type list(Expr expr, Site site) {
    if (expr instanceof Expr.Ref ref
        && !site.locals().containsKey(ref.name())
        && !site.open()
        && (site.owner() == null || site.owner().kind() != Meaning.UNITS)) {
      Definition found = definitions.find(ref.name(), site.owner());
      Map<Name, Unit> units = definitions.scenario.units();
      Name tag = Name.of(ref.name(), ref.span());
      boolean all = found != null && found.kind() == Meaning.UNITS;
      boolean word = found != null && found.kind() == Meaning.WORD;
      if (all || (word && units.values().stream().anyMatch(unit -> unit.tags().contains(tag)))) {
        resolution.meanings.put(ref, Meaning.TAG);
        List<Name> meant = definitions.units(all ? units.keySet() : List.of(tag));
        Type type = definitions.forces.anyOf(meant, site, ref.span());
        for (String field : List.of("owned", "hand_picked")) {
          boolean taken = type.fields().containsKey(field) || definitions.find(field, null) != null;
          type = taken ? type : type.with(Map.of(field, Plain.NUMBER));
        }
        return new Type.ListOf(type);
      }
    }
    return type(expr, site);
  }

  private Type ref(Expr.Ref ref, Site site) {
    Type local = site.locals().get(ref.name());
    if (local != null) {
      return local;
    }
    Definition found = definitions.find(ref.name(), site.owner());
    if (found == null && !site.open() && Die.isLocal(ref.name())) {
      found = new Definition(Meaning.DIE, ref.name());
    }
    if (found == null) {
      if (!site.open() && !definitions.unreadable.contains(ref.name())) {
        List<String> known = new ArrayList<>(site.locals().keySet());
        known.addAll(definitions.allNames());
        Hint hint = UnknownNames.hint(ref, known);
        report.error(ref.span(), "there is nothing called " + ref.span().text(), hint);
      }
      return Plain.UNKNOWN;
    }
    resolution.meanings.put(ref, found.kind());
    if (found.kind() == Meaning.TABLE) {
      return table(ref.call(), false, site);
    }
    Type type = use(found, site, ref.span());
    if (found.kind() == Meaning.DIE || (found.kind() == Meaning.LIST && resolution.rolls(found))) {
      rolls(site, ref.span());
    }
    return type;
  }

  private Type index(Expr.Index index, Site site) {
    type(index.index(), site);
    Expr.Call call = index.table();
    if (call != null && definitions.named(Meaning.TABLE).contains(call.name())) {
      if (index.of() instanceof Expr.Ref ref) {
        resolution.meanings.put(ref, Meaning.TABLE);
      }
      return table(call, true, site);
    }
    Type of = type(index.of(), site);
    return of instanceof Type.Fields
        ? of.fields().values().stream().reduce(Plain.NOTHING, Type::or)
        : of.member();
  }

  private Type table(Expr.Call call, boolean lookedUp, Site site) {
    List<Type> arguments = call.arguments().stream().map(argument -> type(argument, site)).toList();
    Table table = definitions.scenario.tables().get(Name.of(call.name()));
    if (table == null) {
      List<String> known = new ArrayList<>(definitions.named(Meaning.TABLE));
      known.addAll(Builtin.names());
      definitions.known(Name.of(call.name(), call.span()), "table or function", known);
      return Plain.UNKNOWN;
    }
    Definition definition = new Definition(Meaning.TABLE, call.name());
    Type result = use(definition, site, call.span());
    if (definitions.unreadable.contains(call.name())) {
      return result;
    }
    List<Map.Entry<String, Type>> parameters =
        List.copyOf(definitions.given.getOrDefault(call.name(), Map.of()).entrySet());
    for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
      rules.given(parameters.get(i), arguments.get(i), call.arguments().get(i));
    }
    boolean rowsNeedGiven = table.slots().stream().anyMatch(table::usesGiven);
    boolean mayOmit = lookedUp && call.arguments().isEmpty() && !rowsNeedGiven;
    if (call.arguments().size() != table.given().size() && !mayOmit) {
      String given = String.join(", ", Name.keys(table.given().keySet()));
      report.error(
          call.span(),
          "table " + call.name() + " is given " + (given.isEmpty() ? "nothing" : given),
          "Write %s%s to roll on it, or %s[score] to read a row."
              .formatted(call.name(), given.isEmpty() ? "" : "(" + given + ")", call.name()));
    }
    if (!lookedUp && table.roll() == null && table.weights().isEmpty()) {
      report.error(
          call.span(),
          "table " + call.name() + " has no dice",
          "Give it a roll, or read a row with " + call.name() + "[score].");
    }
    if (resolution.rolls(definition)
        || (!lookedUp && definitions.tablesWithDice.contains(call.name()))) {
      rolls(site, call.span());
    }
    return result;
  }
}
