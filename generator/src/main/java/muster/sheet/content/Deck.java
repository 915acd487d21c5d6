package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.drawing.Emblem;
import muster.page.drawing.Emblems;
import muster.page.markup.Markup;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Section;
import muster.sheet.data.Trooper;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * Cards or slips.
 *
 * @param across 0 unless their author said
 * @param width in millimetres, as the height is; 0 unless they are of a fixed size
 */
public record Deck(int across, List<Card> cards, double width, double height) {
  private static final Map<String, String> SIZES =
      Map.of("poker", "63 x 88", "bridge", "56 x 88", "tarot", "70 x 120", "mini", "44 x 63");
  private static final Pattern SIZE =
      Pattern.compile("(\\d{1,3}(?:\\.\\d+)?) ?(?:mm)? ?[x×] ?(\\d{1,3}(?:\\.\\d+)?) ?(?:mm)?");

  /** One card or slip. One of a fixed size that is a unit's has its symbol and its figures. */
  public record Card(
      Markup title,
      Markup note,
      String plainTitle,
      String plainNote,
      List<Block> sections,
      String back,
      Markup symbol,
      @Nullable Trooper unit) {}

  static @Nullable Deck of(Section.@Nullable Cards cards, HolderView view, Evaluator reach) {
    if (cards == null) {
      return null;
    }
    List<Double> size = size(cards);
    boolean fixed = size.get(0) > 0;
    List<ForceUnits> forces =
        view.scenario.forces().keySet().stream()
            .filter(force -> fixed && view.game.values().containsKey(force.key()))
            .map(force -> new ForceUnits(view, force))
            .toList();
    List<Card> deck = new ArrayList<>();
    for (ListMember listed : ListMember.of(cards.forEach(), reach)) {
      Value member = listed.value();
      Evaluator about = listed.reach();
      if (view.omits(member)) {
        continue;
      }
      Trooper unit =
          forces.stream().flatMap(force -> force.whole(member).stream()).findFirst().orElse(null);
      Markup title =
          cards.title() == null ? usualTitle(member, view) : view.inline(cards.title(), about);
      Markup note = view.inline(cards.note(), about);
      double wide = fixed ? size.get(0) * 2.3 : 70;
      double tall = fixed ? size.get(1) * (unit == null ? 1 : 0.48) : 24;
      Prose named = cards.symbol();
      Emblem own =
          named == null ? null : Emblems.named(about.fill(named).text().shown(), named.span());
      Markup symbol =
          own == null
              ? view.symbol(member, wide, tall)
              : view.artwork.drawn(own, -1, wide, tall, title.plain());
      List<Block> sections = Block.of(cards.sections(), view, about);
      String back = view.inline(cards.back(), about).plain();
      Card card = new Card(title, note, title.plain(), note.plain(), sections, back, symbol, unit);
      deck.addAll(Collections.nCopies(copies(cards, about), card));
      Limit.REPEATS.check(deck.size(), cards.span(), "Make fewer copies.");
    }
    return deck.isEmpty()
        ? null
        : new Deck(Objects.requireNonNullElse(cards.across(), 0), deck, size.get(0), size.get(1));
  }

  static int copies(Section.Cards cards, Evaluator about) {
    Expr copies = cards.copies();
    return copies == null ? 1 : Expect.count(about.value(copies), Limit.BOXES, copies.span());
  }

  private static Markup usualTitle(Value member, HolderView view) {
    return member instanceof Value.Entry entry
        ? view.labelled(entry, entry.text("name").isEmpty() ? "type" : "name")
        : view.wording.cell(member);
  }

  private static List<Double> size(Section.Cards cards) {
    Written typed = cards.size();
    if (typed == null && cards.back() != null) {
      throw new InputException(
          cards.back().span(), "only cards of a fixed size can have a back", "Add size: poker.");
    } else if (typed == null) {
      return List.of(0.0, 0.0);
    }
    Matcher size = SIZE.matcher(SIZES.getOrDefault(Typing.key(typed.text()), typed.text().strip()));
    List<Double> sides =
        size.matches()
            ? List.of(Double.valueOf(size.group(1)), Double.valueOf(size.group(2)))
            : List.of(0.0, 0.0);
    if (Collections.min(sides) < 25 || sides.get(0) > 189 || sides.get(1) > 220) {
      throw typed.error(
          "a card can't be of the size " + typed.text(),
          "Write poker, bridge, tarot or mini, or from 25 x 25 mm to 189 x 220 mm.");
    }
    return sides;
  }
}
