package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.language.geometry.Point;

/**
 * Draws pieces up in ranks. Each formation is placed as one piece, in which all keep their limits.
 */
public record Formations(Layout layout) {

  /** Those that stand together, by their numbers, and how many of them abreast. */
  public record Body(SortedMap<Integer, Piece> members, int abreast) {}

  private record Ranked(Piece whole, List<Footprint> footprints, List<Point> offsets) {}

  public SortedMap<Integer, Placed> place(List<Body> bodies) {
    List<Ranked> ranked = bodies.stream().map(Formations::ranked).toList();
    Map<Integer, Piece> wholes = new TreeMap<>();
    ranked.forEach(one -> wholes.put(wholes.size(), one.whole));
    SortedMap<Integer, Placed> placed = new TreeMap<>();
    for (Map.Entry<Integer, Placed> whole : layout.scattered(wholes).entrySet()) {
      Ranked body = ranked.get(whole.getKey());
      int i = 0;
      for (int number : bodies.get(whole.getKey()).members.keySet()) {
        placed.put(number, body.footprints.get(i).placed(whole.getValue(), body.offsets.get(i)));
        i++;
      }
    }
    return placed;
  }

  private static Ranked ranked(Body body) {
    List<Piece> members = List.copyOf(body.members.values());
    int abreast = body.abreast;
    Piece first = members.get(0);
    double gap = members.stream().mapToDouble(Piece::apart).max().orElseThrow();
    gap = gap == 0 && first.form() == Piece.Form.POINT ? 1 : gap;
    List<Point> offsets = new ArrayList<>();
    double width = 0;
    double depth = -gap;
    for (int from = 0; from < members.size(); from += abreast) {
      List<Piece> rank = members.subList(from, Math.min(members.size(), from + abreast));
      double frontage = rank.stream().mapToDouble(Piece::width).sum() + gap * (rank.size() - 1);
      double left = -frontage / 2;
      for (Piece member : rank) {
        offsets.add(new Point(left + member.width() / 2, -depth - gap - member.depth() / 2));
        left += member.width() + gap;
      }
      width = Math.max(width, frontage);
      depth += gap + rank.stream().mapToDouble(Piece::depth).max().orElseThrow();
    }
    double front = depth / 2;
    offsets.replaceAll(offset -> new Point(offset.x(), offset.y() + front));
    List<Footprint> footprints = members.stream().map(Footprint::new).toList();
    List<Condition> limits = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      for (Condition limit : limits(members.get(i), first)) {
        limits.add(new Condition.InRank(limit, footprints.get(i), offsets.get(i)));
      }
    }
    String order = abreast * abreast < members.size() ? "column" : "line";
    String label = "the " + order + " of " + members.size() + " that starts with " + first.label();
    Piece whole =
        new Piece(
            members.size() == 1 ? first.label() : label,
            first.dice(),
            Piece.Form.RECTANGLE,
            Math.max(width, 1e-6),
            Math.max(depth, 1e-6),
            first.facing(),
            first.at(),
            first.inside(),
            members.stream().flatMap(member -> member.away().stream()).distinct().toList(),
            List.of(),
            gap,
            first.spread(),
            new Piece.Purpose(
                limits, first.purpose().toward(), first.purpose().cells(), offsets.get(0)));
    return new Ranked(whole, footprints, offsets);
  }

  /** Those that the formation as a whole doesn't already keep. */
  private static List<Condition> limits(Piece member, Piece first) {
    List<Condition> limits = new ArrayList<>(member.purpose().conditions());
    for (Piece.Clearance near : member.near()) {
      limits.add(
          new Condition.NearAny(List.of(near.from()), near.distance(), false, near.wording()));
    }
    if (!member.inside().equals(first.inside())) {
      String wording = "with " + member.label() + " in a zone of its own";
      limits.add(new Condition.Inside(member.inside(), wording));
    }
    return limits;
  }
}
