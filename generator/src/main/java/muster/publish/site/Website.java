package muster.publish.site;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import muster.page.Bitmap;
import muster.page.Page;
import muster.page.Rgb;
import muster.page.layout.Artwork;
import muster.page.markup.Element;
import muster.page.markup.Markup;
import muster.page.markup.MarkupHtml;
import muster.page.markup.MarkupReader;
import muster.page.pdf.Fonts;
import muster.page.pdf.Pdf;
import muster.plumbing.Zip;
import muster.publish.Binding;
import muster.publish.FileContent;
import muster.publish.pack.Chapter;
import muster.publish.pack.Chapter.Slot;
import muster.publish.pack.FrontMatter;
import muster.publish.pack.PackBuild;
import muster.publish.pack.PackEntry;
import muster.publish.pack.PackPages;
import muster.scenario.model.Scenario;
import muster.scenario.read.files.Bundled;
import muster.sheet.ChapterArticle;
import muster.sheet.PrintedSheet;
import muster.sheet.SheetSource;
import muster.sheet.data.Illustration;
import muster.source.Sources;
import muster.source.picture.SharedFiles;
import org.jspecify.annotations.Nullable;

/** The files of a pack's site. Only the page of secrets leads to any secret. */
public final class Website {
  private static final int PREVIEW_PIXELS = 640;
  private static final int MAP_PIXELS = 900;
  private static final int MOST_PREVIEWS = 6;
  private static final Set<String> READ_ONLINE = Set.of("briefing", "rules", "notes");

  private final PackBuild build;
  private final FrontMatter front;
  private final Map<String, FileContent> files = new LinkedHashMap<>();
  private final SitePages.Front site;

  private Website(PackBuild build) {
    this.build = build;
    this.front = build.front();
    PackPages.Book book = front.book(true);
    site =
        new SitePages.Front(
            book.title(),
            book.subtitle(),
            book.credit(),
            book.language(),
            Rgb.hex(front.look.accent()),
            MarkupHtml.of(book.introduction(), 1),
            MarkupHtml.of(book.credits(), 2),
            MarkupHtml.of(book.licence(), 2),
            image(book.logo()),
            image(book.cover()),
            PackBuild.PLAYERS,
            "secret/" + PackBuild.BOOK,
            build.chapters().stream()
                    .flatMap(chapter -> chapter.kits().stream())
                    .allMatch(kit -> kit.open().isEmpty())
                ? ""
                : PackBuild.PLAYERS_INSERT,
            "secret/" + PackBuild.INSERT);
  }

  /** Adds the site's files, by their paths, to a set that has the two books. */
  public static void addTo(Map<String, FileContent> all, PackBuild build) {
    Website site = new Website(build);
    List<SitePages.Card> cards = new ArrayList<>();
    for (Chapter chapter : build.chapters()) {
      build.progress().at("Making the site's pages", cards.size() + 1, build.chapters().size());
      cards.add(site.scenario(chapter));
    }
    SitePages.Index index = new SitePages.Index(cards);
    site.page("index.html", "index", index);
    site.page("secrets.html", "secrets", index);
    site.page("style.css", "style", index);
    all.put("site/secret/" + PackBuild.BOOK, Objects.requireNonNull(all.get(PackBuild.BOOK)));
    all.put("site/secret/" + PackBuild.INSERT, Objects.requireNonNull(all.get(PackBuild.INSERT)));
    Optional.ofNullable(all.get(PackBuild.PLAYERS_INSERT))
        .ifPresent(insert -> all.put("site/" + PackBuild.PLAYERS_INSERT, insert));
    all.put("site/" + PackBuild.PLAYERS, Objects.requireNonNull(all.get(PackBuild.PLAYERS)));
    int[] done = {0};
    for (Map.Entry<String, FileContent> file : site.files.entrySet()) {
      all.put(
          "site/" + file.getKey(),
          out -> {
            build.progress().at("Writing the site", ++done[0], site.files.size());
            file.getValue().writeTo(out);
          });
    }
  }

  private void page(String file, String template, Record data) {
    String text = front.fill("site/" + template + ".ftl", new SitePages.Common(site), data) + "\n";
    files.put(file, FileContent.of(text.getBytes(StandardCharsets.UTF_8)));
  }

  private SitePages.Card scenario(Chapter chapter) {
    PackEntry entry = chapter.entry;
    Scenario scenario = entry.scenario();
    String folder = "files/" + entry.slug() + "/";
    Sources sources = entry.recipe().scenario().sources();

    boolean secret = SourceSecrecy.isSecret(entry.recipe().scenario().names());
    String source = (secret ? "secret/" + entry.slug() + "/" : folder) + entry.slug();
    String archive = sources.files().size() == 1 ? "" : source + ".zip";
    if (!archive.isEmpty()) {
      files.put(
          archive, out -> out.write(Zip.of(entry.slug() + "/", SharedFiles.of(sources.files()))));
    }

    byte[] yaml = Objects.requireNonNull(sources.files().get(sources.main()));
    files.put(source + ".yaml", FileContent.of(yaml));
    List<SitePages.Image> previews = new ArrayList<>();
    for (Slot slot : chapter.kits().get(0).open().stream().limit(MOST_PREVIEWS).toList()) {
      previews.add(preview(chapter, slot, folder + "sheet-" + (previews.size() + 1) + ".png"));
    }
    List<SitePages.Game> games =
        chapter.kits().stream().map(kit -> game(chapter, kit, folder)).toList();
    SitePages.Card card =
        new SitePages.Card(
            entry.slug(),
            front.words(entry.title()),
            front.words(scenario.subtitle()),
            front.words(scenario.credit()),
            front.words(scenario.about()),
            Rgb.hex(chapter.look.accent()),
            entry.slug() + ".html",
            previews,
            games,
            secret ? "" : source + ".yaml",
            secret ? "" : archive,
            secret || games.stream().anyMatch(game -> !game.secrets().isEmpty()),
            secret ? source + ".yaml" : "",
            secret ? archive : "",
            map(chapter, folder + "map.png"),
            Bundled.supplies(sources));
    Markup note = MarkupHtml.of(front.markdown(entry.item().note()), 1);
    String game = front.title(chapter, chapter.kits().get(0));
    page(
        card.page(), "scenario", new SitePages.Detail(card, note, game, readings(chapter, folder)));
    return card;
  }

  private List<SitePages.Reading> readings(Chapter chapter, String folder) {
    List<SitePages.Reading> readings = new ArrayList<>();
    if (chapter.entry.scenario().article() != null) {
      ChapterArticle article = chapter.article();
      PackPages.Story story = new PackPages.Story(article.glance(), article.sections());
      Element root = MarkupReader.sheet(front.fill("pack/article.ftl", story));
      Markup html = html(root, article.artwork(), folder + "article-", "");
      readings.add(new SitePages.Reading("article", front.labels.get("pack_inside"), html));
    }
    String seePrint = front.labels.get("site_see_print");
    for (Slot slot : chapter.kits().get(0).open()) {
      if (READ_ONLINE.contains(slot.name())) {
        SheetSource source = chapter.sheet(slot).source();
        Markup html = html(source.root(), source.artwork(), folder + slot.name() + "-", seePrint);
        readings.add(new SitePages.Reading(slot.name(), slot.title(), html));
      }
    }
    return readings;
  }

  private Markup html(Element root, Artwork artwork, String prefix, String seePrint) {
    return new MarkupHtml(2, key -> picture(artwork, key, prefix), seePrint, false)
        .of(Markup.of(root));
  }

  private SitePages.Image preview(Chapter chapter, Slot slot, String address) {
    Fonts fonts = chapter.look.fonts();
    files.put(
        address,
        out -> out.write(Pdf.preview(chapter.sheet(slot).pages().get(0), fonts, PREVIEW_PIXELS)));
    return image(address, slot.title(), PREVIEW_PIXELS, slot.outline().get(0));
  }

  private static SitePages.Image image(String address, String alt, int pixels, Page page) {
    return new SitePages.Image(address, alt, pixels, (int) (pixels * page.height() / page.width()));
  }

  private SitePages.Game game(Chapter chapter, Chapter.Kit kit, String folder) {
    String slug = chapter.entry.slug();
    String name = slug + "-" + (kit.isBlank() ? "blank" : kit.index() + 1);
    Map<String, List<Slot>> held = new LinkedHashMap<>();
    kit.slots().stream()
        .filter(slot -> !slot.isPublic())
        .forEach(
            slot -> held.computeIfAbsent(slot.holder().key(), any -> new ArrayList<>()).add(slot));
    List<SitePages.Download> secrets = new ArrayList<>();
    for (List<Slot> slots : held.values()) {
      String key = slots.get(0).holder().key();
      String whose =
          key.matches("[a-z0-9_]+") ? key.replace('_', '-') : "side--" + (secrets.size() + 1);
      String address = "secret/" + slug + "/" + name + "-" + whose + ".pdf";
      secrets.add(download(chapter, slots, slots.get(0).holderName(), address));
    }
    List<Slot> open = kit.open();
    String everyone = front.labels.get("everyone");
    return new SitePages.Game(
        front.title(chapter, kit),
        open.isEmpty() ? null : download(chapter, open, everyone, folder + name + ".pdf"),
        secrets);
  }

  private SitePages.Download download(
      Chapter chapter, List<Slot> slots, String holder, String address) {
    files.put(
        address,
        out -> {
          List<PrintedSheet> sheets = slots.stream().map(chapter::sheet).toList();
          String title = chapter.entry.title() + ": " + holder;
          out.write(Binding.of(title, sheets, build.options(), chapter.look).pdf());
        });
    // The length of a secret file may tell a secret, so it isn't given.
    int pages = slots.stream().filter(Slot::isPublic).mapToInt(slot -> slot.outline().size()).sum();
    return new SitePages.Download(holder, address, pages);
  }

  private SitePages.@Nullable Image image(@Nullable Illustration hung) {
    return hung == null
        ? null
        : picture(front, hung.key(), "files/")
            .map(address -> new SitePages.Image(address, hung.alt(), 0, 0))
            .orElse(null);
  }

  /** Adds a picture's file to the site, and gives its address. */
  private Optional<String> picture(Artwork artwork, String key, String prefix) {
    Optional<Bitmap> picture = artwork.picture(key);
    Optional<String> address = picture.map(one -> prefix + key + (one.isJpeg() ? ".jpg" : ".png"));
    address.ifPresent(path -> files.put(path, FileContent.of(picture.orElseThrow().file())));
    return address;
  }

  private SitePages.@Nullable Image map(Chapter chapter, String address) {
    Page page = chapter.map().flatMap(source -> source.mapAlone(chapter.typesetter())).orElse(null);
    if (page == null) {
      return null;
    }
    files.put(address, out -> out.write(Pdf.preview(page, chapter.look.fonts(), MAP_PIXELS)));
    return image(address, front.labels.get("map_description"), MAP_PIXELS, page);
  }
}
