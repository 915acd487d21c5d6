package muster.page.layout;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import muster.page.Design;
import muster.page.Mark;
import muster.page.Pen;
import muster.page.Rgb;
import muster.page.markup.Element;

/** The colours of a sheet, all made from one accent so that they keep their order in greyscale. */
public record Palette(int accent, boolean lowInk, Design design) {
  public static final int INK = 0x111111;
  public static final int SOFT_INK = 0x3C3C3C;
  static final int WHITE = 0xFFFFFF;
  public static final Pen HAIRLINE = new Pen(0xB4B4B4, 0.4);
  public static final Pen WRITING_LINE = new Pen(0x808080, 0.5);
  public static final Pen CUT = new Pen(0x404040, 0.5);
  public static final Pen FOLD = new Pen(0x505050, 0.6, List.of(4.0, 3.0));

  /** Gives a contrast with white of over 5 to 1. */
  private static final double LIGHTEST_ACCENT = 0.15;

  /** With a sheet's own accent, if it has one. */
  Palette of(Element sheet) {
    return of(named(sheet, "accent", accent), lowInk, design);
  }

  static Palette of(int colour, boolean lowInk, Design design) {
    int accent = colour & WHITE;
    while (luminance(accent) > LIGHTEST_ACCENT) {
      accent = Rgb.mix(accent, 0, 0.95);
    }
    return new Palette(accent, lowInk, design);
  }

  /** The accent at some strength, or nothing in low ink. A period design has no solid bands. */
  public int tint(double strength) {
    return lowInk
        ? Mark.NO_COLOUR
        : Rgb.mix(accent, WHITE, design == Design.PERIOD ? Math.min(0.16, strength) : strength);
  }

  /** Ink gives way to a softer one. Any other colour stays. */
  public static int softened(int colour) {
    return colour == INK ? SOFT_INK : colour;
  }

  /** For text on the accent at full strength. */
  public int reversed() {
    return lowInk || design == Design.PERIOD ? accent : WHITE;
  }

  public Pen pen(double width) {
    return new Pen(accent, width);
  }

  /** The colour that an attribute names. */
  public int named(Element element, String attribute, int otherwise) {
    String name = element.get(attribute);
    return switch (name) {
      case "" -> otherwise;
      case "none" -> Mark.NO_COLOUR;
      case "ink", "black" -> INK;
      case "white" -> WHITE;
      case "grey" -> Rgb.mix(0, WHITE, 0.5);
      case "accent" -> accent;
      case "tint" -> Rgb.mix(accent, WHITE, 0.14);
      default -> spelledOut(element, attribute);
    };
  }

  private int spelledOut(Element element, String attribute) {
    String name = element.get(attribute);
    if (isHex(name)) {
      return HexFormat.fromHexDigits(name, 1, 7);
    }
    double share = Element.parse(name.substring(name.indexOf('-') + 1)) / 100;
    if (share >= 0 && share <= 1 && (name.startsWith("grey-") || name.startsWith("accent-"))) {
      return Rgb.mix(name.startsWith("grey-") ? 0 : accent, WHITE, share);
    }
    throw element.badValue(
        attribute, "Write none, ink, white, grey, accent, tint, grey-30, accent-30 or #rrggbb.");
  }

  /** A drawing's fill as printed: low ink leaves pale areas white. */
  public int area(int fill) {
    return lowInk && fill != Mark.NO_COLOUR && luminance(fill) > 0.45 ? WHITE : fill;
  }

  static double luminance(int colour) {
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
  }

  private static double linear(int channel) {
    return StrictMath.pow((channel & 255) / 255.0, 2.2);
  }

  /** A heading's words: a manual has them in capitals. */
  public String heading(String words) {
    return design == Design.MANUAL ? words.toUpperCase(Locale.ROOT) : words;
  }

  private static boolean isHex(String name) {
    boolean hex = name.length() == 7 && name.startsWith("#");
    for (int i = 1; hex && i < name.length(); i++) {
      hex = HexFormat.isHexDigit(name.charAt(i));
    }
    return hex;
  }
}
