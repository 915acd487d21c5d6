package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.plumbing.Plural;
import muster.source.InputException;
import org.jspecify.annotations.Nullable;

/** Puts parties of pieces in cover. Each party is matched with a piece of cover that suits it. */
public final class CoverSeats {
  private static final int TRIES = 3;
  private static final int ROLLS = 20;

  private final Layout layout;
  private final List<Piece> pieces;
  private final List<List<Integer>> parties;
  private final List<List<Shelter>> offered;
  private final Map<Shelter, List<Integer>> taken = new LinkedHashMap<>();
  private final Map<List<?>, Boolean> suited = new HashMap<>();

  /**
   * A piece of cover.
   *
   * @param room how many more parties it takes
   * @param wording such as {@code in foxholes}
   */
  public record Shelter(Shape shape, int room, String wording) {}

  private CoverSeats(
      Layout layout, List<Piece> pieces, List<List<Integer>> parties, List<List<Shelter>> offered) {
    this.layout = layout;
    this.pieces = pieces;
    this.parties = parties;
    this.offered =
        IntStream.range(0, parties.size())
            .mapToObj(i -> pieces.get(parties.get(i).get(0)).dice().shuffled(offered.get(i)))
            .toList();
  }

  /**
   * Where each piece goes.
   *
   * @param parties the places among the pieces of those that share
   * @param offered the cover that each party may take
   */
  public static List<Optional<Placed>> place(
      Layout layout, List<Piece> pieces, List<List<Integer>> parties, List<List<Shelter>> offered) {
    return Layout.retried(
        TRIES, attempt -> new CoverSeats(layout, pieces, parties, offered).place(attempt == 0));
  }

  /** With {@code tidy}, those in one piece of cover stand evenly across its middle if they can. */
  private List<Optional<Placed>> place(boolean tidy) {
    for (int party = 0; party < parties.size(); party++) {
      if (!match(party, new HashSet<>()) && !layout.leavesOut()) {
        throw noCover(party);
      }
    }
    List<Integer> order = new ArrayList<>();
    List<Piece> seated = new ArrayList<>();
    taken.forEach(
        (shelter, here) -> {
          List<Integer> members =
              here.stream().flatMap(party -> parties.get(party).stream()).toList();
          List<Piece> row =
              IntStream.range(0, members.size())
                  .mapToObj(
                      i ->
                          within(
                              pieces.get(members.get(i)),
                              shelter,
                              seat(shelter, i, members.size())))
                  .toList();
          double pitch = shelter.shape.bounds().width() / members.size();
          boolean fits =
              tidy
                  && row.stream()
                      .allMatch(
                          piece ->
                              (row.size() == 1
                                      || Math.max(piece.width(), piece.depth()) + piece.apart()
                                          <= pitch)
                                  && standsAtItsSeat(piece));
          order.addAll(members);
          seated.addAll(
              fits
                  ? row
                  : members.stream().map(i -> within(pieces.get(i), shelter, null)).toList());
        });
    List<Optional<Placed>> down = layout.scattered(seated);
    List<Optional<Placed>> placed =
        new ArrayList<>(Collections.nCopies(pieces.size(), Optional.empty()));
    IntStream.range(0, order.size()).forEach(i -> placed.set(order.get(i), down.get(i)));
    return placed;
  }

  /** Finds a party its cover, moving others on where it must. */
  private boolean match(int party, Set<Shelter> tried) {
    for (boolean moving : List.of(false, true)) {
      for (Shelter shelter : offered.get(party)) {
        List<Integer> here = taken.getOrDefault(shelter, List.of());
        if ((here.size() >= shelter.room) == moving
            && !tried.contains(shelter)
            && suits(party, shelter)) {
          tried.add(shelter);
          List<Integer> now = new ArrayList<>(here);
          Optional<Integer> moved =
              here.stream().filter(other -> moving && match(other, tried)).findFirst();
          if (!moving || moved.isPresent()) {
            moved.ifPresent(other -> now.remove(other));
            now.add(party);
            taken.put(shelter, now);
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean suits(int party, Shelter shelter) {
    return suited.computeIfAbsent(
        List.of(party, shelter),
        key ->
            parties.get(party).stream()
                .allMatch(
                    i -> {
                      Positions sites = layout.positions(within(pieces.get(i), shelter, null));
                      return !sites.isPlainlyBarred()
                          && (sites.allows(sites.site(shelter.shape.centre(), sites.facing))
                              || Stream.generate(sites::roll)
                                  .limit(ROLLS)
                                  .anyMatch(site -> site != null && sites.allows(site))
                              || !sites.on(Precision.HALVES).isEmpty());
                    }));
  }

  private boolean standsAtItsSeat(Piece piece) {
    Positions sites = layout.positions(piece);
    return sites.allows(sites.site(Objects.requireNonNull(piece.at()), sites.facing));
  }

  private static Point seat(Shelter shelter, int index, int count) {
    return shelter
        .shape
        .centre()
        .offset((index - (count - 1) / 2.0) * shelter.shape.bounds().width() / count, 0, 0);
  }

  private static Piece within(Piece piece, Shelter shelter, @Nullable Point at) {
    Piece.Purpose aims =
        piece.inside().isEmpty()
            ? piece.purpose()
            : piece.purpose().and(new Condition.Inside(piece.inside(), "inside its zone"));
    return piece.moved(at, List.of(shelter.shape), piece.away(), aims);
  }

  private InputException noCover(int party) {
    Piece piece = pieces.get(parties.get(party).get(0));
    List<Shelter> all = offered.get(party);
    long fitting =
        all.stream().filter(shelter -> shelter.room > 0 && suits(party, shelter)).count();
    List<String> limits = new Ground(piece, layout.table()).limits(null);
    limits.set(0, all.isEmpty() ? "in cover" : all.get(0).wording);
    return layout
        .span()
        .error(
            "there is no cover left for "
                + piece.label()
                + ": it must be "
                + PlacementErrors.list(limits)
                + ", and "
                + (fitting == 0 ? "none" : "only " + fitting)
                + " of "
                + Plural.of(all.size(), "piece")
                + " would do, for "
                + parties.size()
                + " to place",
            "Add more or larger cover, let a piece hold more with holds, or ease a limit.");
  }
}
