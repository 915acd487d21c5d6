package muster.sheet.prose;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.language.expr.Expr;
import muster.language.expr.Literals;
import muster.language.expr.Operator;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Table;
import muster.scenario.resolve.DiceResults;
import muster.scenario.resolve.Meaning;
import muster.scenario.resolve.Resolution;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.TableUse;
import muster.source.Diagnostic;

/**
 * Says an expression in words, for a player who must work it out at the table.
 *
 * @param settled what a part of it already comes to, if that is known
 */
public record Phrases(Resolution names, Labels labels, Function<Expr, Optional<Value>> settled) {
  /** With more parts than this, a sentence is too hard to follow. */
  private static final int MOST_PARTS = 16;

  private static final int FEW_MEMBERS = 8;

  /** Warns of one that is too intricate. {@code fix} says where its author can put words for it. */
  public String of(Expr expr, String fix, List<Diagnostic> warnings) {
    if (parts(expr) > MOST_PARTS) {
      String message = "this is too intricate to print as a plain sentence";
      warnings.add(Diagnostic.warning("wording", expr.span(), message, fix));
    }
    return of(expr);
  }

  private int parts(Expr whole) {
    Expr expr = chosen(whole);
    return 1
        + (settled.apply(expr).isPresent() ? 0 : expr.parts().stream().mapToInt(this::parts).sum());
  }

  /** The branch that is taken, where the condition is known. */
  public Expr chosen(Expr expr) {
    return expr instanceof Expr.If choice
            && settled.apply(choice.condition()).orElse(null) instanceof Value.Bool holds
        ? chosen(holds.truth() ? choice.then() : choice.otherwise())
        : DiceResults.written(expr);
  }

  private String of(Expr whole) {
    Expr expr = chosen(whole);
    Value known =
        expr instanceof Expr.Literal literal ? literal.value() : settled.apply(expr).orElse(null);
    TableUse use = names.tableUse(expr);
    String typed = expr.span().text();
    if (known != null) {
      return expr instanceof Expr.Literal && typed.endsWith("%") ? typed : shown(known);
    } else if (use != null) {
      return table(use);
    } else if (expr instanceof Expr.Ref ref) {
      return named(ref);
    } else if (expr instanceof Expr.Binary measured
        && measured.right() instanceof Expr.Literal unit
        && unit.value() instanceof Value.Distance
        && measured.operator() == Operator.TIMES
        && names.named(expr).isEmpty()) {
      // Dice with a unit after them, such as (D3+3)ft.
      return dice(typed);
    } else if (expr instanceof Expr.Binary binary) {
      boolean rolls =
          binary.operator() == Operator.PLUS
              && names.tableUse(binary.left()) != null
              && names.tableUse(binary.right()) != null
              && !isNumber(binary.left());
      if (rolls) {
        return say("and", binary.parts());
      }
      String left = side(binary.left(), binary, false);
      return say(binary.operator().name(), left, side(binary.right(), binary, true));
    } else if (expr instanceof Expr.Field field) {
      boolean middle = field.of().isName("map") && field.name().matches("[xy]");
      return middle ? say("middle") : say("field", of(field.of()), spaced(field.name()));
    } else if (expr instanceof Expr.Apply apply) {
      return applied(apply);
    } else if (expr instanceof Expr.Over over) {
      return say(over.walk().name(), of(over.list()), of(over.body()));
    } else if (expr instanceof Expr.Times times) {
      TableUse again = names.tableUse(times.body());
      return again == null || again.score() != null
          ? say("repeated", of(times.count()), of(times.body()))
          : labels.get("roll_on_times", "table", title(again), "count", of(times.count()));
    } else if (expr instanceof Expr.If) {
      return say("if", expr.parts());
    } else if (expr instanceof Expr.Index || expr instanceof Expr.Until) {
      return say(expr instanceof Expr.Index ? "index" : "until", expr.parts());
    }
    return dice(typed);
  }

  /** Dice as players write them. */
  public static String dice(String typed) {
    return spaced(typed.strip().replaceAll("^'(.*)'$|^\"(.*)\"$", "$1$2"))
        .replace('*', '×')
        .replaceAll("(?<![A-Za-z])d(?=\\d)", "D");
  }

  private static String spaced(String key) {
    return key.replace('_', ' ');
  }

  private boolean isNumber(Expr roll) {
    return names.results(roll).stream()
        .flatMap(Datum::allProse)
        .allMatch(result -> Literals.parse(result.typed()).isPresent());
  }

  private String shown(Value value) {
    return value instanceof Value.Blank
        ? labels.get("say_blank")
        : value instanceof Value.Bool bool
            ? labels.get(bool.truth() ? "yes" : "no")
            : value.shown();
  }

  private String say(String phrase, List<Expr> parts) {
    return say(phrase, parts.stream().map(this::of).toArray(String[]::new));
  }

  /** A phrase with its gaps a, b, c and so on filled. */
  private String say(String phrase, String... parts) {
    String[] pairs = new String[2 * parts.length];
    for (int i = 0; i < parts.length; i++) {
      pairs[2 * i] = Character.toString('a' + i);
      pairs[2 * i + 1] = parts[i];
    }
    return labels.get("say_" + phrase.toLowerCase(Locale.ROOT), pairs);
  }

  private String listed(List<Expr> parts) {
    return parts.stream().map(this::of).collect(Collectors.joining(", "));
  }

  /** In brackets, where it would otherwise be read as part of what is round it. */
  private String side(Expr part, Expr.Binary whole, boolean right) {
    boolean ordered = right && whole.operator() != Operator.PLUS && rank(whole) > 1;
    boolean loose =
        chosen(part) instanceof Expr.If
            || (part instanceof Expr.Binary inner
                && (rank(inner) < rank(whole) || (ordered && rank(inner) == rank(whole))));
    return loose && settled.apply(part).isEmpty() ? "(" + of(part) + ")" : of(part);
  }

  private static int rank(Expr.Binary binary) {
    return switch (binary.operator()) {
      case OR -> 0;
      case AND -> 1;
      case PLUS, MINUS -> 4;
      case TIMES, OVER, MOD -> 5;
      case TO -> 3;
      default -> 2;
    };
  }

  private String applied(Expr.Apply apply) {
    List<Expr> given = apply.arguments();
    return switch (apply.function()) {
      case LIST -> listed(given);
      case COUNTED -> dice(apply.span().text());
      case MAX, MIN -> say(apply.function().name(), listed(given));
      default -> say(apply.function().name(), given);
    };
  }

  private String title(TableUse use) {
    Map.Entry<Name, Table> table = Name.of(use.call().name()).in(names.scenario().tables());
    return table.getKey().titleOr(table.getValue().title());
  }

  private String table(TableUse use) {
    String title = title(use);
    String said =
        use.score() == null
            ? labels.get("roll_on", "table", title)
            : say("row", title, of(use.score()));
    List<Expr> given = use.call().arguments();
    return given.isEmpty() ? said : say("given", said, listed(given));
  }

  /** By the title under which it is printed. A short list is spelt out. */
  private String named(Expr.Ref ref) {
    Scenario scenario = names.scenario();
    Name name = Name.of(ref.name());
    List<Datum> members = scenario.lists().getOrDefault(name, List.of());
    if (names.meaning(ref) == Meaning.LIST
        && members.size() <= FEW_MEMBERS
        && members.stream()
            .allMatch(member -> member instanceof Datum.One && member.slots().isEmpty())) {
      return members.stream()
          .flatMap(Datum::allProse)
          .map(Prose::typed)
          .collect(Collectors.joining(", "));
    }
    return switch (names.meaning(ref)) {
      case WORD ->
          scenario.units().containsKey(name)
              ? name.titleOr(name.in(scenario.units()).getValue().name())
              : scenario.sides().containsKey(name)
                  ? name.titleOr(name.in(scenario.sides()).getValue().name())
                  : spaced(names.word(ref.name()));
      case LOCAL ->
          List.of("number", "earlier", "previous").contains(ref.name())
              ? labels.get("say_" + ref.name())
              : spaced(ref.name());
      default -> ref.name().equals("map") ? labels.get("say_map") : spaced(ref.name());
    };
  }
}
