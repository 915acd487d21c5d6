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
import muster.source.Span;

/**
 * One line of a file typed another way, which may be what its author meant.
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
        changes.add(new LineRetyping(span, "# " + words));
      }
    }
    return changes;
  }

  /** Whether only the indent is changed. */
  public boolean isMove() {
    return typed.strip().equals(line.text().strip());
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
    return isMove() ? Math.abs(indent() - was) : pasted ? 0 : Integer.MAX_VALUE;
  }

  public int indent() {
    return typed.length() - typed.stripLeading().length();
  }

  public boolean isBullet() {
    return !isMove() && BULLET.matcher(line.text().strip()).lookingAt();
  }
}
