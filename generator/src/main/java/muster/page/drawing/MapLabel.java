package muster.page.drawing;

import muster.language.geometry.Bounds;
import muster.language.geometry.Point;

/** A name and the note beneath it, set as one block. Either may be empty. */
record MapLabel(String name, TextFont nameType, String note, TextFont noteType) {
  private static final double PADDING = 0.6;

  boolean isEmpty() {
    return name.isEmpty() && note.isEmpty();
  }

  /** The same words on one line, for a thin strip. */
  MapLabel runTogether() {
    return name.isEmpty() || note.isEmpty()
        ? this
        : new MapLabel(name + " · " + note, nameType, "", noteType);
  }

  MapLabel smallest() {
    return new MapLabel(name, nameType.smallest(), note, noteType.smallest());
  }

  /** Its box about the origin, reading across or up the page. */
  Bounds extent(boolean upward) {
    double width = Math.max(nameType.width(name), noteType.width(note)) / 2 + PADDING;
    double height = height() / 2;
    return upward
        ? new Bounds(-height, -width, height, width)
        : new Bounds(-width, -height, width, height);
  }

  void write(Sketch sketch, Point centre, boolean upward) {
    double turn = upward ? 270 : 0;
    if (!name.isEmpty()) {
      Point at = centre.offset(0, (height() - nameType.leading()) / 2, turn);
      sketch.text(name, nameType, at, "middle", true, upward);
    }
    if (!note.isEmpty()) {
      Point at = centre.offset(0, (noteType.leading() - height()) / 2, turn);
      sketch.text(note, noteType, at, "middle", true, upward);
    }
  }

  private double height() {
    return (name.isEmpty() ? 0 : nameType.leading()) + (note.isEmpty() ? 0 : noteType.leading());
  }
}
