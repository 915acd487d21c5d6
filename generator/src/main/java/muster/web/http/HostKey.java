package muster.web.http;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Tells the host from the computer's other users. The key comes in an address, and a cookie then
 * keeps it.
 */
public final class HostKey {
  static final String NAME = "key";
  private static final String COOKIE = "muster-host";

  private static final int TICKET_MINUTES = 2;

  private final String key;
  private final Set<String> tickets = ConcurrentHashMap.newKeySet();

  public HostKey(String key) {
    this.key = key;
  }

  public static String fresh() {
    byte[] bytes = new byte[16];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** The query that lets the host in. */
  public String query() {
    return "?" + NAME + "=" + key;
  }

  /**
   * One that works just once, and soon, since other users can read the command that starts a
   * browser.
   */
  public String queryForOnce() {
    String ticket = fresh();
    tickets.add(ticket);
    CompletableFuture.delayedExecutor(TICKET_MINUTES, TimeUnit.MINUTES)
        .execute(() -> tickets.remove(ticket));
    return "?" + NAME + "=" + ticket;
  }

  /** The same request, marked as the host's if it shows the key. */
  public Request check(Request request) {
    String typed = request.typedKey();
    return new Request(
        request.exchange(),
        tickets.remove(typed) || isKey(typed) || isKey(request.remembered(COOKIE).get(NAME)));
  }

  /** A browser is sent on without the key, so that no bookmark or shared address has it. */
  public Optional<Reply> welcome(Request request) {
    if (request.typedKey().isEmpty()) {
      return Optional.empty();
    } else if (!request.isHost()) {
      throw refusal();
    }
    String path = "/" + request.exchange().getRequestURI().getRawPath().replaceFirst("^/+", "");
    Query rest = request.query();
    // Only a browser that is opening a page sends these. Older ones lack the first.
    boolean isVisit =
        request.header("Sec-Fetch-Dest").equals("document")
            || !request.header("Upgrade-Insecure-Requests").isEmpty();
    return Optional.of(Reply.redirect(rest.names().isEmpty() ? path : rest.at(path)))
        .filter(reply -> isVisit && !request.isPost())
        .map(reply -> reply.remembering(COOKIE, Query.EMPTY.with(NAME, key), "/"));
  }

  public static Refusal refusal() {
    return new Refusal(
        403,
        "This needs Muster’s key",
        "Only whoever started Muster may use its folder. Open the whole address that Muster showed"
            + " in its window when it started, and then come back to this page.");
  }

  private boolean isKey(String shown) {
    return MessageDigest.isEqual(
        shown.getBytes(StandardCharsets.UTF_8), key.getBytes(StandardCharsets.UTF_8));
  }
}
