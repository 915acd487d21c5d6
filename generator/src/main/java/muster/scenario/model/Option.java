package muster.scenario.model;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import muster.scenario.model.ground.RolledGround;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Something that the host may change. */
@About("An option. Its default decides its kind: a number, a distance, yes or no, or text.")
public record Option(
    @About("Its label on forms and worksheets.") @Nullable String title,
    @About("What it does, for the host.") @Nullable String about,
    @About("Its value unless the host sets another. With a min, auto leaves it blank.")
        @Key("default")
        @Shorthand
        Written usual,
    @About("The least that it may be.") @Nullable Written min,
    @About("The most that it may be.") @Nullable Written max,
    @About("The only values that it may take.") List<Written> choices,
    Span span) {

  /** The default of a number or distance that is blank unless the host sets it. */
  public static final String AUTO = "auto";

  public Option withUsual(String text) {
    return new Option(title, about, new Written(text, usual.span()), min, max, choices, span);
  }

  /** With these as its choices, after any. */
  Option offering(Collection<Name> names) {
    Stream<Written> named = names.stream().map(name -> new Written(name.typed(), name.span()));
    List<Written> all =
        Stream.concat(Stream.of(new Written(RolledGround.ANY, span)), named).toList();
    return new Option(title, about, usual, min, max, all, span);
  }
}
