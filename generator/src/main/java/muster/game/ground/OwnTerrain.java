package muster.game.ground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
public final class OwnTerrain {
  private static final Pattern BY = Pattern.compile("(?i)\\s*(?:[x×*]|by)\\s*");

  private static final Map<String, String> OTHER_WORDS =
      Map.of(
          "house",
          "building",
          "tree",
          "woods",
          "forest",
          "woods",
          "marshe",
          "marsh",
          "swamp",
          "marsh");

  private final Map<Name, List<OwnPiece>> left = new LinkedHashMap<>();

  public OwnTerrain(Map<Name, List<OwnPiece>> owned) {
    for (Map.Entry<Name, List<OwnPiece>> kind : owned.entrySet()) {
      List<OwnPiece> pieces = new ArrayList<>();
      kind.getValue().forEach(piece -> pieces.addAll(Collections.nCopies(count(piece), piece)));
      left.put(kind.getKey(), pieces);
    }
  }

  public OwnTerrain copy() {
    OwnTerrain copy = new OwnTerrain(Map.of());
    left.forEach((kind, pieces) -> copy.left.put(kind, new ArrayList<>(pieces)));
    return copy;
  }

  /**
   * What is left under the first of these names that the host lists. Take a piece out to use it.
   */
  public Optional<List<OwnPiece>> listed(String... names) {
    return left.isEmpty()
        ? Optional.empty()
        : Stream.concat(Stream.of(names).map(Name::of), HostFacts.THE_REST.stream())
            .map(left::get)
            .filter(Objects::nonNull)
            .findFirst();
  }

  /** What is left for a rolled landscape's pieces of one style. Empty if they have no limit. */
  public Optional<List<OwnPiece>> forStyle(Style style) {
    return left.isEmpty()
        ? Optional.empty()
        : ofStyle(style).or(() -> ofStyle(standIn(style))).or(this::listed);
  }

  /** Whether the host has no pieces of a style, but has listed some that will do for it. */
  public boolean isStoodInFor(Style style) {
    return ofStyle(style).isEmpty() && ofStyle(standIn(style)).isPresent();
  }

  private Optional<List<OwnPiece>> ofStyle(Style style) {
    return left.entrySet().stream()
        .filter(kind -> styleOf(kind.getKey()).equals(Optional.of(style)))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Optional<Style> styleOf(Name kind) {
    return Style.named(OTHER_WORDS.getOrDefault(kind.key().replaceFirst("s$", ""), kind.key()));
  }

  private static Style standIn(Style style) {
    return switch (style) {
      case PINES, PALMS, ORCHARD -> Style.WOODS;
      case STREAM -> Style.RIVER;
      case TRACK -> Style.ROAD;
      case RIDGE -> Style.HILL;
      default ->
          style.kind == Style.Kind.SETTLEMENT || style.kind == Style.Kind.LANDMARK
              ? Style.BUILDING
              : style;
    };
  }

  /** Takes out up to so many pieces, and says how many there were. */
  public int take(Style style, int most) {
    List<OwnPiece> pieces = forStyle(style).orElse(null);
    int taken = pieces == null ? most : Math.min(most, pieces.size());
    Stream.ofNullable(pieces).forEach(some -> some.subList(0, taken).clear());
    return taken;
  }

  /**
   * Takes out sections that make up a length, if there are enough. One with no size is as long as
   * need be.
   */
  public boolean takeLength(Style style, double length, Measure measure) {
    List<OwnPiece> pieces = forStyle(style).orElse(null);
    double found =
        pieces == null || pieces.stream().anyMatch(piece -> piece.size() == null) ? length : 0;
    int count = 0;
    while (pieces != null && found < length && count < pieces.size()) {
      found += size(pieces.get(count++), measure).get(0);
    }
    return found >= length && take(style, count) == count;
  }

  /** Its length and then its width, or nothing if the host gave no size. */
  public static List<Double> size(OwnPiece piece, Measure measure) {
    return piece.size() == null
        ? List.of()
        : size(piece.size(), measure).stream().sorted(Comparator.reverseOrder()).toList();
  }

  /** Takes out the piece that something on the table is, if it is one. */
  public void remove(Feature thing, Measure measure) {
    if (thing.isPublic() && !thing.isUnit()) {
      List<OwnPiece> pieces =
          listed(thing.source(), thing.title(), thing.style().name()).orElse(List.of());
      pieces.stream()
          .filter(piece -> piece.name() == null || piece.name().equals(thing.title()))
          .filter(piece -> piece.size() == null || size(piece.size(), measure).equals(thing.size()))
          .min(Comparator.comparing(piece -> piece.size() == null))
          .ifPresent(pieces::remove);
    }
  }

  private static List<Double> size(Written typed, Measure measure) {
    return size(typed).stream().map(length -> length.in(measure).toDouble()).toList();
  }

  /** The names under which a host may list pieces for a value. */
  public static Stream<Name> kinds(Name name, Step step) {
    Place place = step.place();
    if (place == null) {
      return Stream.empty();
    }
    Stream<String> styles =
        place.style() instanceof Expr.Literal fixed
            ? Stream.of(fixed.value().shown())
            : Style.words().stream().filter(any -> place.hasRolledStyle());
    return Stream.concat(
        Stream.of(name, Name.of(name.titleOr(step.title()))), styles.map(Name::of));
  }

  /** One distance or two. A unit at the end serves for both. */
  public static List<Value.Distance> size(Written typed) {
    Stream<String> words = BY.splitAsStream(typed.text());
    List<Value> parts = words.map(part -> Literals.parse(part).orElse(Value.BLANK)).toList();
    int count = parts.size();
    if ((count == 1 || count == 2) && parts.get(count - 1) instanceof Value.Distance last) {
      List<Value.Distance> size = new ArrayList<>();
      for (Value part : parts) {
        Fraction bare = part instanceof Value.Num number ? number.amount() : Fraction.ZERO;
        size.add(
            part instanceof Value.Distance own ? own : new Value.Distance(bare, last.measure()));
      }
      if (size.stream().allMatch(length -> length.amount().signum() > 0)) {
        return size;
      }
    }
    throw typed.error(
        Fixes.brief(typed.text()) + " isn't the size of a piece",
        "Give its unit, as in 8\" or 15 x 20cm. For a number of pieces of any size, write {count: 3}.");
  }

  private static int count(OwnPiece piece) {
    int count = piece.count() == null ? 1 : UnitTypes.count(piece.count(), "a count of pieces");
    return Expect.count(Value.of(count), Limit.UNITS, piece.span());
  }

  /** Each kind that the host lists is one that the scenario places, and each piece can be read. */
  public static void inspect(HostFacts host, Scenario scenario, Report report) {

    for (Map.Entry<Name, List<OwnPiece>> owned : host.terrain().entrySet()) {
      Name kind = owned.getKey();

      if (HostFacts.THE_REST.contains(kind)
          && owned.getValue().stream().anyMatch(piece -> count(piece) > 0)) {
        report.error(
            kind.span(),
            kind.typed() + " can only be none",
            "Give it an empty list, or a count of 0. List what you have by its kind.");
      } else if (!isUsed(kind, scenario)) {
        String message =
            "%s places no terrain called %s, so these pieces aren't used"
                .formatted(scenario.title(), kind.typed());
        List<String> meant = scenario.landscape() == null ? placed(scenario) : Style.words();
        String hint = meant.isEmpty() ? "It rolls no terrain." : NearMiss.hint(kind.key(), meant);
        report.add(Diagnostic.warning("terrain", kind.span(), message, hint).publicIf(true));
      }
      owned.getValue().forEach(piece -> report.attempt(() -> read(piece)));
    }
  }

  /** Whether a scenario has any use for a kind of piece. */
  public static boolean isUsed(Name kind, Scenario scenario) {
    return HostFacts.THE_REST.contains(kind)
        || placed(scenario).contains(kind.key())
        || (scenario.landscape() != null && styleOf(kind).isPresent());
  }

  private static List<String> placed(Scenario scenario) {
    return scenario.generate().entrySet().stream()
        .flatMap(step -> kinds(step.getKey(), step.getValue()))
        .map(Name::key)
        .distinct()
        .toList();
  }

  private static void read(OwnPiece piece) {
    count(piece);
    Stream.ofNullable(piece.size()).forEach(OwnTerrain::size);
  }
}
