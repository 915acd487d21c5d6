package muster.web.host;

import java.util.ArrayList;
import java.util.List;
import muster.game.Seeds;
import muster.service.GameSetup;
import muster.service.PackSetup;
import muster.sheet.PrintOption;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import muster.web.form.Field;
import muster.web.form.Form;
import muster.web.form.Suggestions;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;
import org.jspecify.annotations.Nullable;

/**
 * What an address says about several games, or about a pack. Each table's choices are those of a
 * game, after its number and a point.
 */
final class ClubNight {
  static final String PACK = "pack";
  static final int MOST_TABLES = 40;

  final Query address;
  final List<AddressChoices> tables = new ArrayList<>();
  final @Nullable PackSetup pack;

  /** The title, the credit and how it is printed. */
  final List<Field> fields = new ArrayList<>();

  private PrintOptions options;

  ClubNight(KitCache games, Query address) {
    this.address = address;
    String name = address.get(PACK);
    this.pack = address.has(PACK) ? games.library.folder.pack(name).orElse(null) : null;
    if (address.has(PACK) && pack == null) {
      throw Refusal.notFound("pack called " + name);
    }
    while (tables.size() < MOST_TABLES
        && address.has(prefix(tables.size() + 1) + AddressChoices.SCENARIO)) {
      tables.add(games.choices(address.under(prefix(tables.size() + 1))));
    }
    this.options = pack == null ? games.usual : pack.options().over(games.usual);
    if (pack == null) {
      fields.add(Field.typed("title", "Title", "", "", "Club night", false).filled(address, null));
      fields.add(Field.typed("credit", "Put on by", "", "", "", false).filled(address, null));
    }
    List<Field> printing = Form.printing(options);
    for (PrintOption<?> option : PrintOption.ALL) {
      Problem fault = null;
      try {
        if (address.has(option.name())) {
          options = options.with(option, address.get(option.name()));
        }
      } catch (InputException e) {
        fault = Problem.of(e.diagnostics().get(0));
      }
      fields.add(printing.get(PrintOption.ALL.indexOf(option)).filled(address, fault));
    }
  }

  static String prefix(int table) {
    return table + ".";
  }

  boolean isSound() {
    return fields.stream().allMatch(field -> field.fault() == null)
        && tables.stream().allMatch(table -> table.faults.isEmpty() && table.hasSeed())
        && (pack != null || !tables.isEmpty());
  }

  /**
   * With its button's work done: {@code add} a table, {@code remove} one, or give one {@code fresh}
   * dice.
   */
  Query pressed(KitCache games) {
    List<String> own = fields.stream().map(Field::name).toList();
    Query next =
        Field.changed(address.dropping(name -> !name.equals(PACK) && !own.contains(name)), fields);
    int kept = 0;
    for (int number = 1; number <= tables.size(); number++) {
      AddressChoices table = tables.get(number - 1);
      Query game = Field.changed(table.query, Form.of(table).all());
      if (!address.get("remove").equals("" + number)) {
        boolean fresh = address.get("fresh").equals("" + number);
        next =
            next.and(prefix(++kept), fresh ? game.with(AddressChoices.SEED, Seeds.fresh()) : game);
      }
    }
    if (address.has("add") && kept < MOST_TABLES) {
      Query game = Query.EMPTY.with(AddressChoices.SCENARIO, address.get("another"));
      Query shelf = Suggestions.shelf(games, games.choices(game).base);
      next =
          next.and(prefix(kept + 1), shelf.and("", game).with(AddressChoices.SEED, Seeds.fresh()));
    }

    return next;
  }

  Reply download(String file) {
    String title = address.get("title").isBlank() ? fields.get(0).usual() : address.get("title");
    List<GameSetup> games = tables.stream().map(AddressChoices::setup).toList();
    PackSetup made = pack != null ? pack : new PackSetup(title, address.get("credit"), games);
    return Reply.download(made.name() + "-" + file, made.file(file, options));
  }
}
