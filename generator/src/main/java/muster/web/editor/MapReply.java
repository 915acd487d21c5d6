package muster.web.editor;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import muster.service.GameSetup;
import muster.service.drawing.DrawingBoard;
import muster.service.drawing.MapStroke;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/** A draft's map for drawing on, after any stroke that the query describes. */
public final class MapReply {
  public static final String PICTURE = "/edit/map.png";

  private MapReply() {}

  /** A stroke that would leave the text with an error is refused, so drawing never breaks it. */
  public static Reply of(KitCache games, Request request) {
    SentDraft draft = SentDraft.of(games.library, request);
    Query query = request.query();
    String text =
        new String(Objects.requireNonNull(draft.files().get(draft.main())), StandardCharsets.UTF_8);
    Query address = address(games, draft, query);
    String added = "";
    if (query.has("do")) {
      MapStroke.Outcome outcome =
          new MapStroke(text, games.roll(games.choices(address)), query.values()).outcome();
      text = outcome.text();
      added = outcome.added();
      draft.files().put(draft.main(), text.getBytes(StandardCharsets.UTF_8));
      address = address(games, draft, query);
    }
    return ScriptReply.of(
        200,
        new DrawingBoard(text, games.roll(games.choices(address)))
            .json()
            .with("text", text)
            .with("added", added)
            .with("picture", address.at(PICTURE)));
  }

  private static Query address(KitCache games, SentDraft draft, Query query) {
    GameSetup setup = games.library.folder.forDraft(draft.files()).open(draft.main());
    return games
        .library
        .keepDraft(setup)
        .query()
        .with(AddressChoices.SEED, query.get(AddressChoices.SEED));
  }
}
