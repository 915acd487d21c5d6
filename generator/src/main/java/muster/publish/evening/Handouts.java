package muster.publish.evening;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seating;
import muster.game.roll.Generator;
import muster.language.geometry.CellGrid;
import muster.page.Page;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.LayoutException;
import muster.page.pdf.Bookmark;
import muster.page.pdf.Fonts;
import muster.page.pdf.PageWithFonts;
import muster.page.pdf.Pdf;
import muster.page.pdf.Publication;
import muster.plumbing.InOrder;
import muster.publish.Binding;
import muster.publish.pack.PackEntry;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Scenario;
import muster.scenario.model.Side;
import muster.scenario.model.host.Player;
import muster.scenario.semantics.Labels;
import muster.sheet.LayoutErrors;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.sheet.PrintedSheet;
import muster.sheet.ResolvedLook;
import muster.sheet.SheetPrinter;
import muster.sheet.data.Term;
import muster.sheet.template.Templates;
import muster.source.InputException;
import muster.source.Report;
import muster.source.Span;

/** A club night as one print job: the host's page, and then each table's players in turn. */
public final class Handouts {
  public static final String FILE = "handouts.pdf";

  /** The host's page. */
  public record Overview(String title, List<TableList> tables, List<Term> bring) {}

  /** One game. */
  public record TableList(String title, List<Sitter> seats) {}

  /** A player, and the mark on their pages. A page number would tell the length of a secret. */
  public record Sitter(String mark, String name, String side) {}

  private final Labels labels;
  private final PrintOptions options;
  private final List<TableList> tables = new ArrayList<>();
  private final List<PageWithFonts> pages = new ArrayList<>();
  private final List<Bookmark> bookmarks = new ArrayList<>();
  private final BringList bring;

  private Handouts(Labels labels, PrintOptions options) {
    this.labels = labels;
    this.options = options;
    this.bring = new BringList(labels);
  }

  /**
   * Each game of the pack is a table. A side with no players has one bundle, under its own name.
   */
  public static byte[] of(
      Pack pack, ResolvedLook look, List<PackEntry> entries, PrintOptions options, Report report) {
    Handouts all = new Handouts(Labels.of(pack.look()), options);
    List<Map.Entry<PackEntry, String>> games =
        entries.stream()
            .flatMap(entry -> entry.seeds().stream().map(seed -> Map.entry(entry, seed)))
            .toList();
    if (games.isEmpty()) {
      throw pack.span()
          .error("this pack has no rolled game to hand out", "Give a scenario a seed.");
    }
    InOrder.run(
        games.size(),
        number -> all.lay(games.get(number - 1).getKey(), games.get(number - 1).getValue()),
        table -> all.add(table, report));
    return all.pdf(pack, look);
  }

  private record Laid(
      PackEntry entry, Game game, ResolvedLook look, Map<Seat, List<PrintedSheet>> bundles) {}

  private Laid lay(PackEntry entry, String seed) {
    try {
      Game game =
          Generator.roll(
              entry
                  .recipe()
                  .withHosting(entry.recipe().hosting().withPlayers(players(entry)))
                  .withSeed(seed));
      ResolvedLook look = ResolvedLook.of(game.recipe().scenario());
      Map<Seat, List<PrintedSheet>> bundles = new LinkedHashMap<>();
      List<Seat> seats = new ArrayList<>(Seating.of(game));
      if (!game.scenario().lookups().isEmpty() && !seats.get(0).umpired()) {
        // The game can't be played without its look-ups, umpire or no.
        seats.add(
            new Seat(
                labels.get("umpire"), Audience.UMPIRE, false, true, Set.of(), Set.of(), false));
      }
      seats.forEach(
          seat ->
              bundles.put(seat, SheetPrinter.print(game, options, look.typesetter(options), seat)));
      return new Laid(entry, game, look, bundles);
    } catch (InputException e) {
      throw new InputException(
          PackEntry.blamed(entry.item(), ", with seed " + seed, e.diagnostics()));
    }
  }

  private List<Player> players(PackEntry entry) {
    List<Player> players =
        new ArrayList<>(
            entry.item().players().isEmpty() ? entry.recipe().hosting().players() : List.of());
    entry
        .item()
        .players()
        .forEach(
            (side, names) ->
                names.forEach(typed -> players.add(Player.read(typed.text(), side, typed.span()))));
    if (players.isEmpty()) {
      entry
          .scenario()
          .sides()
          .forEach((key, side) -> players.add(new Player(key.title(), key, List.of(), key.span())));
    }
    return players.isEmpty()
        ? List.of(
            new Player(
                labels.get("umpire"), Name.of(Audience.UMPIRE.key()), List.of(), Span.NOWHERE))
        : players;
  }

  private void add(Laid table, Report report) {
    Scenario scenario = table.game.scenario();
    int number = tables.size() + 1;
    report.addAll(PackEntry.blamed(table.entry.item(), "", table.game.warnings()));
    List<Sitter> seats = new ArrayList<>();
    Typesetter typesetter = table.look.typesetter(options);
    table.bundles.forEach(
        (seat, sheets) -> {
          String mark = number + CellGrid.letters(seats.size());
          Side side = scenario.sides().get(Name.of(seat.side().key()));
          seats.add(
              new Sitter(
                  mark,
                  seat.name(),
                  side == null
                      ? labels.get("handouts_face_down")
                      : Name.of(seat.side().key()).titleOr(side.name())));
          List<Page> own = Binding.pages(sheets, options);
          if (!own.isEmpty()) {
            bookmarks.add(new Bookmark(mark + " " + seat.name(), pages.size()));
          }
          own.forEach(
              page ->
                  pages.add(
                      new PageWithFonts(
                          page.marks().isEmpty() ? page : typesetter.numbered(page, mark),
                          table.look.fonts())));
          evenUp(pages);
        });
    tables.add(
        new TableList(
            labels.get("handouts_table", "number", "" + number, "title", table.entry.title()),
            seats));
    bring.add(table.game.seenBy(Audience.EVERYONE), number);
  }

  /** In duplex, no leaf is shared between two people. */
  private void evenUp(List<PageWithFonts> some) {
    if (options.get(PrintOption.DUPLEX) && some.size() % 2 == 1) {
      some.add(new PageWithFonts(Page.blank(options.get(PrintOption.PAPER)), Fonts.standard()));
    }
  }

  private byte[] pdf(Pack pack, ResolvedLook look) {
    Fonts fonts =
        pages.stream().map(PageWithFonts::fonts).distinct().reduce(look.fonts(), Fonts::backedBy);
    List<PageWithFonts> all = new ArrayList<>();
    Templates templates = Templates.of(options.templates());
    try {
      new ResolvedLook(look.accent(), fonts, look.language())
          .typesetter(options)
          .set(
              templates.sheet(
                  "handouts.ftl",
                  List.of(new Overview(pack.title(), tables, bring.terms())),
                  labels.all()),
              Artwork.NONE)
          .forEach(page -> all.add(new PageWithFonts(page, fonts)));
    } catch (LayoutException e) {
      throw LayoutErrors.of(
          e,
          "the host's page",
          pack.span(),
          List.of(pack.span().file().whole()),
          templates.place("handouts.ftl"));
    }
    evenUp(all);
    List<Bookmark> marks =
        bookmarks.stream()
            .map(mark -> new Bookmark(mark.title(), mark.page() + all.size()))
            .toList();
    all.addAll(pages);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      Pdf.book(
          new Publication(
              pack.title(),
              look.language(),
              all.stream().map(PageWithFonts::page).toList(),
              marks,
              Optional.empty(),
              Publication.Sides.of(options.get(PrintOption.DUPLEX))),
          all::get,
          0,
          out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
