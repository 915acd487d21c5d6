package muster.scenario.semantics;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.plumbing.JarFiles;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Look;
import muster.source.Hint;
import muster.source.NearMiss;
import muster.source.Report;
import org.jspecify.annotations.Nullable;

/** The fixed words of the sheets, with an author's own laid over them. */
public final class Labels {
  private static final SortedMap<String, String> USUAL = usual();
  private static final Pattern GAP = Pattern.compile("\\{(\\w+)}");

  private static final Labels UNCHANGED = new Labels(Map.of());

  private final Map<String, String> words = new LinkedHashMap<>(USUAL);
  private final Map<String, String> all = Collections.unmodifiableMap(words);

  /** The labels of a scenario or pack with this look, or with none. */
  public static Labels of(@Nullable Look look) {
    return look == null || look.labels().isEmpty() ? UNCHANGED : new Labels(look.labels());
  }

  /** Refuses a label that no sheet has, and a gap that the label doesn't have. */
  public Labels(Map<Name, String> own) {
    Report report = new Report();
    for (Name name : own.keySet()) {
      String usual = USUAL.get(name.key());
      if (usual == null) {
        Hint hint = NearMiss.hint(name.span(), name.key(), USUAL.keySet());
        report.error(name.span(), "there is no label called " + name.typed(), hint);
        continue;
      }
      words.put(name.key(), own.get(name));
      for (Matcher gap = GAP.matcher(own.get(name)); gap.find(); ) {
        if (!usual.contains(gap.group())) {
          String message = "the label " + name + " has nothing to put for " + gap.group();
          report.error(name.span(), message, "Follow the usual wording: " + usual);
        }
      }
    }
    report.stopOnErrors();
  }

  /** A label with its gaps filled from pairs of a gap's name and its text. */
  public String get(String key, String... pairs) {
    String label = Objects.requireNonNull(words.get(key), key);
    if (pairs.length == 0) {
      return label;
    }
    Map<String, String> texts = new HashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      texts.putIfAbsent(pairs[i], Matcher.quoteReplacement(pairs[i + 1]));
    }
    return GAP.matcher(label).replaceAll(gap -> texts.getOrDefault(gap.group(1), gap.group()));
  }

  /** Every label by its key, with the gaps left in. */
  public Map<String, String> all() {
    return all;
  }

  private static SortedMap<String, String> usual() {
    Properties file = new Properties();
    try {
      file.load(new StringReader(JarFiles.text("/muster/labels.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SortedMap<String, String> words = new TreeMap<>();
    file.stringPropertyNames().forEach(key -> words.put(key, file.getProperty(key)));
    return words;
  }
}
