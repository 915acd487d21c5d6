package muster.web.editor;

import java.util.Map;
import java.util.Optional;
import muster.plumbing.Json;
import muster.service.FolderWriter;
import muster.service.editing.DraftFolder;
import muster.source.Decoding;
import muster.source.Report;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.ScenarioLibrary;

/**
 * A text as it is before the editor changes it.
 *
 * @param version empty if it isn't in the folder, but is bundled or came with a saved game
 */
public record SavedFile(String path, String text, String version) {
  static SavedFile of(String path, byte[] bytes, String version) {
    return new SavedFile(path, Decoding.decode(path, bytes, new Report()).text(), version);
  }

  public static Reply of(ScenarioLibrary library, Query query) {
    SavedFile file =
        find(library, query.get(AddressChoices.SCENARIO), query.get("path"))
            .orElseThrow(() -> Refusal.notFound("scenario or import of that name"));
    return ScriptReply.of(200, file.json());
  }

  static Optional<SavedFile> find(ScenarioLibrary library, String scenario, String path) {
    Map<String, byte[]> carried = library.carried(scenario);
    DraftFolder folder = library.folder.forDraft(carried);
    return (carried.containsKey(path) ? Optional.<byte[]>empty() : folder.saved(path))
        .map(bytes -> of(path, bytes, FolderWriter.version(bytes)))
        .or(() -> folder.standIn(path).map(bytes -> of(path, bytes, "")));
  }

  Json.Fields json() {
    return Json.fields().with("path", path).with("text", text).with("version", version);
  }
}
