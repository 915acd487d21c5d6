package muster.scenario.read.yaml;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.plumbing.yaml.Yaml;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;

/**
 * One line of a file typed another way, or a block of lines moved together, which may be what its
 * author meant.
 *
 * @param line where it stands, from its start to its end
 */
public record LineRetyping(Span line, String typed) {
  private static final int LINES_ABOVE = 3;
  private static final int MOST_OF_A_KIND = 6;
  private static final Pattern BULLET =
      Pattern.compile("(?:[–—•·▪●‣\\p{Co}]|(?:o|\\d+[.)])(?=\t))[ \t]+");

  /** The whole file with this change. */
  public String applied() {
    String text = line.file().text();
    return text.substring(0, line.start()) + typed + text.substring(line.end());
  }

  /** The changes that might mend a fault at this place, the nearest first. */
  public static List<LineRetyping> near(Span fault) {
    Indents indents = new Indents(fault.file().text());
    int at = indents.indexOf(fault.start());
    Set<Integer> suspects = new LinkedHashSet<>();
    IntStream.rangeClosed(0, LINES_ABOVE).forEach(back -> suspects.add(at - back));
    suspects.add(at + 1);
    suspects.add(indents.after(at));
    suspects.addAll(indents.holders(at));
    indents.irregular().limit(MOST_OF_A_KIND).forEach(suspects::add);
    indents.keyed(fault.text()).limit(MOST_OF_A_KIND).forEach(suspects::add);
    List<LineRetyping> changes = new ArrayList<>();
    for (int index : suspects.stream().filter(indents::has).toList()) {
      YamlLine line = indents.line(index);
      Span span = fault.file().span(line.start(), line.end());
      String words = span.text().strip();
      Matcher bullet = BULLET.matcher(words);
      boolean heading = index == at && indents.isBareWords(index);
      String key = line.colon() < 0 ? words.replaceFirst("^(?:- )?([a-z_]+) .+|.*", "$1") : "";
      if (!key.isEmpty()
          && (indents.keyed(key).findAny().isPresent() || words.matches("\\S+ [|>{].*"))) {
        changes.add(0, new LineRetyping(span, span.text().replaceFirst(key, "$0:")));
      }
      int[] hyphens =
          Math.abs(index - at) <= 1 && !bullet.lookingAt() && !words.startsWith("-")
              ? indents.lostHyphen(index).toArray()
              : new int[0];
      for (int indent : hyphens) {
        changes.add(new LineRetyping(span, " ".repeat(indent) + "- " + words));
      }
      for (int indent : indents.places(index)) {
        String margin = " ".repeat(indent);
        if (indent != line.indent() || span.text().matches(" *\t.*")) {
          changes.add(new LineRetyping(span, margin + words));
        }
        if (bullet.lookingAt()) {
          changes.add(new LineRetyping(span, margin + "- " + words.substring(bullet.end())));
        }
        if (heading) {
          changes.add(new LineRetyping(span, margin + "- heading: " + Yaml.of(words).flow()));
        }
      }
      if (heading) {
        changes.add(0, new LineRetyping(span, span.text() + ":"));
      }
      if (heading && line.indent() == 0 && hyphens.length == 0) {
        changes.add(new LineRetyping(span, "# " + words));
      }
    }
    return changes;
  }

  /**
   * The moves of a block that starts at a fault or just above it. It ends with its first line's own
   * lines, or with those of the last fault beside it, or with all that stand beside it.
   */
  public static List<LineRetyping> blocks(List<Span> faults) {
    SourceFile file = faults.get(0).file();
    Indents indents = new Indents(file.text());
    List<Integer> faulty =
        faults.stream()
            .filter(fault -> fault.file().equals(file))
            .map(fault -> indents.indexOf(fault.start()))
            .toList();
    Set<Integer> starts = new LinkedHashSet<>(faulty.stream().limit(2).toList());
    indents.holders(faulty.get(0)).stream().limit(1).forEach(starts::add);
    indents.irregular().limit(2).forEach(starts::add);
    List<LineRetyping> changes = new ArrayList<>();
    for (int first : starts.stream().filter(indents::has).toList()) {
      int all = indents.afterSiblings(first);
      int last = faulty.stream().filter(index -> index < all).reduce(first, Math::max);
      for (int end :
          IntStream.of(indents.after(first), indents.after(last), all)
              .filter(end -> end > first + 1)
              .toArray()) {
        Span span = file.span(indents.line(first).start(), indents.line(end - 1).end());
        for (int indent : indents.places(first)) {
          int by = indent - indents.line(first).indent();
          if (by != 0) {
            changes.add(
                new LineRetyping(
                    span, span.text().indent(by).replaceAll("(?m)^ +$", "").stripTrailing()));
          }
        }
      }
    }
    return changes;
  }

  /** How many lines it changes. */
  public int size() {
    return (int) typed.lines().count();
  }

  /** Whether a problem lies in the lines that it changes. */
  public boolean covers(Span fault) {
    return fault.file().equals(line.file())
        && fault.start() >= line.start()
        && fault.start() <= line.end();
  }

  /**
   * Whether the line of a fault fits none of those above it, and with this change it does, as does
   * the next.
   */
  public boolean aligns(Span fault) {
    Indents before = new Indents(line.file().text());
    Indents after = new Indents(applied());
    int at = before.indexOf(fault.start());
    int below = before.indexOf(line.end()) + 1;
    return fault.file().equals(line.file())
        && !before.fits(at)
        && after.fits(at)
        && after.fits(below)
        && after.fits(before.after(below - 1));
  }

  /** Whether it only gives a key its colon. */
  public boolean isColon() {
    return typed.replaceFirst(":", "").equals(line.text());
  }

  /** Whether it only gives a line a hyphen. */
  public boolean isHyphen() {
    return typed.strip().equals("- " + line.text().strip());
  }

  /** Whether only the indent is changed. */
  public boolean isMove() {
    return typed
        .lines()
        .map(String::strip)
        .toList()
        .equals(line.text().lines().map(String::strip).toList());
  }

  /** How many lines of the changed file are indented unlike the rest. */
  public long irregularities() {
    return new Indents(applied()).irregular().count();
  }

  /** Whether the file is no YAML as it stands, or this line is indented unlike the rest. */
  public boolean isPlainlyNeeded() {
    Report report = new Report();
    report.attempt(() -> YamlFile.read(line.file(), report));
    return report.hasErrors()
        || irregularities() < new Indents(line.file().text()).irregular().count();
  }

  /** How unlikely it is to be what was meant, among the changes that mend a file equally well. */
  public int unlikeliness() {
    int was = line.text().length() - line.text().stripLeading().length();
    boolean pasted = BULLET.matcher(line.text().strip()).lookingAt() || was == 0;
    if (isHyphen()) {
      // A key is more often out of line than short of a hyphen.
      return line.text().contains(": ") ? Integer.MAX_VALUE : 0;
    }
    return isMove() ? Math.abs(indent() - was) : pasted ? 0 : Integer.MAX_VALUE;
  }

  public int indent() {
    return typed.length() - typed.stripLeading().length();
  }

  public boolean isBullet() {
    return !isMove() && BULLET.matcher(line.text().strip()).lookingAt();
  }
}
