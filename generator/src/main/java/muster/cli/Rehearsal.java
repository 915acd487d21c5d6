package muster.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.game.save.SavedGame;
import muster.plumbing.files.SafeWriter;
import muster.service.Opening;

/**
 * Goes through the usual commands once, and keeps nothing. The launcher has Java save the classes
 * that this loads, so that later runs needn't read them from the jar.
 */
public final class Rehearsal {
  private static final String SYSTEM =
      """
      <gameSystem id="g" name="Game"><costTypes><costType id="p" name="pts"/></costTypes>
      <forceEntries><forceEntry id="f" name="Force"/></forceEntries></gameSystem>""";
  private static final String CATALOGUE =
      """
      <catalogue id="c" name="Army" gameSystemId="g"><selectionEntries><selectionEntry id="u" name="Unit" type="unit">
      <selectionEntryGroups><selectionEntryGroup id="m" name="Men">
      <constraints><constraint type="min" value="2" field="selections" scope="parent"/></constraints>
      <selectionEntries><selectionEntry id="s" name="Man" type="model"><costs><cost typeId="p" value="5"/></costs>
      </selectionEntry></selectionEntries></selectionEntryGroup></selectionEntryGroups>
      </selectionEntry></selectionEntries></catalogue>""";

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createTempDirectory("muster");
    try {
      for (String scenario : Opening.bundled()) {
        // One game of a rolled landscape has only some of the kinds of ground.
        for (int seed = Opening.bundled(scenario).rerollable().contains("landscape") ? 6 : 1;
            seed > 0;
            seed--) {
          run("print", scenario, "--seed", "" + seed, "--out", folder.resolve("kit").toString());
        }
      }
      String any = Opening.bundled().get(0);
      run("check", any);
      run("list", any);
      run("roll", folder.resolve("kit").resolve(SavedGame.FILE).toString());
      run("roll", any, "--count", "2", "--format", "json");
      run("odds", "4D6kh3 + 2D6");
      run("--help");
      Files.writeString(folder.resolve("game.gst"), SYSTEM);
      String army = Files.writeString(folder.resolve("army.cat"), CATALOGUE).toString();
      String imported = folder.resolve("army.yaml").toString();
      run("import", folder.resolve("game.gst").toString(), army, "--out", imported);
      run("print", imported, "--with", army, "--out", folder.resolve("army").toString());
    } finally {
      SafeWriter.delete(folder);
    }
  }

  private static void run(String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    if (Main.run(List.of(args), new Terminal(nowhere, System.err, false)) != Main.DONE) {
      throw new IllegalStateException(String.join(" ", args));
    }
  }
}
