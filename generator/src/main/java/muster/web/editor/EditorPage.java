package muster.web.editor;

import java.util.List;
import java.util.Objects;
import muster.service.HostFolder;
import muster.service.Starter;
import muster.service.editing.Example;
import muster.source.Limit;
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
 * @param gone whether there is no such scenario now, though the browser may have a draft of it
 */
public record EditorPage(
    String scenario,
    boolean own,
    boolean gone,
    SavedFile file,
    List<Example> recipes,
    int pictureMegabytes,
    int pictureMegapixels) {
  private static final int MILLION = 1_000_000;

  /** What a new scenario is called until it is saved. */
  static final String UNNAMED = "my-scenario.yaml";

  public static Reply of(ScenarioLibrary library, Query query) {
    String id = query.get(AddressChoices.SCENARIO);
    boolean own = library.folder.isScenario(id);
    boolean gone = false;
    int status = 200;
    SavedFile file;
    if (own) {
      file =
          SavedFile.find(library, id, id).orElseThrow(() -> Refusal.notFound("file called " + id));
    } else {
      Sources from = query.has("map") ? Starter.forDrawing(UNNAMED) : Starter.forBrowser(UNNAMED);
      try {
        from = id.isEmpty() ? from : library.find(id).setup().sources();
      } catch (Refusal none) {
        gone = true;
        status = HostFolder.isName(id) && library.folder.names().noneMatch(id::equals) ? 200 : 404;
      }
      file = SavedFile.of(from.main(), Objects.requireNonNull(from.files().get(from.main())), "");
    }
    return Reply.page(
        status,
        "editor",
        new EditorPage(
            id,
            own,
            gone,
            file,
            Example.all(),
            Limit.PICTURE_BYTES.most() / MILLION,
            Limit.PICTURE_PIXELS.most() / MILLION));
  }
}
