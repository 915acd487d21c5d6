package muster.scenario.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Side;
import muster.scenario.model.Written;
import muster.source.NearMiss;
import muster.source.Typing;

/** The colours that an author names, as 0xRRGGBB. */
public final class Colours {
  private static final Map<String, Integer> COLOURS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("black", 0x1A1A1A),
              Map.entry("blue", 0x1F4E9E),
              Map.entry("brown", 0x6B4423),
              Map.entry("crimson", 0x9E1B32),
              Map.entry("gold", 0x8A6D00),
              Map.entry("gray", 0x555555),
              Map.entry("green", 0x25602F),
              Map.entry("grey", 0x555555),
              Map.entry("khaki", 0x73683B),
              Map.entry("maroon", 0x6E1A24),
              Map.entry("navy", 0x1F3A5F),
              Map.entry("olive", 0x4F5B23),
              Map.entry("orange", 0xB5520B),
              Map.entry("purple", 0x552A78),
              Map.entry("red", 0xA82019),
              Map.entry("rust", 0x94401A),
              Map.entry("slate", 0x3F4E5C),
              Map.entry("teal", 0x145F63)));

  /** For sides that have none of their own: blue, red, green, brown and purple. */
  private static final List<Integer> SPARE =
      List.of(0x1F4178, 0xA12D25, 0x2C6539, 0x7A5410, 0x5D3683);

  /** Colours nearer than this, summed over red, green and blue, would be mistaken. */
  private static final int ALIKE = 60;

  private Colours() {}

  /** A colour given by name or in hex digits. */
  public static int of(Written typed) {
    String word = Typing.key(typed.text());
    if (word.matches("#[0-9a-f]{3}")) {
      word = word.replaceAll("([0-9a-f])", "$1$1");
    }
    if (word.matches("#?[0-9a-f]{6}")) {
      return Integer.parseInt(word.replace("#", ""), 16);
    }
    Integer named = COLOURS.get(word);
    if (named == null) {
      throw typed.error(
          "there is no colour called " + typed.text(),
          NearMiss.hint(typed.span(), word, COLOURS.keySet())
              .then(" Six hex digits in quotes will do too, such as '#1f4e79'."));
    }
    return named;
  }

  /** Each side's: the one that it is given, or is named after, or else one that no other has. */
  public static List<Integer> ofSides(Scenario scenario) {
    List<Optional<Integer>> own =
        scenario.sides().entrySet().stream()
            .map(side -> own(side.getKey(), side.getValue()))
            .toList();
    List<Integer> taken = new ArrayList<>(own.stream().flatMap(Optional::stream).toList());
    List<Integer> colours = new ArrayList<>();
    for (Optional<Integer> given : own) {
      Stream<Integer> free =
          SPARE.stream().filter(spare -> taken.stream().noneMatch(other -> isLike(spare, other)));
      int colour = given.or(free::findFirst).orElse(SPARE.get(colours.size() % SPARE.size()));
      taken.add(colour);
      colours.add(colour);
    }
    return colours;
  }

  private static Optional<Integer> own(Name name, Side side) {
    Stream<Integer> named =
        Stream.of(name.key().split("_")).map(COLOURS::get).filter(Objects::nonNull);
    return side.colour() != null ? Optional.of(of(side.colour())) : named.findFirst();
  }

  private static boolean isLike(int one, int other) {
    return IntStream.of(0, 8, 16)
            .map(shift -> Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)))
            .sum()
        < ALIKE;
  }
}
