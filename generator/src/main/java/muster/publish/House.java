package muster.publish;

import java.util.Map;
import java.util.TreeMap;
import muster.layout.Typesetter;
import muster.model.Look;
import muster.model.Written;
import muster.pdf.Fonts;
import muster.pdf.PdfException;
import muster.rules.CheckedScenario;
import muster.sheet.LookFiles;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import muster.source.NearMiss;
import muster.source.Sources;
import muster.source.Typing;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's own look, made ready for print.
 *
 * @param accent a colour as 0xRRGGBB
 * @param language a tag such as {@code en}
 */
public record House(int accent, Fonts fonts, String language) {
  private static final Map<String, Integer> COLOURS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("black", 0x1A1A1A),
              Map.entry("blue", 0x1F4E9E),
              Map.entry("brown", 0x6B4423),
              Map.entry("crimson", 0x9E1B32),
              Map.entry("gold", 0x8A6D00),
              Map.entry("gray", 0x555555),
              Map.entry("green", 0x25602F),
              Map.entry("grey", 0x555555),
              Map.entry("khaki", 0x73683B),
              Map.entry("maroon", 0x6E1A24),
              Map.entry("navy", 0x1F3A5F),
              Map.entry("olive", 0x4F5B23),
              Map.entry("orange", 0xB5520B),
              Map.entry("purple", 0x552A78),
              Map.entry("red", 0xA82019),
              Map.entry("rust", 0x94401A),
              Map.entry("slate", 0x3F4E5C),
              Map.entry("teal", 0x145F63)));

  /** The look that a scenario asks for, or the usual one. */
  public static House of(CheckedScenario checked) {
    return of(checked.scenario().look(), checked.sources());
  }

  /** A look whose fonts are among these files, or with none the usual one. */
  public static House of(@Nullable Look look, Sources sources) {
    if (look == null) {
      return new House(muster.layout.Look.DEFAULT_ACCENT, Fonts.standard(), "en");
    }
    Fonts fonts = with(Fonts.standard(), Fonts.Role.BODY, look.font(), sources);
    fonts = with(fonts, Fonts.Role.BOLD, look.boldFont(), sources);
    fonts = with(fonts, Fonts.Role.HEADING, look.headingFont(), sources);
    for (Written extra : look.extraFonts()) {
      fonts = with(fonts, Fonts.Role.FALLBACK, extra, sources);
    }
    return new House(colour(look.colour()), fonts, language(look.language()));
  }

  /** A typesetter for this look and these options. */
  public Typesetter typesetter(PrintOptions options) {
    return new Typesetter(
        fonts,
        new muster.layout.Look(options.paper(), accent, options.lowInk(), options.largePrint()));
  }

  private static Fonts with(Fonts fonts, Fonts.Role role, @Nullable Written file, Sources sources) {
    if (file == null) {
      return fonts;
    }
    try {
      return fonts.with(role, LookFiles.bytes(sources, file));
    } catch (PdfException e) {
      throw new InputException(file.span(), file.text() + ": " + e.getMessage(), e.hint());
    }
  }

  private static int colour(@Nullable Written typed) {
    if (typed == null) {
      return muster.layout.Look.DEFAULT_ACCENT;
    }
    String word = Typing.key(typed.text());
    if (word.matches("#[0-9a-f]{3}")) {
      word = word.replaceAll("([0-9a-f])", "$1$1");
    }
    if (word.matches("#?[0-9a-f]{6}")) {
      return Integer.parseInt(word.replace("#", ""), 16);
    }
    Integer named = COLOURS.get(word);
    if (named == null) {
      throw new InputException(
          typed.span(),
          "there is no colour called " + typed.text(),
          NearMiss.hint(word, COLOURS.keySet())
              + " Six hex digits in quotes will do too, such as '#1f4e79'.");
    }
    return named;
  }

  private static String language(@Nullable Written typed) {
    if (typed == null) {
      return "en";
    }
    String tag = typed.text().strip().replace('_', '-');
    if (!tag.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")) {
      throw new InputException(
          typed.span(),
          typed.text() + " is not a language code",
          "Give a short code, such as en, de or pt-BR.");
    }
    return tag;
  }
}
