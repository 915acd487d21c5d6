package muster.pdf;

import muster.layout.Page;

/** A page, with the fonts that it was laid out with. */
public record Leaf(Page page, Fonts fonts) {}
