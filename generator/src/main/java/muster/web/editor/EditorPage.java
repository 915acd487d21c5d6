package muster.web.editor;

import java.util.List;
import java.util.Objects;
import muster.service.Starter;
import muster.service.editing.Example;
import muster.source.Sources;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.ScenarioLibrary;

/**
 * The editor's page.
 *
 * @param scenario what the text began as; empty for a new scenario
 * @param own whether that is a file in the folder, and not something to save a copy of
 */
public record EditorPage(String scenario, boolean own, SavedFile file, List<Example> recipes) {
  /** What a new scenario is called until it is saved. */
  static final String UNNAMED = "my-scenario.yaml";

  public static Reply of(ScenarioLibrary library, Query query) {
    String id = query.get(AddressChoices.SCENARIO);
    boolean own = library.folder.isScenario(id);
    SavedFile file;
    if (own) {
      file =
          SavedFile.find(library, id, id).orElseThrow(() -> Refusal.notFound("file called " + id));
    } else {
      Sources from =
          id.isEmpty() ? Starter.forBrowser(UNNAMED) : library.find(id).setup().sources();
      file = SavedFile.of(from.main(), Objects.requireNonNull(from.files().get(from.main())), "");
    }
    return Reply.page(200, "editor", new EditorPage(id, own, file, Example.all()));
  }
}
