package muster.game.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Game;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.host.Pick;
import muster.scenario.semantics.FieldedUnit;
import muster.scenario.semantics.MakeupLists;
import muster.scenario.semantics.UnitType;
import muster.source.NearMiss;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Turns the units of one game into lines of a list for the next. */
public final class Survivors {
  static final Name LABEL = Name.of("label");

  private Survivors() {}

  /** The unit with a label, which is an error if it wasn't in the game. */
  static FieldedUnit unit(ResultsSheet form, Name later, Name label) {
    List<FieldedUnit> units = form.game().units(later.in(form.handsOn().forces()).getValue());
    return units.stream()
        .filter(unit -> unit.label().equalsIgnoreCase(label.typed()))
        .findFirst()
        .orElseThrow(
            () ->
                label.error(
                    "there was no " + label.typed() + " in that game",
                    NearMiss.hint(label.typed(), units.stream().map(FieldedUnit::label).toList())));
  }

  /** With one more game behind it. {@code figures} are by their headings on the results form. */
  public static Pick pick(
      Game game, FieldedUnit unit, String name, Map<Name, Written> figures, Span span) {
    UnitType type = game.scope().units().named(Name.of(unit.key()));
    Optional<Pick> before =
        game.recipe().host().forces().values().stream()
            .flatMap(List::stream)
            .filter(
                pick -> pick.unit().key().equals(unit.key()) && labelOf(pick).equals(unit.label()))
            .findFirst();
    Map<Name, Written> lost = new LinkedHashMap<>();
    Map<Name, Written> with = new LinkedHashMap<>(Map.of(LABEL, new Written(unit.label(), span)));
    before.stream()
        .flatMap(pick -> pick.with().keySet().stream())
        .filter(type.tracks()::containsKey)
        .forEach(track -> with.put(track, new Written(unit.entry().text(track.key()), span)));
    figures.forEach(
        (heading, cell) ->
            (heading.key().endsWith("_lost") ? lost : with)
                .put(
                    Name.of(heading.typed().replaceFirst("(?i)[ _]lost$", ""), heading.span()),
                    cell));
    return new Pick(
        Name.of(type.key(), span),
        null,
        name.isEmpty() ? null : name,
        models(game, unit, span),
        List.of(),
        lost,
        with,
        before.map(Pick::served).orElse(0) + 1,
        span);
  }

  /** A unit as it was rolled, under another label. */
  static Pick recruit(Game game, FieldedUnit unit, @Nullable String name, String label) {
    Span span = Span.NOWHERE;
    return new Pick(
        Name.of(unit.key()),
        null,
        name,
        models(game, unit, span),
        List.of(),
        Map.of(),
        Map.of(LABEL, new Written(label, span)),
        span);
  }

  static String labelOf(Pick pick) {
    return pick.label().map(Written::text).orElse("");
  }

  private static Map<Name, Written> models(Game game, FieldedUnit unit, Span span) {
    UnitType type = game.scope().units().named(Name.of(unit.key()));
    Map<Name, Written> models = new LinkedHashMap<>();
    game.roster(unit)
        .map(roster -> roster.parts(unit))
        .orElseGet(
            () ->
                MakeupLists.changes(
                    type.as(unit.entry()).makeup(),
                    type.makeup(),
                    type.makeup().part().name().typed()))
        .forEach((part, count) -> models.put(Name.of(part, span), new Written("" + count, span)));
    return models;
  }
}
