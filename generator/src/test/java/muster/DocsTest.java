package muster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.cli.Run;
import muster.language.expr.Builtin;
import muster.page.layout.PageChecks;
import muster.publish.Kit;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every scenario, command and worked example in the docs does what the docs say. */
@Tag("slow")
class DocsTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?([\\w./-]*)\\n(.*?)^```");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  /** Commands that run until they are stopped have tests of their own. */
  private static final Set<String> ENDLESS = Set.of("serve", "--watch");

  @TempDir Path temp;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  /**
   * A block with a file's name after its language is added to that file. Any other YAML is a
   * scenario.
   */
  @ParameterizedTest
  @MethodSource("pages")
  void examplesRun(Path page) throws IOException {
    Matcher block = BLOCK.matcher(Files.readString(page));
    while (block.find()) {
      if (!block.group(2).isEmpty()) {
        Path file = temp.resolve(block.group(2));
        Files.createDirectories(file.getParent());
        Files.writeString(
            file, block.group(3), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      } else if (block.group(1).equals("yaml")) {
        print(block.group(3));
      } else if (block.group(1).equals("sh")) {
        block.group(3).lines().filter(line -> line.matches("(\\./)?muster .*")).forEach(this::run);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    Matcher link = Pattern.compile("]\\((?!https?:)([^)#]+)").matcher(Files.readString(page));
    while (link.find()) {
      assertThat(page.resolveSibling(link.group(1))).exists();
    }
  }

  @Test
  void expressionsGiveWhatTheirRowsSay() throws IOException {
    String page = Files.readString(Path.of("docs/expressions.md"));
    Matcher row =
        Pattern.compile("(?m)^\\| `(.+?)` \\| `(.+?)` \\|")
            .matcher(page.substring(page.indexOf("## Signs")));
    assertThat(row.results())
        .hasSizeGreaterThan(20)
        .allSatisfy(
            example ->
                assertThat(
                        Games.scenario("generate:\n  v: |\n    " + example.group(1))
                            .roll()
                            .values()
                            .get("v")
                            .shown())
                    .as(example.group(1))
                    .isEqualTo(example.group(2)));
    assertThat(Builtin.names()).allSatisfy(function -> assertThat(page).contains(function + "("));
  }

  private void print(String scenario) throws IOException {
    Path file = Files.writeString(temp.resolve("example.yaml"), scenario);
    assertThat(Muster.check(file.toString())).as(scenario).isEmpty();
    GameSetup setup = Opening.named(file.toString());
    Games.many(setup, 20).forEach(game -> assertThat(game.warnings()).isEmpty());
    new Kit(setup.seed("docs").roll(), PrintOptions.USUAL)
        .sheets()
        .forEach(sheet -> sheet.pages().forEach(PageChecks::assertSound));
  }

  /** Runs a command as if in the temporary folder. */
  private void run(String line) {
    assertThat(line.replaceFirst(" +#.*", "").replaceAll("\"[^\"]*\"", ""))
        .as("cmd.exe and PowerShell read this differently: " + line)
        .doesNotContainPattern("[',<>&$%()]");
    List<String> args = new ArrayList<>();
    Matcher word = WORD.matcher(line.replaceFirst(" +#.*", "").replaceFirst("\\S+ ", ""));
    while (word.find()) {
      String arg = Objects.requireNonNullElse(word.group(1), word.group(2));
      boolean written =
          !args.isEmpty() && Set.of("--out", "new").contains(args.get(args.size() - 1));
      args.add(
          written || (!arg.isEmpty() && Files.exists(temp.resolve(arg)))
              ? temp.resolve(arg).toString()
              : arg);
    }
    boolean writes = Set.of("print", "pack").contains(args.get(0)) || args.contains("pdf");
    if (writes && !args.contains("--out")) {
      args.addAll(List.of("--out", temp.resolve("out").toString()));
    }
    if (Collections.disjoint(args, ENDLESS)) {
      Run run = Run.of(args.toArray());
      assertThat(run.status()).as(line + "\n" + run.err()).isZero();
    }
  }
}
