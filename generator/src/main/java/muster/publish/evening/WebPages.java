package muster.publish.evening;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Game;
import muster.game.campaign.ResultsSheet;
import muster.page.Bitmap;
import muster.page.Page;
import muster.page.Rgb;
import muster.page.markup.Markup;
import muster.page.markup.MarkupHtml;
import muster.page.pdf.Pdf;
import muster.publish.site.SitePages;
import muster.scenario.semantics.Labels;
import muster.scenario.semantics.SheetFamily;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetSource;
import muster.sheet.content.SheetArtwork;
import muster.sheet.template.Templates;

/** Pages that stand alone: a holder's sheets for a phone, and the form for a game's results. */
public final class WebPages {
  private static final int MAP_PIXELS = 1100;
  private static final String STAND_IN = "picture:";

  private final Game game;
  private final ResolvedLook look;
  private final PrintOptions options;
  private final Labels labels;
  private final Map<Page, String> maps = new HashMap<>();

  /** By their stand-in addresses, since a photograph is longer than a template may write. */
  private final Map<String, Bitmap> photographs = new HashMap<>();

  public WebPages(Game game, ResolvedLook look, PrintOptions options) {
    this.game = game;
    this.look = look;
    this.options = options;
    this.labels = Labels.of(game.scenario().look());
  }

  /** What every such page has. */
  public record Head(String title, String language, String colour) {}

  /** For a phone. */
  public record Sheets(String holder, String code, List<SitePages.Reading> readings) {}

  /** For the results. */
  public record Form(List<List<ResultsSheet.Cell>> rows) {}

  /** Counters are for scissors, and are left out. The notes come after all that play needs. */
  public byte[] phone(String holder, List<PrintedSheet> sheets) {
    List<SitePages.Reading> readings = new ArrayList<>();
    String note = labels.get("map_description");
    String counters = SheetFamily.COUNTERS.word() + "-";
    Comparator<PrintedSheet> notesLast =
        Comparator.comparing(sheet -> sheet.name().equals(SheetFamily.NOTES.word()));
    for (PrintedSheet sheet : sheets.stream().sorted(notesLast).toList()) {
      if (!sheet.parts().stream().allMatch(name -> (name + "-").startsWith(counters))) {
        readings.add(
            reading(sheet, new MarkupHtml(2, key -> picture(sheet.source(), key), note, true)));
      }
    }
    readings = LookupLinks.added(readings, labels.get("lookups_word"));
    return page("phone", new Sheets(holder, labels.get("code", "code", game.code()), readings));
  }

  /** To be read, with no pictures. */
  public SitePages.Reading reading(PrintedSheet sheet) {
    String note = labels.get("site_see_print");
    return reading(sheet, new MarkupHtml(1, key -> Optional.empty(), note, false));
  }

  private static SitePages.Reading reading(PrintedSheet sheet, MarkupHtml html) {
    Markup text = html.of(Markup.of(sheet.source().root()));
    return new SitePages.Reading(sheet.name(), sheet.title(), text);
  }

  public byte[] results(ResultsSheet sheet) {
    return page("results", new Form(sheet.rows()));
  }

  private Optional<String> picture(SheetSource source, String key) {
    if (!key.equals(SheetArtwork.MAP)) {
      return source.artwork().picture(key).map(this::standIn);
    }
    Function<Page, String> draw = map -> address("png", Pdf.preview(map, look.fonts(), MAP_PIXELS));
    return source.mapAlone(look.typesetter(options)).map(map -> maps.computeIfAbsent(map, draw));
  }

  private String standIn(Bitmap picture) {
    String address = STAND_IN + photographs.size();
    photographs.put(address, picture);
    return address;
  }

  private static String address(String kind, byte[] picture) {
    return "data:image/" + kind + ";base64," + Base64.getEncoder().encodeToString(picture);
  }

  private byte[] page(String template, Record data) {
    Head head = new Head(game.title(), look.language(), Rgb.hex(look.accent()));
    String html =
        Templates.of(null).fill("site/" + template + ".ftl", List.of(head, data), labels.all());
    for (Map.Entry<String, Bitmap> shown : photographs.entrySet()) {
      Bitmap picture = shown.getValue();
      String whole = address(picture.isJpeg() ? "jpeg" : "png", picture.file());
      html = html.replace("<img src=\"" + shown.getKey() + '"', "<img src=\"" + whole + '"');
    }
    photographs.clear();
    return html.getBytes(StandardCharsets.UTF_8);
  }
}
