package muster.model;

import muster.expr.Prose;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The author's decision where the designer is silent. */
@About("A ruling, explained on the notes sheet.")
public record Ruling(
    @About("What the design leaves open.") @Nullable Prose question,
    @About("What you decided.") @Shorthand Prose ruling,
    Span span) {}
