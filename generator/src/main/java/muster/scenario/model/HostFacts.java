package muster.scenario.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** What a host gives with {@code --with}. All of it is plain text, never interpolated. */
@About(
    "A host's own facts: options, rulebook figures, the models on the shelf and hand-picked forces.")
public record HostFacts(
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
    Span span) {
  /** With nothing but what decides the game. */
  public HostFacts(
      @Nullable Integer muster,
      Map<Name, Written> options,
      Map<Name, UnitFacts> units,
      Map<Name, Written> owned,
      Map<Name, List<OwnPiece>> terrain,
      Map<Name, List<Pick>> forces,
      Map<Name, Written> armies,
      Span span) {
    this(
        muster, options, units, owned, terrain, forces, armies, List.of(), Map.of(), List.of(),
        span);
  }

  /** A host who has said only what changes no roll. */
  public static HostFacts hosting(
      List<Player> players, Map<Name, Written> print, List<Episode> story) {
    return new HostFacts(
        null,
        Map.of(),
        Map.of(),
        Map.of(),
        Map.of(),
        Map.of(),
        Map.of(),
        players,
        print,
        story,
        Span.NOWHERE);
  }

  /** A host who has said nothing. */
  public static final HostFacts NONE =
      new HostFacts(null, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Span.NOWHERE);

  /** These facts with later ones laid over them, name by name. */
  public HostFacts and(HostFacts later) {
    Map<Name, UnitFacts> allUnits = new LinkedHashMap<>(units);
    later.units.forEach((name, facts) -> allUnits.merge(name, facts, UnitFacts::and));
    return new HostFacts(
        muster,
        over(options, later.options),
        allUnits,
        over(owned, later.owned),
        over(terrain, later.terrain),
        over(forces, later.forces),
        over(armies, later.armies),
        later.players.isEmpty() ? players : later.players,
        over(print, later.print),
        later.story.isEmpty() ? story : later.story,
        span);
  }

  /** With these figures and models in place of all others. */
  public HostFacts withShelf(Map<Name, UnitFacts> figures, Map<Name, Written> models) {
    return new HostFacts(
        muster, options, figures, models, terrain, forces, armies, players, print, story, span);
  }

  /** With these lists in place of all others. */
  public HostFacts withForces(Map<Name, List<Pick>> lists) {
    return new HostFacts(
        muster, options, units, owned, terrain, lists, armies, players, print, story, span);
  }

  /** With these players in place of all others. */
  public HostFacts withPlayers(List<Player> others) {
    return new HostFacts(
        muster, options, units, owned, terrain, forces, armies, others, print, story, span);
  }

  /** A host who has only set options. */
  public static HostFacts setting(Map<Name, Written> options) {
    return new HostFacts(
        null, options, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), Span.NOWHERE);
  }

  /** Whether flags alone could say all this. */
  public boolean isOnlyOptions() {
    return units.isEmpty()
        && owned.isEmpty()
        && terrain.isEmpty()
        && armies.isEmpty()
        && players.isEmpty()
        && story.isEmpty()
        && forces.isEmpty();
  }

  /** Everything but the options, as a flat run of words that differs when the facts do. */
  public List<String> words() {
    List<String> words = new ArrayList<>(settings(owned));
    words.addAll(settings(armies));
    terrain.forEach((name, pieces) -> pieces.forEach(piece -> words.add(name + piece.words())));
    units.forEach((name, facts) -> words.addAll(facts.words(name.key())));
    forces.forEach((name, picks) -> picks.forEach(pick -> words.addAll(pick.words(name.key()))));
    return words;
  }

  private static List<String> settings(Map<Name, Written> all) {
    return all.entrySet().stream().map(one -> one.getKey() + "=" + one.getValue().text()).toList();
  }

  private static String text(@Nullable Written typed) {
    return typed == null ? "" : typed.text();
  }

  private static <T> Map<Name, T> over(Map<Name, T> earlier, Map<Name, T> later) {
    Map<Name, T> all = new LinkedHashMap<>(earlier);
    all.keySet().removeAll(later.keySet());
    all.putAll(later);
    return all;
  }

  /** A unit's figures from the host's rulebook. */
  @About("A unit's figures from your rulebook.")
  public record UnitFacts(
      @About("What one costs.") @Shorthand @Nullable Written points,
      @About("Its characteristics. One that the scenario lacks is added.")
          Map<Name, Written> profile,
      @About("Its numbers of tick boxes.") Map<Name, Written> tracks,
      @About("The size of its hold.") @Nullable Written capacity,
      Span span) {
    public List<String> words(String unit) {
      List<String> words =
          new ArrayList<>(List.of(unit + ":" + text(points) + ":" + text(capacity)));
      words.addAll(settings(over(profile, tracks)));
      return words;
    }

    public UnitFacts and(UnitFacts later) {
      return new UnitFacts(
          later.points == null ? points : later.points,
          over(profile, later.profile),
          over(tracks, later.tracks),
          later.capacity == null ? capacity : later.capacity,
          span);
    }
  }

  /** Some like pieces of terrain. */
  @About("A terrain piece of yours. Its size alone is enough.")
  public record OwnPiece(
      @About(
              "Its width, as in 8\", or its width and length, as in 6 x 9\". The scenario's own, if left out.")
          @Shorthand
          @Nullable Written size,
      @About("How many you have. One, if left out.") @Nullable Written count,
      @About("What the map calls it.") @Nullable String name,
      Span span) {
    public String words() {
      return ":" + text(size) + ":" + text(count) + ":" + name;
    }
  }

  /** Some units in a hand-picked force. */
  @About("A line of a hand-picked force. A unit's name alone is enough.")
  public record Pick(
      @About("The unit's key or printed name.") @Shorthand Name unit,
      @About("How many. One, if left out.") @Nullable Written count,
      @About("Its own name.") @Nullable String name,
      @About("How many of each kind of model, where that can vary.") Map<Name, Written> models,
      @About("The upgrades and choices that it takes. Repeat one for two. NCO: SMG is the NCO's.")
          List<Name> upgrades,
      @About("Boxes already crossed on each track, such as hull: 7.") Map<Name, Written> lost,
      @About("Values for its other fields, such as cargo: 2.") Map<Name, Written> with,
      @About(
              "The same, as they stood after an earlier game. A change that this game makes to one starts from here.")
          Map<Name, Written> had,
      Span span) {
    public List<String> words(String force) {
      List<String> words =
          new ArrayList<>(List.of(force + ":" + unit + ":" + text(count) + ":" + name));
      Stream.of(over(lost, with), models, had).map(HostFacts::settings).forEach(words::addAll);
      words.addAll(Name.keys(upgrades));
      return words;
    }
  }

  /** Someone who plays. */
  @About("A player.")
  public record Player(
      @About("Their name.") String name,
      @About("Their side, or umpire.") Name side,
      @About("The groups that they command, where several share a side.") List<Name> groups,
      Span span) {}

  /** A game that has been played. */
  @About("An earlier game.")
  public record Episode(
      @About("Its scenario's title.") String title,
      @About("What each side scored, in the order of the sides.") List<Integer> scores,
      @About("The units that didn't go on.") List<String> lost,
      Span span) {}
}
