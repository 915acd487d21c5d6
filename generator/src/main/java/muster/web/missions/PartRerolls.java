package muster.web.missions;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.game.Seeds;
import muster.service.hosting.MissionGame;
import muster.source.InputException;
import muster.source.Span;
import muster.web.http.Query;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/**
 * Changes one part of a game, and holds the others as they are. It works on addresses, so that each
 * game can be bookmarked and printed like any other.
 *
 * @param kept the parts that the host has ticked
 */
record PartRerolls(KitCache games, Query game, Set<String> kept) {
  static final String FITTED = AddressChoices.SET + MissionGame.FITTED;

  private static final int TRIAL_SIZE = 1000;
  private static final List<String> CHOSEN = List.of(MissionGame.MISSION, MissionGame.COUNTRY);

  /** A table is laid for its mission and its country, so keeping it keeps those. */
  Query allButKept() {
    MissionGame before = at(game);
    boolean table = kept.contains(MissionGame.TABLE);
    Query next = game;
    for (String part : table ? List.<String>of() : CHOSEN) {
      next =
          kept.contains(part) ? held(next, part, before) : next.without(AddressChoices.SET + part);
    }
    List<MissionGame.SideArmy> armies = before.armies();
    if (!table && armies.stream().noneMatch(army -> kept.contains(army.key()))) {
      return afresh(next);
    }
    // Whatever else a kept part was rolled with, such as an army's period, stays with the seed.
    for (String part :
        table
            ? List.<String>of()
            : List.of(MissionGame.MISSION, MissionGame.COUNTRY, MissionGame.TABLE)) {
      next = kept.contains(part) ? next : bumped(next, part);
    }
    for (MissionGame.SideArmy army : armies) {
      next =
          kept.contains(army.key())
                  || !(army.rolled() || next.has(AddressChoices.PICK + army.key()))
              ? next
              : rerolled(next, army.key());
    }
    return withArmies(next, before, kept);
  }

  /** With new dice, and with no list or reroll that belonged to the old ones. */
  static Query afresh(Query game) {
    return game.dropping(
            name -> name.startsWith(AddressChoices.REROLL) || name.startsWith(AddressChoices.PICK))
        .without(FITTED)
        .with(AddressChoices.SEED, Seeds.fresh());
  }

  /** Another mission or country is never the one that it had, unless no other will do. */
  Query again(String part) {
    MissionGame before = at(game);
    if (!CHOSEN.contains(part)) {
      Set<String> others =
          before.armies().stream()
              .map(MissionGame.SideArmy::key)
              .filter(key -> !key.equals(part))
              .collect(Collectors.toSet());
      return withArmies(rerolled(game, part), before, others);
    }
    requireTableFree();
    Query next = bumped(held(game, other(part), before).without(AddressChoices.SET + part), part);
    return withArmies(
        at(next).chosen(part).equals(before.chosen(part)) ? bumped(next, part) : next,
        before,
        kept);
  }

  /** The other of the two gives way if they don't go together, unless it is kept. */
  Query choose(String part, String key) {
    requireTableFree();
    MissionGame before = at(game);
    Query next = held(game, other(part), before).with(AddressChoices.SET + part, key);
    boolean goTogether = rolls(next);
    if (!goTogether && kept.contains(other(part))) {
      throw Span.NOWHERE.error(
          before.label(part, key)
              + " doesn't go with "
              + before.label(other(part), before.chosen(other(part)))
              + ", which you are keeping",
          "The country, or the terrain that you own, lacks something that the mission needs. Choose another, or untick Keep.");
    }
    return withArmies(
        goTogether ? next : next.without(AddressChoices.SET + other(part)), before, kept);
  }

  private void requireTableFree() {
    if (kept.contains(MissionGame.TABLE)) {
      throw Span.NOWHERE.error(
          "you are keeping the table, which was laid for this mission in this country",
          "To change either of those, untick Keep beside Table.");
    }
  }

  /** Another mission has other budgets, so an army that would change is fielded as a list. */
  private Query withArmies(Query next, MissionGame before, Set<String> wanted) {
    Query fielded = fitted(next, before);
    // Fitting the game to one army may change another that had stayed the same.
    for (int pass = 0; pass < 2; pass++) {
      for (MissionGame.SideArmy army : before.armies()) {
        if (wanted.contains(army.key())
            && !at(fielded).units(army.key()).equals(before.units(army.key()))) {
          fielded =
              fitted(
                  fielded.with(AddressChoices.PICK + army.key(), before.list(army.key())), before);
        }
      }
    }
    return fielded;
  }

  /** At the size at which its lists fill their budgets, so that a bought enemy matches them. */
  private Query fitted(Query address, MissionGame before) {
    List<String> listed = MissionGame.keptLists(games.choices(address).setup());
    if (listed.isEmpty() || !before.canBeFitted()) {
      return address.without(FITTED);
    }
    MissionGame trial = at(address.with(FITTED, TRIAL_SIZE));
    double worth = listed.stream().mapToDouble(trial::worth).sum();
    double budget =
        listed.stream().mapToLong(force -> trial.game().budgets().getOrDefault(force, 0L)).sum();
    return budget == 0
        ? address
        : address.with(FITTED, (int) Math.max(1, Math.round(TRIAL_SIZE * worth / budget)));
  }

  private Query rerolled(Query address, String part) {
    Query next = address.without(AddressChoices.PICK + part);
    return games.choices(next).setup().rerollable().contains(part) ? bumped(next, part) : next;
  }

  private static Query bumped(Query address, String part) {
    String name = AddressChoices.REROLL + part;
    return address.with(name, address.number(name, 0, AddressChoices.MOST_REROLLS) + 1);
  }

  private static Query held(Query address, String part, MissionGame before) {
    return address.with(AddressChoices.SET + part, before.chosen(part));
  }

  private static String other(String part) {
    return CHOSEN.get(1 - CHOSEN.indexOf(part));
  }

  private MissionGame at(Query address) {
    return new MissionGame(games.roll(games.choices(address)));
  }

  private boolean rolls(Query address) {
    try {
      at(address);
      return true;
    } catch (InputException clash) {
      return false;
    }
  }
}
