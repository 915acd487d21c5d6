package muster.page.layout;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleToIntFunction;
import muster.page.layout.blocks.SectionBlock;

/** One try at setting a sheet: the type size, the page's room, and what was noticed on the way. */
public final class Setting {
  public static final double LEADING = 1.22;

  private final double size;
  private final double smallest;
  private final double pageHeight;
  private final Map<SectionBlock, Double> sectionHeights = new LinkedHashMap<>();
  private int splitWords;
  private final List<DoubleToIntFunction> poured = new ArrayList<>();

  /** How many tables to write in had to wrap their cells. */
  int cramped;

  int columns = 1;

  public Setting(double size, double smallest, double pageHeight) {
    this.size = size;
    this.smallest = smallest;
    this.pageHeight = pageHeight;
  }

  /** For text whose size doesn't follow the body's. */
  public static Setting fixed(double size) {
    return new Setting(size, size, Double.MAX_VALUE);
  }

  public double size() {
    return size;
  }

  /** A multiple of the body size, but never too small to read. */
  public double size(double scale) {
    return Math.max(smallest, size * scale);
  }

  /** The height between the band and the footer. */
  public double pageHeight() {
    return pageHeight;
  }

  /** How many ordinary words were too wide for their column. */
  public int splitWords() {
    return splitWords;
  }

  public void splitWords(int count) {
    splitWords = count;
  }

  public void cramp() {
    cramped++;
  }

  /** Notes some columns, by how many sections they would split if given so much spare height. */
  public void poured(DoubleToIntFunction splits) {
    poured.add(splits);
  }

  int splitSections(double spare) {
    return poured.stream().mapToInt(splits -> splits.applyAsInt(spare)).sum();
  }

  public void usedColumns(int count) {
    columns = Math.max(columns, count);
  }

  public Map<SectionBlock, Double> sectionHeights() {
    return sectionHeights;
  }
}
