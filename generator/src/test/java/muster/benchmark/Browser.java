package muster.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Starts {@code muster serve}, and asks of it what a browser would. */
final class Browser implements AutoCloseable {
  private static final Pattern PICTURE = Pattern.compile("<img[^>]* src=\"/(files/[^\"]+)\"");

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
            .orElseThrow();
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
