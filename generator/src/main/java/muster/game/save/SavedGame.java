package muster.game.save;

import com.fasterxml.jackson.core.JsonToken;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import muster.game.Game;
import muster.game.Recipe;
import muster.game.Seeds;
import muster.language.dice.Fraction;
import muster.plumbing.Json;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.campaign.Stage;
import muster.scenario.model.host.HostFacts;
import muster.scenario.model.host.HostFile;
import muster.scenario.model.host.Hosting;
import muster.scenario.read.HostReader;
import muster.scenario.rules.CheckedScenario;
import muster.source.Origin;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Sources;
import muster.source.Span;
import muster.source.picture.SharedFiles;
import org.jspecify.annotations.Nullable;

/**
 * A {@code game.json}: a game, with its scenario and all else that is needed to print or reroll it.
 * The output of {@code roll --format json} reads as one in format 1 that has no sources.
 */
public final class SavedGame {
  /** Its name in a kit, and inside all.pdf. */
  public static final String FILE = "game.json";

  private static final int FORMAT = 2;

  /** The sides whose armies keep their own names. In an earlier game, none did. */
  private static final String APART = "armies_apart";

  private final Span span;
  private final SavedField json;
  private final int format;

  private SavedGame(SourceFile file) {
    span = Span.named(file.name());
    json = SavedField.read(file);
    format =
        json.find("muster")
            .filter(version -> version.token() == JsonToken.VALUE_NUMBER_INT)
            .map(version -> version.count(Integer.MAX_VALUE))
            .filter(version -> version > 0)
            .orElseThrow(() -> SavedField.notAGame(file));
    if (format > FORMAT) {
      throw span.error(
          "this game was saved in format "
              + format
              + " by a newer Muster, and this one reads format "
              + FORMAT,
          "Update Muster to open it.");
    }
  }

  public static String write(Game game) {
    return write(game, Map.of());
  }

  /** {@code printed} has the print options of its kit that weren't the usual ones, by name. */
  public static String write(Game game, Map<String, String> printed) {
    Recipe recipe = game.recipe();
    Sources sources = recipe.scenario().sources();
    SortedMap<String, byte[]> files = shared(sources);
    String host = HostReader.write(recipe.host(), recipe.hosting());
    List<Json> apart =
        recipe.host().armies().entrySet().stream()
            .filter(army -> !army.getValue().span().isMergedArmy())
            .map(army -> Json.of(army.getKey().key()))
            .toList();
    return GameJson.of(game)
        .with("muster", FORMAT)
        .and(
            printed.isEmpty()
                ? Json.fields()
                : Json.fields().with("printed", Json.fields(printed, Json::of)))
        .with("rerolls", Json.fields(recipe.rerolls(), times -> Json.number(times.toString())))
        .and(Format2.of(game))
        .with("host", host)
        .and(apart.isEmpty() ? Json.fields() : Json.fields().with(APART, Json.list(apart.stream())))
        .with("main", sources.main())
        .with("files", Json.fields(files, SavedGame::stored))
        .and(campaign(recipe.hosting()))
        .with("checked", checksum(host, files))
        .text(true);
  }

  private static SortedMap<String, byte[]> shared(Sources sources) {
    return sources.hasPictures() ? SharedFiles.of(sources.files()) : sources.files();
  }

  private static Json.Fields campaign(Hosting hosting) {
    CampaignPlan.Progress progress = hosting.campaign();
    return progress == null
        ? Json.fields()
        : Json.fields()
            .with(
                "campaign",
                Json.fields()
                    .with("game", hosting.stage().orElseThrow().name().typed())
                    .with("seed", progress.seed())
                    .with("main", progress.plan().files().main())
                    .with(
                        "files", Json.fields(shared(progress.plan().files()), SavedGame::stored)));
  }

  /** Its place in a campaign, if it has one. {@code reader} makes the campaign of its files. */
  public CampaignPlan.@Nullable Progress campaign(Function<Sources, CampaignPlan> reader) {
    SavedField saved = json.find("campaign").orElse(null);
    if (saved == null) {
      return null;
    }
    CampaignPlan plan = reader.apply(sources(saved));
    Stage stage = saved.get("game").oneOf(plan.stages(), one -> one.name().typed());
    return new CampaignPlan.Progress(plan, stage, Seeds.checked(saved.get("seed").text(), span));
  }

  private static Json stored(byte[] file) {
    String text = new String(file, StandardCharsets.UTF_8);
    return Arrays.equals(text.getBytes(StandardCharsets.UTF_8), file)
        ? Json.fields().with("text", text)
        : Json.fields().with("base64", Base64.getEncoder().encodeToString(file));
  }

  private static long checksum(String host, SortedMap<String, byte[]> files) {
    CRC32 sum = new CRC32();
    sum.update(host.getBytes(StandardCharsets.UTF_8));
    files.values().forEach(sum::update);
    return sum.getValue();
  }

  public static SavedGame read(SourceFile file) {
    return new SavedGame(file);
  }

  public String scenario() {
    return json.get("scenario").text();
  }

  public Optional<Sources> sources() {
    if (format == 1 && json.find("files").isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(sources(json));
  }

  private static Sources sources(SavedField holder) {
    SortedMap<String, byte[]> files = new TreeMap<>(holder.get("files").fields(SavedGame::bytes));
    return new Sources(holder.get("main").oneOf(files.keySet(), path -> path), files);
  }

  private static byte[] bytes(SavedField file) {
    try {
      return file.find("base64")
          .map(coded -> Base64.getDecoder().decode(coded.text()))
          .orElseGet(() -> file.get("text").text().getBytes(StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      throw file.damaged("should be base 64");
    }
  }

  /** Whether its scenario and host's facts are still as they were when they passed their checks. */
  public boolean isChecked(Sources sources) {
    return format > 1
        && json.get("checked")
            .number()
            .equals(Fraction.of(checksum(json.get("host").text(), sources.files())));
  }

  public HostFile host() {
    if (format == 1 && json.find("host").isEmpty()) {
      return HostFile.of(HostFacts.setting(written(json.get("options"))), Hosting.NONE);
    }
    String text = json.get("host").text();
    // Most games have no facts, and the reader is slow to start.
    if (text.isBlank() || text.strip().equals("{}")) {
      return HostFile.of(HostFacts.NONE, Hosting.NONE);
    }
    Report report = new Report();
    Optional<HostFile> host =
        HostReader.yaml(new SourceFile(span + " (host)", text, Origin.SAVED), report);
    report.stopOnErrors();
    HostFile read = host.orElseThrow();
    List<String> apart =
        json.find(APART).stream()
            .flatMap(sides -> sides.items().stream())
            .map(SavedField::text)
            .toList();
    Span merged = new SourceFile(span + " (host)", "", Origin.SAVED_MERGED).whole();
    Map<Name, Written> armies = new LinkedHashMap<>(read.armies());
    armies.replaceAll(
        (side, army) -> apart.contains(side.key()) ? army : new Written(army.text(), merged));
    return HostFile.of(read.facts().and(HostFacts.fielding(armies)), read.hosting());
  }

  /** How its kit was printed, where that wasn't as usual. */
  public Map<Name, Written> printed() {
    return json.find("printed").map(this::written).orElse(Map.of());
  }

  private Map<Name, Written> written(SavedField settings) {
    Map<Name, Written> all = new LinkedHashMap<>();
    settings
        .fields()
        .forEach(
            (name, value) ->
                all.put(Name.of(name, span), new Written(value.plain().shown(), span)));
    return all;
  }

  /**
   * Its recipe, given its scenario as read with the {@link #host}'s armies. That holds its game.
   */
  public Recipe recipe(CheckedScenario scenario, HostFile host) {
    Map<String, Integer> rerolls =
        (format == 1 ? json.find("rerolls") : Optional.of(json.get("rerolls")))
            .map(all -> all.fields(times -> times.count(Integer.MAX_VALUE)))
            .orElse(Map.of());
    Recipe recipe =
        new Recipe(scenario, Seeds.checked(json.get("seed").text(), span), host.facts())
            .withHosting(host.hosting())
            .withRerolls(new TreeMap<>(rerolls));
    Game game =
        format == 1
            ? Format1.read(json, recipe, json.find("files").isPresent())
            : Format2.read(json, recipe);
    requireSound(game.scenario());
    return game.recipe().from(game);
  }

  /** Sheets rely on a force being a list of known units, and on a look-up having a number. */
  private void requireSound(Scenario scenario) {
    for (Name force : scenario.forces().keySet()) {
      members(force).forEach(unit -> unit.get("unit").oneOf(scenario.units().keySet(), Name::key));
    }
    for (Name name : scenario.lookups().keySet()) {
      for (Name reading : name.in(scenario.lookups()).getValue().readings().keySet()) {
        members(name).forEach(member -> member.get(reading.key()).count(Integer.MAX_VALUE));
      }
    }
  }

  private List<SavedField> members(Name list) {
    return json.get("values").find(list.key()).map(SavedField::items).orElse(List.of());
  }

  /** Whether another has the same dice, choices and results, however its scenario is worded. */
  public boolean isSameGame(SavedGame other) {
    return Stream.of("scenario", "seed", "options", "values", "rerolls")
            .allMatch(
                part ->
                    json.find(part)
                        .map(SavedField::plain)
                        .equals(other.json.find(part).map(SavedField::plain)))
        && isSameHost(host(), other.host());
  }

  private static boolean isSameHost(HostFile one, HostFile other) {
    return one.story().size() == other.story().size()
        && one.facts().words().equals(other.facts().words());
  }
}
