package muster.scenario.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.plumbing.Plural;
import muster.scenario.read.yaml.LineRetyping;
import muster.source.Diagnostic;
import muster.source.Fix;
import muster.source.Fixes;
import muster.source.Hint;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * Finds the line that has slipped. YAML's errors often come a line or two after it, so the lines
 * near them are each moved in turn, to see which move mends the file.
 */
public final class SlippedLines {
  private static final int MOST_ERRORS_FOLLOWED = 4;
  private static final int MOST_CHARS_TRIED = 3_000_000;
  private static final int MOST_BLAMED = 3;

  /** A change that leaves no error, and how far from tidy it leaves the file. */
  private record Mend(LineRetyping change, long untidiness) {}

  private SlippedLines() {}

  /**
   * The problems, with any line marked whose slip would be the cause of all the errors.
   *
   * @param check gives the problems that there would be if a file had this text
   */
  public static List<Diagnostic> explain(
      List<Diagnostic> problems, BiFunction<SourceFile, String, List<Diagnostic>> check) {
    List<Diagnostic> errors = problems.stream().filter(Diagnostic::isError).toList();
    List<Mend> mends = new ArrayList<>();
    long tried = 0;
    for (LineRetyping change : changes(problems, errors)) {
      tried += change.line().file().text().length();
      // A line that isn't YAML has one best reading, and they come in that order.
      if (tried <= MOST_CHARS_TRIED
          && (change.isMove() || mends.stream().allMatch(mend -> mend.change.isMove()))) {
        List<Diagnostic> left = check.apply(change.line().file(), change.applied());
        if (left.stream().noneMatch(one -> one.isError() || isUnusedThere(one, change))) {
          long untidiness = change.isBullet() ? -1 : left.size() + change.irregularities();
          mends.add(new Mend(change, untidiness));
        }
      }
    }
    long least = mends.stream().mapToLong(Mend::untidiness).min().orElse(0);
    Map<Span, LineRetyping> best = new LinkedHashMap<>();
    mends.stream()
        .filter(mend -> mend.untidiness == least)
        .sorted(Comparator.comparingInt(mend -> mend.change.unlikeliness()))
        .forEach(mend -> best.putIfAbsent(mend.change.line(), mend.change));
    Report report = new Report();
    for (LineRetyping change : best.values().stream().limit(MOST_BLAMED).toList()) {
      report.add(blamed(change, errors, best.size() > 1 || !change.isPlainlyNeeded()));
    }
    if (best.values().stream().noneMatch(LineRetyping::isPlainlyNeeded)) {
      // The file may well be indented as it was meant, so its own errors stand too.
      List<Span> marked = report.diagnostics().stream().map(Diagnostic::span).toList();
      problems.stream().filter(problem -> !marked.contains(problem.span())).forEach(report::add);
    }
    return best.isEmpty() ? problems : report.diagnostics();
  }

  /** A move that only hides a faulty line, where nothing reads it, is no mend. */
  private static boolean isUnusedThere(Diagnostic problem, LineRetyping change) {
    return problem.code().equals("unused") && problem.span().line() == change.line().line();
  }

  private static List<LineRetyping> changes(List<Diagnostic> problems, List<Diagnostic> errors) {
    Stream<Diagnostic> swallowed =
        problems.stream().filter(problem -> problem.code().equals("indent"));
    return Stream.concat(errors.stream().limit(MOST_ERRORS_FOLLOWED), swallowed)
        .flatMap(error -> LineRetyping.near(error.span()).stream())
        .distinct()
        .toList();
  }

  private static Diagnostic blamed(LineRetyping change, List<Diagnostic> errors, boolean unsure) {
    Span line = change.line();
    Span words = line.file().span(line.end() - line.text().strip().length(), line.end());
    Predicate<Diagnostic> isHere =
        error -> error.span().file().equals(line.file()) && error.span().line() == line.line();
    Diagnostic first = errors.stream().filter(isHere).findFirst().orElse(errors.get(0));
    boolean here = isHere.test(first);
    Hint fix = Fixes.showing(advice(change, unsure), line, change.typed());
    if (here && !change.isPlainlyNeeded()) {
      return first.hinting(fix);
    }
    if (change.isBullet()) {
      return Diagnostic.error(
          words, "this bullet isn't the plain hyphen that starts an item of a list", fix);
    }
    if (here) {
      return first.advising(fix.then(otherwise(first)));
    }
    String misread = "\nAs it stands, line " + first.span().line() + " is misread: ";
    String how = change.indent() > words.column() - 1 ? "little" : "far";
    return Diagnostic.error(
        words,
        "this line " + (unsure ? "may be" : "is") + " indented too " + how,
        fix.then(misread).citing(first));
  }

  private static String advice(LineRetyping change, boolean unsure) {
    if (change.isMove()) {
      String indent = unsure ? "If this is the line that slipped, indent" : "Indent";
      return indent + " it by " + Plural.of(change.indent(), "space");
    }
    if (change.typed().endsWith(":")) {
      return "Add one";
    }
    return change.isBullet() ? "Start an item with a hyphen" : "If it is a heading, write";
  }

  /** The error's own advice, unless that retypes the line too. */
  private static Hint otherwise(Diagnostic error) {
    return error.advice().isEmpty() || error.fixes().stream().anyMatch(Fix::retypesLine)
        ? Hint.of("")
        : Hint.of("\nOtherwise: ").then(error.advice());
  }
}
