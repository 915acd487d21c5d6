package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Expr;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.language.geometry.CellGrid;
import muster.page.drawing.CounterFace;
import muster.page.drawing.Emblem;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Lookups;
import muster.scenario.resolve.Definition;
import muster.scenario.resolve.Meaning;
import muster.sheet.data.Grid;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Sets out look-ups: shuffled and alike for paper, and in their own order for a screen. */
record LookupPages(HolderView view, Name name, Lookups lookups) {
  /** A line to write on, which takes the rest of its row. */
  private static final Markup RULED = Markup.NONE.in(ElementKind.BLANK, "size", "fill");

  /** One look-up of one member. A decoy's words are filled in from those of several. */
  private record Item(
      int number,
      Markup title,
      Name name,
      Lookups.Reading reading,
      ListMember member,
      Prose.Filled words) {
    List<Value> units() {
      Expr list = reading.units();
      return list == null ? List.of() : HolderView.members(member.reach(), list);
    }

    String label(int unit) {
      return number + CellGrid.letters(unit).toLowerCase(Locale.ROOT);
    }
  }

  LookupPages(HolderView view, Name name) {
    this(view, name, name.in(view.scenario.lookups()).getValue());
  }

  /** Every look-up has as many lines as the fullest. */
  Grid shuffled() {
    List<Item> items = byNumber();
    int lines = items.stream().mapToInt(item -> item.units().size()).max().orElse(0);
    List<Grid.Row> rows = new ArrayList<>();
    for (Item item : items) {
      List<Markup> units = lines(item);
      units.addAll(Collections.nCopies(lines - units.size(), Markup.NONE));
      units.replaceAll(line -> Markup.join(" ", line, RULED).in(ElementKind.P));
      Markup text = view.wording.blocks(item.words, "body");
      List<Markup> cells = List.of(Markup.text("" + item.number), text, Markup.join("", units));
      rows.add(Grid.Row.of(cells.subList(0, lines == 0 ? 2 : 3)));
    }
    return new Grid("", "", List.of(), rows, false, List.of());
  }

  /** Where to read for each member. It is absent if a sheet of the author's says that. */
  @Nullable Grid index() {
    if (view.names.isPrinted(new Definition(Meaning.VALUE, name.key()))) {
      return null;
    }
    GridBuilder<List<Item>> grid = new GridBuilder<>(view, members());
    grid.add(Markup.NONE, "text", "", member -> member.get(0).title);
    for (Name reading : lookups.readings().keySet()) {
      int at = grid.columns.size() - 1;
      Markup heading = view.label("lookups_read", "reading", reading.title());
      grid.add(
          heading,
          "score",
          "center",
          member -> Markup.text("" + member.get(at).number).in(ElementKind.SPAN, "at", "read"));
    }
    return grid.done("");
  }

  /**
   * They unfold in order, unless a member has several or a turn has several members. Each is then
   * opened by choice.
   */
  SealedSection sealed(String title) {
    List<Item> items = members().stream().flatMap(List::stream).toList();
    List<Value> due =
        items.stream()
            .map(item -> item.member.get("turn"))
            .filter(Value.Num.class::isInstance)
            .toList();
    if (lookups.readings().size() > 1 || Set.copyOf(due).size() < due.size()) {
      Deck deck = new Deck(0, items.stream().map(this::slip).toList(), 0, 0);
      List<Value> about = items.stream().map(item -> item.member.value()).toList();
      return new SealedSection(title, null, new SealedSection.Slips(deck, about));
    }
    List<Grid.Column> columns =
        Stream.of(name, lookups.readings().keySet().iterator().next())
            .map(heading -> Grid.Column.of(Markup.text(heading.title()), "text"))
            .toList();
    List<Grid.Row> rows = new ArrayList<>();
    List<Value> turns = new ArrayList<>();
    for (Item item : items) {
      rows.add(new Grid.Row(List.of(item.title, whole(item)), true));
      turns.add(item.member.get("turn") instanceof Value.Num turn ? turn : Value.of(rows.size()));
    }
    Grid grid = new Grid("", "", columns, rows, false, List.of());
    return new SealedSection(title, new SealedSection.Schedule(grid, "turn", turns), null);
  }

  private Deck.Card slip(Item item) {
    String note = item.name.title();
    List<Block> inside = List.of(Block.of(whole(item), view));
    return new Deck.Card(
        item.title, Markup.text(note), item.title.plain(), note, inside, "", Markup.NONE, null);
  }

  /** In the order of their numbers, which tells nothing. */
  List<CounterFace> counters() {
    Integer size = lookups.counters();
    if (size == null) {
      return List.of();
    }
    List<CounterFace> counters = new ArrayList<>();
    for (Item item : byNumber()) {
      Expr whose = item.reading.side();
      int side =
          view.numberOf(whose == null ? "" : Typing.key(item.member.reach().value(whose).shown()));
      for (int unit = 0; unit < item.units().size(); unit++) {
        Emblem symbol = lookups.symbol() == null ? null : view.artwork.emblem(lookups.symbol());
        counters.add(new CounterFace(item.label(unit), "", side, size, size, symbol, "", null));
      }
    }
    return counters;
  }

  private Markup whole(Item item) {
    List<Markup> lines = lines(item);
    lines.replaceAll(line -> line.in(ElementKind.P));
    return Markup.join("", view.wording.blocks(item.words, "body"), Markup.join("", lines));
  }

  private List<Markup> lines(Item item) {
    List<Markup> lines = new ArrayList<>();
    Prose each = item.reading.each();
    for (Value unit : item.units()) {
      Evaluator about = item.member.reach().about(unit);
      Markup words = each == null ? view.wording.cell(unit) : view.inline(each, about);
      lines.add(Markup.join(" ", Markup.text(item.label(lines.size())).in(ElementKind.B), words));
    }
    return lines;
  }

  /** With the decoys, which have the numbers that are left. */
  private List<Item> byNumber() {
    Map<Integer, Item> all = new TreeMap<>();
    members().forEach(member -> member.forEach(item -> all.put(item.number, item)));
    List<Item> real = List.copyOf(all.values());
    int first = 1;
    for (Map.Entry<Name, Lookups> set : view.scenario.lookups().entrySet()) {
      int end = first + set.getValue().numbers(view.game.members(set.getKey()).size());
      if (set.getKey().equals(name)) {
        IntStream.range(first, end).forEach(free -> all.computeIfAbsent(free, n -> decoy(n, real)));
      }
      first = end;
    }
    return List.copyOf(all.values());
  }

  /** The true ones are in a shuffled order, so stepping through them is as good as dice. */
  private static Item decoy(int number, List<Item> real) {
    Item model = real.get(number % real.size());
    List<Item> alike = real.stream().filter(item -> item.name.equals(model.name)).toList();
    List<Value> values = new ArrayList<>();
    for (int slot = 0; slot < model.words.values().size(); slot++) {
      Item lender = alike.get((number + slot * (1 + number / 2)) % alike.size());
      values.add(lender.words.values().get(slot));
    }
    Prose.Filled words = new Prose.Filled(model.words.words(), values, model.words.span());
    return new Item(number, model.title, model.name, model.reading, model.member, words);
  }

  /** Each member's look-ups. */
  private List<List<Item>> members() {
    List<Value> numbers = view.game.members(name);
    List<List<Item>> members = new ArrayList<>();
    for (ListMember listed : ListMember.of(lookups.forEach(), view.evaluator)) {
      Value.Entry own = Expect.entry(numbers.get(members.size()), name.span());
      Evaluator reach = listed.reach().with(own.fields());
      ListMember member = new ListMember(listed.value(), listed.number(), reach);
      String label = member.get("label").shown();
      Markup title =
          lookups.title() != null
              ? view.inline(lookups.title(), reach)
              : Markup.text(label.isEmpty() ? "" + member.number() : label);
      List<Item> items = new ArrayList<>();
      for (Map.Entry<Name, Lookups.Reading> each : lookups.readings().entrySet()) {
        int number = Expect.whole(own.get(each.getKey().key()), name.span());
        Prose.Filled words = reach.fill(each.getValue().text());
        items.add(new Item(number, title, each.getKey(), each.getValue(), member, words));
      }
      members.add(items);
    }
    return members;
  }
}
