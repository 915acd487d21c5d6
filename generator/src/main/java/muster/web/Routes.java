package muster.web;

import java.util.Set;
import muster.plumbing.files.FileType;
import muster.service.Starter;
import muster.service.TableChances;
import muster.service.drawing.DrawingBoard;
import muster.web.editor.Additions;
import muster.web.editor.DraftPreview;
import muster.web.editor.EditorPage;
import muster.web.editor.MapReply;
import muster.web.editor.SavedFile;
import muster.web.editor.Saving;
import muster.web.editor.ScriptReply;
import muster.web.form.RollForm;
import muster.web.host.BringPage;
import muster.web.host.CampaignPage;
import muster.web.host.ClubPage;
import muster.web.host.FiguresPage;
import muster.web.host.ImportPage;
import muster.web.host.PickPage;
import muster.web.host.ResultsPage;
import muster.web.http.HostKey;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;
import muster.web.library.ScenarioLibrary;
import muster.web.manual.ManualPage;
import muster.web.missions.BattlefieldForm;
import muster.web.missions.BattlefieldPage;
import muster.web.night.Downloads;
import muster.web.night.GalleryPage;
import muster.web.night.GamePage;
import muster.web.night.OpenGame;
import muster.web.night.SheetPage;
import muster.web.night.SoloPage;

/** Every address that the server answers. docs/serve.md promises them. */
record Routes(KitCache games) {
  private static final Set<String> POSTED =
      Set.of(
          "/open", "/import", "/preview", "/edit/add", "/edit/map", "/edit/picture", "/edit/save");
  private static final Set<String> FORMS =
      Set.of("/figures", "/pick", "/bring", "/results", "/club", CampaignPage.PATH);

  Reply answer(Request request) {

    ScenarioLibrary library = games.library;
    String path = request.path();
    Query query = request.query();
    request.require(
        POSTED.contains(path) || (FORMS.contains(path) && request.isPost()) ? "POST" : "GET");
    if (!request.isHost() && namesOwnFile(query)) {
      throw HostKey.refusal();
    }
    // A path with a second slash is a folder and a file's name, but for the editor's own routes.
    String name = path.startsWith("/edit/") ? "" : path.replaceFirst("(?s)^/[^/]*/?", "");
    return switch (path.substring(0, path.length() - name.length())) {
      case "/files/" -> Downloads.file(games, name, query);
      case "/held/" -> Downloads.held(games, name, query);
      case ClubPage.FILES -> ClubPage.file(games, name, query);
      case ManualPage.PATH -> ManualPage.of(name);
      case "/" -> GalleryPage.of(library);
      case "/cover" -> GalleryPage.cover(games, query);
      case BattlefieldPage.PATH -> BattlefieldPage.of(games, request).unkept();
      case BattlefieldForm.PATH -> BattlefieldForm.submitted(games, query);
      case BattlefieldPage.MAP -> games.table(query, false);
      case "/roll" -> RollForm.submitted(games, query);
      case "/game" -> GamePage.of(games, request).unkept();
      case "/page" -> SheetPage.of(games, query);
      case "/solo" -> SoloPage.of(games, request);
      case "/open" -> OpenGame.of(games, request);
      case "/import" -> ImportPage.of(library, request);
      case "/figures" -> FiguresPage.of(games, request);
      case "/pick" -> PickPage.of(games, request);
      case "/bring" -> BringPage.of(games, request);
      case "/results" -> ResultsPage.of(games, request);
      case CampaignPage.PATH -> CampaignPage.of(games, request);
      case CampaignPage.TREE -> CampaignPage.tree(games, query);
      case CampaignPage.CLOSING -> CampaignPage.closing(games, query);
      case "/club" -> ClubPage.of(games, request).unkept();
      case "/edit" -> EditorPage.of(library, query);
      case "/edit/file" -> SavedFile.of(library, query);
      case "/edit/schema" -> Reply.text(200, FileType.JSON, Starter.schema("scenario"));
      case "/edit/add" -> ScriptReply.attempt(() -> Additions.merged(request));
      case "/edit/picture" ->
          ScriptReply.attempt(() -> Additions.picture(library, request.requireOwnPage()));
      case "/edit/save" -> ScriptReply.attempt(() -> Saving.of(library, request.requireOwnPage()));
      case "/edit/map" -> ScriptReply.attempt(() -> MapReply.of(games, request));
      case "/edit/countries" ->
          Reply.text(200, FileType.JSON, DrawingBoard.countries().text(false));
      case MapReply.PICTURE -> games.table(query, true);
      case "/preview" -> DraftPreview.of(games, request);
      case DraftPreview.PICTURE -> DraftPreview.picture(games, query);
      case "/odds" ->
          Reply.page(200, "odds", TableChances.of(games.choices(query).checked().setup()));
      default -> throw Refusal.notFound("page at this address");
    };
  }

  /** A guest has no folder. So that a bookmark isn't just not found, they are told why. */
  private static boolean namesOwnFile(Query query) {
    return query.values().entrySet().stream()
        .anyMatch(
            given ->
                given.getKey().matches("(\\d+\\.)?(with\\..*|pack)")
                    || (given.getKey().endsWith(AddressChoices.SCENARIO)
                        && (FileType.YAML.matches(given.getValue())
                            || given.getValue().contains("/"))));
  }
}
