package muster.sheet.data;

import java.util.List;

/**
 * A force as a list.
 *
 * @param columns the characteristics that are listed unit by unit
 * @param tracks the headings of the tracks that have a column each; any others are listed with the
 *     kit
 * @param profiles what all the units of a type share, where that saves room
 * @param spent empty if nothing has a price
 * @param budget empty unless it was bought
 * @param unspent empty unless it was bought and something is left
 */
public record Roster(
    String title,
    int count,
    List<Grid.Column> columns,
    List<String> tracks,
    List<Trooper> units,
    List<Grid> profiles,
    String spent,
    String budget,
    String unspent) {}
