package muster;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program in docs/api.md compiles and prints a kit. */
class ApiTest {
  @TempDir Path temp;

  @Test
  void theTenLinesPrintAKit() throws Exception {
    Matcher block =
        Pattern.compile("(?ms)^```java Friday.java\\n(.*?)^```")
            .matcher(Files.readString(Path.of("docs/api.md")));
    assertThat(block.find()).isTrue();
    assertThat(block.group(1).lines()).hasSizeLessThanOrEqualTo(10);
    Path source = Files.writeString(temp.resolve("Friday.java"), block.group(1));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();

    Path kit = temp.resolve("friday");
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {temp.toUri().toURL()}, Muster.class.getClassLoader())) {
      loader
          .loadClass("Friday")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[] {kit.toString()});
    }

    assertThat(kit.resolve("rules.pdf")).isNotEmptyFile();
    assertThat(Muster.open(kit.resolve("all.pdf")).seed()).isEqualTo("friday");
  }
}
