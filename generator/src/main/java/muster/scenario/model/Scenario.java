package muster.scenario.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.ground.Country;
import muster.scenario.model.ground.Mission;
import muster.scenario.model.ground.RolledGround;
import muster.scenario.model.ground.Terrain;
import muster.scenario.model.sheets.Aid;
import muster.scenario.model.sheets.Article;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.Counter;
import muster.scenario.model.sheets.Look;
import muster.scenario.model.sheets.Lookups;
import muster.scenario.model.sheets.Ruling;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Sheet;
import muster.scenario.model.sheets.Victory;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** One scenario file, with its imports merged in. */
@About("A scenario. Only the title is needed; add rules for a rules sheet and forces for rosters.")
public record Scenario(
    @About("The format version: 1.") @Nullable Integer muster,
    @About("The scenario's name, on every sheet.") String title,
    @About(
            "A title for each game, which can hold placeholders. Its sheets have this in place of the title.")
        @Nullable Prose headline,
    @About("A line under the title: the place, the date, the rules it is for.")
        @Nullable String subtitle,
    @About("Who designed it, on the rules sheet.") @Nullable String credit,
    @About("A sentence or two for lists, galleries and packs.") @Nullable String about,
    @About(
            "Files of shared rules, tables and units, relative to this one. What this file names itself wins.")
        List<Written> imports,
    @About("What the host may change with --set.") Map<Name, Option> options,
    @About("The sides that play. Each gets a roster.") Map<Name, Side> sides,
    @About("Your own dice, each a list of its faces. Start the name with D, as in DFate.")
        Map<Name, List<Integer>> dice,
    @About("Dice tables and look-up tables.") Map<Name, Table> tables,
    @About(
            "Lists to pick, draw or deal from, such as a deck. A member with copies: 3 is in it three times.")
        Map<Name, List<Datum>> lists,
    @About("Lists of names for men and ships. They are plain text.") Map<Name, List<String>> names,
    @About("The types of unit that forces are made of.") Map<Name, Unit> units,
    @About(
            "Weapons that units name, each with its figures, or a list of named modes. A roster prints those in use.")
        Map<Name, Datum> weapons,
    @About("Other profiles that units share, such as a grade of troops, written as weapons are.")
        Map<Name, Datum> profiles,
    @About("Rules that units name under special. A roster prints those in use, once each.")
        Map<Name, Prose> specialRules,
    @About("Army lists from BattleScribe, which units and forces draw on.")
        Map<Name, Catalogue> catalogues,
    @About("The forces: fixed, rolled, or bought to a budget.") Map<Name, Force> forces,
    @About("Everything else that is rolled or worked out for each game, by name.")
        Map<Name, Step> generate,
    @About("Numbered look-ups, as in a gamebook, that keep a solo player's future from him.")
        Map<Name, Lookups> lookups,
    @About("The playing area.") @Nullable Terrain map,
    @About("Kinds of country, for a map that has a landscape.") Map<Name, Country> countries,
    @About("The battles that may be fought on that landscape, one in each game.")
        Map<Name, Mission> missions,
    @About("The situation, the set-up and what to bring.") @Nullable Briefing briefing,
    @About("Background and advice, for its chapter in a pack.") @Nullable Article article,
    @About("The sections of the rules sheet, in order.") List<Section> rules,
    @About("How the game is won.") @Nullable Victory victory,
    @About(
            "Your decisions where the designer is silent. Write [^name] in prose to mark one with a dagger.")
        Map<Name, Ruling> rulings,
    @About("Questions of odds, answered by muster odds and printed by a section's odds.")
        Map<Name, Question> questions,
    @About("Extra sheets by file name, or additions to a usual one such as record-british.")
        Map<Name, Sheet> sheets,
    @About(
            "Counters to cut out. Without this, a scenario with a map gets one per unit and entry point.")
        List<Counter> counters,
    @About(
            "Sheets to keep in a short kit that Muster would leave out, such as counters. Name them as for --only.")
        @Key("short")
        List<Name> brief,
    @About("Measuring aids to cut out, at true size.") List<Aid> aids,
    @About("Figures needed beyond the forces: how many of each unit, for the umpire's list.")
        Map<Name, Expr> bring,
    @About("What this game takes from the one before it.") @Nullable Takes takes,
    @About("What this game hands on to the next.") @Nullable HandsOn handsOn,
    @About(
            "Things that must hold in every game: a description and its test. check --deep tries them.")
        Map<Written, Expr> always,
    @About("Warnings for the host, shown when a rolled game meets their condition.")
        List<Caution> warnings,
    @About("Warnings from check that you accept: a code such as unused, or a code and a name.")
        List<Written> accept,
    @About("Colour, fonts, logo and the words of fixed labels.") @Nullable Look look,
    Span span) {

  public Scenario {
    Map<Name, List<Datum>> decks = new LinkedHashMap<>();
    lists.forEach((name, list) -> decks.put(name, Datum.withCopies(list)));
    lists = Collections.unmodifiableMap(decks);
    options =
        offering(offering(options, RolledGround.MISSION, missions), RolledGround.GROUND, countries);
  }

  /** An option that picks a mission or a country offers them all, those of imports too. */
  private static Map<Name, Option> offering(
      Map<Name, Option> options, String key, Map<Name, ?> all) {
    Map<Name, Option> more = new LinkedHashMap<>(options);
    if (!all.isEmpty()) {
      more.computeIfPresent(Name.of(key), (name, option) -> option.offering(all.keySet()));
    }
    return Collections.unmodifiableMap(more);
  }

  /** With other tables, and the warnings that those call for accepted. */
  public Scenario withTables(Map<Name, Table> others, List<Written> accepted) {
    return with(others, forces, generate, accepted);
  }

  /** With other forces and values. */
  public Scenario withValues(Map<Name, Force> armies, Map<Name, Step> steps) {
    return with(tables, armies, steps, accept);
  }

  private Scenario with(
      Map<Name, Table> others,
      Map<Name, Force> armies,
      Map<Name, Step> steps,
      List<Written> accepted) {
    return new Scenario(
        muster,
        title,
        headline,
        subtitle,
        credit,
        about,
        imports,
        options,
        sides,
        dice,
        others,
        lists,
        names,
        units,
        weapons,
        profiles,
        specialRules,
        catalogues,
        armies,
        steps,
        lookups,
        map,
        countries,
        missions,
        briefing,
        article,
        rules,
        victory,
        rulings,
        questions,
        sheets,
        counters,
        brief,
        aids,
        bring,
        takes,
        handsOn,
        always,
        warnings,
        accepted,
        look,
        span);
  }

  /** The key of the unit that has this key, or else this printed name. */
  public Optional<Name> unitCalled(Name typed) {
    return unitsCalled(typed).stream().findFirst();
  }

  /** The same, with every unit that has the printed name. */
  public List<Name> unitsCalled(Name typed) {
    if (units.containsKey(typed)) {
      return List.of(typed.in(units).getKey());
    }
    return units.entrySet().stream()
        .filter(unit -> Name.of(unit.getKey().titleOr(unit.getValue().name())).equals(typed))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The keys of the units that a catalogue lists. */
  public List<Name> unitsOf(Name catalogue) {
    return units.entrySet().stream()
        .filter(
            unit ->
                unit.getValue().catalogue() != null
                    && unit.getValue().catalogue().name().equals(catalogue))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The units or tags that a force may buy. */
  public List<Name> onOffer(Buy buy) {
    return buy.from().isEmpty() && buy.catalogue() != null ? unitsOf(buy.catalogue()) : buy.from();
  }

  /** Whether its author accepts one kind of warning about this very name. */
  public boolean accepts(String code, String name) {
    return accept.stream()
        .anyMatch(line -> Typing.key(line.text().replace(':', ' ')).equals(code + "_" + name));
  }

  /** The lines of all its forces. */
  public Stream<Force.Line> lines() {
    return forces.values().stream().flatMap(force -> force.units().stream());
  }

  /** Every section, on any sheet and at any depth. */
  public Stream<Section> sections() {
    List<Section> top = new ArrayList<>(rules);
    top.addAll(briefing == null ? List.of() : briefing.sections());
    sheets.values().forEach(sheet -> top.addAll(sheet.sections()));
    top.addAll(article == null ? List.of() : article.sections());
    return top.stream().flatMap(Section::all);
  }

  /** The names of its forces, values, look-ups and zones: all that may be rolled for a game. */
  public List<Name> values() {
    Set<Name> zones = map == null ? Set.of() : map.zones().keySet();
    return Stream.of(landscapeValues(), forces.keySet(), generate.keySet(), lookups.keySet(), zones)
        .flatMap(Collection::stream)
        .toList();
  }

  public @Nullable RolledGround landscape() {
    return map == null ? null : map.landscape();
  }

  /** The values that come of having a landscape. */
  public List<Name> landscapeValues() {
    RolledGround landscape = landscape();
    return landscape == null
        ? List.of()
        : Stream.of(RolledGround.MISSION, RolledGround.GROUND, RolledGround.LANDSCAPE)
            .skip(missions.isEmpty() ? 1 : 0)
            .map(key -> Name.of(key, landscape.span()))
            .toList();
  }

  /** Whether some mission has its own version of a value. */
  public boolean variesByMission(Name value) {
    return missions.values().stream().anyMatch(mission -> mission.values().containsKey(value));
  }

  /** The look-ups that no section prints, which have a sheet of their own. */
  public List<Name> looseLookups() {
    return lookups.keySet().stream()
        .filter(name -> sections().noneMatch(section -> section.lookups().contains(name)))
        .toList();
  }

  /** The side of a list's counters, whose colour its units take if they have no side. */
  public Optional<String> sideOfCounters(String list) {
    return counters.stream()
        .filter(counter -> counter.forEach().isName(list))
        .flatMap(counter -> Stream.ofNullable(counter.side()))
        .map(Name::key)
        .findFirst();
  }

  /** The printed name of each side. */
  public Map<Name, String> sideNames() {
    Map<Name, String> printed = new LinkedHashMap<>();
    sides.forEach((key, side) -> printed.put(key, key.titleOr(side.name())));
    return printed;
  }
}
