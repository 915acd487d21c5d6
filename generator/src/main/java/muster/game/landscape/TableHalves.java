package muster.game.landscape;

import java.util.List;
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.scenario.model.ground.Style;

/**
 * The two sides' halves of a table. It steers new pieces towards the one with less cover, or less
 * high ground.
 */
final class TableHalves {
  private final LandDraft draft;
  private final List<Bounds> first;
  private final List<Bounds> second;
  private double cover;
  private double hills;
  private double eastward;

  /**
   * In an even game each side's half is what is nearer to its zones. Otherwise they are north and
   * south.
   */
  TableHalves(LandDraft draft) {
    this.draft = draft;
    List<Bounds> attacker = home(0);
    List<Bounds> defender = home(1);
    boolean zoned = draft.brief.even() && !attacker.isEmpty() && !defender.isEmpty();
    Bounds table = draft.table;
    first = zoned ? attacker : List.of(new Bounds(0, 0, table.east(), 0));
    second = zoned ? defender : List.of(new Bounds(0, table.north(), table.east(), table.north()));
  }

  private List<Bounds> home(int side) {
    return Fairness.zones(draft)
        .filter(one -> one.side().equals(draft.brief.sides().get(side)))
        .map(one -> one.shape().bounds())
        .toList();
  }

  /** How far a place is into the first half; less than 0 in the other. */
  double lean(Point at) {
    return (distance(second, at) - distance(first, at)) / 2;
  }

  private static double distance(List<Bounds> home, Point at) {
    double least = Double.MAX_VALUE;
    for (Bounds box : home) {
      least = Math.min(least, box.clamp(at).distanceTo(at));
    }
    return least;
  }

  /** In per cent of half the table: how uneven its kind would be with this piece. */
  double unevenWith(Style style, boolean covers, Shape.Polygon piece) {
    double uneven =
        style.kind == Style.Kind.HILL ? hills + tilt(piece) : covers ? cover + tilt(piece) : 0;
    // Nor should one flank have it all.
    return Math.abs(uneven) + Math.max(0, Math.abs(eastward + eastward(piece)) - 4);
  }

  private double eastward(Shape.Polygon piece) {
    double off = (piece.bounds().centre().x() - draft.land.centre().x()) / draft.land.width();
    return 600 * off * piece.area() / (draft.table.width() * draft.table.depth());
  }

  void add(Style style, boolean covers, Shape.Polygon piece) {
    hills += style.kind == Style.Kind.HILL ? tilt(piece) : 0;
    cover += covers ? tilt(piece) : 0;
    eastward += eastward(piece);
  }

  private double tilt(Shape.Polygon piece) {
    double area = piece.area();
    double share = Math.max(-1, Math.min(1, lean(piece.bounds().centre()) / (Math.sqrt(area) / 2)));
    return 200 * share * area / (draft.table.width() * draft.table.depth());
  }
}
