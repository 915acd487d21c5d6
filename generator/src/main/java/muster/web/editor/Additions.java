package muster.web.editor;

import java.util.List;
import muster.plumbing.Json;
import muster.service.editing.Example;
import muster.service.editing.Pictures;
import muster.source.Limit;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.ScenarioLibrary;

/** What the editor adds to a scenario for its author: recipes and pictures. */
public final class Additions {
  private static final int LONGEST_ADDITION = 10_000;

  private Additions() {}

  /** The body is a text, what to add to it, and the texts that it imports. Nothing is written. */
  public static Reply merged(Request request) {
    List<String> texts = SentDraft.pieces(request);
    if (texts.size() < 2 || texts.get(1).length() > LONGEST_ADDITION) {
      throw new Refusal(400, "Muster can’t add that", "Paste it into the text yourself.");
    }

    Example.Added added =
        Example.add(texts.get(0), texts.get(1), texts.stream().skip(2).toArray(String[]::new));
    Json notes = Json.list(added.notes().stream().map(Json::of));
    return ScriptReply.of(200, Json.fields().with("text", added.text()).with("notes", notes));
  }

  /** The body is a picture, to be written into the folder. */
  public static Reply picture(ScenarioLibrary library, Request request) {
    byte[] bytes =
        request.body(
            Limit.PICTURE_BYTES.most(), "Scale it down: 2,000 pixels fill the width of a page.");

    String path = Pictures.add(library.folder.writer, request.query().get("name"), bytes);
    return ScriptReply.of(200, Json.fields().with("path", path));
  }
}
