package muster.language.expr;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.language.dice.DiceRule;
import muster.language.dice.Die;
import muster.source.Located;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A parsed expression. Names in it are in their one spelling, {@link Typing#key}. */
public sealed interface Expr extends Located {
  /** The expressions directly inside this one. */
  default List<Expr> parts() {
    if (this instanceof Roll roll) {
      return List.of(roll.count);
    } else if (this instanceof Binary binary) {
      return List.of(binary.left, binary.right);
    } else if (this instanceof If choice) {
      return List.of(choice.condition, choice.then, choice.otherwise);
    } else if (this instanceof Field field) {
      return List.of(field.of);
    } else if (this instanceof Index index) {
      return List.of(index.of, index.index);
    } else if (this instanceof Call call) {
      return call.arguments;
    } else if (this instanceof Apply apply) {
      return apply.arguments;
    } else if (this instanceof Over over) {
      return List.of(over.list, over.body);
    } else if (this instanceof Until until) {
      return List.of(until.body, until.condition);
    }
    return this instanceof Times times ? List.of(times.count, times.body) : List.of();
  }

  /** With each expression directly inside it changed. */
  default Expr withParts(UnaryOperator<Expr> change) {
    List<Expr> now = parts().stream().map(change).toList();
    if (this instanceof Roll roll) {
      return new Roll(now.get(0), roll.dieName, roll.die, roll.reading, span());
    } else if (this instanceof Binary binary) {
      return new Binary(binary.operator, now.get(0), now.get(1), span());
    } else if (this instanceof If) {
      return new If(now.get(0), now.get(1), now.get(2), span());
    } else if (this instanceof Field field) {
      return new Field(now.get(0), field.name, span());
    } else if (this instanceof Index) {
      return new Index(now.get(0), now.get(1), span());
    } else if (this instanceof Call call) {
      return new Call(call.name, now, span());
    } else if (this instanceof Apply apply) {
      return new Apply(apply.function, now, span());
    } else if (this instanceof Over over) {
      return new Over(over.walk, now.get(0), now.get(1), span());
    } else if (this instanceof Until) {
      return new Until(now.get(0), now.get(1), span());
    }
    return this instanceof Times ? new Times(now.get(0), now.get(1), span()) : this;
  }

  /** Every name in it. */
  default List<Ref> refs() {
    return all().filter(Ref.class::isInstance).map(Ref.class::cast).toList();
  }

  default boolean isName(String name) {
    return this instanceof Ref ref && ref.name.equals(name);
  }

  default boolean applies(Builtin function) {
    return this instanceof Apply apply && apply.function == function;
  }

  default boolean applies(Operator operator) {
    return this instanceof Binary binary && binary.operator == operator;
  }

  /** It, and everything inside it. */
  default Stream<Expr> all() {
    return Stream.of(this).mapMulti(Expr::visit);
  }

  private void visit(Consumer<Expr> visitor) {
    visitor.accept(this);
    parts().forEach(part -> part.visit(visitor));
  }

  /** Stands in for an expression that has been reported as unreadable, so that checks go on. */
  record Broken(Span span) implements Expr {}

  /** {@code 3}, {@code 6"}, {@code 'words'}, {@code yes}. */
  record Literal(Value value, Span span) implements Expr {}

  /** A name: a field, value, option, list, zone or word; or a table or die, which is rolled. */
  record Ref(String name, Span span) implements Expr {
    /** As a roll on the table of this name, with nothing given. */
    public Call call() {
      return new Call(name, List.of(), span);
    }
  }

  /** {@code 4D6kh3}. {@code die} is null for one of the author's own, found by {@code dieName}. */
  record Roll(Expr count, String dieName, @Nullable Die die, DiceRule reading, Span span)
      implements Expr {
    /**
     * Read with the end of its die's name as a rule, as in 3DFatekh1, if that is no die but the
     * rest is.
     */
    public Roll among(Predicate<String> dice) {
      return die != null || dice.test(dieName) ? this : DiceParser.split(this, dice);
    }
  }

  /** {@code a + b}. AND and OR look at the right only if they must. */
  record Binary(Operator operator, Expr left, Expr right, Span span) implements Expr {}

  /** {@code if a then b else c}. */
  record If(Expr condition, Expr then, Expr otherwise, Span span) implements Expr {}

  /** {@code party.size}; on a list, that field of every entry. */
  record Field(Expr of, String name, Span span) implements Expr {}

  /** {@code list[2]}, or {@code table[score]} when {@code of} names a table. */
  record Index(Expr of, Expr index, Span span) implements Expr {
    /** {@code of} as a call, if it is written so that it could be a table. */
    public @Nullable Call table() {
      return of instanceof Ref ref ? ref.call() : of instanceof Call call ? call : null;
    }
  }

  /** {@code table(2)}: a roll on a table, with its given values in order. */
  record Call(String name, List<Expr> arguments, Span span) implements Expr {}

  /** {@code count(list)}; also {@code not}, a minus sign, a rounding and {@code [a, b]}. */
  record Apply(Builtin function, List<Expr> arguments, Span span) implements Expr {}

  /**
   * {@code body} for each member of a list, with the member as {@code it} and its fields in reach.
   */
  record Over(Walk walk, Expr list, Expr body, Span span) implements Expr {}

  /** {@code list where body}, {@code list sorted by body}, {@code body for each list}. */
  enum Walk {
    WHERE,
    SORTED_BY,
    FOR_EACH
  }

  /** {@code body until condition}: rolled again until its result, {@code it}, passes. */
  record Until(Expr body, Expr condition, Span span) implements Expr {}

  /** {@code 3 times body}: a list of separate rolls. */
  record Times(Expr count, Expr body, Span span) implements Expr {}
}
