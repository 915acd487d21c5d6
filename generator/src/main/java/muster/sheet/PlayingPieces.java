package muster.sheet;

import java.util.ArrayList;
import java.util.List;
import muster.game.Game;
import muster.game.ground.Board;
import muster.page.Page;
import muster.page.Paper;
import muster.page.drawing.CounterFace;
import muster.page.drawing.ReaderUnits;
import muster.page.drawing.map.MapDrawing;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.scenario.model.Audience;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.content.CounterSheet;
import muster.sheet.content.HolderView;
import muster.sheet.content.map.TableView;
import muster.sheet.plan.PlannedSheet;

/** A game's ground and counters, each on a page of its own size, for playing on a screen. */
public final class PlayingPieces {
  private final SheetFiller filler;
  private final Typesetter typesetter;

  /** {@code name} is its label and caption, and a back has that of its front. */
  public record Counter(Audience holder, String name, boolean back, Page page) {}

  public PlayingPieces(Game game, PrintOptions options, Typesetter typesetter) {
    this.typesetter = typesetter;
    filler = new SheetFiller(game, options, typesetter, FooterStyle.KIT, false, null);
  }

  /** How lengths on this board are measured on the real table. */
  public ReaderUnits units(Board board) {
    return TableView.units(filler.view(Audience.EVERYONE).wording.distances, board.measure());
  }

  /** The ground that a holder knows of, drawn to fill a page of this size. */
  public Page ground(Audience holder, double width, double depth) {
    HolderView view = filler.view(holder);
    Element drawing =
        new MapDrawing(new TableView(view).drawing(false), filler.drawings).bare(width, depth);
    return typesetter.alone(drawing, view.artwork, 0);
  }

  /** The table as a holder's map prints it, with names and units, cut off at its edge. */
  public Page scene(Audience holder, double longer) {
    HolderView view = filler.view(holder);
    MapDrawing map = new MapDrawing(new TableView(view).drawing(false), filler.drawings);
    return typesetter.alone(map.scene(longer, longer), view.artwork, 0);
  }

  /** Every counter of the game, at true size. */
  public List<Counter> counters() {
    List<Counter> counters = new ArrayList<>();
    for (PlannedSheet sheet : filler.plan.sheets()) {
      if (sheet.family() == SheetFamily.COUNTERS) {
        HolderView view = filler.view(sheet.holder());
        // An author may keep a whole sheet of counters for one holder.
        Audience kept =
            sheet.own() == null ? Audience.EVERYONE : Audience.of(sheet.own().audience());
        for (CounterSheet.Held held :
            new CounterSheet(view, filler.drawings, Paper.A4).counters(sheet.subject())) {
          List<CounterFace> faces = held.face().faces();
          for (int i = 0; i < faces.size(); i++) {
            Page page = typesetter.alone(filler.drawings.counter(faces.get(i)), view.artwork, 0);
            counters.add(
                new Counter(
                    held.holder().and(kept),
                    held.face().label() + " " + held.face().caption(),
                    i > 0,
                    page));
          }
        }
      }
    }
    return counters;
  }

  /** Everyone, unless the author has given the map sheet to one holder. */
  public Audience mapHolder() {
    return filler.plan.sheets().stream()
        .filter(sheet -> sheet.name().equals(SheetFamily.MAP.word()))
        .map(PlannedSheet::holder)
        .findFirst()
        .orElse(Audience.EVERYONE);
  }
}
