package muster.service.hosting;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.HostReader;
import muster.service.FolderWriter;
import muster.service.GameSetup;
import muster.service.HostFolder;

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

  /** Whether a label is the shelf's, as it is now or in one version. */
  public static boolean isShelf(String label) {
    return label.matches(SHELF + "(-v[0-9a-f]{8})?");
  }

  /** The label of the kept shelf's present version, which a later one won't change. */
  public Optional<String> shelf(GameSetup setup) {
    return find(setup, SHELF).map(HostFiles::versioned);
  }

  private static String versioned(byte[] shelf) {
    return SHELF + "-v" + FolderWriter.version(shelf).substring(0, 8);
  }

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

  /** The labels of a scenario's files, apart from its shelves. */
  public List<String> labels(GameSetup setup) {
    String prefix = prefix(setup);
    List<String> labels = new ArrayList<>();
    for (String name : folder.names().filter(each -> each.startsWith(prefix)).toList()) {
      String label = FileType.stem(FileType.stem(name.substring(prefix.length())));
      if (label.matches(LABEL) && !isShelf(label) && name.equals(prefix + label + ENDING)) {
        labels.add(label);
      }
    }
    return labels.stream().limit(MOST_OFFERED).toList();
  }

  public Optional<byte[]> find(GameSetup setup, String label) {
    Optional<byte[]> file =
        label.matches(LABEL) ? folder.writer.current(file(setup, label)) : Optional.empty();
    return file.isPresent() || !isShelf(label)
        ? file
        : folder.writer.current(file(setup, SHELF)).filter(now -> versioned(now).equals(label));
  }

  /**
   * Keeps a shelf and gives its label, unless the one that is kept is not the {@code seen} version.
   * That one is put aside for the games that were rolled with it.
   */
  public Optional<String> keepShelf(GameSetup setup, String seen) {
    byte[] old = find(setup, SHELF).orElse(new byte[0]);
    byte[] shelf = new Rulebook(setup).shelf(old).getBytes(StandardCharsets.UTF_8);
    if (FolderWriter.version(old).equals(seen) && !Arrays.equals(old, shelf)) {
      folder.writer.write(file(setup, versioned(old)), old, "");
    }
    return folder.writer.write(file(setup, SHELF), shelf, seen)
        ? Optional.of(versioned(shelf))
        : Optional.empty();
  }

  /** Keeps facts under a label like the one wanted, and gives that label. */
  public String add(GameSetup setup, String wanted, String facts) {
    String label = FileNames.brief(wanted, "file");
    String free = isShelf(label) ? "my-" + label : label;
    byte[] bytes = facts.getBytes(StandardCharsets.UTF_8);
    return folder.writer.add(free, each -> file(setup, each), bytes);
  }

  /** Whether a file says nothing besides its armies, as one with a game's results does. */
  public boolean isOnlyArmies(GameSetup setup, String label) {
    return find(setup, label)
        .map(bytes -> HostReader.read(file(setup, label), bytes))
        .filter(
            file ->
                file.facts().equals(HostFacts.fielding(file.armies()))
                    && file.hosting().equals(Hosting.NONE))
        .isPresent();
  }
}
