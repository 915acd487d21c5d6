package muster.web.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.plumbing.files.FileType;
import muster.sheet.template.Templates;

/** A whole answer, made before any of it is sent. */
public final class Reply {

  private final int status;
  private final byte[] body;
  private final Map<String, String> headers = new LinkedHashMap<>();

  public Reply(int status, FileType type, byte[] body) {
    this.status = status;
    this.body = body;
    headers.put("Content-Type", type.mediaType());
  }

  public static Reply text(int status, FileType type, String text) {
    return new Reply(status, type, text.getBytes(StandardCharsets.UTF_8));
  }

  /** One of the pages in {@code templates/web}, with the components of a record as variables. */
  public static Reply page(int status, String template, Record data) {
    return text(status, FileType.HTML, Templates.html("web/" + template + ".ftlh", data));
  }

  public static Reply redirect(String address) {
    return text(303, FileType.HTML, "").with("Location", address);
  }

  public static Reply download(String name, byte[] body) {
    return new Reply(200, FileType.of(name), body)
        .with("Content-Disposition", "attachment; filename*=UTF-8''" + Query.encode(name));
  }

  /** Has the browser keep some values for a year, and send them with requests for a path. */
  public Reply remembering(String name, Query values, String path) {
    return with(
        "Set-Cookie",
        name + "=" + values + "; Path=" + path + "; Max-Age=31536000; HttpOnly; SameSite=Lax");
  }

  /** Back fetches it afresh, so that its form is never another game's, even with scripts off. */
  public Reply unkept() {
    return with("Cache-Control", "no-store");
  }

  /** Has the browser download a file once it has shown this page. */
  public Reply fetching(String address) {
    return with("Refresh", "0; url=" + address);
  }

  Reply with(String header, String value) {
    headers.put(header, value);
    return this;
  }

  public void send(HttpExchange exchange) throws IOException {
    OriginGuard.protect(exchange.getResponseHeaders());
    headers.forEach(exchange.getResponseHeaders()::set);
    boolean empty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, empty ? -1 : body.length);
    // The server keeps a buffer twice the size of the largest write, for each open connection.
    int piece = 1 << 15;
    for (int at = 0; !empty && at < body.length; at += piece) {
      exchange.getResponseBody().write(body, at, Math.min(piece, body.length - at));
    }
  }
}
