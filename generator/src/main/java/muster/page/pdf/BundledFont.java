package muster.page.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.page.Face;
import muster.plumbing.JarFiles;
import org.jspecify.annotations.Nullable;

/** A font in the jar, read when a character first needs it. pom.xml packs these files only. */
final class BundledFont implements Supplier<Typeface> {
  private static final String ROBOTO =
      "/META-INF/resources/webjars/roboto-fontface/0.9.0/fonts/roboto-condensed/Roboto-Condensed-";
  private static final String DEJAVU_SANS =
      "/net/sf/jasperreports/fonts/dejavu/DejaVuSansCondensed";

  static final BundledFont DEJAVU = new BundledFont(DEJAVU_SANS + ".ttf", false);
  static final BundledFont DEJAVU_BOLD = new BundledFont(DEJAVU_SANS + "-Bold.ttf", false);
  static final BundledFont TYPEWRITER =
      new BundledFont(DEJAVU_SANS.replace("Condensed", "Mono-Bold.ttf"), true);
  private static final List<BundledFont> SERIF =
      Stream.of("", "-Bold", "-Italic", "-BoldItalic")
          .map(face -> new BundledFont(DEJAVU_SANS.replace("Sans", "Serif") + face + ".ttf", true))
          .toList();
  private static final BundledFont REGULAR = new BundledFont(ROBOTO + "Regular.ttf", true);
  private static final BundledFont BOLD = new BundledFont(ROBOTO + "Bold.ttf", true);
  private static final BundledFont ITALIC = new BundledFont(ROBOTO + "RegularItalic.ttf", true);
  private static final BundledFont BOLD_ITALIC = new BundledFont(ROBOTO + "BoldItalic.ttf", true);
  private static final BundledFont LIGHT = new BundledFont(ROBOTO + "Light.ttf", true);

  private final String resource;
  private final boolean forText;
  private @Nullable Typeface typeface;

  private BundledFont(String resource, boolean forText) {
    this.resource = resource;
    this.forText = forText;
  }

  static BundledFont roboto(Face face) {
    return switch (face) {
      case REGULAR -> REGULAR;
      case BOLD, HEADING -> BOLD;
      case ITALIC -> ITALIC;
      case BOLD_ITALIC -> BOLD_ITALIC;
      case LIGHT -> LIGHT;
    };
  }

  @Override
  public synchronized Typeface get() {
    if (typeface == null) {
      try {
        typeface = new Typeface(JarFiles.bytes(resource), forText);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return typeface;
  }

  static BundledFont serif(Face face) {
    return SERIF.get(
        switch (face) {
          case REGULAR, LIGHT -> 0;
          case BOLD, HEADING -> 1;
          case ITALIC -> 2;
          case BOLD_ITALIC -> 3;
        });
  }
}
