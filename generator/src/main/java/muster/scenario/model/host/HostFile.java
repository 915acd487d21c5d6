package muster.scenario.model.host;

import java.util.List;
import java.util.Map;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What a host gives with {@code --with}. All of it is plain text, never interpolated. */
@About(
    "A host's own facts: options, rulebook figures, the models on the shelf and hand-picked forces.")
public record HostFile(
    @About("The format version: 1.") @Nullable Integer muster,
    @About("Values for the scenario's options.") Map<Name, Written> options,
    @About("Real prices and profiles, by a unit's key or printed name, or by one unit's own name.")
        Map<Name, UnitFacts> units,
    @About("How many of each unit you own. One that isn't listed has no limit.")
        Map<Name, Written> owned,
    @About("The terrain pieces that you own, by what the scenario calls them or by their style.")
        Map<Name, List<OwnPiece>> terrain,
    @About("Hand-picked forces or an earlier game's survivors, in place of rolled ones.")
        Map<Name, List<Pick>> forces,
    @About(
            "Whole armies by side, each the text of a scenario file. --with fills this in from a roster or an imported list.")
        Map<Name, Written> armies,
    @About("Who plays. Naming them changes no roll.") List<Player> players,
    @About("How it is printed, such as paper: letter. A flag wins.") Map<Name, Written> print,
    @About("The earlier games of a campaign. --after fills this in.") List<Episode> story,
    @About("What earlier games hand on past this one, such as a reserve. --after fills this in.")
        @Nullable HostFile kept,
    Span span) {
  public static HostFile of(HostFacts facts, Hosting hosting) {
    return new HostFile(
        null,
        facts.options(),
        facts.units(),
        facts.owned(),
        facts.terrain(),
        facts.forces(),
        facts.armies(),
        hosting.players(),
        hosting.print(),
        hosting.story(),
        hosting.kept().equals(HostFacts.NONE) ? null : of(hosting.kept(), Hosting.NONE),
        Span.NOWHERE);
  }

  public HostFacts facts() {
    return new HostFacts(options, units, owned, terrain, forces, armies);
  }

  public Hosting hosting() {
    return new Hosting(
        players, print, story, kept == null ? HostFacts.NONE : kept.facts(), null, Map.of());
  }
}
