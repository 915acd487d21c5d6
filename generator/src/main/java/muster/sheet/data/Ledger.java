package muster.sheet.data;

import java.util.List;

/**
 * A force as something to mark during play.
 *
 * @param across how many cards go across the page; 0 if a row for each unit serves better
 */
public record Ledger(
    String title,
    int across,
    List<Grid.Column> columns,
    List<String> tracks,
    List<Trooper> units) {}
