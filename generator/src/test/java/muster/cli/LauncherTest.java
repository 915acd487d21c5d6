package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's decisions, with stand-ins for Java and Maven. .ci/try-installs uses real ones. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class LauncherTest {
  @TempDir Path temp;
  private Path home;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void checkOut() throws IOException {
    home = temp.resolve("a checkout");
    for (String file :
        List.of(
            "pom.xml",
            "generator/src/main/A.java",
            "templates/a.ftl",
            "scenarios/a.yaml",
            "docs/a.md")) {
      Files.createDirectories(home.resolve(file).getParent());
      Files.writeString(home.resolve(file), "");
    }
    script(home.resolve("muster"), Files.readString(Path.of("muster")));
    Files.createSymbolicLink(temp.resolve("link"), Path.of("a checkout/muster"));
    java("17.0.2");
    maven("3.9.1", "echo chatter; echo built >>../builds; : >target/muster.jar");
    environment.put("PATH", temp.resolve("bin") + ":/usr/bin:/bin");
    environment.put("HOME", temp.toString());
  }

  @Test
  void buildsOnceAndKeepsOutputClean() throws Exception {
    assertThat(launch("print", "two words", "*").ok())
        .doesNotContain("chatter")
        .endsWith("print\ntwo words\n*\n");
    assertThat(launch("list").err()).isEmpty();
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void aDoubleClickServesAFolderOfTheUsersOwnAndWaitsIfThatFails() throws Exception {
    script(home.resolve("muster"), "#!/bin/sh\necho \"$PWD $*\"; exit 69");
    script(temp.resolve("bin/xdg-user-dir"), "#!/bin/sh\nexit 127");
    script(home.resolve("start"), Files.readString(Path.of("generator/src/archive/start.sh")));
    ProcessBuilder builder = new ProcessBuilder(home.resolve("start").toString());
    builder.environment().putAll(environment);
    Process window = builder.start();
    window.getOutputStream().close();
    Run run = finish(window);
    assertThat(run.out()).contains("Documents/Muster serve --open", "Press Enter");
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"generator/src/main/A.java", "templates/a.ftl", "scenarios/a.yaml", "docs/a.md"})
  void rebuildsAfterAnEditOrADeletion(String file) throws Exception {
    launch("list").ok();
    age();
    Files.writeString(home.resolve(file), "edited");
    launch("list").ok();
    age();
    Files.delete(home.resolve(file));
    launch("list").ok();
    assertThat(builds()).isEqualTo(3);
  }

  @Test
  void twoAtOnceBuildOnce() throws Exception {
    // The build goes on until the other launcher sleeps on the lock, or wrongly builds too.
    script(temp.resolve("bin/sleep"), "#!/bin/sh\n: >\"$HOME/waiting\"; exec /bin/sleep 0.05");
    maven(
        "3.9.1",
        """
        echo built >>../builds
        until [ -e ../waiting ] || [ $(wc -l <../builds) -gt 1 ]; do /bin/sleep 0.05; done
        : >target/muster.jar
        """);
    Process first = start("list");
    launch("list").ok();
    finish(first).ok();
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void aKilledBuildDoesNotBlockTheNext() throws Exception {
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    Files.writeString(
        Files.createDirectory(home.resolve("target")).resolve("building.pid"), gone.pid() + "\n");
    launch("list").ok();
    assertThat(builds()).isEqualTo(1);
  }

  @Test
  void saysWhatIsMissingOrTooOld() throws Exception {
    maven("3.9.1", "echo no such symbol; exit 1");
    assertThat(launch("list").failed(69)).contains("no such symbol", "the build failed");
    maven("3.5.4", "");
    assertThat(launch("list").failed(69)).contains("Maven is too old");
    java("1.8.0_292");
    assertThat(launch("list").failed(69)).contains("is Java 8");
    environment.put("JAVA_HOME", temp.resolve("gone").toString());
    assertThat(launch("list").failed(69)).contains("JAVA_HOME", "has no bin/java");
  }

  @Test
  void savesClassesForEachJavaOrDoesWithout() throws Exception {
    Files.move(home.resolve("pom.xml"), home.resolve("muster.jar"));
    String first = launch("list").ok();
    assertThat(first).contains("SharedArchiveFile=" + temp.resolve(".cache/muster"));
    assertThat(launch("list").ok()).isEqualTo(first);
    java("25");
    assertThat(launch("list").ok()).isNotEqualTo(first);
    environment.put("XDG_CACHE_HOME", home.resolve("muster.jar").toString());
    Run without = launch("list");
    assertThat(without.ok()).doesNotContain("SharedArchiveFile");
    assertThat(without.err()).isEmpty();
  }

  @Test
  void tunesJavaToTheJobAndYieldsToTheUser() throws Exception {
    assertThat(launch("print", "a", "--count", "3").ok())
        .contains("TieredStopAtLevel=1", "UseSerialGC");
    assertThat(launch("roll", "a", "--count", "100000").ok()).doesNotContain("TieredStopAtLevel");
    environment.put("MUSTER_JAVA_OPTS", "-XX:+UseG1GC -Xmx1g");
    assertThat(launch("list").ok()).contains("-Xmx1g\n").doesNotContain("UseSerialGC");
  }

  private void java(String version) throws IOException {
    script(
        temp.resolve("bin/java"),
        """
        #!/bin/sh
        for word; do
          case $word in
            -version) echo 'openjdk version "VERSION" 2024-01-16' >&2; exit ;;
            --list-modules) echo jdk.compiler; exit ;;
            -XX:ArchiveClassesAtExit=*) echo classes >"${word#*=}" ;;
          esac
          printf '%s\\n' "$word"
        done
        """
            .replace("VERSION", version));
  }

  private void maven(String version, String build) throws IOException {
    script(
        temp.resolve("bin/mvn"),
        "#!/bin/sh\ncase $* in *-v) echo Apache Maven " + version + "; exit ;; esac\n" + build);
  }

  private static void script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  /** Dates everything long ago, so that no test hangs on how fine the file system's clock is. */
  private void age() throws IOException {
    try (Stream<Path> paths = Files.walk(home)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000_000_000L));
      }
    }
  }

  private int builds() throws IOException {
    return Files.readAllLines(temp.resolve("builds")).size();
  }

  private Run launch(String... args) throws Exception {
    return finish(start(args));
  }

  private Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of("../link"));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(temp.resolve("bin").toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  private static Run finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Run(process.waitFor(), out, err);
  }
}
