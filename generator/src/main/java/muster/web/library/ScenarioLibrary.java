package muster.web.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import muster.game.save.SavedGame;
import muster.plumbing.Cache;
import muster.plumbing.Fingerprint;
import muster.plumbing.files.FileType;
import muster.service.GameFile;
import muster.service.GameSetup;
import muster.service.HostFolder;
import muster.service.Opening;
import muster.service.editing.DraftFolder;
import muster.service.hosting.CampaignGame;
import muster.source.InputException;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Refusal;

/**
 * The scenarios that an address can name: bundled, in the folder, uploaded, or being edited. A
 * campaign stands for its first game.
 */
public final class ScenarioLibrary {
  private static final String SAVED = "saved.";
  private static final String DRAFT = "draft.";
  private static final Pattern KEPT = Pattern.compile("(saved|draft)\\.[0-9a-f]{20}");

  public final List<String> bundled;
  public final HostFolder folder;

  private final Cache<String, ServedScenario> opened;
  private final Cache<String, ServedScenario> saved;
  private final Cache<String, ServedScenario> drafts;

  public ScenarioLibrary(Path folder) {
    this.bundled = Opening.bundled();
    this.folder = new HostFolder(folder);
    this.opened = cache(40_000_000);
    this.saved = cache(40_000_000);
    this.drafts = cache(20_000_000);
  }

  private ScenarioLibrary(ScenarioLibrary hosts) {
    this.bundled = hosts.bundled;
    this.folder = HostFolder.CLOSED;
    this.opened = hosts.opened;
    this.saved = hosts.saved;
    this.drafts = hosts.drafts;
  }

  /** With no folder. An upload or a draft is named by all that is in it, so it can't be guessed. */
  ScenarioLibrary forGuest() {
    return new ScenarioLibrary(this);
  }

  /** A scenario as it is now. */
  public ServedScenario find(String id) {
    if (KEPT.matcher(id).matches()) {
      boolean upload = id.startsWith(SAVED);
      return (upload ? saved : drafts).find(id).orElseThrow(() -> gone(upload));
    }
    if (bundled.contains(id)) {
      return opened.get(id, () -> ServedScenario.of(id, Opening.bundled(id)));
    }
    CampaignGame held = CampaignGame.named(folder, id).orElse(null);
    if (held != null) {
      byte[] file =
          held.saved().orElseThrow(() -> Refusal.notFound("such campaign in Muster’s folder"));
      String edition = Fingerprint.of(List.of(file));
      return saved.get(
          id + edition,
          () ->
              new ServedScenario(
                  id, edition, new GameFile(id + "/" + SavedGame.FILE, file).open(this::named)));
    }
    boolean scenario = folder.isScenario(id);
    if (!scenario
        && folder.campaigns().stream().noneMatch(campaign -> campaign.name().equals(id))) {
      throw new Refusal(
          404,
          id.isEmpty() ? "This address names no scenario" : "There is no scenario called " + id,
          "If it is a file of yours, start muster serve in the folder that holds it.");
    }
    try {
      return opened
          .find(id)
          .filter(
              title -> !FileType.YAML.matches(id) || folder.stillHas(title.setup().allSources()))
          .orElseGet(
              () ->
                  opened.put(
                      id,
                      ServedScenario.of(
                          id,
                          scenario ? folder.open(id) : folder.pack(id).orElseThrow().firstGame())));
    } catch (InputException e) {
      String advice = "It can’t be rolled until these are put right.";
      List<Problem> problems = Problem.all(e.diagnostics());
      String editor = scenario ? Query.EMPTY.with(AddressChoices.SCENARIO, id).at("/edit") : "";
      throw new Refusal(
          400, new Refusal.Notice(id + " needs mending", advice, problems, editor, false));
    }
  }

  /** The scenario that a saved game names. It can name no file that an address can't. */
  public GameSetup named(String name) {
    String file = name + ".yaml";
    return find(folder.isScenario(file) && !bundled.contains(name) ? file : name).setup();
  }

  /** The author's own imports and pictures inside an upload or a draft that is still held. */
  public Map<String, byte[]> carried(String id) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    ServedScenario kept = saved.find(id).or(() -> drafts.find(id)).orElse(null);
    if (kept != null) {
      files.putAll(kept.setup().sources().files());
      files.remove(kept.setup().sources().main());
      files.keySet().removeIf(path -> !DraftFolder.path(path).equals(path));
    }
    return files;
  }

  /** Keeps an uploaded game for a while. The same file always gets the same name. */
  public ServedScenario keepSaved(GameSetup game, byte[] file) {
    String edition = Fingerprint.of(List.of(file));
    return saved.put(SAVED + edition, new ServedScenario(SAVED + edition, edition, game));
  }

  /** Keeps the editor's text for a while, apart from uploads so that typing can't push them out. */
  public ServedScenario keepDraft(GameSetup draft) {
    byte[] name = draft.name().getBytes(StandardCharsets.UTF_8);
    byte[] files = ServedScenario.of("", draft).edition().getBytes(StandardCharsets.UTF_8);
    String edition = Fingerprint.of(List.of(name, files));
    // No file has this text, so its sheets must name no file to print them again from.
    GameSetup unsaved = new GameSetup(draft.recipe().bySeedIf(false), draft.warnings());
    return drafts.put(DRAFT + edition, new ServedScenario(DRAFT + edition, edition, unsaved));
  }

  /** Whether an address that names it will stop working. */
  public static boolean isPassing(ServedScenario title) {
    return KEPT.matcher(title.id()).matches();
  }

  private static Refusal gone(boolean upload) {
    String title = "Muster has put that " + (upload ? "saved game" : "draft") + " away";
    String advice =
        upload
            ? "It holds only the last few that were opened, and none after a restart."
                + " Nothing is lost: open the same file again, and this address will work as before."
            : "Nothing is lost: your text is still in the editor, in the browser where you wrote it.";
    return new Refusal(410, new Refusal.Notice(title, advice, List.of(), "", upload));
  }

  private static Cache<String, ServedScenario> cache(long bytes) {
    return new Cache<>(bytes, (id, scenario) -> scenario.weight());
  }
}
