package muster.web.editor;

import java.util.List;
import muster.plumbing.Json;
import muster.service.FolderWriter;
import muster.service.editing.DraftSave;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.ScenarioLibrary;

/**
 * Saves a draft. The query's {@code seen.PATH} is the version that the author has seen at a path.
 * If the folder has any other, the answer is status 409 with that version's text.
 */
public final class Saving {
  private Saving() {}

  public static Reply of(ScenarioLibrary library, Request request) {
    SentDraft draft = SentDraft.of(library, request);
    FolderWriter writer = library.folder.writer;

    List<String> unseen =
        new DraftSave(writer, draft.main(), draft.scenario())
            .write(draft.files(), path -> request.query().get("seen." + path));
    if (unseen.isEmpty()) {
      Json versions = Json.fields(draft.files(), bytes -> Json.of(FolderWriter.version(bytes)));
      return ScriptReply.of(200, Json.fields().with("saved", versions));
    }
    Json others = Json.list(unseen.stream().map(path -> current(writer, path).json()));
    return ScriptReply.of(409, Json.fields().with("others", others));
  }

  private static SavedFile current(FolderWriter writer, String path) {
    return writer
        .current(path)
        .map(bytes -> SavedFile.of(path, bytes, FolderWriter.version(bytes)))
        .orElse(new SavedFile(path, "", ""));
  }
}
