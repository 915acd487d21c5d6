package muster.web;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.json.Json;

/** Firefox keeps no log for a test to read, so this listens to it by WebDriver BiDi. */
final class FirefoxConsole implements WebSocket.Listener {
  private static final Json JSON = new Json();

  /** A breach of the policy is no event of the protocol's, so the page is made to log it. */
  private static final String LOG_BREACHES =
      "() => addEventListener('securitypolicyviolation', e => console.error('Content Security Policy: ' + e.violatedDirective))";

  private final WebSocket socket;
  private final StringBuilder arriving = new StringBuilder();
  private final List<String> complaints = new ArrayList<>();
  private volatile CompletableFuture<Map<String, Object>> answer = new CompletableFuture<>();

  FirefoxConsole(URI session) {
    this.socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(session, this).join();
    ask(
        "session.subscribe",
        Map.of("events", List.of("log.entryAdded", "network.responseStarted")));
    ask("script.addPreloadScript", Map.of("functionDeclaration", LOG_BREACHES));
  }

  /** Those since it was last asked. */
  List<String> complaints() {
    // Events come in order, so this is answered after all that have been sent.
    ask("browsingContext.getTree", Map.of());
    synchronized (complaints) {
      List<String> heard = List.copyOf(complaints);
      complaints.clear();
      return heard;
    }
  }

  private void ask(String method, Map<String, ?> parameters) {
    answer = new CompletableFuture<>();
    socket
        .sendText(JSON.toJson(Map.of("id", 1, "method", method, "params", parameters)), true)
        .join();
    Map<String, Object> reply = answer.orTimeout(90, TimeUnit.SECONDS).join();
    if (!"success".equals(reply.get("type"))) {
      throw new AssertionError("Firefox refused " + method + ": " + reply);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    arriving.append(part);
    if (last) {
      Map<String, Object> message = JSON.toType(arriving.toString(), Json.MAP_TYPE);
      arriving.setLength(0);
      if (message.get("params") instanceof Map<?, ?> event) {
        hear(event);
      } else {
        answer.complete(message);
      }
    }
    from.request(1);
    return null;
  }

  private void hear(Map<?, ?> event) {
    synchronized (complaints) {
      if ("error".equals(event.get("level"))) {
        complaints.add(String.valueOf(event.get("text")));
      } else if (event.get("response") instanceof Map<?, ?> response
          && ((Number) response.get("status")).intValue() >= 400) {
        complaints.add(response.get("url") + " gave " + response.get("status"));
      }
    }
  }
}
