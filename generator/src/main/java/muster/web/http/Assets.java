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
  private static final Map<String, String> BORROWED =
      Map.of(
          "codemirror.css",
          EDITOR + "lib/codemirror.css",
          "codemirror.js",
          EDITOR + "lib/codemirror.js",
          "yaml.js",
          EDITOR + "mode/yaml/yaml.js",
          "show-hint.js",
          EDITOR + "addon/hint/show-hint.js",
          "d3.js",
          "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js",
          "heading.ttf",
          FONTS + "Roboto-Condensed-Bold.ttf");
  private static final Pattern NAME = Pattern.compile("(editor/)?[a-z]+\\.[a-z]+");

  private Assets() {}

  public static Reply file(Request request) {
    request.require("GET");
    String name = request.path().substring(PATH.length());
    String resource = BORROWED.getOrDefault(name, OURS + name);
    if (!(BORROWED.containsKey(name) || NAME.matcher(name).matches()) || !JarFiles.has(resource)) {
      throw Refusal.notFound("such file");
    }
    return new Reply(200, FileType.of(name), JarFiles.bytes(resource))
        .with("Cache-Control", "max-age=600");
  }
}
