package muster.sheet.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;
import muster.language.expr.Prose;
import muster.language.expr.Value;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Picture;
import muster.scenario.rules.LookValues;
import muster.scenario.semantics.Labels;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Span;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/** Words the prose and values of one sheet, and remembers where they came from. */
public final class Wording {
  /** Whether prose is only being tried, and is left as plain text. */
  public final boolean trial;

  public final Distances distances;

  /** What the author should know of how this sheet was worded. */
  public final List<Diagnostic> warnings = new ArrayList<>();

  /** The places of all the prose that has been set. */
  public final List<Span> spans = new ArrayList<>();

  /** The words that were left as typed, though they may be distances. */
  public final Set<DoubtfulDistance> doubts = new LinkedHashSet<>();

  private final Labels labels;
  private final String quotes;
  private final Map<String, String> names = new HashMap<>();

  /** Their keys, in the order of their numbers. */
  private final List<String> rulings;

  private @Nullable Written column;
  Function<Picture, Optional<String>> pictures = picture -> Optional.empty();

  private List<String> unmarked = List.of();
  private boolean daggers;
  private int depth;

  public Wording(
      Scenario scenario, List<Name> rulings, Distances distances, Labels labels, boolean trial) {
    this.trial = trial;
    this.rulings = Name.keys(rulings);
    this.distances = distances;
    this.labels = labels;
    this.quotes =
        Typography.quotes(scenario.look() == null ? "en" : LookValues.language(scenario.look()));
    scenario.units().forEach((key, unit) -> names.put(key.key(), key.titleOr(unit.name())));
    scenario.sideNames().forEach((key, name) -> names.put(key.key(), name));
  }

  /** Lets prose have pictures, each of which this gives a key. */
  public void picturesFrom(Function<Picture, Optional<String>> keys) {
    pictures = keys;
  }

  /** Leaves out the daggers of rulings that the reader has no notes on. */
  public void leaveUnmarked(List<Name> some) {
    unmarked = Name.keys(some);
  }

  /** Whether any of that prose marks a ruling. */
  public boolean hasDaggers() {
    return daggers;
  }

  /** Paragraphs and lists. The style is one of a paragraph's: body, lead or note. */
  public Markup blocks(Prose.Filled prose, String style) {
    return set(prose, markdown -> markdown.blocks(style));
  }

  /** Part of a line. */
  public Markup inline(Prose.Filled prose) {
    return set(prose, Markdown::inline);
  }

  /** An author's words that aren't Markdown, such as a title, as plain text. */
  public String title(String typed) {
    return plain(typed, Span.NOWHERE).plain();
  }

  private Markup plain(String typed, Span span) {
    LineBuilder line = new LineBuilder();
    line.plainWords(typed, distances);
    return set(line, span);
  }

  /**
   * The line with its distances converted. {@code span} is where its words were typed, if known.
   */
  Markup set(LineBuilder line, Span span) {
    return line.set(quotes, text -> converted(text, span));
  }

  private String converted(String text, Span span) {
    if (column != null && isKept(column, text.strip().matches("[\\d.,/–-]+ ?(″|in|cm)"))) {
      return text;
    }
    return distances.convert(
        text, (words, sure) -> doubts.add(new DoubtfulDistance(words, sure, "", span)));
  }

  /** One of a unit's figures, or a dash if it has no such figure. */
  public Markup figure(Name field, @Nullable Value value) {
    if (value instanceof Value.Num && field.typed().contains("(")) {
      set(new LineBuilder().words(field.typed()), field.span());
    }
    return value == null
        ? Markup.text("–")
        : under(new Written(field.typed(), field.span()), () -> cell(value));
  }

  /**
   * Sets a cell of a column. Under a heading such as Calibre, a length is no distance on the table.
   */
  public Markup under(Written heading, Supplier<Markup> cell) {
    column = distances.converts() ? heading : null;
    try {
      return cell.get();
    } finally {
      column = null;
    }
  }

  /**
   * Whether its column keeps a length from being converted. Under Gun, a bare one may be a calibre
   * or a range.
   */
  private boolean isKept(Written column, boolean bare) {
    String typed = column.text();
    String heading = typed.replace('_', ' ');
    if (bare && (DistanceCue.ARMS.ends(heading) || heading.matches("(?i)weapons?"))) {
      doubts.add(
          new DoubtfulDistance(
              typed, List.of(typed + " range"), typed + " calibre", column.span()));
      return true;
    }
    return DistanceCue.HARDWARE.ends(heading);
  }

  /** Whether a word is the key of a unit or a side, and so prints as its name. */
  public boolean isNamed(String key) {
    return names.containsKey(key);
  }

  /** A value in a line of text. Only an author's own prose is read as Markdown. */
  public Markup value(Value value) {
    if (value instanceof Value.Text text) {
      String name = text.label().isEmpty() ? names.get(text.text()) : labels.get(text.label());
      return name != null || text.prose() == null
          ? Markup.text(Objects.requireNonNullElse(name, text.text()))
          : inline(text.prose());
    } else if (value instanceof Value.Distance distance) {
      boolean real =
          distance.measure().equals(Measure.FEET)
              && distance.amount().compareTo(DistanceReader.LONGEST_FEET) > 0;
      boolean kept =
          distances.changes(distance.measure())
              && column != null
              && depth == 0
              && (real || isKept(column, true));
      return Markup.text((kept ? new Distances(null, Fraction.ONE) : distances).show(distance));
    } else if (value instanceof Value.Bool bool) {
      return Markup.text(labels.get(bool.truth() ? "yes" : "no"));
    } else if (value instanceof Value.Boxes boxes) {
      return boxes(boxes.count(), boxes.crossed());
    } else if (value instanceof Value.Items list) {
      return Markup.join(", ", list.items().stream().map(this::value).toList());
    } else if (value instanceof Value.Entry entry) {
      return entry.heading().map(this::value).orElseGet(() -> fields(entry));
    }
    return value instanceof Value.Blank ? blank(3) : Markup.text(value.shown());
  }

  /** A value with a cell to itself: a blank leaves it empty, and prose may have paragraphs. */
  public Markup cell(Value value) {
    if (value instanceof Value.Text text && text.prose() != null && hasLines(text.prose())) {
      return blocks(text.prose(), "body");
    }
    if (value instanceof Value.Boxes boxes && boxes.count() == 0) {
      return Markup.text("–").in(ElementKind.LIGHT);
    }
    return value instanceof Value.Blank ? Markup.NONE : value(value);
  }

  /** Every field of an entry that has something in it, each after its name. */
  public Markup fields(Value.Entry entry) {
    List<Markup> parts = new ArrayList<>();
    for (String field : entry.fields().keySet()) {
      Value value = entry.get(field);
      if (!value.shown().isEmpty()) {
        Markup inner = value instanceof Value.Entry more ? fields(more) : value(value);
        parts.add(Markup.join(": ", Markup.text(Name.of(field).title()), inner));
      }
    }
    return Markup.join("; ", parts);
  }

  /** Whether prose was typed on several lines, and so may hold lists and paragraphs. */
  public static boolean hasLines(Prose.Filled prose) {
    return String.join("x", prose.words()).strip().contains("\n");
  }

  /** A line to write on, longer for more underscores. */
  public static Markup blank(int underscores) {
    String size = underscores >= 20 ? "fill" : underscores >= 6 ? "long" : "short";
    return Markup.NONE.in(ElementKind.BLANK, "size", size);
  }

  static Markup boxes(int count, int crossed) {
    // One box left over from a group of five looks like a slip.
    String group = count == 6 ? "6" : "";
    return count == 0
        ? Markup.NONE
        : Markup.NONE.in(
            ElementKind.BOXES, "count", "" + count, "crossed", "" + crossed, "group", group);
  }

  Markup dagger(String typed, Span prose) {

    int index = rulings.indexOf(Typing.key(typed));
    if (index < 0) {
      int at = prose.text().indexOf("[^" + typed + "]");
      throw new InputException(
          at < 0 ? prose : prose.within(prose.text(), at, at + typed.length() + 3),
          "there is no ruling called " + typed,
          NearMiss.hint(typed, rulings));
    }
    if (unmarked.contains(rulings.get(index))) {
      return Markup.NONE;
    }
    daggers = true;
    return Markup.text("†" + (index + 1)).in(ElementKind.SUP, "ruling", "" + (index + 1));
  }

  private Markup set(Prose.Filled prose, Function<Markdown, Markup> how) {
    Limit.NESTING.check(depth + 1, prose.span(), "Put less text inside other text.");

    spans.add(prose.span());
    depth++;
    try {
      return trial ? plain(sketched(prose), prose.span()) : how.apply(new Markdown(prose, this));
    } finally {
      depth--;
    }
  }

  /** Prose for a trial: with no emphasis, and with what its placeholders give in code spans. */
  private String sketched(Prose.Filled prose) {
    StringBuilder text = new StringBuilder(prose.words().get(0));
    for (int i = 0; i < prose.values().size(); i++) {
      Value value = prose.values().get(i);
      text.append(
          value instanceof Value.Num
              ? value.shown()
              : "`" + value(value).plain().replace('`', ' ') + " `");
      text.append(prose.words().get(i + 1));
    }
    return text.toString().replaceAll("(?<!\\d)\\*+|\\*+(?![\\dD])", "");
  }

  /** A pack's Markdown, which has no placeholders. */
  public Markup markdown(@Nullable Written typed) {
    return typed == null
        ? Markup.NONE
        : blocks(new Prose.Filled(List.of(typed.text()), List.of(), typed.span()), "body");
  }
}
