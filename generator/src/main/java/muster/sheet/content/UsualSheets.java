package muster.sheet.content;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.game.ground.Board;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.page.markup.RulingNumbers;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Side;
import muster.scenario.model.Step;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.sheets.Article;
import muster.scenario.model.sheets.Briefing;
import muster.scenario.model.sheets.Ruling;
import muster.scenario.model.sheets.Section;
import muster.scenario.model.sheets.Victory;
import muster.sheet.campaign.StoryWords;
import muster.sheet.data.Term;
import muster.sheet.plan.UnprintedValues;
import muster.source.Limit;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Gathers what each usual sheet has of its own. */
public record UsualSheets(HolderView view) {

  /** The rules, under the briefing if it is to share their page. */
  public Content rules(boolean briefed) {
    Brief brief = briefed ? brief() : null;
    List<Block> rules = Block.of(view.scenario.rules(), view);
    Content.Winning victory = Scoring.conditions(view);
    boolean sequence =
        view.scenario.rules().stream()
            .limit(1)
            .anyMatch(first -> first.isSequence() && view.evaluator.holds(first.when()));
    return new Content.Rules(brief, rules, victory, view.wording.hasDaggers(), sequence);
  }

  public Content briefing() {
    return new Content.Situation(brief(), view.wording.hasDaggers());
  }

  /** A roster that is {@code marked} has the boxes of the record. */
  public Content roster(Audience side, boolean marked) {
    List<Name> forces = view.plan.leftovers.forcesOf(side);
    Rosters rosters = new Rosters(view);
    Side own = Objects.requireNonNull(view.scenario.sides().get(Name.of(side.key())));
    return new Content.Rosters(
        view.inline(own.aim()), rosters.rosters(forces, marked), rosters.special(forces));
  }

  /**
   * If its forces are {@code marked} on a roster, which is its own for those with no side, they
   * aren't listed again.
   */
  public Content record(Audience side, boolean marked) {
    List<Name> forces = view.plan.leftovers.forcesOf(side);
    Rosters rosters = new Rosters(view);
    boolean neutral = side.equals(Audience.EVERYONE);
    boolean plays = !neutral || view.scenario.sides().isEmpty();

    int turns = 0;
    boolean repeats =
        view.game.isSolo()
            && view.scenario.sides().keySet().stream()
                .map(Audience::of)
                .takeWhile(other -> !other.equals(side))
                .anyMatch(view.plan::keepsOwnScore);
    if (plays
        && !repeats
        && !view.plan.placings.any(view.holder, section -> section.turns() != null)
        && view.game.turns() instanceof Value.Num number) {
      Span span = Name.of("turns").in(view.scenario.options()).getKey().span();
      turns = Expect.count(number, Limit.BOXES, span);
    }
    Victory victory = view.scenario.victory();
    boolean scored =
        plays
            && victory != null
            && !victory.scores().isEmpty()
            && !view.plan.placings.any(view.holder, Section::score);
    return new Content.Records(
        neutral ? rosters.rosters(forces, marked) : List.of(),
        marked ? List.of() : rosters.records(forces),
        neutral ? rosters.special(forces) : List.of(),
        turns,
        scored
            ? Scoring.box(view, other -> other.equals(side) || !view.plan.keepsOwnScore(other))
            : List.of(),
        view.nameOf(side));
  }

  /** The public ones among the rulings, which are in order. */
  public Content notes(List<Name> rulings) {
    return new Content.Notes(
        rulings.stream().filter(view.names::isPublic).map(name -> note(name, rulings)).toList());
  }

  /** A sheet, with the secret rulings that it marks at its foot. */
  public Element footnoted(Element sheet, List<Integer> marked, List<Name> rulings) {
    List<Element> parts = new ArrayList<>(sheet.children());
    TreeSet<Integer> waiting = new TreeSet<>(marked);
    Set<Integer> done = new HashSet<>();
    while (!waiting.isEmpty()) {
      int number = Objects.requireNonNull(waiting.pollFirst());
      if (done.add(number)
          && number <= rulings.size()
          && !view.names.isPublic(rulings.get(number - 1))) {
        Content.Note note = note(rulings.get(number - 1), rulings);
        note.ruling().nodes().forEach(node -> waiting.addAll(RulingNumbers.in(node)));
        Markup lead =
            Markup.join(" ", Markup.text("†" + number), note.question()).in(ElementKind.B);
        parts.addAll(
            Markup.join(" ", lead, note.ruling()).in(ElementKind.P, "style", "note").nodes());
      }
    }
    return sheet.holding(parts);
  }

  private Content.Note note(Name name, List<Name> rulings) {
    Ruling ruling = name.in(view.scenario.rulings()).getValue();
    return new Content.Note(
        rulings.indexOf(name) + 1, view.inline(ruling.question()), view.inline(ruling.ruling()));
  }

  public Content setup(Audience holder) {
    List<Name> values = view.plan.leftovers.valuesFor(holder);
    List<Name> forces = view.plan.leftovers.forcesHiddenWith(holder);
    Rosters rosters = new Rosters(view);
    Grids grids = new Grids(view);
    Predicate<Name> small = name -> UnprintedValues.isSmall(view.value(name));
    return new Content.Setup(
        values.stream().filter(small).map(this::fact).toList(),
        values.stream().filter(small.negate()).map(name -> grids.of(name, step(name))).toList(),
        rosters.rosters(forces, false),
        rosters.records(forces),
        rosters.special(forces),
        holder.equals(Audience.UMPIRE) && view.plan.listsFigures() ? grids.figures() : null);
  }

  private Brief brief() {
    List<Term> aims = new ArrayList<>();
    for (Map.Entry<Name, Side> side : view.scenario.sides().entrySet()) {
      if (side.getValue().aim() != null) {
        aims.add(
            new Term(view.nameOf(Audience.of(side.getKey())), view.inline(side.getValue().aim())));
      }
    }
    List<Term> facts = playing();
    view.plan.leftovers.facts.forEach(name -> facts.add(fact(name)));
    List<Block> sections = new ArrayList<>(story());
    Briefing briefing = view.scenario.briefing();
    if (briefing == null) {
      return new Brief(Markup.NONE, Markup.NONE, Markup.NONE, aims, facts, sections);
    }
    Markup situation = view.blocks(briefing.situation(), "lead");
    Markup setup = view.blocks(briefing.setup(), "body");
    Markup bring = view.blocks(briefing.bring(), "body");
    sections.addAll(Block.of(briefing.sections(), view));
    return new Brief(situation, setup, bring, aims, facts, sections);
  }

  private Term fact(Name name) {
    String title = view.title(name, step(name).title());
    if (!(view.value(name) instanceof Value.Entry entry)) {
      return new Term(title, view.wording.value(view.value(name)));
    }
    Map<String, Value> shown = new LinkedHashMap<>(entry.fields());
    shown.keySet().retainAll(UnprintedValues.fields(List.of(entry), step(name).each()));
    return new Term(title, view.wording.fields(new Value.Entry(shown)));
  }

  private Step step(Name name) {
    return Objects.requireNonNull(view.scenario.generate().get(name));
  }

  /** The box at the head of a chapter. */
  public List<Term> glance() {
    List<Term> terms = playing();
    Board board = view.game.board();
    if (board != null) {
      String width = view.wording.distances.show(board.width(), board.measure());
      String depth = view.wording.distances.show(board.depth(), board.measure());
      terms.add(new Term(view.labels.get("pack_table"), Markup.text(width + " × " + depth)));
    }

    return terms;
  }

  private List<Term> playing() {
    List<Term> terms = new ArrayList<>();
    Article article = view.scenario.article();
    if (article != null) {
      add(terms, "pack_players", article.players());
      add(terms, "pack_time", article.time());
    }
    return terms;
  }

  private void add(List<Term> terms, String label, @Nullable String text) {
    if (text != null) {
      terms.add(new Term(view.labels.get(label), view.heading(text)));
    }
  }

  /**
   * The author's article. With none, or for a scenario that comes {@code again}, it is the map
   * sheet.
   */
  public List<Block> article(boolean again) {
    Article article = view.scenario.article();
    if (article != null && !again) {
      return Block.of(article.sections(), view);
    }
    Stream<Section> map =
        view.plan.sheets().stream()
            .filter(
                sheet ->
                    sheet.isPublicMap()
                        && sheet.holder().equals(Audience.EVERYONE)
                        && view.game.board() != null)
            .flatMap(
                sheet ->
                    Stream.concat(
                        Stream.of(Section.mapping(sheet.span())), sheet.sections().stream()));
    return Block.of(map.toList(), view);
  }

  public Markup symbol() {
    SourceFile main = view.scenario.span().file();
    return view.scenario.units().values().stream()
        .flatMap(unit -> Stream.ofNullable(unit.symbol()))
        .filter(symbol -> symbol.picture() == null)
        .min(Comparator.comparing(symbol -> !symbol.span().file().equals(main)))
        .map(view.artwork::emblem)
        .map(emblem -> view.artwork.drawn(emblem, -1, 62, 34, view.scenario.title()))
        .orElse(Markup.NONE);
  }

  /** The earlier games, with the running score. A campaign has a sheet of its own for them. */
  private List<Block> story() {
    Hosting hosting = view.game.recipe().hosting();
    if (hosting.story().isEmpty() || hosting.campaign() != null) {
      return List.of();
    }
    StoryWords story = new StoryWords(view.game);
    List<Markup> lines =
        Stream.concat(story.games().stream(), story.runningScore().stream())
            .map(
                line ->
                    Markup.join(" ", Markup.text(line.name() + ":").in(ElementKind.B), line.text())
                        .in(ElementKind.P))
            .toList();
    return List.of(
        Block.of(
            Markup.join("", lines).in(ElementKind.SECTION, "title", view.labels.get("story")),
            view));
  }
}
