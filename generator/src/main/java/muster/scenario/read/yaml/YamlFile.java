package muster.scenario.read.yaml;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.source.Diagnostic;
import muster.source.Fixes;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import org.yaml.snakeyaml.error.YAMLException;

/** Reads a file of YAML into nodes, or says in plain words why it can't be. */
public final class YamlFile {
  private static final int FORMAT = 1;
  private static final int MOST_RETRIES = 25;
  private static final Pattern VERSION = Pattern.compile("(?im)^muster *: *[\"']?(\\d{1,9})");
  private static final Pattern INDENT_OR_TAB = Pattern.compile("(?md)(^[ \t]++(?=[^#\n]))|\t");

  private YamlFile() {}

  public static Optional<Node> read(SourceFile file, Report report) {
    return read(file, Limit.TEXT, report);
  }

  /**
   * The format is looked at first, since a later one may be anything beyond that one line.
   *
   * @param longest the limit on any one text in it
   */
  public static Optional<Node> read(SourceFile file, Limit longest, Report report) {
    Matcher version = VERSION.matcher(file.text());
    if (version.find()) {
      checkFormat(file.span(version.start(1), version.end(1)));
    }
    Optional<Node> root = parse(file, longest, report);
    for (Node format : root.map(top -> top.under("muster")).orElse(List.of())) {
      if (format.span().text().matches("\\d{1,9}")) {
        checkFormat(format.span());
      }
    }
    return root;
  }

  private static void checkFormat(Span span) {
    int format = Integer.parseInt(span.text());
    if (format > FORMAT) {
      throw span.error(
          "this file is in format " + format + ", a newer format than this Muster reads",
          "This Muster reads format " + FORMAT + ". Get a newer Muster to use the file.");
    }
    if (format < 1) {
      throw span.error("there is no format 0", Fixes.showing("The first is 1", span, "1"));
    }
  }

  /** After a slip, its stretch is blanked out and the file tried again, to find the next. */
  private static Optional<Node> parse(SourceFile file, Limit longest, Report report) {
    StringBuilder retry = new StringBuilder(withoutStrayTabs(file.text()));
    int retries = Math.min(MOST_RETRIES, 2 * Limit.FILE_BYTES.most() / (retry.length() + 1));
    Set<Integer> lines = new HashSet<>();
    for (int round = 0; round <= retries; round++) {
      Report found = new Report();
      String text = retry.toString();
      Composer composer = new Composer(file, text, longest, found);
      try {
        Node root = composer.document();
        if (round > 0) {
          break;
        }
        report.addAll(found.diagnostics());
        return Optional.of(root);
      } catch (InputException e) {
        report.addAll(found.diagnostics());
        throw e;
      } catch (YAMLException | NumberFormatException e) {
        Diagnostic fault = composer.explain(e, new SyntaxHints(file, text, retry));
        // A second slip on a line is more likely our blanking than the author's.
        if (!lines.add(fault.span().line())) {
          break;
        }
        report.add(fault);
        if (text.contentEquals(retry)) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  /** A tab is a space, unless it indents something: how far it does that is anyone's guess. */
  private static String withoutStrayTabs(String typed) {
    return typed.contains("\t")
        ? INDENT_OR_TAB.matcher(typed).replaceAll(found -> found.group(1) == null ? " " : "$1")
        : typed;
  }
}
