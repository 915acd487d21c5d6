package muster.service.hosting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.game.save.SavedGame;
import muster.plumbing.files.FileNames;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Player;
import muster.service.FolderWriter;
import muster.service.HostFolder;
import muster.sheet.PrintOptions;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * One game of a campaign that is kept in the served folder. Its own folder is as {@code --after}
 * takes one: it has the saved game and, once that has been played, its results.
 *
 * @param run the name of this playing of the campaign
 */
public record CampaignGame(HostFolder folder, String run, int number) {
  private static final String ROOT = "campaigns";
  private static final String RUN = "[\\p{L}\\p{M}\\p{N}][\\p{L}\\p{M}\\p{N} _-]{0,99}";
  private static final Pattern ID = Pattern.compile(ROOT + "/(" + RUN + ")/game-([1-9]\\d{0,3})");
  private static final int MOST_LISTED = 30;

  /** The one that an address names, whether or not it is there. */
  public static Optional<CampaignGame> named(HostFolder folder, String id) {
    Matcher parts = ID.matcher(id);
    return parts.matches()
        ? Optional.of(new CampaignGame(folder, parts.group(1), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  /** The latest game of each campaign. */
  public static List<CampaignGame> all(HostFolder folder) {
    return folder
        .names(ROOT)
        .flatMap(run -> latestOf(folder, run).stream())
        .limit(MOST_LISTED)
        .toList();
  }

  private static Optional<CampaignGame> latestOf(HostFolder folder, String run) {
    return folder
        .names(ROOT + "/" + run)
        .flatMap(name -> named(folder, ROOT + "/" + run + "/" + name).stream())
        .max(Comparator.comparingInt(CampaignGame::number));
  }

  /** Keeps a game as the first that is held of its campaign, under a name that is free. */
  public static CampaignGame start(HostFolder folder, Game game, PrintOptions paper) {
    Hosting hosting = game.recipe().hosting();
    String title = Objects.requireNonNull(hosting.campaign()).plan().title();
    String players = hosting.players().stream().map(Player::name).collect(Collectors.joining(" "));
    String wanted = FileNames.brief(title + " " + players, "campaign");
    byte[] saved = saved(game, paper);
    for (int copy = 1; ; copy++) {
      CampaignGame first =
          new CampaignGame(folder, wanted + (copy == 1 ? "" : "-" + copy), hosting.number());
      // Sending the form twice starts it once.
      if (latestOf(folder, first.run).isEmpty()
          ? folder.writer.write(first.path(SavedGame.FILE), saved, "")
          : first.saved().filter(there -> Arrays.equals(there, saved)).isPresent()) {
        return first;
      }
    }
  }

  /** What an address calls it. */
  public String id() {
    return ROOT + "/" + run + "/game-" + number;
  }

  public Optional<byte[]> saved() {
    return folder.writer.current(path(SavedGame.FILE));
  }

  public Optional<byte[]> results() {
    return folder.writer.current(path(ResultsSheet.FILE));
  }

  public CampaignGame latest() {
    return latestOf(folder, run).orElse(this);
  }

  /** The game before it, if that is held. */
  public Optional<CampaignGame> previous() {
    return Optional.of(new CampaignGame(folder, run, number - 1))
        .filter(game -> game.saved().isPresent());
  }

  /** In place of the game that is there, which must not have been played. */
  public void replace(Game game, PrintOptions paper) {
    requireUnplayed(this);
    write(List.of(change(SavedGame.FILE, saved(game, paper))));
  }

  /** Keeps the game as it was played, its results and any game that follows, all or none. */
  public void played(Game game, byte[] results, @Nullable Game following, PrintOptions paper) {
    CampaignGame next = new CampaignGame(folder, run, number + 1);
    requireUnplayed(next);
    List<FolderWriter.Change> changes =
        new ArrayList<>(
            List.of(
                change(SavedGame.FILE, saved(game, paper)), change(ResultsSheet.FILE, results)));
    Stream.ofNullable(following)
        .forEach(later -> changes.add(next.change(SavedGame.FILE, saved(later, paper))));
    write(changes);
  }

  private static void requireUnplayed(CampaignGame game) {
    if (game.results().isPresent()) {
      throw Span.NOWHERE.error(
          "game "
              + game.number
              + " of this campaign has been played, so nothing before its result can change",
          "Go on from the campaign's page.");
    }
  }

  private void write(List<FolderWriter.Change> changes) {
    if (!folder.writer.write(changes).isEmpty()) {
      throw Span.NOWHERE.error(
          "this campaign has just been changed from elsewhere", "Look at its page, and try again.");
    }
  }

  private FolderWriter.Change change(String file, byte[] bytes) {
    return new FolderWriter.Change(path(file), bytes, folder.writer.versionAt(path(file)));
  }

  private String path(String file) {
    return id() + "/" + file;
  }

  private static byte[] saved(Game game, PrintOptions paper) {
    return SavedGame.write(game, paper.unusual()).getBytes(StandardCharsets.UTF_8);
  }
}
