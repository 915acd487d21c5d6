package muster.game.roll;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.ground.Feature;
import muster.language.dice.DiceStream;
import muster.language.dice.Fraction;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Literals;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Step;
import muster.scenario.model.Written;
import muster.scenario.model.ground.Place;
import muster.scenario.model.ground.Style;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.OwnPiece;
import muster.scenario.semantics.UnitTypes;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;

/** The host's terrain pieces that are still in the box. */
final class OwnTerrain {
  private static final Pattern BY = Pattern.compile("(?i)\\s*(?:[x×*]|by)\\s*");

  private final Map<Name, List<OwnPiece>> left = new LinkedHashMap<>();

  OwnTerrain(Map<Name, List<OwnPiece>> owned) {
    owned.forEach(
        (kind, pieces) ->
            left.put(
                kind,
                pieces.stream()
                    .flatMap(piece -> Collections.nCopies(count(piece), piece).stream())
                    .collect(Collectors.toCollection(ArrayList::new))));
  }

  OwnTerrain copy() {
    OwnTerrain copy = new OwnTerrain(Map.of());
    left.forEach((kind, pieces) -> copy.left.put(kind, new ArrayList<>(pieces)));
    return copy;
  }

  /** The first of these names under which the host has listed pieces. */
  Optional<Name> listed(String... names) {
    return Stream.of(names).map(Name::of).filter(left::containsKey).findFirst();
  }

  /** Empty once they have all been used. */
  Optional<OwnPiece> take(Name kind, DiceStream dice) {
    List<OwnPiece> pieces = Objects.requireNonNull(left.get(kind));
    return pieces.isEmpty()
        ? Optional.empty()
        : Optional.of(pieces.remove((int) dice.below(pieces.size())));
  }

  /** Takes out the piece that something on the table is, if it is one. */
  void remove(Feature thing, Measure measure) {
    listed(thing.source(), thing.title(), thing.style().name())
        .filter(kind -> thing.isPublic() && !thing.isUnit())
        .map(left::get)
        .ifPresent(
            pieces ->
                pieces.stream()
                    .filter(
                        piece ->
                            (piece.name() == null || piece.name().equals(thing.title()))
                                && (piece.size() == null
                                    || size(piece.size()).stream()
                                        .map(length -> length.in(measure).toDouble())
                                        .toList()
                                        .equals(thing.size())))
                    .min(Comparator.comparing(piece -> piece.size() == null))
                    .ifPresent(pieces::remove));
  }

  /** The names under which a host may list pieces for a value. */
  static Stream<Name> kinds(Name name, Step step) {
    Place place = step.place();
    return place == null
        ? Stream.empty()
        : Stream.concat(
            Stream.of(name, Name.of(name.titleOr(step.title()))),
            (place.style() instanceof Expr.Literal fixed
                    ? Stream.of(fixed.value().shown())
                    : Style.words().stream().filter(any -> place.hasRolledStyle()))
                .map(Name::of));
  }

  /** One distance or two. A unit at the end serves for both. */
  static List<Value.Distance> size(Written typed) {
    List<Value> parts =
        BY.splitAsStream(typed.text())
            .map(part -> Literals.parse(part).orElse(Value.BLANK))
            .toList();
    if (parts.size() <= 2
        && !parts.isEmpty()
        && parts.get(parts.size() - 1) instanceof Value.Distance last) {
      List<Value.Distance> size =
          parts.stream()
              .map(
                  part ->
                      part instanceof Value.Distance own
                          ? own
                          : new Value.Distance(
                              part instanceof Value.Num bare ? bare.amount() : Fraction.ZERO,
                              last.measure()))
              .toList();
      if (size.stream().allMatch(length -> length.amount().signum() > 0)) {
        return size;
      }
    }
    throw typed.error(
        Fixes.brief(typed.text()) + " isn't the size of a piece",
        "Give its unit, as in 8\" or 15 x 20cm. For a number of pieces of any size, write {count: 3}.");
  }

  private static int count(OwnPiece piece) {
    return piece.count() == null
        ? 1
        : Expect.count(
            Value.of(UnitTypes.count(piece.count(), "a count of pieces")),
            Limit.UNITS,
            piece.span());
  }

  /** Each kind that the host lists is one that the scenario places, and each piece can be read. */
  static void inspect(HostFacts host, Scenario scenario, Report report) {
    Set<String> known = new LinkedHashSet<>();
    if (!host.terrain().isEmpty()) {
      scenario
          .generate()
          .forEach((name, step) -> kinds(name, step).forEach(kind -> known.add(kind.key())));
    }
    host.terrain()
        .forEach(
            (kind, pieces) -> {
              if (!known.contains(kind.key())) {
                report.add(
                    Diagnostic.warning(
                            "terrain",
                            kind.span(),
                            scenario.title()
                                + " places no terrain called "
                                + kind.typed()
                                + ", so these pieces aren't used",
                            known.isEmpty()
                                ? "It rolls no terrain."
                                : NearMiss.hint(kind.key(), known))
                        .publicIf(true));
              }
              pieces.forEach(
                  piece ->
                      report.attempt(
                          () -> {
                            count(piece);
                            Stream.ofNullable(piece.size()).forEach(OwnTerrain::size);
                          }));
            });
  }
}
