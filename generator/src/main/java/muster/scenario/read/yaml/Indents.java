package muster.scenario.read.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import muster.source.Typing;

/** A file's lines by their indents alone, without blank lines and comments. It needs no parser. */
final class Indents {
  private final String text;
  private final List<YamlLine> lines = new ArrayList<>();

  /** How far this file usually indents. */
  private final int step;

  Indents(String text) {
    this.text = text;
    for (int at = 0; at < text.length(); ) {
      YamlLine line = YamlLine.at(text, at);
      if (line.first() < line.end() && text.charAt(line.first()) != '#') {
        lines.add(line);
      }
      int end = text.indexOf('\n', at);
      at = end < 0 ? text.length() : end + 1;
    }
    Map<Integer, Integer> uses = new TreeMap<>();
    for (int i = 1; i < lines.size(); i++) {
      int by = lines.get(i).indent() - keyIndent(i - 1);
      if (by > 0 && opens(i - 1)) {
        uses.merge(by, 1, Integer::sum);
      }
    }
    Comparator<Integer> byUse = Comparator.comparing(uses::get);
    this.step = uses.keySet().stream().max(byUse.thenComparing(by -> by % 2 == 0)).orElse(2);
  }

  boolean has(int index) {
    return index >= 0 && index < lines.size();
  }

  YamlLine line(int index) {
    return lines.get(index);
  }

  /** The line at or before an offset. */
  int indexOf(int offset) {
    return (int) lines.stream().filter(line -> line.start() <= offset).count() - 1;
  }

  /** The lines above that this one is inside, the nearest first. */
  List<Integer> holders(int index) {
    List<Integer> holders = new ArrayList<>();
    int indent = has(index) ? lines.get(index).indent() : 0;
    for (int i = index - 1; i >= 0 && indent > 0; i--) {
      if (lines.get(i).indent() < indent) {
        holders.add(i);
        indent = lines.get(i).indent();
      }
    }
    return holders;
  }

  /**
   * The indents at which a line would fit the lines above it. A key is never made part of a text.
   */
  Set<Integer> places(int index) {
    Set<Integer> places = new TreeSet<>();
    if (index == 0) {
      return Set.of(0);
    }
    List<Integer> above = new ArrayList<>(holders(index - 1));
    above.add(index - 1);
    for (int i : above) {
      places.add(lines.get(i).indent());
      places.add(keyIndent(i));
    }
    if (opens(index - 1)) {
      places.add(keyIndent(index - 1) + step);
      if (has(index + 1) && lines.get(index + 1).indent() > keyIndent(index - 1)) {
        places.add(lines.get(index + 1).indent());
      }
    }
    above.stream()
        .filter(i -> value(i).matches("[|>].*") && words(index).matches("(- )?[a-z_]+:( .*)?"))
        .forEach(i -> places.removeIf(indent -> indent > keyIndent(i)));
    return places;
  }

  /** The lines that aren't a whole number of steps in. */
  IntStream irregular() {
    return IntStream.range(0, lines.size()).filter(this::isIrregular);
  }

  private boolean isIrregular(int index) {
    YamlLine line = lines.get(index);
    boolean firstKey = index > 0 && opens(index - 1) && line.key() == line.first();
    return line.indent() % Math.min(step, 2) != 0
        || (firstKey && line.indent() != keyIndent(index - 1) + step);
  }

  /** The first line below that isn't inside this one. */
  int after(int index) {
    int below = index + 1;
    while (has(index) && has(below) && lines.get(below).indent() > lines.get(index).indent()) {
      below++;
    }
    return below;
  }

  /** The lines that have this key. */
  IntStream keyed(String key) {
    Predicate<YamlLine> has =
        line ->
            line.colon() >= 0
                && Typing.key(text.substring(line.key(), line.colon())).equals(Typing.key(key));
    return IntStream.range(0, lines.size()).filter(i -> has.test(lines.get(i)));
  }

  /** Whether a line is neither a key nor an item, as a pasted heading is. */
  boolean isBareWords(int index) {
    return lines.get(index).colon() < 0 && words(index).matches("[\\p{L}\\d][^:]{0,60}[^:.!?,;]");
  }

  private boolean opens(int index) {
    return lines.get(index).colon() >= 0 && value(index).matches("([|>][-+\\d]*)? *(#.*)?");
  }

  private int keyIndent(int index) {
    return lines.get(index).key() - lines.get(index).start();
  }

  private String value(int index) {
    return text.substring(lines.get(index).value(), lines.get(index).end());
  }

  private String words(int index) {
    return text.substring(lines.get(index).first(), lines.get(index).end());
  }

  /** Whether a line is indented to one of its places. */
  boolean fits(int index) {
    return !has(index) || places(index).contains(lines.get(index).indent());
  }

  /**
   * Where a line's hyphen would stand if it has lost one, going by the nearest items either side.
   */
  IntStream lostHyphen(int index) {
    int indent = lines.get(index).indent();
    IntPredicate isItem =
        i -> lines.get(i).key() > lines.get(i).first() && lines.get(i).indent() <= indent;
    IntPredicate isInList =
        i -> has(i) && (isItem.test(i) || lines.get(i).indent() > Math.max(-1, indent - 2));
    return IntStream.of(-1, 1)
        .filter(way -> !isItem.test(index))
        .flatMap(
            way -> IntStream.iterate(index + way, isInList, i -> i + way).filter(isItem).limit(1))
        .map(i -> lines.get(i).indent())
        .filter(margin -> margin >= indent - 2)
        .distinct();
  }

  /** The first line below that is indented less than this one. */
  int afterSiblings(int index) {
    int below = index + 1;
    while (has(below) && lines.get(below).indent() >= lines.get(index).indent()) {
      below++;
    }
    return below;
  }
}
