package muster.promises;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.Muster;
import muster.Printing;
import muster.Printout;
import muster.RolledGame;
import muster.ScenarioPack;
import muster.cli.Run;
import muster.publish.pack.Progress;
import muster.sheet.PrintOptions;
import muster.sheet.content.Block;
import muster.sheet.content.Brief;
import muster.sheet.content.Content;
import muster.sheet.content.Deck;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Span;
import muster.web.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that a program may have been written against is still there. */
class ProgramsTest {
  private static final List<Class<?>> API =
      List.of(
          Muster.class,
          RolledGame.class,
          Printing.class,
          Printout.class,
          ScenarioPack.class,
          ScenarioPack.Extra.class,
          ScenarioPack.Published.class,
          Progress.class,
          InputException.class,
          Diagnostic.class,
          Diagnostic.Severity.class,
          Span.class);
  private static final Pattern FLAG = Pattern.compile("(?m)^  (--[a-z-]+)(?: (\\S+))?");

  @TempDir Path temp;

  @Test
  void commandsAndFlags() throws IOException {
    List<String> facts = new ArrayList<>();
    String commands =
        Run.of("--help").ok().replaceFirst("(?s).*Commands:(.*?)\n\n.*", "$1").strip();
    for (String command : commands.lines().map(line -> line.strip().split(" ")[0]).toList()) {
      facts.add(command);
      for (Matcher flag = FLAG.matcher(Run.of(command, "--help").ok()); flag.find(); ) {
        String name = command + " " + flag.group(1);
        String value = Objects.requireNonNullElse(flag.group(2), "");
        facts.add(name + (value.isEmpty() ? "" : " VALUE"));
        Stream.of(value.split("\\|"))
            .filter(choice -> value.contains("|"))
            .forEach(choice -> facts.add(name + " " + choice));
      }
    }
    Pins.keep("commands", facts);
  }

  @Test
  void exitStatusAndOutput() throws IOException {
    Path faulty = Files.writeString(temp.resolve("s.yaml"), "title: T\ngenerate: {a: nothing}\n");
    Path everything = Pins.FIXTURES.resolve("everything.yaml");
    List<String> facts = new ArrayList<>();
    facts.add("a problem exits " + Run.of("check", faulty).status());
    facts.add("a wrong call exits " + Run.of("check").status());
    facts.add(
        "csv starts "
            + Run.of("roll", everything, "--format", "csv")
                .ok()
                .replaceFirst("(?s)(,result).*", "$1"));
    facts.addAll(Pins.shape("check", Run.of("check", faulty, "--format", "json").out()));
    facts.addAll(Pins.values("odds of dice", Run.of("odds", "2D6", "--format", "json").ok()));
    facts.addAll(Pins.values("odds of a test", Run.of("odds", "D6 >= 5", "--format", "json").ok()));
    facts.addAll(
        Pins.shape("odds of a scenario", Run.of("odds", everything, "--format", "json").ok()));
    facts.addAll(
        Pins.shape("stats", Run.of("stats", everything, "--count", 20, "--format", "json").ok()));
    Pins.keep("output", facts);
  }

  @Test
  void routes() throws IOException, InterruptedException {
    List<String> facts = new ArrayList<>();
    String game =
        "?scenario=tumbledown&seed=pin&set.turns=2&reroll.arrivals=1&paper=letter&units=cm&scale=1&ink=low&large-print=no&duplex=no";
    try (Server server = Server.start(0, temp, PrintOptions.USUAL, message -> {})) {
      HttpClient client = HttpClient.newHttpClient();
      for (String route :
          List.of(
              "",
              "edit",
              "game?scenario=none",
              "game?scenario=tumbledown&seed=pin&set.turns=x",
              "game" + game,
              "game" + game + "&short=yes&player.argentine=Ann",
              "files/player-ann.pdf" + game + "&player.argentine=Ann",
              "solo" + game + "&turn=1",
              "page" + game + "&page=rules",
              "files/all.pdf" + game,
              "files/game.json" + game,
              "files/kit.zip" + game,
              "files/rules.png" + game,
              "held/umpire.pdf" + game,
              "held/everyone.pdf" + game)) {
        var reply =
            client.send(
                HttpRequest.newBuilder(URI.create(server.address() + route)).build(),
                HttpResponse.BodyHandlers.discarding());
        facts.add(
            "/"
                + route.replace(game, "?GAME")
                + " "
                + reply.statusCode()
                + " "
                + reply.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", ""));
      }
    }
    Pins.keep("routes", facts);
  }

  @Test
  void templatesAndTheirData() throws IOException, ClassNotFoundException {
    List<String> facts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("templates"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".ftl")).toList()) {
        facts.add(file.toString().replace('\\', '/'));
      }
    }
    List<String> holders =
        new ArrayList<>(List.of("muster.publish.pack.PackPages", "muster.publish.site.SitePages"));
    Stream.of(Block.class, Brief.class, Content.class, Deck.class)
        .forEach(type -> holders.add(type.getName()));
    try (Stream<Path> files = Files.list(Path.of("generator/src/main/java/muster/sheet/data"))) {
      files
          .map(file -> file.getFileName().toString().replace(".java", ""))
          .filter(name -> !name.contains("-"))
          .forEach(name -> holders.add("muster.sheet.data." + name));
    }
    for (String holder : holders) {
      for (Class<?> type : Class.forName(holder).getNestMembers()) {
        for (var part :
            type.isRecord() ? List.of(type.getRecordComponents()) : List.<RecordComponent>of()) {
          facts.add(
              type.getSimpleName() + "." + part.getName() + " " + part.getType().getSimpleName());
        }
      }
    }
    Pins.keep("templates", facts);
  }

  @Test
  void javaSignatures() throws IOException {
    List<String> facts = new ArrayList<>();
    String manual = Files.readString(Path.of("docs/api.md"));
    for (Class<?> type : API) {

      for (Method method : type.getDeclaredMethods()) {

        if (Modifier.isPublic(method.getModifiers())
            && !method.isSynthetic()
            && isInTheManual(method, manual)) {
          facts.add(method.toGenericString().replaceAll("java\\.([a-z]+\\.)+|final ", ""));
        }
      }
      Stream.of(type.getFields())
          .filter(field -> field.isEnumConstant())
          .forEach(field -> facts.add(type.getName() + "." + field.getName()));
    }
    Pins.keep("java", facts);
  }

  /**
   * Callers only read diagnostics and spans. {@link Printing} has a method for each of print's
   * flags.
   */
  private static boolean isInTheManual(Method method, String manual) {
    Class<?> owner = method.getDeclaringClass();
    return owner == Printing.class
        || (manual.contains("`" + method.getName() + "`")
            && (!owner.getPackageName().equals("muster.source")
                || method.getParameterCount() == 0));
  }
}
