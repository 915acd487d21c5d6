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
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createTempDirectory("muster");
    try {
      for (String scenario : Opening.bundled()) {
        run("print", scenario, "--out", folder.resolve("kit").toString());
      }
      String any = Opening.bundled().get(0);
      run("check", any);
      run("list", any);
      run("roll", folder.resolve("kit").resolve(SavedGame.FILE).toString());
      run("roll", any, "--count", "2", "--format", "json");
      run("odds", "4D6kh3 + 2D6");
      run("--help");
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
