package muster.sheet.content;

import java.util.List;
import muster.page.markup.Markup;
import muster.sheet.campaign.StoryWords;
import muster.sheet.data.Grid;
import muster.sheet.data.Ledger;
import muster.sheet.data.Plan;
import muster.sheet.data.Roster;
import muster.sheet.data.Tally;
import muster.sheet.data.Term;
import muster.sheet.data.Trooper;
import org.jspecify.annotations.Nullable;

/** What one kind of sheet has of its own. Each component is a variable of its template. */
public sealed interface Content {
  /** For a sheet that has only its author's sections. */
  record Bare() implements Content {}

  /**
   * The briefing is absent if it has a sheet of its own. {@code sequence} is whether the first rule
   * is the sequence of play.
   */
  record Rules(
      @Nullable Brief briefing,
      List<Block> rules,
      @Nullable Winning victory,
      boolean daggers,
      boolean sequence)
      implements Content {}

  /** The victory conditions. */
  record Winning(Markup text, List<Grid> tables) {}

  /** A briefing on a sheet of its own. */
  record Situation(Brief briefing, boolean daggers) implements Content {}

  /** A side's rosters. */
  record Rosters(Markup aim, List<Roster> forces, List<Term> special) implements Content {}

  /** A side's records. Forces with no side have no roster sheet, so any rosters are here. */
  record Records(
      List<Roster> rosters,
      List<Ledger> forces,
      List<Term> special,
      int turns,
      List<Tally> score,
      String side)
      implements Content {}

  /** The rulings. */
  record Notes(List<Note> rulings) implements Content {}

  /** One ruling, under the number that its dagger has. */
  record Note(int number, Markup question, Markup ruling) {}

  /**
   * The map is absent only if an author names this sheet in a scenario that has none. It is a
   * side's {@code own} or the host's, and in a {@code brief} kit it leaves room for other sheets.
   */
  record Chart(@Nullable Plan map, boolean own, boolean brief) implements Content {}

  /** Drawings at true size. */
  record Cutouts(Markup ruler, List<Markup> counters, List<Markup> aids) implements Content {}

  /** Where a campaign stands. The headline names the game in hand, or the victor. */
  record Campaign(
      boolean over,
      String headline,
      Markup note,
      List<StoryWords.Rank> standings,
      Markup tree,
      List<Term> story,
      List<Term> veterans,
      String between)
      implements Content {}

  /**
   * What passes between two games: the worksheet for one, or the onward slip of the other, which
   * also has {@code answers} for the result.
   */
  record Handover(
      String game,
      Markup text,
      List<Blank> answers,
      List<Blank> options,
      List<Survivors> forces,
      Markup how)
      implements Content {}

  /** An option to fill in. {@code now} is what this game was rolled with, on a worksheet. */
  record Blank(String key, String title, Markup now) {}

  /** A force whose survivors are noted. {@code key} is its name in the later game. */
  record Survivors(String key, String title, List<String> columns, List<Trooper> units) {}

  /** What is printed nowhere else, and for the umpire the figures to bring. */
  record Setup(
      List<Term> facts,
      List<Grid> lists,
      List<Roster> rosters,
      List<Ledger> records,
      List<Term> special,
      @Nullable Grid figures)
      implements Content {}
}
