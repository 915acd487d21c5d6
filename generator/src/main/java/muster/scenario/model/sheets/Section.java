package muster.scenario.model.sheets;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.SectionVisitor.Named;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A headed block of a sheet. Its parts print in the order of these components. */
@About("A section of a sheet. Use any of its keys; they print in this order.")
public record Section(
    @About("Its heading.") @Nullable Prose heading,
    @About("It is printed only when this holds.") @Nullable Expr when,
    @About(
            "Whose rule it is. A ruling gets a dagger; one from a rulebook gets lines to write it on.")
        @Nullable Origin source,
    @About(
            "Markdown. ${…} is filled in, [ ] is a tick box, ___ a blank, [^name] a ruling's dagger.")
        @Shorthand
        @Nullable Prose text,
    @About("A strip of numbered steps.") List<Prose> steps,
    @About("A picture.") @Nullable Picture picture,
    @About("Yes for the map as this sheet's holder may see it.") boolean map,
    @About("Tables to print.") List<Name> tables,
    @About("Questions whose answers are printed.") List<Name> odds,
    @About("Units or tags whose profiles are printed.") List<Name> units,
    @About("Forces to print as a roster.") List<Name> roster,
    @About("Forces to print as record cards.") List<Name> records,
    @About(
            "A grid with a row for each member of this list, or this many rows. Each can use number.")
        @Nullable Expr rows,
    @About("The grid's columns: a heading and prose for each. Every field, if left out.")
        Map<Written, Prose> columns,
    @About("Draws a fold line in the grid wherever this changes, so that later rows can be hidden.")
        @Nullable Expr foldBy,
    @About("A card for each member of a list.") @Nullable Cards cards,
    @About("A cut-and-fold slip for each member of a list: the title outside, the sections inside.")
        @Nullable Cards slips,
    @About("Look-ups to print, in the order of their numbers.") List<Name> lookups,
    @About("A turn track this long.") @Nullable Expr turns,
    @About("Yes for the score box of the victory conditions.") boolean score,
    @About("Yes for the figures to bring and any shortfall. Umpire's sheets only.") boolean figures,
    @About("A line of small print at the end.") @Nullable Prose note,
    @About("Yes for ruled lines in the room that is left.") boolean lines,
    @About("Sections to set side by side.") List<Section> beside,
    Span span) {

  /** The three keys of a grid. */
  public record Rows(@Nullable Expr rows, Map<Written, Prose> columns, @Nullable Expr foldBy) {
    public static final Rows NONE = new Rows(null, Map.of(), null);
  }

  /** Where a rule came from. */
  public enum Origin {
    DESIGNER,
    RULING,
    RULEBOOK
  }

  /** Cards or slips. */
  @About("Cards or slips. Their prose can use each member's fields, it and number.")
  public record Cards(
      @About("The list, or how many.") Expr forEach,
      @About("The heading of a card, or the outside of a slip. A unit's is its label and name.")
          @Nullable Prose title,
      @About("Small print beside the title.") @Nullable Prose note,
      @About("How many go across the page.") @Nullable Integer across,
      @About("A fixed size for cards, to cut out: poker, tarot, or such as 50 x 80 mm.")
          @Nullable Written size,
      @About("Gives cards of a fixed size a back with these words, to fold under.")
          @Nullable Prose back,
      @About("The name of each card's symbol. That of its unit, unless you say.")
          @Nullable Prose symbol,
      @About("How many there are of each card.") @Nullable Expr copies,
      @About("What is on each. A unit's card of a fixed size has its figures and boxes first.")
          List<Section> sections,
      Span span) {}

  /** A section with only the parts that Muster's own sections have. */
  public static Section of(
      @Nullable Prose heading,
      @Nullable Prose text,
      List<Name> tables,
      List<Name> units,
      Rows grid,
      List<Name> lookups,
      List<Section> beside,
      Span span) {
    List<Name> none = List.of();
    return new Section(
        heading,
        null,
        null,
        text,
        List.of(),
        null,
        false,
        tables,
        none,
        units,
        none,
        none,
        grid.rows,
        grid.columns,
        grid.foldBy,
        null,
        null,
        lookups,
        null,
        false,
        false,
        null,
        false,
        beside,
        span);
  }

  /** One with only a turn track, the score box, or both. */
  public static Section keeping(@Nullable Expr turns, boolean score, Span span) {
    return only(false, turns, score, span);
  }

  /** One with only the map. */
  public static Section mapping(Span span) {
    return only(true, null, false, span);
  }

  private static Section only(boolean map, @Nullable Expr turns, boolean score, Span span) {
    List<Name> none = List.of();
    return new Section(
        null, null, null, null, List.of(), null, map, none, none, none, none, none, null, Map.of(),
        null, null, null, none, turns, score, false, null, false, List.of(), span);
  }

  /** Shows each part to the visitor, and gives the section that its answers make. */
  @SuppressWarnings("AssignmentExpression") // A visitor must meet the parts in printed order.
  public Section visit(SectionVisitor visitor) {
    Rows grid;
    return new Section(
        visitor.optional(heading),
        visitor.condition(when),
        source,
        visitor.text(text),
        steps.stream().map(visitor::prose).toList(),
        picture,
        visitor.map(map),
        visitor.names(Named.TABLE, tables),
        visitor.names(Named.QUESTION, odds),
        visitor.names(Named.UNIT, units),
        visitor.names(Named.FORCE, roster),
        visitor.names(Named.FORCE, records),
        (grid = visitor.rows(new Rows(rows, columns, foldBy))).rows,
        grid.columns,
        grid.foldBy,
        cards == null ? null : visitor.cards(cards, false),
        slips == null ? null : visitor.cards(slips, true),
        visitor.names(Named.LOOKUPS, lookups),
        visitor.count(turns),
        score,
        visitor.figures(figures),
        visitor.optional(note),
        lines,
        visitor.sections(beside),
        span);
  }

  /** Whether it has cards of a fixed size. */
  public boolean hasDeck() {
    return cards != null && cards.size != null;
  }

  /** Whether it is numbered steps, as a sequence of play is. */
  public boolean isSequence() {
    return !steps.isEmpty() || (text != null && text.typed().matches("(?s)(.*\n)?1\\. .*"));
  }

  /** Its cards and its slips. */
  public Stream<Cards> decks() {
    return Stream.concat(Stream.ofNullable(cards), Stream.ofNullable(slips));
  }

  /** It, and every section inside it. */
  public Stream<Section> all() {
    Stream<Section> inside =
        Stream.concat(beside.stream(), decks().flatMap(deck -> deck.sections.stream()));
    return Stream.concat(Stream.of(this), inside.flatMap(Section::all));
  }
}
