package muster.sheet.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.language.dice.Fraction;
import muster.language.expr.Measure;

/**
 * Finds the distances in a line of text. Numbers joined by signs make a chain, such as 6″+D6 or
 * 6–12″, and chains joined by words make a list that may share one unit, such as 6, 12 or 24″.
 */
final class DistanceReader {
  private static final Pattern SIGN = Pattern.compile("[-–−‑+×xX*/]| [-–−‑+×xX*/] | by ");
  private static final Pattern LOPSIDED_SIGN = Pattern.compile(" [-–−+×x]|[×x] ");
  private static final Pattern LISTING = Pattern.compile(", ?|[,-]? (?:or|and) |-? to ");
  private static final int LONGEST_RUN = 40;
  private static final Fraction LARGEST_CALIBRE = Fraction.of(19);

  /** No table is longer. */
  static final Fraction LONGEST_FEET = Fraction.of(20);

  private enum Verdict {
    DISTANCE,
    OTHER,
    DOUBTFUL
  }

  private final String text;
  private final List<DistancePhrase> phrases = new ArrayList<>();

  private DistanceReader(String text) {
    this.text = text;
  }

  /** In order, with none overlapping. */
  static List<DistancePhrase> read(String text) {
    DistanceReader reader = new DistanceReader(text);
    List<DistanceTerm> terms = withFeetAsInches(DistanceTerm.in(text));
    for (List<DistanceTerm> run :
        split(terms, (a, b) -> !isSigned(a, b) && !LISTING.matcher(b.joint()).matches())) {
      reader.run(run);
    }
    reader.strays(terms);
    reader.phrases.addAll(LooseUnits.in(text, terms));
    reader.phrases.sort(Comparator.comparingInt(DistancePhrase::start));
    List<DistancePhrase> apart = new ArrayList<>();
    reader.phrases.stream()
        .filter(one -> apart.isEmpty() || last(apart).end() <= one.start())
        .forEachOrdered(apart::add);
    return apart;
  }

  /** In "Infantry move 6, cavalry 12″", the 6 is too far from the unit to be sure of it. */
  private void strays(List<DistanceTerm> terms) {
    Set<Integer> read = phrases.stream().map(DistancePhrase::start).collect(Collectors.toSet());
    for (int i = 0; i < terms.size(); i++) {
      DistanceTerm term = terms.get(i);
      if (!term.hasUnit()
          && !term.isDice()
          && !read.contains(term.start())
          && DistanceCue.MEASURED.precedes(text, term.start())
          && Stream.of(",", " (", ";").anyMatch(stop -> text.startsWith(stop, term.end()))) {
        terms.stream()
            .skip(i + 1L)
            .limit(LONGEST_RUN)
            .takeWhile(later -> !later.joint().contains(". "))
            .filter(DistanceTerm::hasUnit)
            .findFirst()
            .ifPresent(unit -> doubt(List.of(term), unit));
      }
    }
  }

  /** 3ft 6in is one term. */
  private static List<DistanceTerm> withFeetAsInches(List<DistanceTerm> terms) {
    List<DistanceTerm> joined = new ArrayList<>();
    for (DistanceTerm term : terms) {
      if (!joined.isEmpty()
          && term.joint().isBlank()
          && isIn(last(joined), Measure.FEET)
          && isIn(term, Measure.INCHES)) {
        DistanceTerm feet = joined.remove(joined.size() - 1);
        Fraction inches = feet.number().times(Fraction.of(12)).plus(term.number());
        joined.add(
            new DistanceTerm(
                feet.start(), term.amountEnd(), term.end(), inches, term.unit(), feet.joint()));
      } else {
        joined.add(term);
      }
    }
    return joined;
  }

  private static boolean isIn(DistanceTerm term, Measure measure) {
    return term.hasUnit() && !term.isDice() && term.measure().equals(measure);
  }

  /** A sign with a space on one side only belongs to its number, unless dice are beside it. */
  private static boolean isSigned(DistanceTerm before, DistanceTerm term) {
    return SIGN.matcher(term.joint()).matches()
        || (LOPSIDED_SIGN.matcher(term.joint()).matches()
            && (before.isDice() || term.isDice() || isTimes(term)));
  }

  private void run(List<DistanceTerm> run) {
    List<List<DistanceTerm>> bare = new ArrayList<>();
    for (List<DistanceTerm> chain : split(run, (a, b) -> !isSigned(a, b))) {
      if (chain.stream().noneMatch(DistanceTerm::hasUnit)) {
        bare.add(chain);
        continue;
      }
      if (isSize(chain)) {
        add(chain.stream().filter(DistanceTerm::hasUnit).toList());
        bare.clear();
        continue;
      }
      DistanceTerm lastUnit = last(chain.stream().filter(DistanceTerm::hasUnit).toList());
      for (List<DistanceTerm> part : split(chain, (a, b) -> a.hasUnit() && !a.equals(lastUnit))) {
        // In 4″ and 6″ guns, the noun at the end says what both are.
        List<DistanceTerm> rest = run.subList(run.indexOf(last(part)), run.size());
        int end = last(split(rest, (a, b) -> b.joint().matches(", ?")).get(0)).end();
        list(bare, part, end, part.size() < chain.size());
        bare.clear();
      }
    }
  }

  /** Two lengths joined by an x are a size, whatever word follows. Before them, 2 x is a count. */
  private static boolean isSize(List<DistanceTerm> chain) {
    return chain.stream().filter(DistanceTerm::hasUnit).count() > 1
        && last(chain).hasUnit()
        && chain.stream().dropWhile(term -> !term.hasUnit()).allMatch(DistanceTerm::hasUnit)
        && chain.stream().skip(1).allMatch(DistanceReader::isTimes);
  }

  private void add(List<DistanceTerm> lengths) {
    lengths.forEach(length -> add(List.of(length), length.measure()));
  }

  /** A chain with one unit, and before it the chains that have none. */
  private void list(
      List<List<DistanceTerm>> bare, List<DistanceTerm> whole, int nounAt, boolean paired) {
    List<DistanceTerm> chain = trimmed(whole);
    DistanceTerm unit = chain.stream().filter(DistanceTerm::hasUnit).findFirst().orElseThrow();
    Verdict verdict = kindOfThing(whole.get(0).start(), unit, nounAt, paired || chain.size() > 1);
    if (verdict == Verdict.OTHER) {
      return;
    }
    List<List<DistanceTerm>> members = new ArrayList<>(bare);
    members.add(chain);
    if (members.size() > 1 && isCount(members.get(0).get(0))) {
      // On a 1 or 2, 6″: the scores end at the comma.
      do {
        members.remove(0);
      } while (members.size() > 1 && members.get(0).get(0).joint().matches(" (or|to) "));
    }
    Verdict sharing = members.size() == 1 ? Verdict.DISTANCE : sharing(members);
    List<List<DistanceTerm>> taken = sharing == Verdict.OTHER ? List.of(chain) : members;
    if (verdict == Verdict.DOUBTFUL
        || sharing == Verdict.DOUBTFUL
        || !taken.stream().allMatch(one -> isClear(one, unit))) {
      doubt(taken.stream().flatMap(List::stream).toList(), unit);
    } else {
      taken.forEach(one -> add(one, unit.measure()));
    }
  }

  /** Without a turn's number before a dash, or the hits that follow a plus sign. */
  private List<DistanceTerm> trimmed(List<DistanceTerm> whole) {
    List<DistanceTerm> chain = new ArrayList<>(whole);
    while (chain.size() > 1
        && !chain.get(0).hasUnit()
        && !chain.get(0).isDice()
        && isCount(chain.get(0))
        && chain.get(1).joint().matches(" [-–−‑] | by ")) {
      chain.remove(0);
    }
    while (!last(chain).hasUnit() && DistanceCue.RESULT.follows(text, last(whole).end())) {
      chain.remove(chain.size() - 1);
    }
    return chain;
  }

  private boolean isCount(DistanceTerm term) {
    return DistanceCue.LABEL.precedes(text, term.start())
        || term.joint().matches("(?s)(?:.* )?[-+−#]");
  }

  /** Whether a length is on the table, or is a calibre, an altitude or a regiment of foot. */
  private Verdict kindOfThing(int start, DistanceTerm unit, int end, boolean paired) {
    boolean led = DistanceCue.DISTANCE.precedes(text, start);
    boolean sized = DistanceCue.SIZED.follows(text, end) || DistanceCue.SIZE.precedes(text, start);
    if (unit.isDice() && !unit.unit().endsWith("oot")) {
      return Verdict.DISTANCE;
    } else if (DistanceCue.WEAPON.follows(text, end)) {
      return led || DistanceCue.EFFECT.follows(text, end) ? Verdict.DOUBTFUL : Verdict.OTHER;
    } else if (DistanceCue.HARDWARE.precedes(text, start)
        || unit.unit().endsWith("Foot")
        || (unit.unit().endsWith("foot") && DistanceCue.TROOPS.follows(text, unit.end()))) {
      return Verdict.OTHER;
    } else if (unit.isDice()
        || (unit.unit().endsWith(" foot")
            && !(sized || paired || (led && unit.number().equals(Fraction.ONE))))) {
      return Verdict.DOUBTFUL;
    } else if (unit.measure().equals(Measure.FEET) && unit.number().compareTo(LONGEST_FEET) > 0) {
      return Verdict.OTHER;
    }
    if (text.startsWith(".", start) && unit.number().compareTo(Fraction.of(1, 2)) != 0) {
      return Verdict.OTHER;
    }
    boolean real =
        unit.measure().equals(Measure.FEET)
            && DistanceCue.REAL_SIZE.follows(text, end)
            && !text.matches("(?is).*\\b(table|board)\\b.*");
    if (real
        || (DistanceCue.ARMS.precedes(text, start)
            && !text.startsWith("(", start - 1)
            && !DistanceCue.RULE_WORD.follows(text, end))) {
      return Verdict.DOUBTFUL;
    }
    boolean odd = !unit.number().times(Fraction.of(4)).isWhole();
    boolean named =
        text.substring(end, Math.min(text.length(), end + 6))
                .matches("(?s)[ \u00a0]\\p{L}{0,2}\\p{Lu}.*")
            && !DistanceCue.RULE_WORD.follows(text, end)
            && unit.number().compareTo(LARGEST_CALIBRE) < 0;
    return (odd || named) && !led && !sized ? Verdict.DOUBTFUL : Verdict.DISTANCE;
  }

  /** Whether the earlier members of a list are in the unit of the last. */
  private Verdict sharing(List<List<DistanceTerm>> members) {
    List<DistanceTerm> firsts = members.stream().map(chain -> chain.get(0)).toList();
    String joint = last(firsts).joint();
    boolean led = DistanceCue.DISTANCE.precedes(text, firsts.get(0).start());
    boolean rises = rises(firsts);
    if (joint.matches(", ?") && members.size() == 2 && !(led && rises)) {
      // Armour 3, 12″ range.
      boolean named = firsts.get(0).joint().matches("(?s).*\\p{Lu}\\p{L}*:? ");
      return !rises || firsts.get(0).isDice() || named ? Verdict.OTHER : Verdict.DOUBTFUL;
    }
    boolean oneList =
        firsts.subList(1, firsts.size() - 1).stream()
            .allMatch(term -> term.joint().matches(", ?") || term.joint().equals(joint));
    boolean plain = led || (rises && (members.size() > 2 || !joint.contains("and")));
    return oneList && plain && (rises || !joint.contains("and"))
        ? Verdict.DISTANCE
        : Verdict.DOUBTFUL;
  }

  private static boolean rises(List<DistanceTerm> terms) {
    BiPredicate<DistanceTerm, DistanceTerm> falls =
        (a, b) -> !a.isDice() && !b.isDice() && a.number().compareTo(b.number()) >= 0;
    return split(terms, falls).size() == 1;
  }

  /** Whether a chain can be read only one way. */
  private boolean isClear(List<DistanceTerm> chain, DistanceTerm unit) {
    List<DistanceTerm> later = chain.subList(1, chain.size());
    DistanceTerm first = chain.get(0);
    boolean led = DistanceCue.DISTANCE.precedes(text, first.start());
    boolean spacedDash = later.stream().anyMatch(term -> term.joint().matches(" [-–‑] "));
    if (chain.stream().anyMatch(DistanceTerm::isDice)) {
      return !spacedDash || led || (first.isDice() && !first.hasUnit() && !isCount(first));
    } else if (chain.size() == 1) {
      return true;
    } else if (chain.contains(unit) && !last(chain).hasUnit()) {
      return false;
    } else if (later.stream().anyMatch(DistanceReader::isTimes)) {
      return unit.measure().equals(Measure.FEET)
          || chain.stream().allMatch(term -> term.number().compareTo(LARGEST_CALIBRE) >= 0)
          || later.get(0).joint().equals(" by ")
          || DistanceCue.SIZE.precedes(text, first.start())
          || (DistanceCue.SIZED.follows(text, unit.end())
              && !DistanceCue.RULE_WORD.follows(text, unit.end()));
    } else if (text.substring(first.start(), last(chain).amountEnd()).matches("2/3|[357]/8")) {
      return false;
    }
    return !DistanceCue.LABEL.precedes(text, first.start())
        && (later.stream().allMatch(term -> term.joint().matches(" ?[+/] ?"))
            || (rises(chain) && (led || !spacedDash)));
  }

  private static boolean isTimes(DistanceTerm term) {
    return term.joint().matches(" ?[×xX*] ?| by ");
  }

  private void add(List<DistanceTerm> chain, Measure measure) {
    boolean dice = chain.stream().anyMatch(DistanceTerm::isDice);
    boolean product =
        chain.size() == 2
            && isTimes(chain.get(1))
            && chain.stream().anyMatch(term -> term.hasUnit() && !term.isDice());
    if (dice && !product) {
      phrases.add(
          new DistancePhrase.Rolled(
              chain.get(0).start(), last(chain).end(), measure, written(chain, this::amount)));
      return;
    }
    for (DistanceTerm term : chain) {
      if (!term.isDice()) {
        boolean orMore = term.hasUnit() && text.charAt(term.amountEnd()) == '+';
        phrases.add(
            new DistancePhrase.Length(
                term.start(), term.end(), measure, term.number(), term.unit(), orMore));
      }
    }
  }

  private void doubt(List<DistanceTerm> terms, DistanceTerm unit) {
    String mark = LooseUnits.mark(unit.measure());
    boolean dice = terms.stream().anyMatch(DistanceTerm::isDice);
    Function<DistanceTerm, String> slot = term -> "${" + term.number().decimal(4) + mark + "}";
    List<String> sure = new ArrayList<>();
    sure.add(
        dice ? "(" + written(terms, this::amount) + ") × ${1" + mark + "}" : written(terms, slot));
    if (terms.size() > 1 && last(terms).hasUnit() && !last(terms).isDice()) {
      sure.add(written(terms, term -> term.hasUnit() ? slot.apply(term) : amount(term)));
    }
    phrases.add(
        new DistancePhrase.Doubt(terms.get(0).start(), last(terms).end(), unit.measure(), sure));
  }

  private String amount(DistanceTerm term) {
    return text.substring(term.start(), term.amountEnd());
  }

  private static String written(List<DistanceTerm> terms, Function<DistanceTerm, String> each) {
    StringBuilder out = new StringBuilder();
    terms.forEach(term -> out.append(out.isEmpty() ? "" : term.joint()).append(each.apply(term)));
    return out.toString();
  }

  /** The terms in groups, a new one starting wherever two neighbours are apart. */
  private static List<List<DistanceTerm>> split(
      List<DistanceTerm> terms, BiPredicate<DistanceTerm, DistanceTerm> apart) {
    List<List<DistanceTerm>> groups = new ArrayList<>();
    for (int i = 0; i < terms.size(); i++) {
      if (i == 0
          || last(groups).size() == LONGEST_RUN
          || apart.test(terms.get(i - 1), terms.get(i))) {
        groups.add(new ArrayList<>());
      }
      last(groups).add(terms.get(i));
    }
    return groups;
  }

  private static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }
}
