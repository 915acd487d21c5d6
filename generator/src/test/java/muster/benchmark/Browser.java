package muster.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Starts {@code muster serve}, and asks of it what a browser would. */
final class Browser implements AutoCloseable {
  private static final Pattern PICTURE = Pattern.compile("<img[^>]* src=\"/(files/[^\"]+)\"");

  private static final Pattern FIRST_PAGE = Pattern.compile("\"picture\":\"/([^\"]+)\"");

  /** What the editor asks for in a window of 1280 pixels. */
  private static final int EDITOR_PIXELS = 600;

  private static final int MAP_PIXELS = 800;
  private static final Pattern MAP = Pattern.compile("id=\"map\" src=\"/([^\"]+)\"");

  private final Process server;
  private final String address;

  Browser(String launcher) throws IOException {
    server =
        new ProcessBuilder(launcher, "serve", "--port", "0")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    address =
        server
            .inputReader()
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith("http"))
            .findFirst()
            .orElseThrow()
            .replaceFirst("\\?.*", "");
  }

  /** Presses Reroll for the table on the page of a mission, and fetches that page and its map. */
  void rerollTable(String scenario, int game) {
    String page =
        new String(
            get("battlefield-form?scenario=" + scenario + "&seed=" + game + "&again=landscape"),
            StandardCharsets.UTF_8);
    get(first(MAP, page).replace("&amp;", "&"));
  }

  /** Sends a stroke as the editor's map does, and fetches the picture that follows. */
  void draw(String text, String stroke) {
    get(first(FIRST_PAGE, post("edit/map?seed=draft&" + stroke, text)) + "&pixels=" + MAP_PIXELS);
  }

  /** Presses a Reroll button, and fetches the page and so many of its previews, side by side. */
  void reroll(String scenario, String part, int times, int previews) {
    String page =
        new String(
            get(
                "roll?scenario="
                    + scenario
                    + "&seed=1&reroll."
                    + part
                    + "="
                    + times
                    + "&again="
                    + part),
            StandardCharsets.UTF_8);
    List<String> pictures =
        PICTURE
            .matcher(page)
            .results()
            .map(found -> found.group(1).replace("&amp;", "&"))
            .limit(previews)
            .toList();
    if (pictures.isEmpty()) {
      throw new IllegalStateException("the game's page has no preview");
    }
    pictures.parallelStream().forEach(this::get);
  }

  /** Sends a changed text as the editor does, and fetches the picture of its first page. */
  void edit(String scenario, String text) {
    get(first(FIRST_PAGE, post("preview?scenario=" + scenario, text)) + "&pixels=" + EDITOR_PIXELS);
  }

  private static String first(Pattern wanted, String text) {
    return wanted.matcher(text).results().findFirst().orElseThrow().group(1);
  }

  private String post(String path, String text) {
    try {
      URLConnection post = URI.create(address + path).toURL().openConnection();
      post.setDoOutput(true);
      post.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
      try (InputStream in = post.getInputStream()) {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] get(String path) {
    try (InputStream in = URI.create(address + path).toURL().openStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    server.destroy();
  }
}
