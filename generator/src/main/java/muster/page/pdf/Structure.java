package muster.page.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import muster.page.Tag;

/** Writes a document's structure tree from its marks' tags, as they come in reading order. */
final class Structure {
  private static final int DEEPEST_HEADING = 6;

  /** An element that more may still be added to. Its kids so far are at the end of its text. */
  record Open(Tag tag, int object, PdfBytes text) {}

  private final PdfObjectWriter objects;
  private final int root;
  private final int document;
  private final PdfBytes sheets = new PdfBytes();

  /** From the outermost. */
  private final List<Open> open = new ArrayList<>();

  /** The parent tree: first each side's owners, then each link's element. */
  private final List<Integer> parents = new ArrayList<>();

  private int lastHeading;

  Structure(List<PaperSide> sides, PdfObjectWriter objects) {
    this.objects = objects;
    this.root = objects.reserve();
    this.document = objects.reserve();
    sides.forEach(side -> parents.add(side.owners));
  }

  /** Gives the side's next piece of marked content to a tag's element. */
  void addContent(Tag tag, PaperSide side) throws IOException {
    Open element = reach(tag, side);
    element.text.whole(side.own(element.object));
  }

  /** Gives an annotation to a tag's element, and returns its key in the parent tree. */
  int addLink(Tag tag, int annotation, PaperSide side) throws IOException {
    Open element = reach(tag, side);
    element.text.add("<</Type/OBJR/Obj ").reference(annotation).add(">>");
    parents.add(element.object);
    return parents.size() - 1;
  }

  /** No element runs on from one page to the next. */
  void endPage() throws IOException {
    closeTo(0);
  }

  /** Gives a reference to the tree. */
  String finish() throws IOException {
    PdfBytes whole = objects.open(document).add("<</S/Document/P ").reference(root);
    whole.add("/K[").add(sheets).add("]>>");
    PdfBytes tree = objects.open(root).add("<</Type/StructTreeRoot/K ").reference(document);
    tree.add("/ParentTreeNextKey ").whole(parents.size()).add("/ParentTree<</Nums[");
    for (int i = 0; i < parents.size(); i++) {
      tree.whole(i).reference(parents.get(i));
    }
    tree.add("]>>>>");
    return PdfObjectWriter.reference(root);
  }

  /**
   * The element for a tag, whose place is kept even if it has nothing in it. One that was left and
   * is met again, as a repeated header is, is new.
   */
  Open reach(Tag tag, PaperSide side) throws IOException {
    int level = 0;
    for (Tag outer = tag.parent(); outer != null; outer = outer.parent()) {
      level++;
    }
    Open element = reach(tag, level, side);
    closeTo(level + 1);
    return element;
  }

  @SuppressWarnings("ReferenceEquality") // Two paragraphs have equal tags, but not the same one.
  private Open reach(Tag tag, int level, PaperSide side) throws IOException {
    if (level < open.size() && open.get(level).tag == tag) {
      return open.get(level);
    }
    Tag outer = tag.parent();
    Open parent = outer == null ? null : reach(outer, level - 1, side);
    closeTo(level);
    Open element = new Open(tag, objects.reserve(), new PdfBytes());
    open.add(element);
    (parent == null ? sheets : parent.text).reference(element.object);
    element.text.add("<</P ").reference(parent == null ? document : parent.object);
    describe(tag, element.text.add("/S/").add(type(tag.role())));
    element.text.add("/Pg ").reference(side.object).add("/K[");
    return element;
  }

  private void closeTo(int level) throws IOException {
    while (open.size() > level) {
      Open element = open.remove(open.size() - 1);
      objects.open(element.object).add(element.text).add("]>>");
    }
  }

  /** A heading's level follows this. */
  static String type(Tag.Role role) {
    return switch (role) {
      case SHEET -> "Part";
      case SECTION -> "Sect";
      case HEADING -> "H";
      case PARAGRAPH -> "P";
      case LIST -> "L";
      case ITEM -> "LI";
      case LABEL -> "Lbl";
      case ITEM_BODY -> "LBody";
      case TABLE -> "Table";
      case ROW -> "TR";
      case HEADER_CELL -> "TH";
      case CELL -> "TD";
      case FIGURE -> "Figure";
      case LINK -> "Link";
    };
  }

  private void describe(Tag tag, PdfBytes element) {
    boolean header = tag.role() == Tag.Role.HEADER_CELL;
    if (tag.role() == Tag.Role.HEADING) {
      // PDF/UA allows no level to be skipped, even on a sheet with no band.
      lastHeading = Math.min(Math.min(tag.number(), DEEPEST_HEADING), lastHeading + 1);
      element.whole(lastHeading);
    } else if (tag.role() == Tag.Role.FIGURE) {
      element.add("/Alt").add(PdfBytes.text(tag.alt()));
    } else if (header || (tag.role() == Tag.Role.CELL && tag.number() > 1)) {
      element.add("/A<</O/Table").add(header ? "/Scope/Column" : "");
      element.add(tag.number() > 1 ? "/ColSpan " + tag.number() : "").add(">>");
    }
  }
}
