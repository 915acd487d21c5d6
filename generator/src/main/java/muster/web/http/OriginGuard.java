package muster.web.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Keeps other sites from using the server through its user's browser. */
public final class OriginGuard {

  /** Any port will do, so that a tunnel can lead here. A rebound name is what must not. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1)(:\\d{1,5})?");

  private OriginGuard() {}

  public static void admit(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !OWN_HOST.matcher(hosts.get(0)).matches()) {
      throw new Refusal(
          403,
          "Muster answers only at its own address",
          "Open the address that muster serve showed when it started.");
    }
    boolean ownOrigin =
        headers.getOrDefault("Origin", List.of()).stream()
            .allMatch(("http://" + hosts.get(0))::equalsIgnoreCase);
    // A picture on another site's page sends no Origin. A link from there is welcome.
    String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
    boolean embedded =
        site.endsWith("-site") && !"document".equals(headers.getFirst("Sec-Fetch-Dest"));
    if (!ownOrigin || embedded) {
      throw new Refusal(
          403, "Muster answers only its own pages", "This request came from another site.");
    }
  }

  /** For every reply. */
  static void protect(Headers reply) {
    reply.set(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
    reply.set("X-Content-Type-Options", "nosniff");
    reply.set("Referrer-Policy", "same-origin");
    reply.set("Cross-Origin-Resource-Policy", "same-origin");
    reply.set("Cache-Control", "no-cache");
  }
}
