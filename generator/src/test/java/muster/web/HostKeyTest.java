package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import muster.service.HostDefaults;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What another user of the computer can and can't do. */
class HostKeyTest extends Serving {
  private Visitor guest;

  @BeforeEach
  void arrive() {
    guest = new Visitor(server.address());
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "/game?",
        "/page?page=rules&",
        "/solo?",
        "/files/all.pdf?",
        "/held/everyone.pdf?",
        "/edit?"
      })
  void theDocumentedRoutesStayOpenForBundledScenarios(String route) {
    assertThat(guest.get(route.equals("/") ? route : route + "scenario=tumbledown&seed=1").status())
        .isEqualTo(200);
  }

  @Test
  void aGuestOpensTheirOwnSavedGame() {
    Visitor.Got opened =
        guest.upload(guest.get("/files/game.json?scenario=dunkirk&seed=1").bytes());
    assertThat(guest.get(opened.header("Location")).status()).isEqualTo(200);
  }

  @Test
  void aGuestReadsNothingOfTheFolder() throws IOException {
    Files.writeString(home.resolve("part.yaml"), "rules: [hush-hush]");
    Files.writeString(home.resolve("dunkirk.shelf.host.yaml"), "owned: {s_boat: 1}");
    Files.writeString(home.resolve("friday.yaml"), "title: hush-hush\nscenarios: [dunkirk]");
    Map<String, String> telling =
        Map.of(
            "/", "raid.yaml",
            "/page?scenario=raid.yaml&seed=1&page=rules", "The wind",
            "/edit?scenario=raid.yaml", "The wind",
            "/edit/file?path=part.yaml", "hush-hush",
            "/game?scenario=dunkirk", "with.shelf",
            "/game?scenario=dunkirk&seed=1&with.shelf=yes", "with.shelf",
            "/club", "friday.yaml",
            "/club?pack=friday.yaml", "hush-hush");
    telling.forEach(
        (path, words) -> {
          assertThat(visitor.get(path).text()).as(path).contains(words);
          assertThat(guest.get(path).text()).as(path).doesNotContain(words);
        });
    byte[] draft = bytes("title: T\nimports: [part]");
    assertThat(visitor.post("/preview", draft).text()).contains("\"pages\"");
    assertThat(guest.post("/preview", draft).text()).doesNotContain("\"pages\"");
    // Whether a file is there is a secret too.
    for (String name : List.of("raid.yaml", "none.yaml")) {
      assertThat(guest.get("/files/all.pdf?seed=1&scenario=" + name).status()).isEqualTo(403);
    }
  }

  @Test
  void anOldSavedGameThatOnlyNamesItsScenarioReachesNoFile() throws IOException {
    String saved =
        Files.readString(Path.of("generator/src/test/resources/format1/saved/game.json"));
    String old = saved.replace("\"files\":", "\"unread\":");
    Path outside = Files.writeString(root.resolve("outside.yaml"), "title: T\nhush-hush: 1");
    byte[] naming = bytes(old.replaceFirst("everything", outside.toString().replace('\\', '/')));
    for (Visitor anyone : List.of(guest, visitor)) {
      assertThat(anyone.upload(naming).text())
          .contains("no scenario called")
          .doesNotContain("hush");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/edit/save?file=new.yaml",
        "/edit/picture?name=a.png",
        "/import",
        "/figures?scenario=dunkirk",
        "/bring?scenario=dunkirk",
        "/results?scenario=dunkirk&seed=1"
      })
  void aGuestWritesNothing(String route) {
    assertThat(guest.post(route, bytes("title: New"), guest.fromOwnPage()).status()).isEqualTo(403);
    assertThat(home.toFile().list()).containsExactly("raid.yaml");
  }

  @Test
  void aWrongKeyIsRefusedAndTheOneForABrowserWorksOnce() {
    assertThat(new Visitor(server.address() + "?key=0123").get("/").status()).isEqualTo(403);
    Visitor once = new Visitor(server.addressForOnce());
    Visitor.Got welcome = once.get("/game?scenario=raid.yaml", "Sec-Fetch-Dest", "document");
    assertThat(welcome.header("Location")).isEqualTo("/game?scenario=raid.yaml");
    assertThat(welcome.header("Set-Cookie")).contains("HttpOnly", "SameSite");
    assertThat(
            guest
                .get(
                    welcome.header("Location"),
                    "Cookie",
                    welcome.header("Set-Cookie").split(";", 2)[0])
                .status())
        .isEqualTo(200);
    assertThat(once.get("/game?scenario=raid.yaml").status()).isEqualTo(403);

    // A browser that is known already uses it up all the same.
    Visitor again = new Visitor(server.addressForOnce());
    assertThat(again.get("/", "Cookie", welcome.header("Set-Cookie").split(";", 2)[0]).status())
        .isEqualTo(200);
    assertThat(again.get("/").status()).isEqualTo(403);
  }

  @Test
  void onlyItsOwnerCanReadTheKey() throws IOException {
    Path file = HostDefaults.file().resolveSibling("serve.key");
    assertThat(URI.create(server.addressWithKey()).getQuery())
        .isEqualTo("key=" + Files.readString(file))
        .hasSize(36);
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }
}
