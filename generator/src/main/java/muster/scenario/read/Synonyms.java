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
      to depth width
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
      default value
      hole crater foxhole pit trench
      wall wire fence hedge
      water river sea lake stream
      woods wood forest trees jungle
      building house town village ruin
      road track path street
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
