package muster.sheet.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Measure;
import muster.language.expr.Value;
import muster.page.Paper;
import muster.page.drawing.CounterFace;
import muster.page.drawing.Drawings;
import muster.page.drawing.Emblem;
import muster.page.drawing.ReaderUnits;
import muster.page.markup.Element;
import muster.page.markup.Markup;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Aid;
import muster.scenario.model.sheets.Counter;
import muster.scenario.rules.CounterSizes;
import muster.scenario.semantics.FieldedUnit;
import muster.sheet.content.map.TableView;
import muster.sheet.plan.CounterPlan;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Mention;
import muster.source.Span;

/** Counters and measuring aids, at true size. */
public record CounterSheet(HolderView view, Drawings drawings, Paper paper) {
  private static final int WIDEST = 188;
  private static final int DEEPEST = 220;

  /** The page's margins and the room for cut marks, in points. */
  private static final double MARGINS = 90;

  /** The same from top to bottom, with the band and the footer. */
  private static final double BAND_AND_MARGINS = 220;

  /** A counter, and who may see it. */
  public record Held(CounterFace face, Audience holder) {}

  /** Those of one side's own sheet or, for everyone, of the usual one. */
  public Content.Cutouts content(Audience subject) {
    boolean usual = subject.equals(Audience.EVERYONE);
    return new Content.Cutouts(
        usual ? Markup.of(drawings.ruler(view.labels.get("ruler"))) : Markup.NONE,
        counters(subject).stream()
            .map(counter -> Markup.of(drawings.counter(counter.face)))
            .toList(),
        view.scenario.aids().stream().filter(aid -> usual).map(this::aid).map(Markup::of).toList());
  }

  /** The counters of that sheet. */
  public List<Held> counters(Audience subject) {
    List<Held> counters = new ArrayList<>();
    for (String list : CounterPlan.usual(view.game)) {
      Audience holder = view.names.audience(list);
      if (CounterPlan.isOn(view.game, holder, subject)) {
        add(plain(list), holder, counters);
      }
    }
    for (Counter counter : view.scenario.counters()) {
      Audience holder = CounterPlan.audience(view.game, counter);
      if (CounterPlan.isOn(view.game, holder, subject)) {
        add(counter, holder, counters);
      }
    }
    for (Name name : view.scenario.lookups().keySet()) {
      List<CounterFace> own =
          subject.equals(Audience.EVERYONE) ? new LookupPages(view, name).counters() : List.of();
      Limit.COUNTERS.check((long) counters.size() + own.size(), name.span(), "Use fewer look-ups.");
      own.forEach(counter -> counters.add(new Held(counter, view.holder)));
    }
    return counters;
  }

  /** The counters of a list that its author says nothing of. */
  private Counter plain(String list) {
    Span span = view.scenario.span();
    Expr members = new Expr.Literal(view.rolled.getOrDefault(list, Value.BLANK), span);
    return new Counter(members, null, null, null, List.of(), null, null, null, null, span);
  }

  private void add(Counter own, Audience holder, List<Held> counters) {
    List<Value> members = Expect.members(view.evaluator.value(own.forEach()), own.forEach().span());
    Limit.COUNTERS.check(
        (long) counters.size() + members.size(), own.span(), "List fewer under counters.");
    int size = CounterSizes.of(own);
    boolean authored = !view.scenario.counters().isEmpty();
    for (ListMember member : ListMember.of(members, view.evaluator)) {
      Evaluator about = member.reach();
      int side = view.numberOf(own.side() == null ? member.get("side").shown() : own.side().key());
      Seat seat = view.seat;
      if (seat != null && !seat.side().equals(Audience.UMPIRE) && !isTheirs(seat, member, side)) {
        continue;
      }
      String label =
          own.label() == null
              ? first(member, "label", "number").orElse("" + member.number())
              : view.inline(own.label(), about).plain();
      String caption =
          own.caption() == null
              ? first(member, "name", "type").orElseGet(() -> word(member.value()))
              : view.inline(own.caption(), about).plain();
      List<Double> sides =
          own.isTrueSize() ? footprint(own, about) : List.of((double) size, (double) size);
      Emblem symbol =
          own.symbol() == null
              ? view.emblem(member.get("unit").shown())
              : view.artwork.emblem(own.symbol());
      String figures = view.inline(own.figures(), about).plain();
      String back = own.back() == null ? null : view.inline(own.back(), about).plain();
      CounterFace counter =
          new CounterFace(label, caption, side, sides.get(0), sides.get(1), symbol, figures, back);
      if (sides.get(0) * (back == null ? 1 : 2) > WIDEST || sides.get(1) > DEEPEST) {
        String room = "which has room for " + WIDEST + " by " + DEEPEST + " mm";
        throw own.span()
            .error(
                "this counter is too large for a page, " + room,
                "Make it smaller, or print with --scale.")
            .mentioning(List.of(new Mention.Flag("scale")));
      }
      // A unit's name may be shortened, as its roster has it in full. Other words would be lost.
      if (authored && FieldedUnit.in(member.value()).isEmpty() && !drawings.fits(counter)) {
        String words = (label + " " + caption).strip();
        throw new InputException(
            own.span(),
            "a counter of " + size + " mm has no room for all of: " + words,
            "Shorten its label or caption, or give it a larger size.");
      }
      counters.add(new Held(counter, holder));
    }
  }

  private String word(Value member) {
    return member instanceof Value.Text ? view.wording.value(member).plain() : "";
  }

  private Optional<String> first(ListMember member, String... fields) {
    return Stream.of(fields)
        .map(field -> view.wording.cell(member.get(field)).plain())
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  private Element aid(Aid aid) {
    Value.Distance whole = distance(aid.length());
    Measure measure = whole.measure().onTable();
    double length = whole.in(measure).toDouble();
    if (length <= 0) {
      throw aid.length().error("an aid needs some length", "Give a distance, such as 6\".");
    }
    ReaderUnits units = TableView.units(view.wording.distances, measure);
    String title = view.wording.title(aid.title());
    String cutShort = view.labels.get("cut_short");
    double width = paper.width() - MARGINS;
    if (aid.angle() == null) {
      Map<Double, String> marks = new TreeMap<>();
      for (Map.Entry<Written, Expr> mark : aid.marks().entrySet()) {
        double at = distance(mark.getValue()).in(measure).toDouble();
        marks.merge(at, view.wording.title(mark.getKey().text()), (a, b) -> a + ", " + b);
      }
      return drawings.stick(title, length, marks, units, cutShort, width);
    }
    double angle = Expect.number(view.evaluator.value(aid.angle()), aid.angle().span()).toDouble();
    if (angle <= 0 || angle > 360) {
      throw aid.angle().error("this is no angle for an arc", "Give degrees, from 1 to 360.");
    }
    return drawings.arc(
        title, angle, length, units, cutShort, width, paper.height() - BAND_AND_MARGINS);
  }

  private Value.Distance distance(Expr expr) {
    return Expect.distance(view.evaluator.value(expr), expr.span());
  }

  /**
   * In millimetres, at the scale that is being played. A small one is made large enough to read.
   */
  private List<Double> footprint(Counter own, Evaluator about) {
    List<Double> sides = new ArrayList<>();
    List<Double> room = List.of(WIDEST / (own.back() == null ? 1.0 : 2.0), (double) DEEPEST);
    double shrink = 1;
    for (Expr side : own.size()) {
      Value.Distance length = Expect.distance(about.value(side), side.span());
      Measure measure = length.measure().onTable();
      ReaderUnits units = TableView.units(view.wording.distances, measure);
      sides.add(
          Math.max(8, length.in(measure).toDouble() * units.factor() * units.unit() * 25.4 / 72));
      // One that fits as written mustn't stop a game that is scaled up.
      double most = room.get(sides.size() - 1);
      if (length.in(Measure.INCHES).toDouble() * 25.4 <= most) {
        shrink = Math.min(shrink, (most - 0.01) / sides.get(sides.size() - 1));
      }
    }
    return List.of(sides.get(0) * shrink, sides.get(1) * shrink);
  }

  /**
   * A side's counters that are no unit go to its first player, and the plain ones to the table's.
   */
  private boolean isTheirs(Seat seat, ListMember member, int side) {
    boolean unit = !(member.get("side").shown() + member.get("group").shown()).isEmpty();
    return side < 0
        ? (view.holder.equals(Audience.EVERYONE) ? seat.first() : seat.leads())
        : side == view.numberOf(seat.side().key())
            && (unit ? !seat.isAnothers(member.value()) : seat.leads());
  }
}
