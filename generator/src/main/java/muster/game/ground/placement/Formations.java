package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import muster.language.geometry.Point;

/**
 * Draws pieces up in ranks. Each formation is placed as one piece, in which all keep their limits.
 */
public record Formations(Layout layout) {

  /** Those that stand together, by their places among the pieces, and how many of them abreast. */
  public record Body(List<Integer> members, int abreast) {}

  private record Ranked(Piece whole, List<Footprint> footprints, List<Point> offsets) {}

  public List<Optional<Placed>> place(List<Piece> pieces, List<Body> bodies) {
    List<Ranked> ranked =
        bodies.stream()
            .map(body -> ranked(body.members.stream().map(pieces::get).toList(), body.abreast))
            .toList();
    List<Optional<Placed>> wholes = layout.scattered(ranked.stream().map(Ranked::whole).toList());
    List<Optional<Placed>> placed =
        new ArrayList<>(Collections.nCopies(pieces.size(), Optional.empty()));
    for (int i = 0; i < bodies.size(); i++) {
      for (int j = 0; j < bodies.get(i).members.size(); j++) {
        Footprint footprint = ranked.get(i).footprints.get(j);
        Point offset = ranked.get(i).offsets.get(j);
        placed.set(
            bodies.get(i).members.get(j),
            wholes.get(i).map(whole -> footprint.placed(whole, offset)));
      }
    }
    return placed;
  }

  private static Ranked ranked(List<Piece> members, int abreast) {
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
    String label =
        members.size() == 1
            ? first.label()
            : "the "
                + (abreast * abreast < members.size() ? "column" : "line")
                + " of "
                + members.size()
                + " that starts with "
                + first.label();
    Piece whole =
        new Piece(
            label,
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
    member
        .near()
        .forEach(
            near ->
                limits.add(
                    new Condition.NearAny(
                        List.of(near.from()), near.distance(), false, near.wording())));
    if (!member.inside().equals(first.inside())) {
      limits.add(
          new Condition.Inside(
              member.inside(), "with " + member.label() + " in a zone of its own"));
    }
    return limits;
  }
}
