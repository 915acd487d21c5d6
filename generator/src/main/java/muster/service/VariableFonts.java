package muster.service;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Look;
import muster.source.Report;
import muster.source.Sources;
import org.jspecify.annotations.Nullable;

/** Warns of fonts that hold many weights in one file, of which a PDF can show only one. */
final class VariableFonts {
  private static final int FIRST_TABLE = 12;
  private static final int ENTRY_BYTES = 16;

  private VariableFonts() {}

  static void inspect(@Nullable Look look, Sources sources, Report report) {
    for (Written font : look == null ? List.<Written>of() : look.fontFiles()) {
      if (isVariable(sources.files().getOrDefault(font.text(), new byte[0]))) {
        report.warning(
            "font",
            font.span(),
            font.text()
                + " is a variable font, so it prints in one weight, which may be its thinnest",
            "Use its static files, which usually come with it in a folder called static: the one"
                + " ending in -Regular.ttf for font, and in -Bold.ttf for bold_font.");
      }
    }
  }

  /** From its list of tables alone, so that a command that prints nothing parses no font. */
  private static boolean isVariable(byte[] font) {
    int tables = font.length < FIRST_TABLE ? 0 : ByteBuffer.wrap(font).getChar(4);
    int end = Math.min(font.length, FIRST_TABLE + tables * ENTRY_BYTES);
    for (int entry = FIRST_TABLE; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
      if (new String(font, entry, 4, StandardCharsets.ISO_8859_1).equals("fvar")) {
        return true;
      }
    }
    return false;
  }
}
