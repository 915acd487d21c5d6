package muster.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleToIntFunction;

/** One try at setting a sheet: the type size, the page's room, and what was noticed on the way. */
final class Setting {
  static final double LEADING = 1.22;

  private final double size;
  private final double smallest;
  private final double pageHeight;
  private final Map<Section, Double> sectionHeights = new LinkedHashMap<>();
  private int splitWords;
  private final List<DoubleToIntFunction> poured = new ArrayList<>();
  private int cramped;
  private int columns = 1;

  Setting(double size, double smallest, double pageHeight) {
    this.size = size;
    this.smallest = smallest;
    this.pageHeight = pageHeight;
  }

  /** For text whose size doesn't follow the body's. */
  static Setting fixed(double size) {
    return new Setting(size, size, Double.MAX_VALUE);
  }

  double size() {
    return size;
  }

  /** A multiple of the body size, but never too small to read. */
  double size(double scale) {
    return Math.max(smallest, size * scale);
  }

  /** The height between the band and the footer. */
  double pageHeight() {
    return pageHeight;
  }

  /** How many ordinary words were too wide for their column. */
  int splitWords() {
    return splitWords;
  }

  void splitWords(int count) {
    splitWords = count;
  }

  /** How many tables to write in had to wrap their cells. */
  int cramped() {
    return cramped;
  }

  void cramp() {
    cramped++;
  }

  /** Notes some columns, by how many sections they would split if given so much spare height. */
  void poured(DoubleToIntFunction splits) {
    poured.add(splits);
  }

  int splitSections(double spare) {
    return poured.stream().mapToInt(splits -> splits.applyAsInt(spare)).sum();
  }

  int columns() {
    return columns;
  }

  void usedColumns(int count) {
    columns = Math.max(columns, count);
  }

  Map<Section, Double> sectionHeights() {
    return sectionHeights;
  }
}
