package muster;

import java.nio.file.Path;
import java.util.List;
import muster.service.Checking;
import muster.service.GameSetup;
import muster.service.Opening;
import muster.source.Diagnostic;
import muster.source.InputException;

/**
 * A checked scenario and the choices made so far for its next game. It is immutable: each choice
 * gives a new one, so one may be shared between threads.
 *
 * <p>Every method throws {@link InputException} for a fault in what it was given.
 */
public final class Muster {
  private final GameSetup setup;

  private Muster(GameSetup setup) {
    this.setup = setup;
  }

  /** The names of the scenarios that come with Muster. */
  public static List<String> bundled() {
    return Opening.bundled();
  }

  /** Opens a bundled scenario by name, or a YAML file, a saved game.json or a kit's all.pdf. */
  public static Muster open(String scenario) {
    return new Muster(Opening.named(scenario));
  }

  /** Opens a YAML file, a saved game.json or a kit's all.pdf. */
  public static Muster open(Path file) {
    return new Muster(Opening.file(file, wanted -> {}));
  }

  /** Every problem in a pack and its games, or in a scenario and one trial game of it. */
  public static List<Diagnostic> check(String scenario) {
    return Checking.of(scenario);
  }

  public String title() {
    return setup.title();
  }

  /** The seed: the one given or saved, or else one chosen on opening. */
  public String seed() {
    return setup.seed();
  }

  /** With this seed. Rerolls belong to the old seed's game, so a new one drops them. */
  public Muster seed(String typed) {
    return new Muster(setup.seed(typed));
  }

  /** What reading the scenario and the host's files warned of. */
  public List<Diagnostic> warnings() {
    return setup.warnings();
  }

  /** With an option set, to a value as a host would type it. */
  public Muster set(String option, String value) {
    return new Muster(setup.set(option, value));
  }

  /** With a host's own facts from a YAML or CSV file, laid over any given before. */
  public Muster with(Path file) {
    return new Muster(setup.with(file));
  }

  /** The same, for a file that is held in memory. */
  public Muster with(String fileName, byte[] bytes) {
    return new Muster(setup.with(fileName, bytes));
  }

  /** The values, forces and zones that roll dice of their own, and so can be rerolled. */
  public List<String> rerollable() {
    return setup.rerollable();
  }

  /** With new dice for one value or force. What depends on it follows. */
  public Muster reroll(String name) {
    return new Muster(setup.reroll(name));
  }

  /** Rolls the game. The same choices always give the same one. */
  public RolledGame roll() {
    return new RolledGame(setup.roll());
  }
}
