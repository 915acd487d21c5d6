package muster.service.hosting;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.host.Player;
import muster.service.GameSetup;
import muster.source.Span;

/** Who plays each side, typed on one line as in {@code Ann (Moore, Coote), Bob}. */
public record Teams(GameSetup setup) {
  private static final Pattern PLAYER =
      Pattern.compile("\\G[\\s,;]*+([^,;()]++(?:\\([^()]*+\\)\\s*+)?)(?:[,;][\\s,;]*+|$)");

  /** In {@code Ann: Guards, Horse}, the last word could be a group or a player. */
  private static final Pattern DOUBTFUL = Pattern.compile(":[^,;]*+,[^,;:(]*+([,;]|$)");

  /** A side or the umpire, with its players as they would be typed. */
  public record Team(String key, String label, String players) {}

  public List<Team> sides() {
    return setup.scenario().sides().keySet().stream().map(this::team).toList();
  }

  /** The sides, and then the umpire. */
  public List<Team> all() {
    Team umpire = team(Name.of(Audience.UMPIRE.key()));
    return Stream.concat(sides().stream(), Stream.of(umpire)).toList();
  }

  private Team team(Name side) {
    Stream<Player> own =
        setup.recipe().hosting().players().stream().filter(one -> plays(one, side));
    return new Team(side.key(), label(side), String.join(", ", own.map(Player::typed).toList()));
  }

  private String label(Name key) {
    Side side = setup.scenario().sides().get(key);
    return key.titleOr(side == null ? null : side.name());
  }

  private boolean plays(Player player, Name side) {
    return player.side().equals(side) || player.side().equals(Name.of(label(side)));
  }

  /** With these players in place of the side's others. */
  public GameSetup set(String side, String typed) {

    List<Player> players = new ArrayList<>(setup.recipe().hosting().players());
    players.removeIf(player -> plays(player, Name.of(side)));
    Matcher player = PLAYER.matcher(typed.strip());
    int read = 0;
    while (player.find()) {
      players.add(Player.read(player.group(1), Name.of(side), Span.NOWHERE));
      read = player.end();
    }
    if (read < typed.strip().length() || DOUBTFUL.matcher(typed).find()) {
      throw Span.NOWHERE.error(
          "these names can't be told apart",
          "Part them with commas, and put any groups in brackets: Ann (Guards), Bob.");
    }
    return setup.withPlayers(players);
  }
}
