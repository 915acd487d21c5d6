package muster.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import muster.plumbing.JarFiles;
import muster.web.http.Query;

/** How long the pages of a warm server keep their user waiting. */
record WebPageTimes(Benchmark bench, String launcher) {
  void run() throws IOException {
    try (Browser browser = new Browser(launcher)) {
      int[] rerolls = {0};
      Supplier<Cost> one =
          () -> Cost.of(() -> browser.reroll("tumbledown", "arrivals", rerolls[0]++, 1));
      Supplier<Cost> all =
          () -> Cost.of(() -> browser.reroll("tumbledown", "arrivals", rerolls[0]++, 99));
      Cost.medians(Benchmark.ROUNDS, List.of(all));
      List<Cost> costs =
          Cost.medians(Benchmark.ROUNDS, List.of(bench.muster(Benchmark.PRINT), one, all));
      Benchmark.row(
          "Warm web reroll and a preview", costs.get(1), "Cold `print`", costs.get(0), 0.5);
      Benchmark.row("The same with every preview", costs.get(2), "Cold `print`", costs.get(0), 0);
      String text = JarFiles.text("/muster/scenarios/tumbledown.yaml");
      Supplier<Cost> edit =
          () ->
              Cost.of(
                  () ->
                      browser.edit(
                          "tumbledown",
                          text.replaceFirst("(?m)^title: .*", "title: Draft " + rerolls[0]++)));
      Cost.medians(Benchmark.ROUNDS, List.of(edit));
      costs = Cost.medians(Benchmark.ROUNDS, List.of(bench.muster(Benchmark.PRINT), edit));
      Benchmark.row(
          "An edit, until its page's picture arrives",
          costs.get(1),
          "Cold `print`",
          costs.get(0),
          0.25);
      maps(browser);
    }
  }

  /** Every mission has its turn, and the point is one of a river's on the fullest bundled map. */
  private void maps(Browser browser) {
    int[] turn = {0};
    String drawn = JarFiles.text("/muster/scenarios/rolica.yaml");
    String stream = "13,48 12.5,41 16,36 25,35.2 35,36.5 46,36 55,34.5 61,31 %s,29 72,29.5";
    Supplier<Cost> table = () -> Cost.of(() -> browser.rerollTable("battle", turn[0]++));
    Supplier<Cost> point =
        () ->
            Cost.of(
                () ->
                    browser.draw(
                        drawn,
                        "do=points&piece=map/zones/stream&points="
                            + Query.encode(stream.formatted(63 + turn[0]++ / 10.0))));
    Cost.medians(Benchmark.ROUNDS, List.of(table, point));
    List<Cost> costs = Cost.medians(15, List.of(bench.muster(Benchmark.PRINT), table, point));
    Benchmark.row(
        "Rerolling a battle's table, until its map arrives",
        costs.get(1),
        "Cold `print`",
        costs.get(0),
        0.25);
    Benchmark.row(
        "Dragging a point of Roliça, until its map arrives",
        costs.get(2),
        "Cold `print`",
        costs.get(0),
        0.25);
  }
}
