package muster.drawing;

import muster.geometry.Bounds;
import muster.geometry.Point;

/** A name and the note beneath it, set as one block. Either may be empty. */
record Label(String name, Type nameType, String note, Type noteType) {
  private static final double PADDING = 0.6;

  boolean isEmpty() {
    return name.isEmpty() && note.isEmpty();
  }

  /** The same words on one line, for a thin strip. */
  Label runTogether() {
    return name.isEmpty() || note.isEmpty()
        ? this
        : new Label(name + " · " + note, nameType, "", noteType);
  }

  Label smallest() {
    return new Label(name, nameType.sized(Type.SMALLEST), note, noteType.sized(Type.SMALLEST));
  }

  /** Its box about the origin, reading across or up the page. */
  Bounds extent(boolean upward) {
    double width = Math.max(nameType.width(name), noteType.width(note)) / 2 + PADDING;
    double height = height() / 2;
    return upward
        ? new Bounds(-height, -width, height, width)
        : new Bounds(-width, -height, width, height);
  }

  void write(Pen pen, Point centre, boolean upward) {
    double turn = upward ? 270 : 0;
    if (!name.isEmpty()) {
      pen.text(
          name,
          nameType,
          centre.offset(0, (height() - nameType.leading()) / 2, turn),
          "middle",
          true,
          upward);
    }
    if (!note.isEmpty()) {
      pen.text(
          note,
          noteType,
          centre.offset(0, (noteType.leading() - height()) / 2, turn),
          "middle",
          true,
          upward);
    }
  }

  private double height() {
    return (name.isEmpty() ? 0 : nameType.leading()) + (note.isEmpty() ? 0 : noteType.leading());
  }
}
