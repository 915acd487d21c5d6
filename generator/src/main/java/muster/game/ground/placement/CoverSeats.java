package muster.game.ground.placement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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
  private final List<Party> parties = new ArrayList<>();
  private final Map<Shelter, List<Integer>> taken = new LinkedHashMap<>();
  private final Map<List<?>, Boolean> suited = new HashMap<>();

  /**
   * A piece of cover.
   *
   * @param room how many more parties it takes
   * @param wording such as {@code in foxholes}
   */
  public record Shelter(Shape shape, int room, String wording) {}

  /** Pieces that share their cover, by their numbers, and the cover that they may take. */
  public record Party(SortedMap<Integer, Piece> members, List<Shelter> offered) {
    Piece first() {
      return members.values().iterator().next();
    }
  }

  private CoverSeats(Layout layout, List<Party> given) {
    this.layout = layout;
    for (Party party : given) {
      parties.add(new Party(party.members, party.first().dice().shuffled(party.offered)));
    }
  }

  /** Where each piece goes. */
  public static SortedMap<Integer, Placed> place(Layout layout, List<Party> parties) {
    return Layout.retried(TRIES, attempt -> new CoverSeats(layout, parties).place(attempt == 0));
  }

  /** With {@code tidy}, those in one piece of cover stand evenly across its middle if they can. */
  private SortedMap<Integer, Placed> place(boolean tidy) {
    for (int party = 0; party < parties.size(); party++) {
      if (!match(party, new HashSet<>()) && !layout.leavesOut()) {
        throw noCover(party);
      }
    }
    Map<Integer, Piece> seated = new LinkedHashMap<>();
    taken.forEach((shelter, here) -> seated.putAll(seated(shelter, here, tidy)));
    return layout.scattered(seated);
  }

  private Map<Integer, Piece> seated(Shelter shelter, List<Integer> here, boolean tidy) {
    Map<Integer, Piece> members = new LinkedHashMap<>();
    here.forEach(party -> members.putAll(parties.get(party).members));
    int count = members.size();
    double width = shelter.shape.bounds().width();
    Map<Integer, Piece> row = new LinkedHashMap<>();
    for (Map.Entry<Integer, Piece> member : members.entrySet()) {
      Point seat =
          shelter.shape.centre().offset((row.size() - (count - 1) / 2.0) * width / count, 0, 0);
      Piece piece = within(member.getValue(), shelter, seat);
      double needed = count == 1 ? 0 : Math.max(piece.width(), piece.depth()) + piece.apart();
      if (!tidy || needed > width / count || !layout.positions(piece).allowsCentre(seat)) {
        members.replaceAll((number, one) -> within(one, shelter, null));
        return members;
      }
      row.put(member.getKey(), piece);
    }
    return row;
  }

  /** Finds a party its cover, moving others on where it must. */
  private boolean match(int party, Set<Shelter> tried) {
    for (boolean moving : List.of(false, true)) {
      for (Shelter shelter : parties.get(party).offered) {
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
    Collection<Piece> members = parties.get(party).members.values();
    return suited.computeIfAbsent(
        List.of(party, shelter), key -> members.stream().allMatch(piece -> fits(piece, shelter)));
  }

  private boolean fits(Piece piece, Shelter shelter) {
    Positions sites = layout.positions(within(piece, shelter, null));
    Stream<Position> rolled = Stream.generate(sites::roll).limit(ROLLS).filter(Objects::nonNull);
    return !sites.isPlainlyBarred()
        && (sites.allowsCentre(shelter.shape.centre())
            || rolled.anyMatch(sites::allows)
            || !sites.on(Precision.HALVES).isEmpty());
  }

  private static Piece within(Piece piece, Shelter shelter, @Nullable Point at) {
    Piece moved = piece.moved(at, List.of(shelter.shape), piece.away(), piece.purpose());
    return piece.inside().isEmpty()
        ? moved
        : moved.keeping(new Condition.Inside(piece.inside(), "inside its zone"));
  }

  private InputException noCover(int party) {
    Piece piece = parties.get(party).first();
    List<Shelter> all = parties.get(party).offered;
    long fitting =
        all.stream().filter(shelter -> shelter.room > 0 && suits(party, shelter)).count();
    List<String> limits = new Ground(piece, layout.table()).limits(null);
    limits.set(0, all.isEmpty() ? "in cover" : all.get(0).wording);
    String suitable =
        (fitting == 0 ? "none" : "only " + fitting) + " of " + Plural.of(all.size(), "piece");
    return layout.error(
        "there is no cover left for %s%s, and %s would do, for %s to place"
            .formatted(piece.label(), PlacementErrors.mustBe(limits), suitable, parties.size()),
        "Add more or larger cover, let a piece hold more with holds, or ease a limit.");
  }
}
