package muster.scenario.resolve;

import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.language.expr.Expr;
import muster.language.expr.Operator;
import muster.language.expr.Value;
import muster.language.geometry.Corner;
import muster.scenario.resolve.Type.Plain;
import muster.source.Hint;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;

/**
 * What type each sign and function gives, and which types it refuses.
 *
 * @param amounts gains each expression that must be a number or distance, and may be text
 */
record TypeRules(Report report, List<Expr> amounts) {
  void require(Plain needed, Type found, Expr expr) {
    if (needed != Plain.TRUTH) {
      noteAmount(found, expr);
    }
    boolean zero = expr instanceof Expr.Literal literal && literal.value().equals(Value.of(0));
    boolean lenient =
        (needed == Plain.TRUTH && found == Plain.TEXT) || (needed == Plain.DISTANCE && zero);
    if (found.isCertain() && found != needed && !lenient) {
      String hint =
          switch (needed) {
            case DISTANCE -> "Give its unit, as in 6\" or 15cm.";
            case TRUTH -> "Compare it with something, as in D6 >= 4.";
            default ->
                found instanceof Type.ListOf
                    ? "Use count(…) or sum(…) to make a number of a list."
                    : "Give a number, dice, or a name that holds a number.";
          };
      String message = "this is " + found.inWords() + ", but " + needed.inWords() + " is needed";
      report.error(expr.span(), message, hint);
    }
  }

  /** A table's given value must be of the kind that it lists. Yes and no may come as words. */
  void given(Map.Entry<String, Type> parameter, Type found, Expr argument) {
    Type needed = parameter.getValue();
    boolean alike =
        needed.inWords().equals(found.inWords())
            || Set.of(Plain.TRUTH, Plain.TEXT).containsAll(List.of(needed, found));
    if (needed.isCertain() && found.isCertain() && !alike) {
      String fields = String.join(", ", found.fields().keySet());
      report.error(
          argument.span(),
          "this is " + found.inWords() + ", but " + parameter.getKey() + " is " + needed.inWords(),
          found instanceof Type.Fields
              ? "Name one of its fields after a dot: " + fields + "."
              : "Give one of the values that the table lists under given.");
    }
  }

  Type binary(Expr.Binary binary, Type left, Type right) {
    return switch (binary.operator()) {
      case AND, OR -> both(Plain.TRUTH, binary, left, right);
      case EQUAL, NOT_EQUAL -> same(binary, left, right);
      case AT_LEAST, AT_MOST, ABOVE, BELOW -> {
        noteAmount(left, binary.left());
        noteAmount(right, binary.right());
        yield compared(binary, left, right);
      }
      case IN -> same(binary, left, right.member());
      case TO -> new Type.ListOf(both(Plain.NUMBER, binary, left, right));
      case MOD -> both(Plain.NUMBER, binary, left, right);
      case PLUS, MINUS -> sum(binary, left, right);
      case TIMES, OVER -> product(binary, left, right);
    };
  }

  private Type sum(Expr.Binary binary, Type left, Type right) {
    if (left == Plain.TEXT && Corner.named(binary.span().text()).isPresent()) {
      return Plain.TEXT;
    } else if (left instanceof Type.ListOf || right instanceof Type.ListOf) {
      return new Type.ListOf(left.member().or(right.member()));
    } else if (left == Plain.UNKNOWN || right == Plain.UNKNOWN) {
      return Plain.UNKNOWN;
    }
    boolean measured = left == Plain.DISTANCE || right == Plain.DISTANCE;
    return both(measured ? Plain.DISTANCE : Plain.NUMBER, binary, left, right);
  }

  private Type product(Expr.Binary binary, Type left, Type right) {
    noteAmount(left, binary.left());
    noteAmount(right, binary.right());
    if (binary.operator() == Operator.OVER && right == Plain.DISTANCE) {
      return Plain.NUMBER;
    }
    if (left == Plain.DISTANCE && right == Plain.DISTANCE) {
      String size = binary.left().span().text() + ", " + binary.right().span().text();
      report.error(
          binary.span(), "two distances can't be multiplied", "For a size, write [" + size + "].");
    }
    if (left == Plain.DISTANCE || right == Plain.DISTANCE) {
      return Plain.DISTANCE;
    }
    if (left == Plain.TEXT && binary.left() instanceof Expr.Ref unit) {
      String hint = "In a force, write {unit: " + unit.name() + ", count: …}.";
      report.error(binary.span(), "text can't be multiplied", hint);
    } else {
      both(Plain.NUMBER, binary, left, right);
    }
    return left.isCertain() && right.isCertain() ? Plain.NUMBER : Plain.MIXED;
  }

  private Type both(Plain needed, Expr.Binary binary, Type left, Type right) {
    require(needed, left, binary.left());
    require(needed, right, binary.right());
    return needed;
  }

  /** What is compared with a number must be one. */
  private Type same(Expr.Binary binary, Type left, Type right) {
    if (right == Plain.NUMBER) {
      noteAmount(left, binary.left());
    } else if (left == Plain.NUMBER) {
      noteAmount(right, binary.right());
    }
    return compared(binary, left, right);
  }

  private Type compared(Expr.Binary binary, Type left, Type right) {
    boolean lists = (left instanceof Type.ListOf) != (right instanceof Type.ListOf);
    boolean numbers = (left == Plain.NUMBER) != (right == Plain.NUMBER);
    if (left == Plain.DISTANCE || right == Plain.DISTANCE) {
      both(Plain.DISTANCE, binary, left, right);
    } else if (left.isCertain() && right.isCertain() && (lists || numbers)) {
      report.error(
          binary.span(),
          "this compares " + left.inWords() + " with " + right.inWords(),
          "Compare like with like. If a word here is also the name of a value, table or option, put single quotes round it.");
    }
    return Plain.TRUTH;
  }

  Type field(Expr.Field field, Type of) {
    if (of instanceof Type.ListOf list) {
      return new Type.ListOf(field(field, list.member()).member());
    }
    Type type = of.fields().get(field.name());
    if (type == null && of.isCertain()) {
      Span whole = field.span();
      Span name = whole.file().span(whole.end() - field.name().length(), whole.end());
      Hint hint =
          of instanceof Type.Fields
              ? NearMiss.hint(name, field.name(), of.fields().keySet())
              : Hint.of("It is " + of.inWords() + ", so use it without the dot.");
      report.error(whole, field.of().span().text() + " has no field called " + field.name(), hint);
    }
    return type == null ? Plain.UNKNOWN : type;
  }

  Type apply(Expr.Apply apply, List<Type> arguments) {
    Type last = arguments.isEmpty() ? Plain.NOTHING : arguments.get(arguments.size() - 1);
    return switch (apply.function()) {
      case LIST -> new Type.ListOf(arguments.stream().reduce(Plain.NOTHING, Type::or));
      case NOT, ANY, ALL -> {
        require(Plain.TRUTH, last.member(), apply.arguments().get(0));
        yield Plain.TRUTH;
      }
      case NEGATE, ROUND, ROUND_UP, ROUND_DOWN, ABS, SUM -> {
        if (last.member() != Plain.DISTANCE) {
          require(Plain.NUMBER, last.member(), apply.arguments().get(0));
        }
        yield last.member();
      }
      case COUNT -> Plain.NUMBER;
      case MAX, MIN -> {
        for (int i = 0; i < arguments.size(); i++) {
          noteAmount(arguments.get(i).member(), apply.arguments().get(i));
        }
        yield arguments.stream().map(Type::member).reduce(Plain.NOTHING, Type::or);
      }
      case FIRST, LAST, DEAL, PICK -> last.member();
      case TAKE, REVERSE, UNIQUE, DRAW, SHUFFLE -> new Type.ListOf(last.member());
      case JOIN, CAPITAL, OPPOSITE -> Plain.TEXT;
      case DISTANCE -> Plain.DISTANCE;
      case COUNTED -> {
        require(Plain.NUMBER, arguments.get(0), apply.arguments().get(0));
        yield Plain.DISTANCE;
      }
      case BOXES -> Plain.MIXED;
    };
  }

  private void noteAmount(Type found, Expr expr) {
    if (found == Plain.TEXT || found == Plain.MIXED) {
      amounts.add(expr);
    }
  }
}
