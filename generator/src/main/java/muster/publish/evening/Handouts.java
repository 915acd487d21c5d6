package muster.publish.evening;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Seating;
import muster.game.roll.Generator;
import muster.language.geometry.CellGrid;
import muster.page.Page;
import muster.page.layout.Artwork;
import muster.page.layout.Typesetter;
import muster.page.markup.Element;
import muster.page.markup.LayoutException;
import muster.page.pdf.Bookmark;
import muster.page.pdf.Fonts;
import muster.plumbing.InOrder;
import muster.publish.Binding;
import muster.publish.pack.PackEntry;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Pack;
import muster.scenario.model.Side;
import muster.scenario.model.host.Hosting;
import muster.scenario.model.host.Player;
import muster.scenario.semantics.Labels;
import muster.sheet.LayoutErrors;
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
  private final Binding pages;
  private final BringList bring;

  private final Set<Fonts> gamesFonts = new LinkedHashSet<>();

  private Handouts(Pack pack, ResolvedLook look, PrintOptions options) {
    this.labels = Labels.of(pack.look());
    this.options = options;
    this.pages = new Binding(pack.title(), look.language(), options);
    this.bring = new BringList(labels);
  }

  /**
   * Each game of the pack is a table. A side with no players has one bundle, under its own name.
   */
  public static byte[] of(
      Pack pack, ResolvedLook look, List<PackEntry> entries, PrintOptions options, Report report) {
    Handouts all = new Handouts(pack, look, options);
    List<Supplier<Laid>> games = new ArrayList<>();
    for (PackEntry entry : entries) {
      entry.seeds().forEach(seed -> games.add(() -> all.lay(entry, seed)));
    }
    if (games.isEmpty()) {
      throw pack.span()
          .error("this pack has no rolled game to hand out", "Give a scenario a seed.");
    }
    InOrder.run(
        games.size(), number -> games.get(number - 1).get(), table -> all.add(table, report));
    return all.pdf(pack, look);
  }

  private record Laid(
      PackEntry entry, Game game, ResolvedLook look, Map<Seat, List<PrintedSheet>> bundles) {}

  private Laid lay(PackEntry entry, String seed) {
    try {
      Pack.Item item = entry.item();
      Hosting named = entry.recipe().hosting();
      named = item.players().isEmpty() ? named : named.withPlayers(item.seated());
      Game rolled = Generator.roll(entry.recipe().withHosting(named).withSeed(seed));
      Game game = rolled.under(rolled.recipe().withHosting(named.withPlayers(players(rolled))));
      ResolvedLook look = ResolvedLook.of(game.recipe().scenario());
      return new Laid(
          entry,
          game,
          look,
          SheetPrinter.print(game, options, look.typesetter(options), Seating.of(game)));
    } catch (InputException e) {
      throw new InputException(
          PackEntry.blamed(entry.item(), ", with seed " + seed, e.diagnostics()));
    }
  }

  /** Those who are named, and a stand-in for each other side unless one of them plays solo. */
  private List<Player> players(Game game) {
    List<Player> players = new ArrayList<>(game.recipe().hosting().players());
    if (players.isEmpty() || !game.isSolo()) {
      for (Name side : game.scenario().sides().keySet()) {
        if (players.stream().noneMatch(one -> one.sideIn(game.scenario()).equals(side))) {
          boolean taken = players.stream().anyMatch(one -> Name.of(one.name()).equals(side));
          players.add(new Player(side.title() + (taken ? " 2" : ""), side, List.of(), side.span()));
        }
      }
    }
    Name umpire = Name.of(Audience.UMPIRE.key());
    return players.isEmpty()
        ? List.of(new Player(labels.get("umpire"), umpire, List.of(), Span.NOWHERE))
        : players;
  }

  private void add(Laid table, Report report) {
    int number = tables.size() + 1;
    report.addAll(PackEntry.blamed(table.entry.item(), "", table.game.warnings()));
    List<Sitter> seats = new ArrayList<>();
    Typesetter typesetter = table.look.typesetter(options);
    for (Map.Entry<Seat, List<PrintedSheet>> bundle : table.bundles.entrySet()) {
      Seat seat = bundle.getKey();
      String mark = number + CellGrid.letters(seats.size());
      Name key = Name.of(seat.side().key());
      Side side = table.game.scenario().sides().get(key);
      String plays = side == null ? labels.get("handouts_face_down") : key.titleOr(side.name());
      seats.add(new Sitter(mark, seat.name(), plays));
      if (!bundle.getValue().isEmpty()) {
        pages.bookmarks.add(new Bookmark(mark + " " + seat.name(), pages.size()));
      }
      UnaryOperator<Page> marked =
          page -> page.marks().isEmpty() ? page : typesetter.numbered(page, mark);
      pages.add(bundle.getValue(), table.look.fonts(), marked);
      // In duplex, no leaf is shared between two people.
      pages.turnLeaf(true, false);
    }
    String title =
        labels.get("handouts_table", "number", "" + number, "title", table.entry.title());
    tables.add(new TableList(title, seats));
    bring.add(table.game.seenBy(Audience.EVERYONE), number);
    gamesFonts.add(table.look.fonts());
  }

  private byte[] pdf(Pack pack, ResolvedLook look) {
    Fonts fonts = gamesFonts.stream().reduce(look.fonts(), Fonts::backedBy);
    Typesetter typesetter =
        new ResolvedLook(look.accent(), fonts, look.language()).typesetter(options);
    Binding all = new Binding(pack.title(), look.language(), options);
    Templates templates = Templates.of(options.templates());
    try {
      Overview overview = new Overview(pack.title(), tables, bring.terms());
      Element sheet = templates.sheet("handouts.ftl", List.of(overview), labels.all());
      typesetter.set(sheet, Artwork.NONE).forEach(page -> all.add(page, fonts));
    } catch (LayoutException e) {
      List<Span> file = List.of(pack.span().file().whole());
      throw LayoutErrors.of(
          e, "the host's page", pack.span(), file, templates.place("handouts.ftl"));
    }
    all.turnLeaf(true, false);
    all.append(pages);
    return all.pdf();
  }
}
