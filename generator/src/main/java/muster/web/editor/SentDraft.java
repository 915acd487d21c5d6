package muster.web.editor;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import muster.source.Limit;
import muster.web.http.Refusal;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.ScenarioLibrary;

/**
 * What the editor sends. The body is the scenario's text, then the path and the text of each import
 * that has been changed, with a NUL between each and the next.
 *
 * @param scenario what the text began as
 * @param files those texts, over any files that came with a saved game
 */
record SentDraft(String scenario, String main, Map<String, byte[]> files) {
  private static final int MOST_BYTES = 4 * Limit.FILE_BYTES.most();

  static SentDraft of(ScenarioLibrary library, Request request) {
    String scenario = request.query().get(AddressChoices.SCENARIO);
    String main = request.query().get("file");
    if (main.isEmpty()) {
      main = library.folder.isScenario(scenario) ? scenario : EditorPage.UNNAMED;
    }
    List<String> pieces = pieces(request);
    if (pieces.size() % 2 == 0) {
      throw new Refusal(400, "Muster can’t tell these texts apart", "Reload the editor.");
    }
    Map<String, byte[]> files = library.carried(scenario);
    for (int i = 1; i < pieces.size(); i += 2) {
      files.put(pieces.get(i), pieces.get(i + 1).getBytes(StandardCharsets.UTF_8));
    }
    files.put(main, pieces.get(0).getBytes(StandardCharsets.UTF_8));
    return new SentDraft(scenario, main, files);
  }

  static List<String> pieces(Request request) {
    String advice = "Move some of it into files to import.";
    String body = new String(request.body(MOST_BYTES, advice), StandardCharsets.UTF_8);
    List<String> pieces = List.of(body.split("\0", -1));
    if (pieces.size() > 2 * Limit.FILES.most()) {
      throw new Refusal(413, "This is " + Limit.FILES.past(), "Join some of them.");
    }
    for (String text : pieces) {
      if (text.getBytes(StandardCharsets.UTF_8).length > Limit.FILE_BYTES.most()) {
        throw new Refusal(413, "This is " + Limit.FILE_BYTES.past(), advice);
      }
    }
    return pieces;
  }
}
