package muster.web.editor;

import java.util.stream.Stream;
import muster.plumbing.Json;
import muster.publish.Kit;
import muster.service.FolderWriter;
import muster.service.GameSetup;
import muster.service.editing.DraftFolder;
import muster.source.InputException;
import muster.source.Report;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;
import muster.web.library.ScenarioLibrary;

/** The problems of a draft, the files that it uses, and if it has no error, its pages. */
public final class DraftPreview {
  public static final String PICTURE = "/preview.png";

  private DraftPreview() {}

  public static Reply of(KitCache games, Request request) {
    ScenarioLibrary library = games.library;
    SentDraft draft = SentDraft.of(library, request);
    String typed = request.query().get(AddressChoices.SEED);
    String seed = typed.isBlank() ? "draft" : typed;
    DraftFolder folder = library.folder.forDraft(draft.files());
    Report report = new Report();
    Json.Fields shown = Json.fields();
    try {
      GameSetup setup = folder.open(draft.main());
      report.addAll(setup.warnings());
      Query game = library.keepDraft(setup).query().with(AddressChoices.SEED, seed);
      KitCache.Laid laid = games.at(game);
      report.addAll(laid.warnings());
      shown.with("game", game.at("/game")).with("odds", game.at("/odds"));
      shown.with("pages", Json.list(laid.kit().leaves().stream().map(leaf -> page(leaf, game))));
    } catch (InputException e) {
      report.addAll(e.diagnostics());
    }
    Stream<String> used = Stream.concat(Stream.of(draft.main()), folder.used().stream()).distinct();
    shown.with("files", Json.list(used.map(path -> file(folder, path))));
    return ScriptReply.of(200, ScriptReply.problems(report.diagnostics()).and(shown));
  }

  /** A page no wider than the editor shows it, since the time to draw one goes by its area. */
  public static Reply picture(KitCache games, Query query) {
    KitCache.Laid game = games.at(query.without("page", "pixels"));
    int pixels = query.number("pixels", KitCache.SMALL, KitCache.LARGE);
    return games.preview(game, game.leaf(query.get("page")), pixels);
  }

  private static Json file(DraftFolder folder, String path) {
    String version;
    try {
      version = folder.saved(path).map(FolderWriter::version).orElse("");
    } catch (InputException unreadable) {
      version = "";
    }
    return Json.fields().with("path", path).with("version", version);
  }

  private static Json page(Kit.Leaf leaf, Query game) {
    Query page = game.with("page", leaf.name());
    return Json.fields()
        .with("name", leaf.name())
        .with("title", leaf.title())
        .with("secret", Json.of(leaf.isPrivate()))
        .with("picture", page.at(PICTURE))
        .with("view", page.at("/page"));
  }
}
