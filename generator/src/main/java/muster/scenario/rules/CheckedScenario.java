package muster.scenario.rules;

import java.util.List;
import muster.plumbing.files.FileType;
import muster.scenario.model.Scenario;
import muster.scenario.resolve.Resolution;
import muster.source.Diagnostic;
import muster.source.Sources;

/** A scenario with no errors, ready to roll. Only {@link Proofreader} makes one. */
public final class CheckedScenario {
  private final Resolution names;
  private final Sources sources;
  private final List<Diagnostic> warnings;

  CheckedScenario(Resolution names, Sources sources, List<Diagnostic> warnings) {
    this.names = names;
    this.sources = sources;
    this.warnings = warnings;
  }

  public Scenario scenario() {
    return names.scenario();
  }

  public Resolution names() {
    return names;
  }

  /** Every file that it was read from, pictures and fonts included. */
  public Sources sources() {
    return sources;
  }

  /** Its short name: that of its file, without the ending. */
  public String id() {
    String name = sources.main().replaceFirst("^.*/", "");
    return FileType.of(name).isScenario() ? FileType.stem(name) : name;
  }

  /** The warnings that its author hasn't accepted. */
  public List<Diagnostic> warnings() {
    return warnings;
  }
}
