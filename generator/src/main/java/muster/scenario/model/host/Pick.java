package muster.scenario.model.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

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
    @About(
            "Values for its other fields, such as cargo: 2. A change that this game makes to one starts from here.")
        Map<Name, Written> with,
    @About("The games that it has come through. --after fills this in.") @Nullable Integer games,
    Span span) {
  /** One that has not been in a game. */
  public Pick(
      Name unit,
      @Nullable Written count,
      @Nullable String name,
      Map<Name, Written> models,
      List<Name> upgrades,
      Map<Name, Written> lost,
      Map<Name, Written> with,
      Span span) {
    this(unit, count, name, models, upgrades, lost, with, null, span);
  }

  /** The same unit, after something has happened to it. */
  public Pick changed(
      @Nullable String called, Map<Name, Written> damage, Map<Name, Written> fields) {
    return new Pick(unit, count, called, models, upgrades, damage, fields, games, span);
  }

  public int served() {
    return games == null ? 0 : games;
  }

  /** The label that it had in an earlier game, or was given. */
  public Optional<Written> label() {
    return Optional.ofNullable(with.get(Name.of("label")));
  }

  public List<String> words(String force) {
    List<String> words =
        new ArrayList<>(List.of(force + ":" + unit + ":" + HostFacts.text(count) + ":" + name));
    Stream.of(lost, models, with).map(HostFacts::settings).forEach(words::addAll);
    words.addAll(Name.keys(upgrades));
    return words;
  }
}
