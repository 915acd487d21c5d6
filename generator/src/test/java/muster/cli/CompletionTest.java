package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.Muster;
import muster.service.PackSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class CompletionTest {
  @Test
  void bashOffersCommandsScenariosAndChoices() throws Exception {
    assertThat(offered("pr")).containsExactly("print");
    assertThat(offered("print", ""))
        .isEqualTo(
            Stream.concat(Muster.bundled().stream(), PackSetup.campaigns().stream()).toList());
    assertThat(offered("print", "x", "--paper", "")).containsExactly("a4", "letter");
    assertThat(offered("print", "x", "--out", "")).isEmpty();
  }

  @Test
  void everyFlagIsOffered() throws Exception {
    String fish = Run.of("completion", "fish").ok();
    for (Command command : Command.all()) {
      List<String> offered = offered(command.name(), "--");
      for (Flag flag : command.flags()) {
        assertThat(offered).contains("--" + flag.name());
        assertThat(fish).contains(command.name() + "' -l " + flag.name() + " ");
      }
    }
  }

  @Test
  void anotherShellIsAWrongCall() {
    assertThat(Run.of("completion", "bsah").failed(2)).contains("bash");
  }

  private static List<String> offered(String... words) throws Exception {
    String script =
        Run.of("completion", "bash").ok()
            + "COMP_WORDS=(muster \"$@\"); COMP_CWORD=$#; _muster; printf '%s\\n' \"${COMPREPLY[@]}\"";
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, "bash"));
    command.addAll(List.of(words));
    Process bash = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
        .strip()
        .lines()
        .toList();
  }
}
