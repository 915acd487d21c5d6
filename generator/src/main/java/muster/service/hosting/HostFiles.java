package muster.service.hosting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.game.Recipe;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.scenario.imports.Importer;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.HostReader;
import muster.service.Armies;
import muster.service.GameSetup;
import muster.service.HostFolder;
import muster.source.Diagnostic;
import muster.source.Span;

/**
 * The host's own facts, kept in the served folder as {@code SCENARIO.LABEL.host.yaml}. Each is a
 * file that {@code --with} takes.
 */
public record HostFiles(HostFolder folder) {
  /** The label of the file that a new game starts with. */
  public static final String SHELF = "shelf";

  private static final String ENDING = ".host.yaml";
  private static final String LABEL = "[\\p{L}\\p{M}\\p{N}-]{1,60}";
  private static final int MOST_OFFERED = 50;

  /** A file that has been read and kept, and what reading it warned of. */
  public record Brought(String label, List<Diagnostic> warnings) {}

  public String file(GameSetup setup, String label) {
    return prefix(setup) + label + ENDING;
  }

  /** Files that were stored with the accents of the scenario's name keep them. */
  private String prefix(GameSetup setup) {
    String words = setup.name().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
    String accented = words.replaceAll("^-|-$", "") + ".";
    return folder.names().anyMatch(name -> name.startsWith(accented) && FileType.isHostFile(name))
        ? accented
        : FileNames.brief(setup.name(), "file") + ".";
  }

  /** The labels of a scenario's files. */
  public List<String> labels(GameSetup setup) {
    String prefix = prefix(setup);
    List<String> labels = new ArrayList<>();
    for (String name : folder.names().filter(each -> each.startsWith(prefix)).toList()) {
      String label = FileType.stem(FileType.stem(name.substring(prefix.length())));
      if (label.matches(LABEL) && name.equals(prefix + label + ENDING)) {
        labels.add(label);
      }
    }
    return labels.stream().limit(MOST_OFFERED).toList();
  }

  public Optional<byte[]> find(GameSetup setup, String label) {
    return label.matches(LABEL) ? folder.writer.current(file(setup, label)) : Optional.empty();
  }

  /** False if the shelf that is kept is not the {@code seen} version. */
  public boolean keepShelf(GameSetup setup, String seen) {
    byte[] shelf = new Rulebook(setup).shelf().getBytes(StandardCharsets.UTF_8);
    return folder.writer.write(file(setup, SHELF), shelf, seen);
  }

  /** Keeps facts under a label like the one wanted, and gives that label. */
  public String add(GameSetup setup, String wanted, String facts) {
    String label = FileNames.brief(wanted, "file");
    String free = label.equals(SHELF) ? "my-" + label : label;
    byte[] bytes = facts.getBytes(StandardCharsets.UTF_8);
    return folder.writer.add(free, each -> file(setup, each), bytes);
  }

  /**
   * Reads and keeps a spreadsheet, a host's YAML, a roster, or a catalogue with its game system.
   *
   * @param side the one that takes an army
   */
  public Brought bring(GameSetup setup, Map<String, byte[]> files, String side) {
    String name =
        Collections.min(files.keySet(), Comparator.comparing(FileType.GAME_SYSTEM::matches));
    byte[] bytes = Objects.requireNonNull(files.get(name));
    Recipe bare = new Recipe(setup.recipe().scenario(), setup.seed(), HostFacts.NONE);
    GameSetup read = new GameSetup(bare, List.of());
    HostFacts facts;
    if (files.entrySet().stream()
        .allMatch(file -> Importer.isArmy(file.getKey(), file.getValue()))) {
      byte[] army = Importer.of(files, List.of()).yaml().getBytes(StandardCharsets.UTF_8);
      facts = Armies.read(side, name + ".yaml", army, setup.recipe());
    } else if (files.size() == 1 && Armies.isArmy(name, bytes)) {
      facts = Armies.read(side, name, bytes, setup.recipe());
    } else {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        if (Armies.isArmy(file.getKey(), file.getValue())) {
          throw Span.named(file.getKey())
              .error("this is an army, and the other files are not", "Add it by itself.");
        }
        read = read.with(file.getKey(), file.getValue());
      }
      facts = read.host();
    }
    // Once they are kept as YAML, a spreadsheet's odd headings would no longer be remarked on.
    Stream<Diagnostic> headings =
        setup.with(facts).roll().warnings().stream()
            .filter(warning -> warning.code().equals("heading"));
    List<Diagnostic> warnings = Stream.concat(read.warnings().stream(), headings).toList();
    String written = HostReader.write(facts, read.recipe().hosting());
    return new Brought(add(setup, FileType.stem(name), written), warnings);
  }
}
