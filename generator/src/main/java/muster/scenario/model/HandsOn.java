package muster.scenario.model;

import java.util.List;
import java.util.Map;
import muster.language.expr.Prose;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What a game hands on to the next. */
@About(
    "What goes on to a later game. It prints an onward slip, and is added to the form for results.")
public record HandsOn(
    @About("The later game's name.") String to,
    @About("How to fill in the slip.") @Nullable Prose text,
    @About("The later game's options that the host fills in, each with what it counts.")
        Map<Name, String> options,
    @About("The later game's forces, each with the force of this game whose survivors make it.")
        Map<Name, Name> forces,
    @About("Further fields to note for each survivor, such as cargo.") List<Name> fields,
    Span span) {}
