package muster.web.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** What a browser asked for, and whether it has shown the {@link HostKey}. */
public record Request(HttpExchange exchange, boolean isHost) {
  public static final int LONGEST_ADDRESS = 32_000;
  private static final int MOST_IN_A_FORM = 1_000_000;
  private static final int MOST_DISCARDED = 100_000_000;

  public String path() {
    return Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
  }

  public Query query() {
    return whole().without(HostKey.NAME);
  }

  String typedKey() {
    return whole().get(HostKey.NAME);
  }

  private Query whole() {
    String raw = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    if (raw.length() > LONGEST_ADDRESS) {
      throw new Refusal(414, "This address is too long", "Start again from the scenarios.");
    }
    return Query.parse(raw);
  }

  public boolean isPost() {
    return exchange.getRequestMethod().equals("POST");
  }

  /** The fields of a posted form that has no file. */
  public Query form() {
    return Query.parse(
        new String(body(MOST_IN_A_FORM, "Fill in less at once."), StandardCharsets.UTF_8));
  }

  /**
   * What {@link Reply#remembering} left with this browser; empty if nothing. In format 1 a cookie's
   * name could have six more figures.
   */
  public Query remembered(String name) {
    return Stream.of(header("Cookie").split("; *", -1))
        .filter(cookie -> cookie.matches(Pattern.quote(name) + "([0-9a-f]{6})?=.*"))
        .sorted(Comparator.comparingInt(cookie -> cookie.indexOf('=')))
        .map(cookie -> cookie.substring(cookie.indexOf('=') + 1))
        .filter(value -> value.matches("([\\w.-]+=[\\w.-]*&?)*"))
        .findFirst()
        .map(Query::parse)
        .orElse(Query.EMPTY);
  }

  public String header(String name) {
    return Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst(name), "");
  }

  public Request require(String method) {
    if (!exchange.getRequestMethod().replace("HEAD", "GET").equals(method)) {
      exchange.getResponseHeaders().set("Allow", method.replace("GET", "GET, HEAD"));
      throw new Refusal(
          405, "This address takes only " + method, "Start again from the scenarios.");
    }
    return this;
  }

  /**
   * For whatever writes to the disk. {@link OriginGuard} has refused any origin but our own, and a
   * browser names one with every POST.
   */
  public Request requireOwnPage() {
    if (!isHost) {
      throw HostKey.refusal();
    } else if (require("POST").header("Origin").isEmpty()) {
      throw new Refusal(
          403,
          "Muster saves only for its own pages",
          "This request didn’t say where it came from.");
    }
    return this;
  }

  /** The body, if it has no more than so many bytes. */
  public byte[] body(int most, String advice) {
    try {
      InputStream in = exchange.getRequestBody();
      byte[] body = in.readNBytes(most + 1);
      if (body.length > most) {
        // A browser that is cut off while it sends shows its own error in place of ours.
        IOUtils.skip(in, MOST_DISCARDED);
        throw new Refusal(
            413, String.format(Locale.ROOT, "This is past the limit of %,d bytes", most), advice);
      }
      return body;
    } catch (IOException e) {
      throw new Refusal(400, "The file didn’t all arrive", "Try again.");
    }
  }
}
