package muster.sheet.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.expr.Evaluator;
import muster.language.expr.Expect;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.language.geometry.CellGrid;
import muster.page.drawing.CounterFace;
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
      Evaluator reach,
      Prose.Filled words) {
    List<Value> units() {
      return reading.units() == null ? List.of() : HolderView.members(reach, reading.units());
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
      List<Markup> units = new ArrayList<>(lines(item));
      units.addAll(Collections.nCopies(lines - units.size(), Markup.NONE));
      units.replaceAll(line -> Markup.join(" ", line, RULED).in(ElementKind.P));
      rows.add(
          Grid.Row.of(
              List.of(Markup.text("" + item.number), text(item), Markup.join("", units))
                  .subList(0, lines == 0 ? 2 : 3)));
    }
    return new Grid("", "", List.of(), rows, false, List.of());
  }

  /** Where to read for each member. It is absent if a sheet of the author's says that. */
  @Nullable Grid index() {
    if (view.names.isPrinted(new Definition(Meaning.VALUE, name.key()))) {
      return null;
    }
    List<Grid.Column> columns = new ArrayList<>(List.of(Grid.Column.of(Markup.NONE, "text")));
    lookups
        .readings()
        .keySet()
        .forEach(
            reading ->
                columns.add(
                    new Grid.Column(
                        view.label("lookups_read", "reading", reading.title()),
                        "score",
                        "center")));
    List<Grid.Row> rows =
        members().stream()
            .map(
                member ->
                    Grid.Row.of(
                        Stream.concat(
                                Stream.of(member.get(0).title),
                                member.stream().map(item -> Markup.text("" + item.number)))
                            .toList()))
            .toList();
    return new Grid("", "", columns, rows, false, List.of());
  }

  /** With one reading they unfold in order. With several, each is opened by choice. */
  SealedSection sealed(String title) {
    List<Item> items = members().stream().flatMap(List::stream).toList();
    List<Value> about = HolderView.members(view.evaluator, lookups.forEach());
    if (lookups.readings().size() > 1) {
      return new SealedSection(
          title,
          null,
          new SealedSection.Slips(
              new Deck(0, items.stream().map(this::slip).toList(), 0, 0),
              about.stream()
                  .flatMap(
                      member -> Collections.nCopies(lookups.readings().size(), member).stream())
                  .toList()));
    }
    List<Grid.Column> columns =
        Stream.of(name, lookups.readings().keySet().iterator().next())
            .map(heading -> Grid.Column.of(Markup.text(heading.title()), "text"))
            .toList();
    List<Grid.Row> rows =
        items.stream().map(item -> new Grid.Row(List.of(item.title, whole(item)), true)).toList();
    List<Value> turns =
        IntStream.range(0, about.size())
            .mapToObj(
                i ->
                    about.get(i) instanceof Value.Entry entry
                            && entry.get("turn") instanceof Value.Num turn
                        ? turn
                        : Value.of(i + 1))
            .map(Value.class::cast)
            .toList();
    return new SealedSection(
        title,
        new SealedSection.Schedule(
            new Grid("", "", columns, rows, false, List.of()), "turn", turns),
        null);
  }

  private Deck.Card slip(Item item) {
    return new Deck.Card(
        item.title,
        Markup.text(item.name.title()),
        item.title.plain(),
        item.name.title(),
        List.of(Block.of(whole(item))),
        "",
        Markup.NONE,
        null);
  }

  /** In the order of their numbers, which tells nothing. */
  List<CounterFace> counters() {
    List<CounterFace> counters = new ArrayList<>();
    Integer size = lookups.counters();
    for (Item item : size == null ? List.<Item>of() : byNumber()) {
      int side =
          view.numberOf(
              item.reading.side() == null
                  ? ""
                  : Typing.key(item.reach.value(item.reading.side()).shown()));
      for (int unit = 0; size != null && unit < item.units().size(); unit++) {
        counters.add(
            new CounterFace(
                item.label(unit),
                "",
                side,
                size,
                size,
                lookups.symbol() == null ? null : view.artwork.emblem(lookups.symbol()),
                "",
                null));
      }
    }
    return counters;
  }

  private Markup whole(Item item) {
    return Markup.join(
        "",
        Stream.concat(
                Stream.of(text(item)), lines(item).stream().map(line -> line.in(ElementKind.P)))
            .toList());
  }

  private Markup text(Item item) {
    return view.wording.blocks(item.words, "body");
  }

  private List<Markup> lines(Item item) {
    List<Markup> lines = new ArrayList<>();
    Prose each = item.reading.each();
    for (Value unit : item.units()) {
      lines.add(
          Markup.join(
              " ",
              Markup.text(item.label(lines.size())).in(ElementKind.B),
              each == null ? view.wording.cell(unit) : view.inline(each, item.reach.about(unit))));
    }
    return lines;
  }

  /** With the decoys, which have the numbers that are left. */
  private List<Item> byNumber() {
    List<Item> real =
        members().stream()
            .flatMap(List::stream)
            .sorted(Comparator.comparingInt(Item::number))
            .toList();
    Map<Integer, Item> all = new TreeMap<>();
    real.forEach(item -> all.put(item.number, item));
    int first =
        1
            + view.scenario.lookups().entrySet().stream()
                .takeWhile(above -> !above.getKey().equals(name))
                .mapToInt(
                    above -> above.getValue().numbers(view.game.members(above.getKey()).size()))
                .sum();
    for (int number = first;
        number < first + lookups.numbers(view.game.members(name).size());
        number++) {
      all.computeIfAbsent(number, free -> decoy(free, real));
    }
    return List.copyOf(all.values());
  }

  /** The true ones are in a shuffled order, so stepping through them is as good as dice. */
  private static Item decoy(int number, List<Item> real) {
    Item model = real.get(number % real.size());
    List<Item> alike = real.stream().filter(item -> item.name.equals(model.name)).toList();
    List<Value> values =
        IntStream.range(0, model.words.values().size())
            .mapToObj(
                slot ->
                    alike
                        .get((number + slot * (1 + number / 2)) % alike.size())
                        .words
                        .values()
                        .get(slot))
            .toList();
    return new Item(
        number,
        model.title,
        model.name,
        model.reading,
        model.reach,
        new Prose.Filled(model.words.words(), values, model.words.span()));
  }

  /** Each member's look-ups. */
  private List<List<Item>> members() {
    List<Value> numbers = view.game.members(name);
    List<List<Item>> members = new ArrayList<>();
    for (Value member : HolderView.members(view.evaluator, lookups.forEach())) {
      Value.Entry own = Expect.entry(numbers.get(members.size()), name.span());
      Evaluator reach =
          HolderView.about(view.evaluator, member, members.size() + 1).with(own.fields());
      String label = member instanceof Value.Entry entry ? entry.label() : "";
      Markup title =
          lookups.title() != null
              ? view.inline(lookups.title(), reach)
              : Markup.text(label.isEmpty() ? "" + (members.size() + 1) : label);
      members.add(
          lookups.readings().entrySet().stream()
              .map(
                  reading ->
                      new Item(
                          Expect.whole(own.get(reading.getKey().key()), name.span()),
                          title,
                          reading.getKey(),
                          reading.getValue(),
                          reach,
                          reach.fill(reading.getValue().text())))
              .toList());
    }
    return members;
  }
}
