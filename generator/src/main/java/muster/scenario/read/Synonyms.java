package muster.scenario.read;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;

/** Words that authors reach for, and the keys or choices that they are likely to mean. */
public final class Synonyms {
  /** Each line is a key or choice, then the words that stand for it. */
  private static final String TABLE =
      """
      credit author authors designer by
      about description summary help
      roll dice die
      rows results entries
      points cost price pts value
      budget points pts limit
      aim objective goal mission
      for hidden secret audience visible who
      to depth
      size radius diameter
      sections text body
      text description rule body
      title name heading
      heading title name
      name title
      lists decks deck cards
      forces armies army fleets
      sides players factions teams
      map table board terrain
      generate random rolls values variables
      profile stats characteristics
      tracks boxes wounds hits
      equipment weapons kit gear
      count number quantity
      repeat count times
      each fields
      when if condition
      default value usual normal
      line curve path points route
      level height elevation levels
      border enclosure surround
      picture background image underlay
      arrives arrival turn reinforcement enters
      north compass
      hole crater foxhole
      pits craters shell_holes
      lake pond pool
      river canal
      stream brook creek
      woods forest trees jungle copse
      pines conifers firs
      orchard grove olives plantation
      field crops wheat cornfield paddy
      rough scrub brush heath rubble broken
      marsh swamp bog
      hill mountain heights knoll plateau
      gully ravine wadi
      cliff escarpment bluff slope
      building house barn factory
      village hamlet houses
      town city
      church chapel abbey
      temple shrine sanctuary
      fort redoubt bastion
      castle keep chateau
      trench ditch earthwork breastwork
      fence palisade stockade
      hedge bocage hedgerow
      bunker pillbox
      railway railroad rail tramway
      road street highway causeway
      track path lane trail
      minefield mines
      stakes abatis caltrops
      rocks crag crags boulders
      sand desert beach
      """;

  /** The likeliest meaning among those on offer: a synonym first, else a near miss. */
  static Optional<String> meant(String typed, Collection<String> offered) {
    String word = Typing.key(typed);
    return TABLE
        .lines()
        .map(line -> List.of(line.split(" ", -1)))
        .filter(line -> line.lastIndexOf(word) > 0 && offered.contains(line.get(0)))
        .map(line -> line.get(0))
        .findFirst()
        .or(() -> NearMiss.closest(word, offered));
  }

  public static InputException notAChoice(String typed, Span span, List<String> words) {
    return span.error(
        Fixes.brief(typed) + " isn't one of the choices here",
        meant(typed, words)
            .map(word -> NearMiss.offer(span, typed, word).then(" "))
            .orElse(Hint.of(""))
            .then("Choose from: " + String.join(", ", words) + "."));
  }
}
