package muster.sheet.data;

import java.util.List;
import muster.page.markup.Markup;

/**
 * The map: the key by which markup names it, its author's note, where things lie, and the terrain
 * to bring. Facings are points of the compass, so {@code angles} is false.
 */
public record Plan(String key, Markup note, List<Grid> positions, boolean angles, String terrain) {}
