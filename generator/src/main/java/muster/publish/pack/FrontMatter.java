package muster.publish.pack;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import muster.language.dice.Fraction;
import muster.page.Bitmap;
import muster.page.Page;
import muster.page.drawing.Drawings;
import muster.page.drawing.TextFont;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.LayoutException;
import muster.page.markup.Markup;
import muster.page.markup.MarkupReader;
import muster.page.pdf.Fonts;
import muster.scenario.model.Pack;
import muster.scenario.model.Written;
import muster.scenario.model.campaign.CampaignPlan;
import muster.scenario.model.sheets.Picture;
import muster.scenario.rules.CheckedScenario;
import muster.scenario.semantics.Labels;
import muster.sheet.LayoutErrors;
import muster.sheet.PrintOptions;
import muster.sheet.ResolvedLook;
import muster.sheet.campaign.CampaignTree;
import muster.sheet.content.LookFiles;
import muster.sheet.content.SheetArtwork;
import muster.sheet.data.Illustration;
import muster.sheet.prose.Daggers;
import muster.sheet.prose.Distances;
import muster.sheet.prose.Wording;
import muster.sheet.template.Templates;
import muster.source.Sources;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** The pack's own look and words, and the setting of its own pages. */
public final class FrontMatter implements Artwork {
  private static final int MOST_FOR_COVER = 6;
  private static final int MOST_SCORE_LINES = 6;
  private static final String LOGO = "logo";
  private static final String COVER = "cover";

  private final Pack pack;

  private final Sources sources;
  private final List<Chapter> chapters;
  public final ResolvedLook look;
  public final Labels labels;
  private final Wording wording;
  private final Templates templates;

  /** The chapters whose maps are on a cover that has no picture. */
  private final Map<Chapter, Artwork> maps = new LinkedHashMap<>();

  FrontMatter(Pack pack, Sources sources, List<Chapter> chapters, PrintOptions options) {

    this.pack = pack;
    this.sources = sources;
    this.chapters = chapters;
    ResolvedLook own = ResolvedLook.of(pack.look(), sources);
    Fonts fonts = own.fonts();
    // A scenario's title may be in a script that only its own fonts have.
    for (Chapter chapter : chapters) {
      fonts = fonts.backedBy(chapter.look.fonts());
    }
    look = new ResolvedLook(own.accent(), fonts, own.language());
    labels = Labels.of(pack.look());
    CheckedScenario first = chapters.get(0).entry.recipe().scenario();
    wording =
        new Wording(
            first.scenario(),
            Daggers.inOrder(first.names()),
            new Distances(null, Fraction.ONE),
            labels,
            false);
    templates = Templates.of(options.templates());

    List<Chapter> fullest =
        chapters.stream()
            .filter(chapter -> pack.cover() == null && chapter.features > 0)
            .sorted(
                Comparator.comparing((Chapter chapter) -> chapter.again)
                    .thenComparingLong(chapter -> -chapter.features))
            .limit(MOST_FOR_COVER)
            .toList();
    for (Chapter chapter : fullest) {
      chapter
          .map()
          .filter(source -> source.root().holds(ElementKind.MAP))
          .ifPresent(source -> maps.put(chapter, source.artwork()));
    }
  }

  /** The key of a chapter's ground, if that is on the cover. */
  String tile(Chapter chapter) {
    return maps.containsKey(chapter) ? chapter.entry.slug() + "/" + SheetArtwork.GROUND : "";
  }

  /** Any key but a tile's is one of the fullest map's. */
  @Override
  public Optional<Element> map(String key, double width, double maxHeight) {
    return maps.entrySet().stream()
        .flatMap(
            one ->
                one
                    .getValue()
                    .map(
                        key.equals(tile(one.getKey())) ? SheetArtwork.GROUND : key,
                        width,
                        maxHeight)
                    .stream())
        .findFirst();
  }

  /**
   * The page that shows how a campaign's games are linked. One inside a pack brings its own title
   * and introduction.
   */
  PackPages.Linking linking(PackEntry.Series series, Typesetter typesetter, boolean narrow) {
    CampaignPlan campaign = series.plan();
    Pack own = series.pack();
    CampaignTree tree = new CampaignTree(campaign, labels, wording);
    TextFont type = new Drawings(typesetter, List.of()).type.sized(narrow ? 7.5 : 9);
    List<String> sides =
        campaign.stages().get(0).sides().values().stream().map(this::words).toList();
    int games = Math.min(MOST_SCORE_LINES, campaign.stages().size() + 1);
    return new PackPages.Linking(
        tree.drawn(List.of(), false, type, narrow),
        tree.betweenAll(),
        sides,
        games,
        words(own.title()),
        words(own.subtitle()),
        own.equals(pack) ? Markup.NONE : markdown(own.introduction()));
  }

  String title() {
    return pack.title();
  }

  /** An author's plain words, with their quotes and dashes set. */
  public String words(@Nullable String typed) {
    return wording.title(Objects.requireNonNullElse(typed, "").strip());
  }

  public Markup markdown(@Nullable Written typed) {
    return wording.markdown(typed);
  }

  /** What a kit is called among those of its chapter. */
  public String title(Chapter chapter, Chapter.Kit kit) {
    String rolled = chapter.entry.seeds().size() == 1 ? "pack_rolled" : "pack_rolled_number";
    return labels.get(kit.isBlank() ? "title_by_hand" : rolled, "number", "" + (kit.index() + 1));
  }

  public PackPages.Book book(boolean players) {
    return new PackPages.Book(
        words(pack.title()),
        words(pack.subtitle()),
        words(pack.credit()),
        look.language(),
        markdown(pack.introduction()),
        markdown(pack.credits()),
        markdown(pack.licence()),
        hung(LOGO),
        hung(COVER),
        !maps.isEmpty(),
        players,
        chapters.stream().anyMatch(Chapter::hasSecrets),
        true,
        chapters.stream().anyMatch(chapter -> chapter.entry.item().blank()));
  }

  private @Nullable Illustration hung(String key) {
    return written(key).map(picture -> new Illustration(key, picture.alt())).orElse(null);
  }

  private Optional<Picture> written(String key) {
    Picture logo = pack.look() == null ? null : pack.look().logo();
    return Optional.ofNullable(key.equals(LOGO) ? logo : key.equals(COVER) ? pack.cover() : null);
  }

  @Override
  public Optional<Bitmap> picture(String key) {
    return written(key).map(picture -> LookFiles.picture(sources, picture));
  }

  /** What a template writes, given the components of these records. */
  public String fill(String template, Record... data) {
    return templates.fill(template, List.of(data), labels.all());
  }

  List<Page> set(
      String name, Typesetter typesetter, PackPages.Book book, Record data, Artwork artwork) {
    String template = "pack/" + name + ".ftl";
    try {
      return typesetter.set(
          MarkupReader.sheet(fill(template, new PackPages.Common(book), data)), artwork);
    } catch (LayoutException e) {
      throw fault(e, template);
    }
  }

  /** Puts a fault of layout in terms of the pack's file. */
  RuntimeException fault(LayoutException fault, String template) {
    List<Span> file = List.of(pack.span().file().whole());
    return LayoutErrors.of(
        fault, "the page from " + template, pack.span(), file, templates.place(template));
  }
}
