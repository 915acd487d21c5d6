package muster.page.drawing;

import java.util.ArrayList;
import java.util.List;
import muster.page.Face;
import muster.page.layout.Typesetter;

/** A kind of lettering, and its measurements. */
record TextFont(Typesetter typesetter, Face face, double size, String colour) {
  /** Nothing on a map or a counter is set smaller. */
  static final double SMALLEST = 6.5;

  TextFont sized(double points) {
    return new TextFont(typesetter, face, Math.max(SMALLEST, points), colour);
  }

  TextFont smallest() {
    return sized(SMALLEST);
  }

  TextFont bold() {
    return in(Face.BOLD);
  }

  TextFont in(Face other) {
    return new TextFont(typesetter, other, size, colour);
  }

  TextFont coloured(String other) {
    return new TextFont(typesetter, face, size, other);
  }

  double width(String text) {
    return typesetter.width(text, face, size);
  }

  double leading() {
    return size * 1.12;
  }

  /** Lines no wider than this. A word that is too wide by itself is split. */
  List<String> wrap(String text, double width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.strip().split("\\s+", -1)) {
      if (!line.isEmpty() && width(line + " " + word) > width) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
      while (width(line) > width && line.codePointCount(0, line.length()) > 1) {
        String start = start(line, width);
        lines.add(start);
        line = line.substring(start.length());
      }
    }
    if (!line.isEmpty()) {
      lines.add(line);
    }
    return lines;
  }

  /** As much of the text as fits, and at least one character. */
  String start(String text, double width) {
    int end = text.offsetByCodePoints(0, 1);
    while (end < text.length()
        && width(text.substring(0, text.offsetByCodePoints(end, 1))) <= width) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end);
  }
}
