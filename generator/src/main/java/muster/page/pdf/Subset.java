package muster.page.pdf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.HeaderTable;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;

/**
 * Some characters of a font, ready to embed. Each has the number of its glyph in the whole font as
 * its code.
 */
final class Subset {
  private static final List<String> TABLES =
      List.of("head", "hhea", "loca", "maxp", "cvt ", "prep", "glyf", "hmtx", "fpgm", "gasp");

  private final String name;
  private final int fileLength;
  private final byte[] file;
  private final byte[] glyphOfCode;
  private final byte[] toUnicode;
  private final String widths;
  private final String box;

  Subset(TrueTypeFont font, Typeface typeface, List<Integer> characters) throws IOException {
    TTFSubsetter cutter = new TTFSubsetter(font, TABLES);
    cutter.addAll(new HashSet<>(characters));
    NavigableMap<Integer, Integer> byCode = new TreeMap<>();
    characters.forEach(character -> byCode.putIfAbsent(typeface.glyph(character), character));
    ByteBuffer map = ByteBuffer.allocate(byCode.isEmpty() ? 2 : 2 * byCode.lastKey() + 2);
    cutter
        .getGIDMap()
        .forEach(
            (now, was) -> {
              if (byCode.containsKey(was)) {
                map.putShort(2 * was, now.shortValue());
              }
            });
    ByteArrayOutputStream cut = new ByteArrayOutputStream();
    cutter.writeToStream(cut);
    fileLength = cut.size();
    file = PdfBytes.deflated(cut.toByteArray());
    glyphOfCode = PdfBytes.deflated(map.array());
    toUnicode =
        PdfBytes.deflated(
            unicodeMap(List.copyOf(byCode.entrySet())).getBytes(StandardCharsets.US_ASCII));
    PdfBytes advances = new PdfBytes();
    byCode.forEach(
        (code, character) -> {
          if (!byCode.containsKey(code - 1)) {
            advances.whole(code).add("[");
          }
          advances.whole(typeface.advance(character)).add(byCode.containsKey(code + 1) ? "" : "]");
        });
    widths = advances.toString();
    name =
        name(
            Objects.requireNonNullElse(font.getName(), "Font"), Arrays.hashCode(cut.toByteArray()));
    HeaderTable head = font.getHeader();
    IntStream edges = IntStream.of(head.getXMin(), head.getYMin(), head.getXMax(), head.getYMax());
    box =
        PdfBytes.array(
            edges.map(at -> at * 1000 / head.getUnitsPerEm()).asDoubleStream().toArray());
  }

  /** PDF asks for six capitals that tell one subset of a font from another. */
  private static String name(String font, int hash) {
    StringBuilder name = new StringBuilder("/");
    for (long rest = Integer.toUnsignedLong(hash); name.length() < 7; rest /= 26) {
      name.append((char) ('A' + rest % 26));
    }
    return name.append('+').append(font.replaceAll("[^\\w-]", "-")).toString();
  }

  private static String unicodeMap(List<Map.Entry<Integer, Integer>> codes) {
    StringBuilder map =
        new StringBuilder(
            """
        /CIDInit /ProcSet findresource begin 12 dict begin begincmap
        /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
        /CMapName /Adobe-Identity-UCS def /CMapType 2 def
        1 begincodespacerange <0000> <FFFF> endcodespacerange
        """);
    HexFormat hex = HexFormat.of();
    for (int first = 0; first < codes.size(); first += 100) {
      List<Map.Entry<Integer, Integer>> some =
          codes.subList(first, Math.min(codes.size(), first + 100));
      map.append(some.size()).append(" beginbfchar\n");
      for (Map.Entry<Integer, Integer> code : some) {
        byte[] utf16 = Character.toString(code.getValue()).getBytes(StandardCharsets.UTF_16BE);
        String glyph = hex.toHexDigits(code.getKey().shortValue());
        map.append("<" + glyph + "> <" + hex.formatHex(utf16) + ">\n");
      }
      map.append("endbfchar\n");
    }
    return map.append("endcmap CMapName currentdict /CMap defineresource pop end end\n").toString();
  }

  /** Writes the font into a document, and gives a reference to it. */
  String embed(PdfObjectWriter objects) throws IOException {
    String program = objects.add("/Length1 " + fileLength + PdfObjectWriter.DEFLATED, file);
    String descriptor =
        objects.add(
            "<</Type/FontDescriptor/Flags 4/ItalicAngle 0/Ascent 800/Descent -210/CapHeight 710/StemV 80"
                + ("/FontName" + name + "/FontBBox" + box + "/FontFile2" + program + ">>"));
    String glyphs =
        objects.add(
            "<</Type/Font/Subtype/CIDFontType2/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
                + ("/BaseFont" + name + "/FontDescriptor" + descriptor + "/W[" + widths + "]")
                + ("/CIDToGIDMap" + objects.add(PdfObjectWriter.DEFLATED, glyphOfCode) + ">>"));
    return objects.add(
        "<</Type/Font/Subtype/Type0/Encoding/Identity-H"
            + ("/BaseFont" + name + "/DescendantFonts[" + glyphs + "]")
            + ("/ToUnicode" + objects.add(PdfObjectWriter.DEFLATED, toUnicode) + ">>"));
  }
}
