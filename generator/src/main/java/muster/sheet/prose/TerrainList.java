package muster.sheet.prose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;
import muster.scenario.semantics.Labels;

/**
 * The terrain that a host must bring for one table: pieces by the count, and roads and the like by
 * the length.
 */
public record TerrainList(Board board, Labels labels) {
  /** Lengths are rounded up to so many of the board's inches. */
  private static final int ROUND = 6;

  /** How many there are of each kind of piece. */
  public Map<String, Integer> pieces() {
    Map<String, Integer> pieces = new LinkedHashMap<>();
    // A rolled village is one piece, with as many houses as the host cares to put on it.
    List<Feature> parts =
        board.built().stream()
            .filter(part -> !part.is(Style.Kind.HILL) && !board.isRolled(part))
            .toList();
    board.zones().stream()
        .filter(zone -> board.isRolled(zone) && isPiece(zone))
        .forEach(zone -> pieces.merge(kind(zone), 1, Integer::sum));
    board.zones().stream()
        .filter(
            zone ->
                !board.isRolled(zone)
                    && !zone.is(Style.Kind.SETTLEMENT)
                    && !board.table().shape().within(zone.shape()))
        .filter(TerrainList::isPiece)
        .forEach(
            zone ->
                pieces.merge(
                    levelled(zone, isShared(zone) ? zone.title() : kind(zone)), 1, Integer::sum));
    board.placed().stream()
        .filter(thing -> !thing.is(Style.Kind.SETTLEMENT))
        .filter(TerrainList::isPiece)
        .forEach(thing -> pieces.merge(thing.title(), 1, Integer::sum));
    parts.stream()
        .filter(TerrainList::isPiece)
        .forEach(
            part ->
                pieces.merge(
                    part.style() == Style.BUILDING ? labels.get("map_house") : kind(part),
                    1,
                    Integer::sum));
    return pieces;
  }

  /** The whole length of each kind of line, in the table's unit. */
  public Map<String, Double> lengths() {
    Map<String, Double> lengths = new LinkedHashMap<>();
    board
        .features()
        .filter(one -> one.style().isTerrain() && !isPiece(one))
        .forEach(one -> lengths.merge(kind(one), ((Shape.Line) one.shape()).length(), Double::sum));
    double step = ROUND * board.inch();
    lengths.replaceAll((kind, length) -> Math.ceil(length / step - 1e-6) * step);
    return lengths;
  }

  /** Such as 2 × Wood, or Road (72"). */
  public List<String> inWords(Wording wording) {
    List<String> items = new ArrayList<>();
    pieces()
        .forEach(
            (what, count) ->
                items.add((count == 1 ? "" : count + "\u00a0×\u00a0") + wording.title(what)));
    lengths()
        .forEach(
            (what, length) ->
                items.add(
                    labels.get(
                        "map_length",
                        "what",
                        what,
                        "length",
                        wording.distances.show(length, board.measure()))));
    return items;
  }

  private static boolean isPiece(Feature one) {
    return one.style().isTerrain()
        && (!(one.shape() instanceof Shape.Line)
            || one.is(Style.Kind.CROSSING)
            || one.is(Style.Kind.HILL)
            || one.is(Style.Kind.SETTLEMENT)
            || one.style() == Style.GULLY);
  }

  private String kind(Feature one) {
    return labels.get("style_" + one.style().word());
  }

  /** A hill that stands on another is a piece of its own, so only its own levels count. */
  private String levelled(Feature zone, String kind) {
    long levels =
        1
            + board.built().stream()
                .filter(part -> part.is(Style.Kind.HILL) && part.source().equals(zone.source()))
                .map(Feature::level)
                .distinct()
                .count();
    return levels == 1 ? kind : labels.get("map_levels", "what", kind, "count", "" + levels);
  }

  /** A title that several zones have is the name of a kind, as it is in the key. */
  private boolean isShared(Feature zone) {
    return !zone.title().isBlank()
        && board.zones().stream().filter(other -> other.title().equals(zone.title())).count() > 1;
  }
}
