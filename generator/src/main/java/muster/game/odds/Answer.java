package muster.game.odds;

import java.util.List;
import java.util.stream.Stream;
import muster.language.expr.Value;
import muster.scenario.model.Name;

/**
 * The answer to a question: a line for each combination of its given values.
 *
 * @param headings those of its columns; empty for a question with one {@code ask}
 */
public record Answer(List<Name> given, List<String> headings, List<Line> lines) {
  /** One finding for an {@code ask}, or else one for each column. */
  public record Line(List<Value> given, List<Finding> findings) {}

  /** How many games its estimates come from; 0 if all of it is exact. */
  public int games() {
    return findings().mapToInt(Finding::games).max().orElse(0);
  }

  /** The widest margin of any chance in it, as a share of 1; 0 if all of it is exact. */
  public double error() {
    return findings()
        .filter(finding -> finding.games() > 0)
        .flatMap(finding -> finding.outcomes().stream())
        .mapToDouble(outcome -> outcome.chance().margin())
        .max()
        .orElse(0);
  }

  private Stream<Finding> findings() {
    return lines.stream().flatMap(line -> line.findings.stream());
  }
}
