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

  /** Puts a change that leaves errors elsewhere behind any that leaves none. */
  private static final int PER_ERROR = 1000;

  /** A change that mends a fault, and how far from tidy it leaves the file. */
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
    for (LineRetyping change : changes(problems, errors, check)) {
      tried += change.line().file().text().length();
      // A line that isn't YAML has one best reading, and they come in that order.
      if (tried <= MOST_CHARS_TRIED
          && (change.size() == 1 || mends.stream().allMatch(mend -> mend.untidiness > 0))
          && (change.isMove() || mends.stream().allMatch(mend -> mend.change.isMove()))) {
        List<Diagnostic> left = check.apply(change.line().file(), change.applied());
        long others = left.stream().filter(Diagnostic::isError).count();
        if (left.stream().noneMatch(one -> isUnusedThere(one, change))
            && (others == 0 || leavesOnlyOthers(change, errors.get(0), left))) {
          long untidiness =
              change.isBullet() ? -1 : others * PER_ERROR + left.size() + change.irregularities();
          // Of two that do as well, the smaller change is the likelier.
          mends.add(new Mend(change, 2 * untidiness + (change.size() > 1 ? 1 : 0)));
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
      problems.stream()
          .filter(problem -> !marked.contains(problem.span()))
          .filter(
              problem ->
                  best.values().stream()
                      .noneMatch(change -> change.size() > 1 && change.covers(problem.span())))
          .forEach(report::add);
    }
    return best.isEmpty() ? problems : report.diagnostics();
  }

  /** Whether it lines up what the parser stopped at, in a file with other mistakes away from it. */
  private static boolean leavesOnlyOthers(
      LineRetyping change, Diagnostic first, List<Diagnostic> left) {
    int line = change.line().line();
    return (change.isMove() || change.isHyphen())
        && change.aligns(first.span())
        && change.isPlainlyNeeded()
        && left.stream()
            .filter(Diagnostic::isError)
            .map(error -> error.span().line())
            .noneMatch(
                other ->
                    other == first.span().line()
                        || (other >= line - 1 && other <= line + change.size()));
  }

  /** A move that only hides a faulty line, where nothing reads it, is no mend. */
  private static boolean isUnusedThere(Diagnostic problem, LineRetyping change) {
    return problem.code().equals("unused") && problem.span().line() == change.line().line();
  }

  private static List<LineRetyping> changes(
      List<Diagnostic> problems,
      List<Diagnostic> errors,
      BiFunction<SourceFile, String, List<Diagnostic>> check) {
    Stream<Diagnostic> swallowed =
        problems.stream().filter(problem -> problem.code().equals("indent"));
    Stream<LineRetyping> lines =
        Stream.concat(errors.stream().limit(MOST_ERRORS_FOLLOWED), swallowed)
            .flatMap(error -> LineRetyping.near(error.span()).stream());
    // A block can often be moved to where a mistyped word passes for data.
    boolean isMistyped =
        errors.stream()
            .limit(1)
            .flatMap(error -> error.fixes().stream())
            .limit(1)
            .filter(fix -> !fix.text().isBlank())
            .map(
                fix ->
                    check.apply(
                        fix.span().file(), new LineRetyping(fix.span(), fix.text()).applied()))
            .anyMatch(left -> left.stream().noneMatch(Diagnostic::isError));
    List<LineRetyping> blocks =
        errors.isEmpty() || isMistyped
            ? List.of()
            : LineRetyping.blocks(errors.stream().map(Diagnostic::span).toList());
    return Stream.concat(lines, blocks.stream()).distinct().toList();
  }

  private static Diagnostic blamed(LineRetyping change, List<Diagnostic> errors, boolean unsure) {
    Span line = change.line();
    Span words = Fixes.restOfLine(line.file(), line.end() - line.text().strip().length());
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
    if (change.isColon()) {
      return Diagnostic.error(words, "this key has no colon", fix);
    }
    if (change.isHyphen()) {
      return Diagnostic.error(words, "this item of a list has no hyphen", fix);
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
    if (change.size() > 1) {
      return "Move these "
          + change.size()
          + " lines together, so that the first is indented by "
          + Plural.of(change.indent(), "space");
    }
    if (change.isMove()) {
      String indent = unsure ? "If this is the line that slipped, indent" : "Indent";
      return indent + " it by " + Plural.of(change.indent(), "space");
    }
    if (change.isColon()) {
      return "Add one";
    }
    return change.isBullet() || change.isHyphen()
        ? "Start an item with a hyphen"
        : "If it is a heading, write";
  }

  /** The error's own advice, unless that retypes the line too. */
  private static Hint otherwise(Diagnostic error) {
    return error.advice().isEmpty() || error.fixes().stream().anyMatch(Fix::retypesLine)
        ? Hint.of("")
        : Hint.of("\nOtherwise: ").then(error.advice());
  }
}
