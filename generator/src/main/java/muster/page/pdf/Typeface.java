package muster.page.pdf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import muster.plumbing.Cache;
import muster.source.InputException;
import muster.source.Span;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.OS2WindowsMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** One TrueType font, parsed once and shared by every document and thread. */
final class Typeface implements Supplier<Typeface> {
  /**
   * Every subset of a text font starts with these, so nearly all documents share one subset, which
   * is cut and compressed only once.
   */
  private static final String COMMON = "·•–—−×½°†‡‘’“”…′″≤≥é";

  private static final int SUBSETS_KEPT = 32;
  private static final Set<String> UNUSED_TABLES = Set.of("GSUB", "kern");

  private static final Map<Typeface, byte[]> USERS = new WeakHashMap<>();

  private final boolean forText;
  private final TrueTypeFont font;
  private final CmapLookup glyphs;
  private final HorizontalMetricsTable widths;
  private final int unitsPerEm;

  private final int[] latinAdvances = new int[256];
  private final int[] latinGlyphs = new int[256];

  private final String name;
  private final BitSet common = new BitSet();
  private final Cache<BitSet, Subset> subsets = new Cache<>(SUBSETS_KEPT);

  Typeface(byte[] file, boolean forText) throws IOException {
    this.forText = forText;
    CRC32 sum = new CRC32();
    sum.update(file);
    name = (forText ? "F" : "G") + Long.toString(sum.getValue(), Character.MAX_RADIX);
    hideUnusedTables(file);
    font = new TTFParser().parse(new RandomAccessReadBuffer(file));
    font.setEnableGsub(false);
    glyphs = font.getUnicodeCmapLookup();
    widths = font.getHorizontalMetrics();
    unitsPerEm = font.getUnitsPerEm();
    Arrays.setAll(latinGlyphs, glyphs::getGlyphId);
    Arrays.setAll(latinAdvances, this::measure);
    if (forText) {
      IntStream.concat(IntStream.rangeClosed(' ', '~'), COMMON.chars())
          .filter(c -> advance(c) >= 0)
          .forEach(common::set);
    }
  }

  /**
   * The same file gives the same typeface while it is in use, so a book of many kits embeds it
   * once.
   */
  static synchronized Typeface ofUser(byte[] file, boolean forText, Span span) {
    for (Map.Entry<Typeface, byte[]> known : USERS.entrySet()) {
      if (Arrays.equals(known.getValue(), file) && known.getKey().forText == forText) {
        return known.getKey();
      }
    }
    Typeface typeface = read(file, forText, span);
    USERS.put(typeface, file.clone());
    return typeface;
  }

  private static Typeface read(byte[] file, boolean forText, Span span) {
    String kind = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1);
    String hint = "Use a single TrueType font, whose name usually ends in .ttf.";
    if (!kind.equals("\0\1\0\0") && !kind.equals("true")) {
      throw span.error(
          switch (kind) {
            case "OTTO" -> "this font has PostScript outlines, not TrueType";
            case "ttcf" -> "this is a collection of fonts";
            case "wOFF", "wOF2" -> "this is a web font";
            default -> "this is not a TrueType font";
          },
          hint);
    }
    try {
      Typeface typeface = new Typeface(file.clone(), forText);
      typeface.subset(typeface.common);
      if (typeface.mayBeEmbedded()) {
        return typeface;
      }
    } catch (IOException | RuntimeException e) {
      throw damaged(span);
    }
    throw span.error(
        "this font's licence doesn't let it be embedded in a PDF", "Choose another font.");
  }

  private static InputException damaged(Span span) {
    return span.error(
        "a font is damaged, or has no Unicode characters",
        "Copy the font file again, or choose another.");
  }

  private boolean mayBeEmbedded() throws IOException {
    OS2WindowsMetricsTable os2 = font.getOS2Windows();
    int rights = os2 == null ? 0 : os2.getFsType();
    int unfit =
        OS2WindowsMetricsTable.FSTYPE_BITMAP_ONLY | OS2WindowsMetricsTable.FSTYPE_NO_SUBSETTING;
    return (rights & 0xF) != OS2WindowsMetricsTable.FSTYPE_RESTRICTED && (rights & unfit) == 0;
  }

  /** FontBox parses every table that it knows by name, and these are slow. */
  private static void hideUnusedTables(byte[] file) {
    int tables = ByteBuffer.wrap(file).getShort(4);
    for (int entry = 12; entry < 12 + 16 * tables; entry += 16) {
      if (UNUSED_TABLES.contains(new String(file, entry, 4, StandardCharsets.ISO_8859_1))) {
        file[entry] = '_';
      }
    }
  }

  /** A character's width in thousandths of the type size, or -1 if the font lacks it. */
  int advance(int codePoint) {
    return codePoint < latinAdvances.length ? latinAdvances[codePoint] : measure(codePoint);
  }

  private int measure(int codePoint) {
    int glyph = glyphs.getGlyphId(codePoint);
    return glyph == 0 ? -1 : Math.round(widths.getAdvanceWidth(glyph) * 1000f / unitsPerEm);
  }

  /** What any page's drawing calls it. */
  String name() {
    return name;
  }

  /** A character's code in any page's drawing. */
  int glyph(int codePoint) {
    return codePoint < latinGlyphs.length ? latinGlyphs[codePoint] : glyphs.getGlyphId(codePoint);
  }

  /** Synchronized because FontBox reads outlines through one shared cursor. */
  synchronized Subset subset(BitSet needed) {
    BitSet characters = (BitSet) common.clone();
    characters.or(needed);
    try {
      Subset known = subsets.find(characters).orElse(null);
      return known != null
          ? known
          : subsets.put(characters, new Subset(font, this, characters.stream().boxed().toList()));
    } catch (IOException e) {
      throw damaged(Span.NOWHERE);
    }
  }

  @Override
  public Typeface get() {
    return this;
  }
}
