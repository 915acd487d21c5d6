package muster.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks a server on loopback for things, as a browser without scripts would. */
record Visitor(String address, String key, HttpClient client) {
  /** It shows any key that the address has. */
  Visitor(String address) {
    this(
        address.replaceFirst("\\?.*", ""),
        address.replaceFirst("^[^?]*\\??", ""),
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build());
  }

  /** What came back. */
  record Got(int status, byte[] bytes, Map<String, List<String>> headers) {
    String text() {
      return new String(bytes, StandardCharsets.UTF_8);
    }

    String header(String name) {
      return String.join(", ", headers.getOrDefault(name, List.of()));
    }

    /** The addresses of the page's previews. */
    List<String> previews() {
      return Pattern.compile("<img src=\"(/files/[^\"]*)\"")
          .matcher(text())
          .results()
          .map(found -> found.group(1).replace("&amp;", "&"))
          .toList();
    }
  }

  Got get(String path, String... headers) {
    return send(path, HttpRequest.newBuilder(), headers);
  }

  Got post(String path, byte[] body, String... headers) {
    return send(
        path, HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofByteArray(body)), headers);
  }

  Got upload(byte[] file) {
    return upload("/open", Map.of(), Map.of("x", file));
  }

  /** Posts a form with files. */
  Got upload(
      String path, Map<String, String> fields, Map<String, byte[]> files, String... headers) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    BiConsumer<String, byte[]> part =
        (about, bytes) -> {
          body.writeBytes(
              ("--edge\r\nContent-Disposition: form-data; " + about + "\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));
          body.writeBytes(bytes);
          body.writeBytes("\r\n".getBytes(StandardCharsets.UTF_8));
        };
    fields.forEach(
        (name, value) ->
            part.accept("name=\"" + name + "\"", value.getBytes(StandardCharsets.UTF_8)));
    files.forEach((name, bytes) -> part.accept("name=\"files\"; filename=\"" + name + "\"", bytes));
    body.writeBytes("--edge--\r\n".getBytes(StandardCharsets.UTF_8));
    return post(
        path,
        body.toByteArray(),
        Stream.concat(
                Stream.of("Content-Type", "multipart/form-data; boundary=edge"), Stream.of(headers))
            .toArray(String[]::new));
  }

  /** The header that one of the server's own pages sends with a form. */
  String[] fromOwnPage() {
    return new String[] {"Origin", address.substring(0, address.length() - 1)};
  }

  private Got send(String path, HttpRequest.Builder request, String... headers) {
    request.uri(
        URI.create(
            address
                + path.substring(1).replaceFirst("#.*", "")
                + (key.isEmpty() ? "" : path.contains("?") ? "&" : "?")
                + key));
    if (headers.length > 0) {
      request.headers(headers);
    }
    try {
      HttpResponse<byte[]> reply =
          client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
      return new Got(reply.statusCode(), reply.body(), reply.headers().map());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
