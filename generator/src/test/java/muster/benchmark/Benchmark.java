package muster.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.Muster;
import muster.page.Page;
import muster.publish.Kit;
import muster.service.GameFile;
import muster.service.Opening;
import muster.sheet.PrintOptions;

/** Prints the tables of docs/speed.md. .ci/benchmark runs it, in an empty folder. */
public final class Benchmark {
  static final int ROUNDS = 5;
  static final String PRINT = "print tumbledown --seed 1";

  private final String launcher;
  private static int folders;

  private Benchmark(String launcher) {
    this.launcher = launcher;
  }

  public static void main(String[] args) throws IOException {
    Benchmark benchmark = new Benchmark(args[0]);
    List<String> parts =
        args.length > 1
            ? List.of(args).subList(1, args.length)
            : List.of(
                "cold",
                "saved",
                "many",
                "rolling",
                "web",
                "growth",
                "ground",
                "buying",
                "import",
                "handouts");
    System.out.println(
        "Java "
            + Runtime.version()
            + ", "
            + Runtime.getRuntime().availableProcessors()
            + " cores\n");
    System.out.println(
        "| Work | Takes | Against | Takes | Ratio | Target |\n|---|---|---|---|---|---|");
    for (String part : parts) {
      switch (part) {
        case "cold" -> benchmark.cold();
        case "saved" -> benchmark.saved();
        case "many" -> benchmark.many();
        case "rolling" -> benchmark.rolling();
        case "web" -> new WebPageTimes(benchmark, benchmark.launcher).run();
        case "growth" -> benchmark.growth();
        case "ground" -> benchmark.ground();
        case "buying" -> buying();
        case "import" -> benchmark.importing();
        case "handouts" -> benchmark.handouts();
        default -> throw new IllegalArgumentException("there is no part called " + part);
      }
    }
  }

  private void cold() throws IOException {
    List<Page> kit = pages("1");
    Files.writeString(Path.of("rules.html"), Rivals.html(kit.get(0)));
    Files.writeString(Path.of("kit.typ"), Rivals.typst(kit));
    List<Cost> costs =
        Cost.medians(
            ROUNDS,
            List.of(
                muster(PRINT),
                () -> Cost.of(List.of("weasyprint", "rules.html", "rules.pdf")),
                typst("kit.typ"),
                muster("check tumbledown"),
                muster("odds 1000D6"),
                muster("odds 100D20kh10")));
    Cost print = costs.get(0);
    row(
        "Cold `print`, " + kit.size() + " pages",
        print,
        "WeasyPrint, the rules page",
        costs.get(1),
        0.8);
    row("The same", print, "Typst, the same pages", costs.get(2), 0);
    row("Cold `check`", costs.get(3), "Cold `print`", print, 0.5);
    row("`odds 1000D6`", costs.get(4), "Cold `print`", print, 2);
    row("`odds 100D20kh10`", costs.get(5), "Cold `print`", print, 2);
  }

  /** Also compares a cold print with that of the launcher that MUSTER_RELEASED names, if any. */
  private void saved() throws IOException {
    byte[] saved =
        Muster.open("tumbledown").seed("1").roll().saved().getBytes(StandardCharsets.UTF_8);
    Files.write(Path.of("game.json"), saved);
    String released = System.getenv("MUSTER_RELEASED");
    List<Supplier<Cost>> jobs =
        new ArrayList<>(
            List.of(
                muster("roll game.json"),
                muster("roll tumbledown --seed 1"),
                muster("print game.json"),
                muster(PRINT)));
    if (released != null) {
      jobs.add(new Benchmark(released).muster(PRINT));
    }
    Cost.medians(1, jobs);
    List<Cost> costs = Cost.medians(10 * ROUNDS, jobs);
    row("Cold `roll game.json`", costs.get(0), "Rolling that game", costs.get(1), 1);
    row("Cold `print game.json`", costs.get(2), "Cold `print`", costs.get(3), 1);
    if (released != null) {
      row("Cold `print`", costs.get(3), "The last release", costs.get(4), 1);
    }
    jobs =
        List.of(
            () -> Cost.of(() -> new GameFile("game.json", saved).open().roll()),
            () -> Cost.of(() -> Opening.named("tumbledown").seed("1").roll()));
    Cost.medians(10 * ROUNDS, jobs);
    costs = Cost.medians(10 * ROUNDS, jobs);
    row(
        "Opening a saved game, warm",
        costs.get(0),
        "Reading its scenario and rolling it",
        costs.get(1),
        1);
  }

  private void many() throws IOException {
    List<Page> pages =
        IntStream.rangeClosed(1, 100)
            .mapToObj(game -> pages("1-" + game))
            .flatMap(List::stream)
            .toList();
    Files.writeString(Path.of("kits.typ"), Rivals.typst(pages));
    List<Cost> costs = Cost.medians(3, List.of(muster(PRINT + " --count 100"), typst("kits.typ")));
    row(
        "`print --count 100`, " + pages.size() + " pages",
        costs.get(0),
        "Typst, the same pages",
        costs.get(1),
        1);
  }

  /** Against the launcher that MUSTER_EARLIER names, if any. */
  private void rolling() {
    String earlier = System.getenv("MUSTER_EARLIER");
    String roll = "roll tumbledown --seed 1 --count 10000";
    if (earlier != null) {
      Benchmark before = new Benchmark(earlier);
      before.muster("roll tumbledown").get();
      List<Cost> costs = Cost.medians(3, List.of(muster(roll), before.muster(roll)));
      row("`roll tumbledown --count 10000`", costs.get(0), "The first release", costs.get(1), 0.5);
    }
  }

  /** Ten times the work may take ten times as long. A fifth more is allowed for noise. */
  private void growth() throws IOException {
    tenfold(PRINT + " --count %d", 100, 1);
    tenfold("roll tumbledown --seed 1 --format json --count %d", 10_000, 1);
    for (int size : List.of(10, 100)) {
      Files.writeString(Path.of("pack-" + size + ".yaml"), pack(size));
      Files.writeString(Path.of("tables-" + 10 * size + ".yaml"), tables(10 * size));
    }
    tenfold("pack pack-%d.yaml", 10, 1);
    tenfold("print dunkirk --seed 1 --set german_points=%d", 1_000, 3);
    tenfold(PRINT + " --set turns=%d", 6, 3);
    tenfold("check tables-%d.yaml", 100, 3);
    String table =
        "title: Crowd\nmap: {width: 12ft, depth: 8ft, zones: {strip: {edge: south, to: 6\"}}}\n";
    for (int size : List.of(200, 2_000)) {
      Files.writeString(
          Path.of("labels-" + size + ".yaml"),
          table
              + "generate: {post: {repeat: "
              + size
              + ", label: P, place: {size: 1\", apart: 0.5\"}}}");
    }
    tenfold("print labels-%d.yaml --seed 1", 200, 3);
    List<Supplier<Cost>> jobs = new ArrayList<>(List.of(muster(PRINT)));
    for (int size : List.of(220, 2_000)) {
      Path full = Path.of("full-" + size + ".yaml");
      Files.writeString(
          full,
          table
              + "generate: {post: {repeat: "
              + size
              + ", place: {in: strip, size: [1\", 2\"], apart: 0.5\"}}}");
      jobs.add(() -> Cost.of(List.of(launcher, "roll", full.toString(), "--seed", "1"), 1));
    }
    List<Cost> costs = Cost.medians(3, jobs);
    row(
        "Refusing 220 pieces, a few too many for their zone",
        costs.get(1),
        "Cold `print`",
        costs.get(0),
        3);
    row("Refusing 2,000", costs.get(2), "Cold `print`", costs.get(0), 3);
  }

  private void ground() throws IOException {
    List<Cost> costs =
        Cost.medians(3 * ROUNDS, List.of(muster("print rolica --seed 1"), muster(PRINT)));
    row("Cold `print rolica`", costs.get(0), "Cold `print`", costs.get(1), 1.3);
    // Each seed has its own mission and country, so the median is over fifteen different games.
    List<List<Cost>> battles = new ArrayList<>();
    for (int seed = 1; seed <= 3 * ROUNDS; seed++) {
      battles.add(Cost.medians(3, List.of(muster("print battle --seed " + seed), muster(PRINT))));
    }
    battles.sort(Comparator.comparingDouble(pair -> pair.get(0).seconds() / pair.get(1).seconds()));
    List<Cost> usual = battles.get(battles.size() / 2);
    List<Cost> worst = battles.get(battles.size() - 1);
    row(
        "Cold `print battle`, the median of 15 seeds",
        usual.get(0),
        "Cold `print`",
        usual.get(1),
        1.3);
    row("The slowest of those seeds", worst.get(0), "Cold `print`", worst.get(1), 1.3);
    for (int size : List.of(100, 1_000)) {
      Files.writeString(Path.of("features-" + size + ".yaml"), Countryside.of(size));
    }
    tenfold("print features-%d.yaml --seed 1", 100, 3);
  }

  /** The .gst and .cat files in the folder MUSTER_CATALOGUE, or else made-up ones of 2 MB. */
  private void importing() throws IOException {
    Path folder = Files.createDirectory(Path.of("army"));
    String given = System.getenv("MUSTER_CATALOGUE");
    if (given == null) {
      Files.writeString(folder.resolve("game.gst"), MadeUpCatalogue.system());
      Files.writeString(folder.resolve("army.cat"), MadeUpCatalogue.army(1_250, 1));
    }
    List<String> files;
    try (Stream<Path> all = Files.list(given == null ? folder : Path.of(given))) {
      files = all.map(Path::toString).sorted().toList();
    }
    String name =
        given == null
            ? "a made-up catalogue of 1,250 units"
            : Path.of(given).getFileName().toString();
    String catalogue =
        files.stream().filter(file -> file.endsWith(".cat")).findFirst().orElseThrow();
    Function<String, Cost> importing =
        out ->
            Cost.of(
                Stream.concat(Stream.of(launcher, "import", "--out", out), files.stream())
                    .toList());
    Supplier<Cost> both =
        () -> {
          String army = "army-" + folders++ + ".yaml";
          Cost first = importing.apply(army);
          Cost second = muster("print " + army + " --set points=1000").get();
          return new Cost(
              first.seconds() + second.seconds(), Math.max(first.megabytes(), second.megabytes()));
        };
    Supplier<Cost> direct =
        () ->
            Cost.of(
                List.of(
                    launcher,
                    "print",
                    "crossroads",
                    "--with",
                    catalogue,
                    "--set",
                    "points=1000",
                    "--out",
                    "out-" + folders++));
    List<Cost> costs = Cost.medians(ROUNDS, List.of(muster(PRINT), both, direct));
    row(
        "`import` of " + name + ", then `print` at 1,000 points",
        costs.get(1),
        "Cold `print`",
        costs.get(0),
        3);
    row("`print crossroads --with` that catalogue", costs.get(2), "Cold `print`", costs.get(0), 3);
    importing.apply("army.yaml");
    tenfold("print army.yaml --set points=%d", 1_000, ROUNDS);
    List<Supplier<Cost>> buying = List.of(Buying.armies(1_000), Buying.armies(10_000));
    Cost.medians(1, buying);
    costs = Cost.medians(3, buying);
    row("Rolling 10 of its armies of 10,000 points, warm", costs.get(1), "1,000", costs.get(0), 12);
  }

  private static void buying() {
    List<Supplier<Cost>> buying = List.of(Buying.fleets(1_000), Buying.fleets(10_000));
    Cost.medians(1, buying);
    List<Cost> costs = Cost.medians(3, buying);
    row("Buying 20 German fleets of 10,000 points, warm", costs.get(1), "1,000", costs.get(0), 12);
  }

  private void tenfold(String command, int size, int rounds) {
    String large = command.replace("%d", "" + 10 * size);
    List<Cost> costs =
        Cost.medians(rounds, List.of(muster(large), muster(command.replace("%d", "" + size))));
    row("`" + large.replace(" --seed 1", "") + "`", costs.get(0), "" + size, costs.get(1), 12);
  }

  private static String pack(int size) {
    List<String> bundled = Muster.bundled();
    return IntStream.range(0, size)
        .mapToObj(
            i ->
                "  - {scenario: "
                    + bundled.get(i % bundled.size())
                    + ", title: Game "
                    + i
                    + ", seed: s"
                    + i
                    + "}\n")
        .collect(Collectors.joining("", "title: Many\nscenarios:\n", ""));
  }

  /** A hundred of these tables make a file as large as the largest bundled scenario. */
  private static String tables(int count) {
    StringBuilder tables = new StringBuilder("title: Large\ntables:\n");
    StringBuilder rolls = new StringBuilder("generate:\n");
    for (int i = 0; i < count; i++) {
      tables
          .append(
              "  table_"
                  + i
                  + ":\n    title: The weather on day "
                  + i
                  + "\n    roll: 2D6\n    rows:\n")
          .append(
              "      2-4: Fog lies thick over the whole table\n      5-7: Rain falls, and the going is slow\n")
          .append("      8-10: Low cloud keeps the aircraft away\n      11-12: The sky is clear\n");
      rolls.append("  day_" + i + ": table_" + i + "\n");
    }
    return tables.append(rolls).toString();
  }

  private static List<Page> pages(String seed) {
    return new Kit(Opening.named("tumbledown").seed(seed).roll(), PrintOptions.USUAL)
        .sheets().stream().flatMap(sheet -> sheet.pages().stream()).toList();
  }

  /** Each run writes to a new folder. */
  Supplier<Cost> muster(String words) {
    return () -> {
      String out = words.matches("(print|pack) .*") ? " --out out-" + folders++ : "";
      return Cost.of(
          Stream.concat(Stream.of(launcher), Stream.of((words + out).split(" "))).toList());
    };
  }

  private static Supplier<Cost> typst(String file) {
    return () ->
        Cost.of(List.of("typst", "compile", "--ignore-system-fonts", "--font-path", "fonts", file));
  }

  /** {@code most} is the highest ratio that meets the target, or 0 if there is none. */
  static void row(String work, Cost cost, String against, Cost other, double most) {
    double ratio = cost.seconds() / other.seconds();
    String target =
        most == 0
            ? "None"
            : ("" + most).replace(".0", "") + (ratio <= most ? ", met" : ", **missed**");
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %.2f | %s |%n",
        work,
        cost,
        against,
        other,
        ratio,
        target);
  }

  private void handouts() throws IOException {
    Files.writeString(
        Path.of("night.yaml"),
        "title: Night\nscenarios: [{scenario: crossroads, seed: kq7, games: 20, players: {red: Ann, blue: Bob}}]");
    List<Cost> costs =
        Cost.medians(
            3,
            List.of(
                muster("pack night.yaml --handouts"),
                muster("print crossroads --seed kq7 --count 20")));
    row(
        "Handouts for 20 tables of The Crossroads",
        costs.get(0),
        "`print --count 20`",
        costs.get(1),
        1);
  }
}
