package muster.sheet.template;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.SheetFamily;
import muster.source.Decoding;
import muster.source.Limit;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Finds the files in a folder of templates that would never be used, which are likely misnamed. */
public final class TemplateNames {
  private static final List<String> PARTS =
      List.of("page", "section", "grid", "roster", "record", "briefing");

  private TemplateNames() {}

  /**
   * Refuses each one that no sheet of these scenarios is named like, and no other template
   * mentions.
   */
  public static void check(@Nullable Path folder, List<Scenario> scenarios) {
    if (folder == null || !Files.isDirectory(folder)) {
      return;
    }
    List<String> known = scenarios.stream().flatMap(TemplateNames::known).distinct().toList();
    Report report = new Report();
    try {
      List<String> files = new ArrayList<>(listed(folder, ""));
      files.addAll(listed(folder, "parts/"));
      for (String file : files) {
        String saved = FileType.TEXT.strip(file);
        FileType type = FileType.of(saved);
        String meant = FileType.stem(saved).toLowerCase(Locale.ROOT) + ".ftl";
        boolean misnamed = type == FileType.MISNAMED_TEMPLATE || FileType.TEXT.matches(file);
        boolean template =
            type == FileType.TEMPLATE
                || type == FileType.MARKUP_TEMPLATE
                || (misnamed && known.contains(meant));
        if (template && !known.contains(file) && !isMentioned(file, folder, files)) {
          report.error(
              Span.named(folder.resolve(file).toString()),
              "no sheet would use this template",
              known.contains(meant) ? "Rename it " + meant + "." : NearMiss.hint(meant, known));
        }
      }
    } catch (IOException e) {
      report.error(
          Span.named(folder.toString()),
          "this folder of templates can't be read",
          "Check that you may open it and its files.");
    }
    report.stopOnErrors();
  }

  private static Stream<String> known(Scenario scenario) {
    List<String> names = new ArrayList<>(List.of("stats", "parts", "pieces", "handouts"));
    Stream.of(SheetFamily.values()).forEach(family -> names.add(family.word()));
    SheetFamily.usual(scenario).forEach(sheet -> names.add(sheet.name()));
    scenario.sheets().keySet().forEach(sheet -> names.add(FileNames.of(sheet.key())));
    PARTS.forEach(part -> names.add("parts/" + part));
    return names.stream().map(name -> name + ".ftl");
  }

  private static List<String> listed(Path folder, String within) throws IOException {
    if (!Files.isDirectory(folder.resolve(within))) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder.resolve(within))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> within + file.getFileName())
          .filter(name -> !name.startsWith(within + "."))
          .sorted()
          .toList();
    }
  }

  private static boolean isMentioned(String file, Path folder, List<String> files)
      throws IOException {
    String name = file.substring(file.indexOf('/') + 1);
    for (String other : files) {
      if (FileType.TEMPLATE.matches(other) && !other.equals(file)) {
        try (InputStream in = Files.newInputStream(folder.resolve(other))) {
          if (Decoding.verbatim(in.readNBytes(Limit.FILE_BYTES.most())).contains(name)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
