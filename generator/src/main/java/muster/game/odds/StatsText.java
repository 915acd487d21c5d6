package muster.game.odds;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.plumbing.TextTable;

/** Statistics as a terminal shows them. */
public final class StatsText {
  private static final int MOST_BARS = 14;

  private StatsText() {}

  public static String of(Statistics stats) {
    String games = String.format(Locale.ROOT, "%,d games (seeds 1 to %<d)", stats.games());
    StringBuilder text = new StringBuilder(stats.title() + " over " + games + "\n");
    text.append("These figures are a sample of what is rolled. They don't say who will win.\n");
    if (!stats.spreads().isEmpty()) {
      text.append('\n').append(summary("Spread", stats.spreads()));
    }
    for (Statistics.Spread spread : stats.spreads()) {
      if (spread.varies()) {
        text.append('\n').append(spread.title()).append('\n').append(histogram(spread.finding()));
      }
    }
    if (!stats.models().isEmpty()) {
      text.append('\n').append(summary("Models needed", stats.models()));
    }
    if (!stats.neverSeen().isEmpty()) {
      text.append("\nNever appeared: ").append(String.join(", ", stats.neverSeen())).append('\n');
    }
    if (!stats.lopsided().isEmpty()) {
      text.append("\nMost lopsided seeds, by ").append(stats.strength()).append('\n');
      text.append(lopsided(stats.lopsided()));
    }
    return text.toString();
  }

  private static TextTable summary(String heading, List<Statistics.Spread> spreads) {
    TextTable table = new TextTable("lr");
    table.add(heading, "Least", "Median", "Mean", "", "95% within", "Most");
    for (Statistics.Spread spread : spreads) {
      table.add(
          spread.title(),
          spread.least().shown(),
          spread.within(50).shown(),
          spread.mean().amount().decimal(1),
          spread.varies() ? "± " + OddsText.decimal(spread.mean().margin()) : "",
          spread.within(95).shown(),
          spread.most().shown());
    }
    return table;
  }

  private static TextTable histogram(Finding finding) {
    List<Band> bands = Band.of(finding, MOST_BARS);
    double most =
        bands.stream().mapToDouble(b -> b.chance(finding).amount().toDouble()).max().orElse(1);
    TextTable table = new TextTable("rrl");
    for (Band band : bands) {
      Fraction share = band.chance(finding).amount();
      String bar = OddsText.bar(share.toDouble() / most);
      table.add(band.label(), Figure.exactly(share).percent(1, true), bar);
    }
    return table;
  }

  private static TextTable lopsided(List<Statistics.Lopsided> games) {
    TextTable table = new TextTable("r");
    table.add(Stream.concat(Stream.of("Seed"), games.get(0).sides().keySet().stream()).toList());
    for (Statistics.Lopsided game : games) {
      Stream<String> strengths = game.sides().values().stream().map(amount -> amount.decimal(2));
      table.add(Stream.concat(Stream.of(game.seed()), strengths).toList());
    }
    return table;
  }
}
