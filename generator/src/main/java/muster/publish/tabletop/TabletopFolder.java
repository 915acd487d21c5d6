package muster.publish.tabletop;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.ground.Board;
import muster.page.Page;
import muster.page.drawing.ReaderUnits;
import muster.page.pdf.Fonts;
import muster.page.pdf.Pdf;
import muster.plumbing.files.FileNames;
import muster.scenario.model.Audience;
import muster.sheet.PlayingPieces;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.source.Mention;
import org.jspecify.annotations.Nullable;

/**
 * A game's map and counters as pictures at one scale. A secret is only ever in its holder's folder.
 */
public final class TabletopFolder {
  private static final String NAME = "tabletop/";

  /** The pixels to an inch for a game with no map. */
  private static final double USUAL = 140;

  /**
   * Outlines are rounded to a hundredth of a point, so a picture is drawn at about a page's size.
   */
  private static final double PIXELS_A_POINT = 5;

  private final Game game;
  private final Fonts fonts;
  private final PlayingPieces pieces;
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** It is never in low ink, since it isn't printed. */
  public TabletopFolder(Game game, PrintOptions options, ResolvedLook look) {
    this.game = game;
    fonts = look.fonts();
    pieces = new PlayingPieces(game, options, look.typesetter(PrintOptions.USUAL));
  }

  /**
   * Each file by its path in the kit. Besides what everyone may see, it has the secrets of these
   * holders.
   */
  public Map<String, byte[]> files(List<Audience> holders) {
    Board whole = game.board();
    PixelGrid grid = whole == null ? null : PixelGrid.of(whole, pieces.units(whole));
    List<Audience> all =
        Stream.concat(Stream.of(Audience.EVERYONE), holders.stream()).distinct().toList();
    List<PlayingPieces.Counter> counters = pieces.counters();
    if (grid == null && counters.isEmpty()) {
      throw game.scenario()
          .span()
          .error(
              "this scenario has no map and no counters for a tabletop",
              "Add a map to it, or leave out --tabletop.")
          .mentioning(List.of(new Mention.Flag("tabletop")));
    }
    double toAnInch = grid == null ? USUAL : grid.toAnInch();
    files.put(NAME + "README.txt", readMe(grid, toAnInch).getBytes(StandardCharsets.UTF_8));
    if (grid != null) {
      all.forEach(holder -> map(holder, grid));
    }
    counters(
        counters.stream().filter(counter -> all.contains(counter.holder())).toList(), toAnInch);
    return files;
  }

  /** Where a holder's files go, with its closing slash. */
  public static String folder(Audience holder) {
    return NAME
        + (holder.equals(Audience.EVERYONE) ? "" : "for-" + FileNames.of(holder.key()) + "/");
  }

  /** A holder has a map of their own only if they know of terrain that others don't. */
  private void map(Audience holder, PixelGrid grid) {
    Board board = Objects.requireNonNull(game.seenBy(holder).board());
    boolean knowsMore =
        board.features().anyMatch(one -> one.style().isTerrain() && !one.isPublic());
    if (holder.equals(pieces.mapHolder()) || (knowsMore && holder.sees(pieces.mapHolder()))) {
      Page page =
          pieces.ground(holder, grid.width() / PIXELS_A_POINT, grid.depth() / PIXELS_A_POINT);
      byte[] png = Pdf.preview(page, fonts, grid.width());
      files.put(folder(holder) + "map.png", png);
      files.put(folder(holder) + "map.dd2vtt", new UniversalVtt(grid).file(board, png));
    }
  }

  private void counters(List<PlayingPieces.Counter> counters, double toAnInch) {
    List<byte[]> pngs =
        Pdf.cutOuts(
            counters.stream().map(PlayingPieces.Counter::page).toList(),
            fonts,
            toAnInch / ReaderUnits.INCH);
    for (int i = 0; i < counters.size(); i++) {
      PlayingPieces.Counter counter = counters.get(i);
      String name =
          folder(counter.holder()) + "counters/" + FileNames.brief(counter.name(), "counter");
      String ending = counter.back() ? "-back.png" : ".png";
      int copy = 1;
      while (files.putIfAbsent(name + (copy == 1 ? "" : "_" + copy) + ending, pngs.get(i))
          != null) {
        copy++;
      }
    }
  }

  private String readMe(@Nullable PixelGrid grid, double toAnInch) {
    String scale =
        "Every picture has %s pixels to an inch of the table.\n"
            .formatted(
                BigDecimal.valueOf(Math.round(toAnInch * 100), 2)
                    .stripTrailingZeros()
                    .toPlainString());
    String map =
        grid == null
            ? ""
            : "map.png is %d by %d pixels, for a table of %s by %s.\nA grid square is %d pixels, and stands for %s.\nmap.dd2vtt is the same picture, with walls round what blocks sight.\n"
                .formatted(
                    grid.width(),
                    grid.depth(),
                    grid.units().show(grid.board().width()),
                    grid.units().show(grid.board().depth()),
                    grid.pixels(),
                    grid.units().show(grid.square()));
    return game.title()
        + ", game "
        + game.code()
        + "\n\n"
        + scale
        + map
        + "A folder whose name starts with for- is secret. Give it only to that player.\n";
  }
}
