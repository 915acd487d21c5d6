package muster.game.odds;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.language.dice.Fraction;
import muster.language.expr.Value;
import muster.plumbing.TextTable;
import muster.scenario.model.Datum;
import muster.scenario.model.Name;
import muster.scenario.model.Table;

/** Odds as a terminal shows them. */
public final class OddsText {
  private static final int MOST_ROWS = 60;
  private static final int WIDEST_FRACTION = 45;
  private static final int WIDEST_RESULT = 48;
  private static final int LONGEST_BAR = 30;

  private OddsText() {}

  public static String of(List<Topic> topics) {
    if (topics.isEmpty()) {
      return "This scenario has no dice tables and no questions. Name a value or an expression.\n";
    }
    return topics.stream().map(OddsText::topic).collect(Collectors.joining("\n"));
  }

  private static String topic(Topic topic) {
    if (topic instanceof Topic.Rows rows) {
      return heading(rows.title(), rows.name()) + rows(rows);
    } else if (topic instanceof Topic.Asked asked) {
      return heading(asked.title(), asked.name()) + answer(asked.answer());
    }
    return topic.name() + "\n" + finding(((Topic.Expression) topic).finding());
  }

  private static String heading(String title, String name) {
    return title.replaceAll("\\p{Cc}+", " ") + " (" + name + ")\n";
  }

  private static String rows(Topic.Rows topic) {
    RowChances chances = topic.chances();
    TextTable table = new TextTable("llr");
    List<String> head = new ArrayList<>(List.of("Roll", "Result"));
    for (RowChances.Case each : chances.cases()) {
      head.add(chances.given().isEmpty() ? "Chance" : given(chances.given(), each.given()));
      head.add("");
    }
    table.add(head);
    double error = 0;
    List<Table.Row> lines = topic.table().lines();
    for (int i = 0; i < lines.size(); i++) {
      List<String> row = new ArrayList<>(List.of(lines.get(i).key().typed()));
      row.add(cut(result(lines.get(i).result())));
      for (RowChances.Case each : chances.cases()) {
        Figure chance = each.chances().get(i);
        row.addAll(List.of(percent(chance), fraction(chance)));
        error = Math.max(error, chance.margin());
      }
      table.add(row);
    }
    return table + (error == 0 ? "" : "  Estimated from sampled games" + margin(error));
  }

  /** A row's result as its author wrote it. */
  private static String result(Datum datum) {
    return datum
        .allProse()
        .map(prose -> prose.typed().strip())
        .filter(words -> !words.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static String answer(Answer answer) {
    boolean brief =
        !answer.headings().isEmpty()
            || (!answer.given().isEmpty()
                && answer.lines().stream().allMatch(line -> line.findings().get(0).isTest()));
    if (!brief) {
      return answer.lines().stream()
          .map(
              line ->
                  (line.given().isEmpty() ? "" : "  " + given(answer.given(), line.given()) + ":\n")
                      + finding(line.findings().get(0)))
          .collect(Collectors.joining());
    }
    TextTable table = new TextTable("l".repeat(answer.given().size()) + "r");
    List<String> head = new ArrayList<>(answer.given().stream().map(Name::title).toList());
    for (String heading : answer.headings().isEmpty() ? List.of("Chance") : answer.headings()) {
      head.addAll(List.of(heading, ""));
    }
    table.add(head);
    for (Answer.Line line : answer.lines()) {
      List<String> row = new ArrayList<>(line.given().stream().map(Finding::label).toList());
      line.findings().forEach(finding -> row.addAll(cells(finding)));
      table.add(row);
    }
    return table + sampled(answer.games(), answer.error());
  }

  private static List<String> cells(Finding finding) {
    Figure mean = finding.mean();
    if (finding.isTest()) {
      return List.of(percent(finding.chance()), fraction(finding.chance()));
    }
    return List.of(
        (mean == null ? "" : "mean ") + cut(finding.brief()),
        mean == null ? "" : mean.isExact() ? fraction(mean) : "± " + decimal(mean.margin()));
  }

  static String finding(Finding finding) {
    List<Band> bands = Band.of(finding, MOST_ROWS);
    List<Figure> chances = bands.stream().map(band -> band.chance(finding)).toList();
    boolean amounts = finding.isAmount();
    boolean fractions = chances.stream().allMatch(OddsText::fits);
    double most = chances.stream().mapToDouble(c -> c.amount().toDouble()).max().orElse(1);
    TextTable table = new TextTable(amounts ? "rrrrrl" : "lrrrrl");
    String exactly = fractions ? "Exactly" : "";
    table.add("Result", exactly, "Chance", amounts ? "At least" : "", amounts ? "At most" : "");
    int all = finding.values().size();
    List<Integer> shown = new ArrayList<>(IntStream.range(0, bands.size()).boxed().toList());
    if (shown.size() > MOST_ROWS && !amounts) {
      shown.sort(Comparator.comparing((Integer i) -> chances.get(i).amount()).reversed());
      shown = shown.subList(0, MOST_ROWS);
    }
    for (int i : shown) {
      Band band = bands.get(i);
      table.add(
          cut(band.label()),
          fractions ? chances.get(i).amount().toString() : "",
          percent(chances.get(i)),
          amounts ? percent(finding.chanceBetween(band.from(), all)) : "",
          amounts ? percent(finding.chanceBetween(0, band.to())) : "",
          bar(chances.get(i).amount().toDouble() / most));
    }
    boolean abridged = shown.size() < all || (!fractions && finding.games() == 0);
    return table
        + (shown.size() < bands.size()
            ? String.format(Locale.ROOT, "  These are the likeliest of %,d results.\n", all)
            : "")
        + mean(finding)
        + sampled(finding.games(), chances.stream().mapToDouble(Figure::margin).max().orElse(0))
        + (abridged ? "  --format json gives every result in full.\n" : "");
  }

  private static String mean(Finding finding) {
    Figure mean = finding.mean();
    if (mean == null) {
      return "";
    }
    String decimal = mean.amount().decimal(mean.isExact() ? 4 : 2);
    if (!mean.isExact()) {
      return "  Mean about " + decimal + finding.unit() + " ± " + decimal(mean.margin()) + "\n";
    }
    boolean inFull = Fraction.of(new BigDecimal(decimal)).equals(mean.amount());
    String more = inFull ? "" : fits(mean) ? " (" + mean.amount() + ")" : " (rounded)";
    return "  Mean " + decimal + finding.unit() + more + "\n";
  }

  private static String sampled(int games, double error) {
    String from = String.format(Locale.ROOT, "estimated from %,d games", games);
    return games == 0 ? "" : "  Too costly to work out exactly: " + from + margin(error);
  }

  private static String margin(double error) {
    return ".\n  Each estimated chance is within "
        + decimal(error * 100)
        + " percentage points, 19 times in 20.\n";
  }

  /** A margin, never rounded down. */
  static String decimal(double margin) {
    return BigDecimal.valueOf(margin)
        .round(new MathContext(2, RoundingMode.UP))
        .stripTrailingZeros()
        .toPlainString();
  }

  static String bar(double share) {
    return "#".repeat((int) Math.round(share * LONGEST_BAR));
  }

  /** One case of some given values, such as "men 2". */
  public static String given(List<Name> names, List<Value> values) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i).typed() + " " + Finding.label(values.get(i)))
        .collect(Collectors.joining(", "));
  }

  private static String percent(Figure chance) {
    return chance.percent(chance.isExact() ? 2 : 1, true);
  }

  private static String fraction(Figure figure) {
    return fits(figure) ? figure.amount().toString() : "";
  }

  private static boolean fits(Figure figure) {
    return figure.isExact()
        && figure.amount().denominator().bitLength() < 200
        && figure.amount().toString().length() <= WIDEST_FRACTION;
  }

  private static String cut(String words) {
    return words.codePointCount(0, words.length()) <= WIDEST_RESULT
        ? words
        : words.substring(0, words.offsetByCodePoints(0, WIDEST_RESULT - 1)) + "…";
  }
}
