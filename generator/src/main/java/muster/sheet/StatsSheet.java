package muster.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.game.odds.Band;
import muster.game.odds.Figure;
import muster.game.odds.Statistics;
import muster.language.dice.Fraction;
import muster.page.layout.Artwork;
import muster.page.markup.LayoutException;
import muster.page.markup.MarkupReader;
import muster.scenario.semantics.Labels;
import muster.sheet.content.Rosters;
import muster.sheet.data.Chances;
import muster.sheet.template.Templates;
import muster.source.Span;

/** A scenario's statistics on one page. */
public final class StatsSheet {
  private static final int MOST_CHARTS = 6;
  private static final int MOST_BARS = 16;
  private static final int MOST_SPREADS = 10;
  private static final int MOST_MODELS = 16;

  private StatsSheet() {}

  /** The template's variables. {@code leftOut} is how many rows and names had no room. */
  public record Summary(
      String scenario,
      String games,
      String settings,
      List<Histogram> charts,
      List<Row> spreads,
      List<Row> models,
      List<String> neverSeen,
      String strength,
      List<Seed> lopsided,
      int leftOut) {}

  /** One figure's spread. */
  public record Histogram(String title, List<Chances.Bar> bars) {}

  /** One figure in brief. */
  public record Row(
      String title, String least, String median, String mean, String covering, String most) {}

  /** A lopsided game, and each side's strength in it. */
  public record Seed(String seed, String sides) {}

  public static byte[] pdf(Statistics stats, Recipe recipe, PrintOptions options) {
    ResolvedLook resolved = ResolvedLook.of(recipe.scenario());
    int leftOut =
        Math.max(0, stats.spreads().size() - MOST_SPREADS)
            + Math.max(0, stats.models().size() - MOST_MODELS)
            + Math.max(0, stats.neverSeen().size() - MOST_MODELS);
    Summary summary =
        new Summary(
            stats.title(),
            Rosters.figure(stats.games()),
            recipe.host().options().entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue().text())
                .collect(Collectors.joining(", ")),
            Stream.concat(stats.spreads().stream(), stats.models().stream())
                .filter(Statistics.Spread::varies)
                .limit(MOST_CHARTS)
                .map(StatsSheet::histogram)
                .toList(),
            stats.spreads().stream().limit(MOST_SPREADS).map(StatsSheet::row).toList(),
            stats.models().stream().limit(MOST_MODELS).map(StatsSheet::row).toList(),
            stats.neverSeen().stream().limit(MOST_MODELS).toList(),
            stats.strength(),
            stats.lopsided().stream().map(StatsSheet::seed).toList(),
            leftOut);
    Labels labels = Labels.of(recipe.scenario().scenario().look());
    Templates templates = Templates.of(options.templates());
    String markup = templates.fill("stats.ftl", List.of(summary), labels.all());
    try {
      return resolved.pdf(
          stats.title() + ": Statistics",
          resolved.typesetter(options).set(MarkupReader.sheet(markup), Artwork.NONE));
    } catch (LayoutException e) {
      Span scenario = recipe.scenario().scenario().span();
      throw LayoutErrors.of(
          e, "the statistics", scenario, LayoutErrors.texts(recipe), templates.place("stats.ftl"));
    }
  }

  private static Histogram histogram(Statistics.Spread spread) {
    List<Chances.Bar> bars = new ArrayList<>();
    for (Band band : Band.of(spread.finding(), MOST_BARS)) {
      Fraction share = band.chance(spread.finding()).amount();
      String figure = Figure.exactly(share).percent(0, false);
      bars.add(new Chances.Bar(band.label(), share.decimal(6), figure));
    }
    return new Histogram(spread.title(), bars);
  }

  private static Row row(Statistics.Spread spread) {
    return new Row(
        spread.title(),
        spread.least().shown(),
        spread.within(50).shown(),
        spread.mean().amount().decimal(1),
        spread.within(95).shown(),
        spread.most().shown());
  }

  private static Seed seed(Statistics.Lopsided game) {
    return new Seed(
        game.seed(),
        game.sides().entrySet().stream()
            .map(side -> side.getKey() + " " + side.getValue().decimal(2))
            .collect(Collectors.joining(", ")));
  }
}
