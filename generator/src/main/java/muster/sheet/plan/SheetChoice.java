package muster.sheet.plan;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.plumbing.files.FileNames;
import muster.plumbing.files.FileType;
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
                          || (order.printed() == PlannedSheet.Printed.ALWAYS
                              && FileNames.of(order.holder().key()).equals(word))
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

  /** Without the sheets that are printed only on request, unless one of the words names them. */
  public static List<PlannedSheet> offered(List<PlannedSheet> orders, Set<String> words) {
    List<String> named = words.stream().map(SheetChoice::word).toList();
    boolean counters = named.contains(SheetFamily.COUNTERS.word());
    return orders.stream()
        .filter(
            order ->
                order.printed() != PlannedSheet.Printed.ON_REQUEST
                    || named.contains(order.name())
                    || (counters && order.family() == SheetFamily.COUNTERS))
        .toList();
  }
}
