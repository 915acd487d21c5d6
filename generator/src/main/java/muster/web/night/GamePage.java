package muster.web.night;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import muster.service.hosting.CampaignGame;
import muster.service.hosting.HandPicking;
import muster.service.hosting.HostFiles;
import muster.service.hosting.Rulebook;
import muster.service.hosting.Teams;
import muster.sheet.PrintOptions;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.PageWords;
import muster.web.form.RollFault;
import muster.web.form.RollForm;
import muster.web.form.Suggestions;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's form, and its game once one is rolled.
 *
 * @param carried what the form must send back unseen
 * @param problems those that belong to no field
 * @param secrets whether the seed tells any
 * @param campaign where it is in one, in words; empty if it is in none
 * @param kept whether it is the game that its campaign holds
 */
public record GamePage(
    GalleryPage.Card scenario,
    Form form,
    Map<String, String> carried,
    List<Problem> problems,
    List<HandPicking.Pickable> forces,
    List<OwnFile> files,
    long figures,
    boolean secrets,
    String campaign,
    boolean kept,
    @Nullable KitView game) {

  /**
   * A file of the host's own facts for this scenario.
   *
   * @param army whether it is in use and has one
   * @param sides the names of those that field its army
   */
  public record OwnFile(String key, String label, boolean used, boolean army, List<String> sides) {}

  public static Reply of(KitCache games, Request request) {
    Query address = request.query();
    AddressChoices choices = games.choices(started(games, request));
    List<Diagnostic> problems = new ArrayList<>();
    KitCache.Laid laid = null;
    if (choices.hasSeed() && choices.faults.isEmpty()) {
      try {
        laid = games.lay(choices);
      } catch (InputException e) {
        problems.addAll(RollFault.blame(games, choices, e));
      }
    }
    if (laid != null && UncoveredPage.isHolder(laid, address.get("show"))) {
      return UncoveredPage.of(laid, address.get("show"));
    }
    Form form = Form.of(choices);
    Set<String> idle = idlePicks(choices);
    Query carried =
        Field.carried(choices, form.all(), problems)
            .dropping(idle::contains)
            .with(RollForm.WAS, address.get(AddressChoices.SEED).strip())
            .with(RollForm.SHOWN, RollForm.mark(choices.query.dropping(idle::contains)));
    GamePage shown =
        new GamePage(
            GalleryPage.Card.of(choices.scenario),
            form,
            carried.values(),
            new PageWords(choices.base).problems(problems),
            HandPicking.forces(choices.setup()),
            files(games, choices),
            Rulebook.given(choices.setup()),
            choices.base.hasSecrets(),
            choices.base.inCampaign(),
            CampaignGame.named(games.library.folder, choices.scenario.id()).isPresent()
                && choices.changesNothing(),
            laid == null ? null : KitView.of(laid));
    Reply page =
        Reply.page(problems.isEmpty() && choices.faults.isEmpty() ? 200 : 400, "game", shown);
    String wanted = address.get(RollForm.GET);
    return laid != null && RollForm.isDownload(wanted)
        ? page.fetching(laid.query().at(wanted))
        : page;
  }

  /** An address that names only the scenario starts from the host's paper and shelf. */
  private static Query started(KitCache games, Request request) {
    Query address = request.query().without("show", RollForm.GET);
    if (address.has(AddressChoices.SEED)) {
      return address;
    }
    AddressChoices plain = games.choices(address);
    Query fresh =
        plain.base.printing(PrintOptions.USUAL).chosen().isEmpty()
            ? Suggestions.printing(request, plain.usual)
            : Query.EMPTY;
    return fresh.and("", Suggestions.shelf(games, plain.base)).and("", address);
  }

  /** An empty list that takes nothing away now would override a file that is added later. */
  private static Set<String> idlePicks(AddressChoices choices) {
    return HandPicking.forces(choices.base).stream()
        .filter(force -> !force.picked())
        .map(force -> AddressChoices.PICK + force.key())
        .filter(name -> choices.query.get(name).isBlank())
        .collect(Collectors.toSet());
  }

  private static List<OwnFile> files(KitCache games, AddressChoices choices) {
    Query used = choices.query.dropping(choices.faults::containsKey).under(AddressChoices.WITH);
    String shelf =
        used.has(HostFiles.SHELF) ? HostFiles.SHELF : games.files.shelf(choices.base).orElse("");
    Set<String> labels = new LinkedHashSet<>(shelf.isEmpty() ? List.of() : List.of(shelf));
    labels.addAll(games.files.labels(choices.base));
    labels.addAll(used.names());
    List<OwnFile> files = new ArrayList<>();
    for (String label : labels) {
      String name =
          label.equals(shelf)
              ? "Your kept shelf"
              : HostFiles.isShelf(label) ? "Your shelf as it was" : label;
      List<String> sides = choices.sidesOf(label).stream().map(Teams.Team::label).toList();
      files.add(
          new OwnFile(
              AddressChoices.WITH + label,
              name,
              used.has(label),
              !choices.armiesIn(label).isEmpty(),
              sides));
    }
    return files;
  }
}
