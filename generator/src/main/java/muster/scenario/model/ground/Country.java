package muster.scenario.model.ground;

import java.util.List;
import java.util.Optional;
import muster.language.expr.Expr;
import muster.scenario.model.About;
import muster.scenario.model.Shorthand;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A kind of country, from which landscapes are rolled. */
@About("A kind of country: what may lie on a rolled table, and what its places are called.")
public record Country(
    @About("Its printed name.") @Nullable String title,
    @About("How the bare table is drawn. Grass, unless you say.") @Nullable Style ground,
    @About(
            "Lists of syllables. A place's name is one from each list, joined. An underscore is a space.")
        List<List<String>> names,
    @About("What it has. Those listed first get the best room.") List<Landform> terrain,
    Span span) {

  public Optional<Landform> find(Style style) {
    return terrain.stream().filter(form -> form.style == style).findFirst();
  }

  /** One kind of terrain. */
  @About("One kind of terrain in a country.")
  public record Landform(
      @About("What it is, such as hill, woods, field, village, road, river or sea.") @Shorthand
          Style style,
      @About(
              "How many a table of 6 by 4 feet has: a number or dice. One, if left out. With 0, it is there only on demand.")
          @Nullable Expr count,
      @About("Its usual [length, width] on such a table, or the width of a line.") List<Expr> size,
      @About("What may run round it, one chosen for each piece: hedge, wall, fence or none.")
          List<Style> border,
      @About("What a named one may be called. A * stands for a place's name, as in * Down.")
          List<String> names,
      Span span) {}
}
