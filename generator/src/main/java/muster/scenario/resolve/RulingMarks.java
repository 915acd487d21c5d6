package muster.scenario.resolve;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.language.expr.Prose;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;

/** Finds each {@code [^name]} in prose, and who reads it. */
public final class RulingMarks {
  private static final Pattern MARK = Pattern.compile("\\[\\^([^\\]\\n]{1,80})\\]");

  private RulingMarks() {}

  public static List<Name> in(Prose prose) {
    String typed = prose.typed();
    return MARK.matcher(typed)
        .results()
        .map(mark -> Name.of(mark.group(1), prose.span().within(typed, mark.start(), mark.end())))
        .toList();
  }

  /** With {@code accept: [secret NAME]}, its author says that it tells no secret. */
  static boolean isPublic(Name ruling, Resolution names) {
    List<Site> marks = names.marks.getOrDefault(ruling, List.of());
    if (marks.stream().anyMatch(site -> Audience.EVERYONE.equals(site.holder()))) {
      return true;
    }
    List<Audience> readers = marks.stream().flatMap(site -> readers(site, names)).toList();
    return readers.isEmpty()
        || !readers.stream().allMatch(reader -> hasSecretSheets(reader, names))
        || names.scenario().accepts("secret", ruling.key());
  }

  /** A table, list or value is read by those who see it printed, or see what is made from it. */
  private static Stream<Audience> readers(Site site, Resolution names) {
    Definition owner = site.owner();
    if (owner == null) {
      return Stream.of(Objects.requireNonNullElse(site.holder(), Audience.EVERYONE));
    }
    Stream<Audience> ofSheets =
        names.printed().stream()
            .filter(mention -> names.reach(names.named(mention.expr())).contains(owner))
            .map(Resolution.Mention::holder);
    Stream<Audience> ofValues =
        Name.keys(names.scenario().values()).stream()
            .filter(
                value -> names.reach(List.of(new Definition(Meaning.VALUE, value))).contains(owner))
            .map(names::audience);
    return owner.kind() == Meaning.UNITS
        ? Stream.of(Audience.EVERYONE)
        : Stream.concat(ofSheets, ofValues);
  }

  private static boolean hasSecretSheets(Audience holder, Resolution names) {
    Scenario scenario = names.scenario();
    Stream<Audience> stated =
        scenario.sheets().values().stream().map(sheet -> Audience.of(sheet.audience()));
    return !holder.equals(Audience.EVERYONE)
        && (holder.equals(Audience.UMPIRE)
            || Stream.concat(stated, Name.keys(scenario.values()).stream().map(names::audience))
                .anyMatch(holder::equals));
  }
}
