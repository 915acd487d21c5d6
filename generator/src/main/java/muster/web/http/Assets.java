package muster.web.http;

import java.util.Map;
import java.util.regex.Pattern;
import muster.plumbing.JarFiles;
import muster.plumbing.files.FileType;

/** The server's own files. A name that isn't allowed here is never looked for. */
public final class Assets {
  public static final String PATH = "/static/";

  private static final String OURS = "/muster/web/";
  private static final String EDITOR = "/META-INF/resources/webjars/codemirror/5.65.19/";
  private static final String FONTS =
      "/META-INF/resources/webjars/roboto-fontface/0.9.0/fonts/roboto-condensed/";
  private static final Map<String, String> FILES =
      Map.of(
          "muster.css", OURS + "muster.css",
          "manual.css", OURS + "manual.css",
          "night.js", OURS + "night.js",
          "die.svg", OURS + "die.svg",
          "codemirror.css", EDITOR + "lib/codemirror.css",
          "codemirror.js", EDITOR + "lib/codemirror.js",
          "yaml.js", EDITOR + "mode/yaml/yaml.js",
          "show-hint.js", EDITOR + "addon/hint/show-hint.js",
          "heading.ttf", FONTS + "Roboto-Condensed-Bold.ttf");
  private static final Pattern EDITORS_OWN = Pattern.compile("editor/[a-z]+\\.[a-z]+");

  private Assets() {}

  public static Reply file(Request request) {
    request.require("GET");
    String name = request.path().substring(PATH.length());
    String resource = EDITORS_OWN.matcher(name).matches() ? OURS + name : FILES.get(name);
    if (resource == null || !JarFiles.has(resource)) {
      throw Refusal.notFound("such file");
    }
    return new Reply(200, FileType.of(name), JarFiles.bytes(resource))
        .with("Cache-Control", "max-age=600");
  }
}
