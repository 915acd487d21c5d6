package muster.layout;

import java.util.ArrayList;
import java.util.List;
import muster.layout.Strip.Join;

/** Blocks one below another. */
record Blocks(List<Block> blocks, boolean keep) implements Block {
  /** An element's content, with loose text and inline elements gathered into paragraphs. */
  static Blocks inside(Element parent, Scope scope) {
    List<Block> blocks = new ArrayList<>();
    List<Element> loose = new ArrayList<>();
    for (Element child : parent.children()) {
      if (Vocabulary.isInline(child)) {
        loose.add(child);
      } else {
        gather(parent, loose, scope, blocks);
        blocks.add(read(child, parent, scope));
      }
    }
    gather(parent, loose, scope, blocks);
    return new Blocks(blocks, false);
  }

  private static void gather(Element parent, List<Element> loose, Scope scope, List<Block> blocks) {
    for (Element element : loose) {
      if (!element.isSpace()) {
        Tag.Role role = scope.tag().role();
        boolean holdsText =
            role == Tag.Role.CELL || role == Tag.Role.HEADER_CELL || role == Tag.Role.ITEM_BODY;
        blocks.add(
            Paragraph.of(
                parent,
                loose,
                scope,
                holdsText ? scope.tag() : scope.tag().child(Tag.Role.PARAGRAPH),
                1));
        break;
      }
    }
    loose.clear();
  }

  static Block read(Element element, Element parent, Scope scope) {
    Block block =
        switch (element.name()) {
          case "p" -> Paragraph.read(element, scope);
          case "section" -> Section.read(element, scope);
          case "columns" -> Columns.read(element, scope);
          case "beside" -> Beside.read(element, scope);
          case "stack" -> new Blocks(inside(element, scope).blocks, element.flag("keep"));
          case "list" -> ItemList.read(element, scope);
          case "table" -> TableReader.read(element, scope);
          case "track" -> TurnTrack.read(element, scope);
          case "cards" -> Cards.read(element, scope);
          case "card" -> new Cards(List.of(Cards.Card.read(element, scope)), 1, scope.palette());
          case "callout" -> Callout.read(element, scope);
          case "steps" -> Steps.read(element, scope);
          case "notes" -> Notes.read(element);
          case "chart" -> Chart.read(element, scope);
          case "picture" -> Illustration.read(element, scope);
          case "map" -> MapSpace.read(element, scope);
          case "drawing" -> Drawing.read(element, scope);
          case "cutouts" -> Cutouts.read(element, scope);
          case "slips" -> Slips.read(element, scope);
          case "fold" -> Fold.read(element, scope);
          case "contents" -> Contents.read(element, scope);
          case "rule" -> rule(element);
          case "break" -> pageBreak(element, parent, scope);
          default ->
              throw element.misplaced(parent.name(), "Put it in the element that it is a part of.");
        };
    return element.has("id") ? new Target(element.get("id"), block) : block;
  }

  private static Block rule(Element element) {
    element.only();
    return (setting, width) ->
        List.of(
            new Strip(
                1,
                (canvas, x, y, height) -> canvas.across(x, y + 0.5, width, Palette.WRITING_LINE)));
  }

  private static Block pageBreak(Element element, Element parent, Scope scope) {
    element.only();
    if (scope.framed() || !parent.is("sheet")) {
      throw element.misplaced(parent.name(), "Put it directly in <sheet>.");
    }
    return new PageBreak();
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> strips = new ArrayList<>();
    Block before = null;
    boolean newPage = false;
    for (Block block : blocks) {
      newPage |= block instanceof PageBreak;
      List<Strip> own = block.set(setting, width);
      if (own.isEmpty()) {
        continue;
      }
      Strip first = own.get(0);
      if (before != null) {
        Join join =
            newPage
                ? Join.NEW_PAGE
                : before.leadsOn() && first.join() != Join.SECTION ? Join.NEVER : first.join();
        first = first.after(Math.max(before.space(), block.space()) * setting.size(), join);
      }
      strips.add(first);
      strips.addAll(own.subList(1, own.size()));
      before = block;
      newPage = false;
    }
    return keep ? Flow.kept(strips) : strips;
  }

  @Override
  public Extent extent(Setting setting) {
    Extent extent = Extent.NONE;
    for (Block block : blocks) {
      extent = extent.max(block.extent(setting));
    }
    return extent;
  }

  @Override
  public double space() {
    return blocks.isEmpty() ? 0 : blocks.get(0).space();
  }

  private record PageBreak() implements Block {
    @Override
    public List<Strip> set(Setting setting, double width) {
      return List.of();
    }
  }

  /** A block that links can lead to. */
  private record Target(String id, Block block) implements Block {
    @Override
    public List<Strip> set(Setting setting, double width) {
      List<Strip> strips = new ArrayList<>(block.set(setting, width));
      if (!strips.isEmpty()) {
        strips.set(
            0,
            strips
                .get(0)
                .over(
                    (canvas, x, y, height) ->
                        canvas.add(new Mark.Anchor(new Box(x, y, 0, 0), id, null))));
      }
      return strips;
    }

    @Override
    public Extent extent(Setting setting) {
      return block.extent(setting);
    }

    @Override
    public double space() {
      return block.space();
    }
  }
}
