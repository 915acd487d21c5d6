package muster.scenario.imports.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.source.Diagnostic;

/** What an import left out or changed, gathered under each reason. */
public final class Omissions {
  private static final int WIDTH = 110;

  private final Map<String, Set<String>> byReason = new LinkedHashMap<>();

  public void add(String reason, String what) {
    byReason.computeIfAbsent(reason, any -> new LinkedHashSet<>()).add(Foreign.plain(what));
  }

  public void add(String reason, Diagnostic why) {
    add(reason, why.message());
  }

  /** Each reason, and under it what it applies to, in lines of a readable length. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    byReason.forEach(
        (reason, all) -> {
          lines.add(reason + ":");
          StringBuilder line = new StringBuilder();
          for (String what : all) {
            if (!line.isEmpty() && line.length() + what.length() > WIDTH) {
              lines.add(" " + line);
              line.setLength(0);
            }
            line.append(' ').append(what).append(';');
          }
          lines.add(" " + line.substring(0, line.length() - 1));
        });
    return lines;
  }
}
