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
import java.util.regex.Pattern;

/** Asks a server on loopback for things, as a browser without scripts would. */
record Visitor(String address, HttpClient client) {
  Visitor(String address) {
    this(
        address,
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
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(
        "--edge\r\nContent-Disposition: form-data; name=\"game\"; filename=\"x\"\r\n\r\n"
            .getBytes(StandardCharsets.UTF_8));
    body.writeBytes(file);
    body.writeBytes("\r\n--edge--\r\n".getBytes(StandardCharsets.UTF_8));
    return post("/open", body.toByteArray(), "Content-Type", "multipart/form-data; boundary=edge");
  }

  private Got send(String path, HttpRequest.Builder request, String... headers) {
    request.uri(URI.create(address + path.substring(1)));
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
