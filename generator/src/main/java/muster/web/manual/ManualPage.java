package muster.web.manual;

import java.util.List;
import java.util.stream.Stream;
import muster.plumbing.JarFiles;
import muster.plumbing.files.FileType;
import muster.sheet.prose.ManualText;
import muster.web.http.Refusal;
import muster.web.http.Reply;

/** A page of docs/, under its own file's name so that the links between pages work. */
public record ManualPage(String name, String title, ManualText text, List<Chapter> contents) {
  public static final String PATH = "/manual/";

  private static final String ROOT = "/muster/manual/";

  /** Those that an author or a host wants. The rest are reached by their links. */
  private static final List<String> LISTED =
      Stream.of(
              "editor tutorial battlefield recipes format maps expressions keys sheets counters odds",
              "serve hosting evening campaigns tabletop importing packs limits")
          .flatMap(names -> Stream.of(names.split(" ")))
          .map(name -> name + ".md")
          .toList();

  /** A line of the contents. */
  public record Chapter(String name, String title) {}

  public static Reply of(String name) {
    if (name.isEmpty()) {
      return Reply.redirect(PATH + LISTED.get(0));
    }
    FileType type = name.startsWith("images/") ? FileType.PNG : FileType.MARKDOWN;
    if (!type.matches(name)
        || !type.strip(name).matches("(images/)?[a-z-]+")
        || !JarFiles.has(ROOT + name)) {
      throw Refusal.notFound("such page in the manual");
    }
    if (type == FileType.PNG) {
      return new Reply(200, type, JarFiles.bytes(ROOT + name));
    }
    List<Chapter> contents = LISTED.stream().map(page -> new Chapter(page, titleOf(page))).toList();
    ManualText text = ManualText.of(JarFiles.text(ROOT + name));
    return Reply.page(200, "manual", new ManualPage(name, titleOf(name), text, contents));
  }

  private static String titleOf(String name) {
    return JarFiles.text(ROOT + name).lines().findFirst().orElse("").replaceFirst("^# ", "");
  }
}
