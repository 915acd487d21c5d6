package muster.sheet.plan;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
import muster.scenario.model.Scenario;
import muster.scenario.semantics.SheetFamily;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/** Picks sheets by file name, family or holder. */
public final class SheetChoice {
  private SheetChoice() {}

  /** The sheets that any of the words picks; all of them if there are no words. */
  public static List<PlannedSheet> of(List<PlannedSheet> orders, Set<String> words) {
    if (words.isEmpty()) {
      return orders;
    }
    Set<String> picked = new HashSet<>();
    Report report = new Report();
    for (String typed : words) {
      String word = word(typed);
      boolean exact =
          !word.equals(SheetFamily.COUNTERS.word())
              && orders.stream().anyMatch(order -> order.name().equals(word));
      List<String> names =
          orders.stream()
              .filter(
                  order ->
                      order.name().equals(word)
                          || FileNames.of(order.holder().key()).equals(word)
                          || (!exact && order.name().startsWith(word + "-")))
              .map(PlannedSheet::name)
              .toList();
      if (names.isEmpty()) {
        Set<String> known = new LinkedHashSet<>();
        orders.forEach(order -> known.add(order.name()));
        orders.forEach(order -> known.add(order.name().replaceFirst("-.*", "")));
        orders.forEach(order -> known.add(FileNames.of(order.holder().key())));
        String message = "this game has no sheet called " + typed;
        report.error(Span.named("--only"), message, NearMiss.hint(word, known));
      }
      picked.addAll(names);
    }
    report.stopOnErrors();
    return orders.stream().filter(order -> picked.contains(order.name())).toList();
  }

  /** A word as a file's name, however it was typed. */
  public static String word(String typed) {
    return FileNames.of(FileType.PDF.strip(Typing.key(typed)));
  }

  /** The least that a game can be played from. A sheet that this game lacks is passed over. */
  public static List<PlannedSheet> brief(List<PlannedSheet> orders, Scenario scenario) {
    List<String> named = scenario.brief().stream().map(name -> word(name.typed())).toList();
    List<String> replaced = orders.stream().flatMap(order -> standsInFor(order).stream()).toList();
    List<PlannedSheet> picked =
        orders.stream()
            .filter(
                order ->
                    !standsInFor(order).isEmpty()
                        || (isNeeded(order, named) && !isAmong(order, replaced)))
            .toList();
    return picked.isEmpty() ? orders : picked;
  }

  private static boolean isNeeded(PlannedSheet order, List<String> named) {
    if (order.family() == SheetFamily.CAMPAIGN && order.own() == null) {
      return true;
    } else if (named.isEmpty()) {
      return switch (order.family()) {
        case RULES, ROSTER, MAP, SETUP, BRIEFING -> true;
        default -> order.has(section -> !section.lookups().isEmpty());
      };
    }
    return isAmong(order, named)
        || (named.contains("rules") && order.family() == SheetFamily.BRIEFING);
  }

  /** Without the sheets that are only for a short kit, unless they are asked for by name. */
  public static List<PlannedSheet> full(List<PlannedSheet> orders, Set<String> words) {
    List<String> named = words.stream().map(SheetChoice::word).toList();
    return orders.stream()
        .filter(order -> standsInFor(order).isEmpty() || named.contains(order.name()))
        .toList();
  }

  private static List<String> standsInFor(PlannedSheet order) {
    return order.own() == null
        ? List.of()
        : order.own().shortFor().stream().map(name -> word(name.typed())).toList();
  }

  private static boolean isAmong(PlannedSheet order, List<String> words) {
    return words.stream().anyMatch(word -> (order.name() + "-").startsWith(word + "-"));
  }
}
