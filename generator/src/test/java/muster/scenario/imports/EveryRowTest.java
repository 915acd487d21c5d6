package muster.scenario.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.language.expr.Value;
import muster.scenario.model.Datum;
import muster.scenario.model.Table;
import muster.scenario.read.files.Folder;
import muster.service.Opening;
import muster.source.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tables are made at random, written in each form, and read back. */
class EveryRowTest {
  private static final int TRIALS = 100;
  private static final List<String> DICE =
      List.of("D6 1 6", "2D6 2 12", "D10 1 10", "D20 1 20", "D6-3 -2 3", "3D6 3 18");
  private static final List<String> STARTS =
      List.of(
          "Rain",
          "A patrol, led by",
          "Fog (thick)",
          "Roll a D6 for",
          "Sergeant \"Ox\"",
          "Café No. 2");
  private static final List<String> ENDS =
      List.of("Evans", "the Governor", "D3 Snipers", "and no more.", "at dusk");

  private record Line(int low, int high, String typed, String start, String end) {
    String words() {
      return (start + " " + end).strip();
    }
  }

  private record Made(String title, String dice, List<Line> lines) {}

  private enum Form {
    PASTED("txt"),
    WRAPPED("txt"),
    TABS("txt"),
    MARKDOWN("md"),
    HALVES("md"),
    COMMAS("csv"),
    SEMICOLONS("csv"),
    SCORES_LAST("csv"),
    FOUNDRY("json"),
    DATASWORN("json");

    final String ending;

    Form(String ending) {
      this.ending = ending;
    }
  }

  @ParameterizedTest
  @EnumSource(Form.class)
  void everyScoreGivesWhatWasWritten(Form form) {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      List<Made> made =
          IntStream.range(0, 1 + random.nextInt(3))
              .mapToObj(i -> table("Table " + "ABC".charAt(i), random))
              .toList();
      String text = written(made, form, random);
      Importer.Imported imported = imported(form, text);
      String yaml = imported.yaml();
      List<Table> read =
          List.copyOf(
              Opening.scenario(Folder.bundled().with("t.yaml", yaml), "t.yaml")
                  .scenario()
                  .tables()
                  .values());
      assertThat(read).as("%s gave%n%s", text, yaml).hasSameSizeAs(made);
      for (int i = 0; i < made.size(); i++) {
        Table table = read.get(i);
        assertThat(table.title()).as(text).isEqualTo(made.get(i).title);
        assertThat(table.roll().span().text()).as(text).isEqualTo(made.get(i).dice);
        assertThat(table.lines()).as("%s gave%n%s", text, yaml).hasSameSizeAs(made.get(i).lines);
        for (Line line : made.get(i).lines) {
          for (int score = line.low; score <= line.high; score++) {
            Value rolled = Value.of(score);
            assertThat(table.lines().stream().filter(row -> row.key().matches(rolled)))
                .as("%s gave%n%s", text, yaml)
                .map(row -> ((Datum.One) row.result()).prose().typed())
                .containsExactly(line.words().isEmpty() ? "–" : line.words());
          }
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"FOUNDRY", "DATASWORN"})
  void aRowWhoseScoresCannotBeReadIsNamedByItsLine(Form form) {
    Random random = new Random(form.ordinal());
    for (int trial = 0; trial < TRIALS; trial++) {
      Made table = table("Table", random);
      int spoilt = random.nextInt(table.lines.size());
      table.lines.set(spoilt, new Line(0, 0, "Otherwise", "Zeppelin", ""));
      String text = written(List.of(table), form, random);
      long line = text.substring(0, text.indexOf("Zeppelin") + 1).lines().count();
      String said;
      try {
        said = imported(form, text).yaml();
      } catch (InputException e) {
        said = e.getMessage();
      }
      assertThat(said)
          .as(text)
          .containsPattern("line " + line + ": .*Zeppelin|t\\.\\w+:" + line + ":");
    }
  }

  private static Importer.Imported imported(Form form, String text) {
    return Importer.of(
        Map.of("t." + form.ending, text.getBytes(StandardCharsets.UTF_8)), List.of());
  }

  private static Made table(String title, Random random) {
    String[] dice = any(DICE, random).split(" ");
    int least = Integer.parseInt(dice[1]);
    int most = Integer.parseInt(dice[2]);
    List<Line> lines = new ArrayList<>();
    for (int low = least, high; low <= most; low = high + 1) {
      high = Math.min(most, low + random.nextInt((most - least) / 2));
      List<String> ways =
          new ArrayList<>(
              low == high
                  ? List.of("" + low)
                  : List.of(
                      low + "-" + high, low + " to " + high, low + "–" + high, low + " - " + high));
      if (high == low + 1) {
        ways.addAll(List.of(low + " or " + high, low + ", " + high));
      }
      if (low == least) {
        ways.addAll(List.of("≤" + high, high + " or less", "up to " + high, "under " + (high + 1)));
      } else if (high == most) {
        ways.addAll(
            List.of(
                low + "+",
                low + " or greater",
                "≥" + low,
                "more than " + (low - 1),
                low + " and over"));
      }
      boolean blank = random.nextInt(10) == 0;
      lines.add(
          new Line(
              low,
              high,
              any(ways, random),
              blank ? "" : any(STARTS, random),
              blank ? "" : any(ENDS, random)));
    }
    return new Made(title, dice[0], lines);
  }

  private static String any(List<String> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }

  private static String written(List<Made> tables, Form form, Random random) {
    String joint = form.ending.equals("json") ? "," : any(List.of("\n", "\n\n"), random);
    String all =
        tables.stream()
            .map(table -> written(table, form, random))
            .collect(Collectors.joining(joint));
    return switch (form) {
      case FOUNDRY -> "[" + all + "]";
      case DATASWORN -> "{\"datasworn_version\": \"0.1.0\", \"oracles\": [" + all + "]}";
      default -> all;
    };
  }

  private static String written(Made table, Form form, Random random) {
    String parting = any(List.of(" ", ": ", ") ", "  "), random);
    String ruled = "## %s\n\n| %s | Result |%s\n|---|---|\n";
    return switch (form) {
      case PASTED -> rows(table, "%s (%s)\n", line -> line.typed + parting + line.words());
      case WRAPPED ->
          rows(
              table,
              "%s (%s)\n",
              line -> (line.typed + parting + line.start + "\n" + line.end).strip());
      case TABS -> rows(table, "%s\n%s\tResult\n", line -> line.typed + "\t" + line.words());
      case MARKDOWN ->
          rows(
              table,
              ruled.formatted("%s", "%s", ""),
              line -> "| " + line.typed + " | " + line.words() + " |");
      case HALVES ->
          halves(table, ruled.formatted(table.title, table.dice, " " + table.dice + " | Result |"));
      case COMMAS ->
          rows(table, "%s,\n%s,Result\n", line -> quoted(line.typed) + "," + quoted(line.words()));
      case SEMICOLONS ->
          rows(table, ";%s\n;%s;Result\n", line -> ";" + line.typed + ";" + quoted(line.words()));
      case SCORES_LAST ->
          rows(table, "%s,\nResult,%s\n", line -> quoted(line.words()) + "," + quoted(line.typed));
      case FOUNDRY ->
          json(
              table,
              "{\"name\": \"%s\", \"formula\": \"%s\", \"results\": [%s]}",
              "{\"range\": [%d, %d], \"text\": \"%s\"}");
      case DATASWORN ->
          json(
              table,
              "{\"type\": \"oracle_rollable\", \"name\": \"%s\", \"dice\": \"%s\", \"rows\": [%s]}",
              "{\"roll\": {\"min\": %d, \"max\": %d}, \"text\": \"%s\"}");
    };
  }

  private static String rows(Made table, String head, Function<Line, String> row) {
    return head.formatted(table.title, table.dice)
        + table.lines.stream().map(row).collect(Collectors.joining("\n"));
  }

  private static String halves(Made table, String head) {
    int half = (table.lines.size() + 1) / 2;
    IntFunction<String> cells =
        i ->
            i < table.lines.size()
                ? table.lines.get(i).typed + " | " + table.lines.get(i).words()
                : " | ";
    return head
        + IntStream.range(0, half)
            .mapToObj(i -> "| " + cells.apply(i) + " | " + cells.apply(i + half) + " |")
            .collect(Collectors.joining("\n"));
  }

  private static String json(Made table, String whole, String row) {
    Stream<String> rows =
        table.lines.stream()
            .map(line -> row.formatted(line.low, line.high, line.words().replace("\"", "\\\"")));
    return whole.formatted(table.title, table.dice, rows.collect(Collectors.joining(",")));
  }

  private static String quoted(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }
}
