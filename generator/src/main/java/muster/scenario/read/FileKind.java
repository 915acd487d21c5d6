package muster.scenario.read;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import muster.plumbing.files.FileType;
import muster.scenario.model.Scenario;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlFile;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Typing;

/** What a YAML file is, going by its outermost keys, so that even a broken one can be told. */
public enum FileKind {
  /** Most of its keys are a scenario's, and it has a title or plainly wants one. */
  SCENARIO,
  /** It has a title, but most of its keys are unknown: a broken scenario, or not ours at all. */
  TITLED,
  /** For a scenario to import. It may be empty. */
  PART,
  /** A pack, a host's facts, or another program's file. */
  OTHER;

  private static final Pattern KEY = Pattern.compile("(?m)^[\"']?(\\p{L}[\\w -]*?)[\"']? *:");
  private static final Pattern TITLE = Pattern.compile("(?im)^[\"']?title[\"']? *:");
  private static final Pattern SLIPPED_TITLE = Pattern.compile("(?i) *title\\b.*");
  private static final Set<String> WHOLE_ONLY = Set.of("name", "subtitle", "briefing");

  public static FileKind of(String name, byte[] bytes) {
    if (FileType.isHostFile(name) || PackReader.isPack(bytes)) {
      return OTHER;
    }
    try {
      return of(Decoding.decode(name, bytes, new Report()));
    } catch (InputException e) {
      return OTHER;
    }
  }

  private static FileKind of(SourceFile file) {
    List<String> lines =
        file.text().lines().filter(line -> !line.matches(" *(#.*|---)?")).limit(2).toList();
    if (lines.isEmpty()) {
      return PART;
    }
    List<String> keys = keys(file);
    if (2 * keys.stream().filter(FileKind::isOurs).count() <= keys.size()) {
      return TITLE.matcher(file.text()).find() ? TITLED : OTHER;
    }
    boolean whole =
        keys.stream().anyMatch(key -> WHOLE_ONLY.contains(key) || isNearly(key, Set.of("title")))
            || lines.stream().anyMatch(SLIPPED_TITLE.asMatchPredicate());
    return whole ? SCENARIO : PART;
  }

  /** Whether it belongs in a list of scenarios, to be played or mended. */
  public boolean isListed() {
    return this == SCENARIO || this == TITLED;
  }

  private static List<String> keys(SourceFile file) {
    List<String> keys = KEY.matcher(file.text()).results().map(key -> key.group(1)).toList();
    if (keys.isEmpty()
        && YamlFile.read(file, new Report()).orElse(null) instanceof Node.Pairs top) {
      keys = top.pairs().stream().map(pair -> pair.key().text()).toList();
    }
    return keys.stream().map(Typing::key).distinct().toList();
  }

  private static boolean isOurs(String key) {
    return isNearly(key, Keys.of(Scenario.class).names());
  }

  /** Short words are near to many others, so the first letter must be right. */
  private static boolean isNearly(String key, Set<String> known) {
    return NearMiss.closest(key, known).filter(near -> near.charAt(0) == key.charAt(0)).isPresent();
  }
}
