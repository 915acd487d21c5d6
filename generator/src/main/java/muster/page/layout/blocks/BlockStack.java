package muster.page.layout.blocks;

import java.util.ArrayList;
import java.util.List;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Pen;
import muster.page.Tag;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.layout.Strip.Join;
import muster.page.layout.text.Paragraph;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;

/** Blocks one below another. */
public record BlockStack(List<Flowable> blocks, boolean keep) implements Flowable {
  private static final Flowable PAGE_BREAK = (setting, width) -> List.of();

  /** An element's content, with loose text and inline elements gathered into paragraphs. */
  public static BlockStack inside(Element parent, Inherited scope) {
    List<Flowable> blocks = new ArrayList<>();
    List<Element> loose = new ArrayList<>();
    for (Element child : parent.children()) {
      if (child.kind().isInline()) {
        loose.add(child);
      } else {
        gather(loose, scope, blocks);
        blocks.add(read(child, parent, scope));
      }
    }
    gather(loose, scope, blocks);
    return new BlockStack(blocks, false);
  }

  private static void gather(List<Element> loose, Inherited scope, List<Flowable> blocks) {
    if (!loose.stream().allMatch(Element::isSpace)) {
      Tag.Role role = scope.tag().role();
      boolean holdsText =
          role == Tag.Role.CELL || role == Tag.Role.HEADER_CELL || role == Tag.Role.ITEM_BODY;
      Tag tag = holdsText ? scope.tag() : scope.tag().child(Tag.Role.PARAGRAPH);
      blocks.add(Paragraph.of(loose, scope, tag, 1));
    }
    loose.clear();
  }

  static Flowable read(Element element, Element parent, Inherited scope) {
    Flowable block =
        switch (element.kind()) {
          case P -> Paragraph.read(element, scope);
          case SECTION -> new SectionBlock(element, scope);
          case COLUMNS -> Columns.read(element, scope);
          case BESIDE -> Beside.read(element, scope);
          case STACK -> new BlockStack(inside(element, scope).blocks, element.flag("keep"));
          case LIST -> ItemList.read(element, scope);
          case TABLE -> TableReader.read(element, scope);
          case TRACK -> TurnTrack.read(element, scope);
          case CARDS -> CardGrid.read(element, scope);
          case CARD -> new CardGrid(List.of(CardGrid.Card.read(element, scope)), 1);
          case DECK -> DeckPages.read(element, scope);
          case CALLOUT -> Callout.read(element, scope);
          case STEPS -> StepStrip.read(element, scope);
          case NOTES -> NoteLines.read(element);
          case CHART -> BarChart.read(element, scope);
          case PICTURE -> PictureBlock.read(element, scope);
          case MAP -> MapSpace.read(element, scope);
          case DRAWING -> Drawing.read(element, scope, 1);
          case CUTOUTS -> Cutouts.read(element, scope);
          case SLIPS -> SlipGrid.read(element, scope);
          case FOLD -> FoldLine.read(element, scope);
          case CONTENTS -> ContentsList.read(element, scope);
          case RULE -> rule(element);
          case BREAK -> pageBreak(element, parent, scope);
          default -> throw element.misplaced(parent, "Put it in the element that it is a part of.");
        };
    return element.has("id") ? new Target(element.get("id"), block) : block;
  }

  private static Flowable rule(Element element) {
    element.only();
    return (setting, width) -> {
      Pen pen = Palette.WRITING_LINE;
      return List.of(new Strip(1, (canvas, x, y, height) -> canvas.across(x, y + 0.5, width, pen)));
    };
  }

  private static Flowable pageBreak(Element element, Element parent, Inherited scope) {
    element.only();
    if (scope.framed() || !parent.is(ElementKind.SHEET)) {
      throw element.misplaced(parent, "Put it directly in <sheet>.");
    }
    return PAGE_BREAK;
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    List<Strip> strips = new ArrayList<>();
    Flowable before = null;
    boolean newPage = false;
    for (Flowable block : blocks) {
      newPage |= PAGE_BREAK.equals(block);
      List<Strip> own = block.set(setting, width);
      if (own.isEmpty()) {
        continue;
      }
      Strip first = own.get(0);
      if (before != null) {
        boolean led = before.leadsOn() && first.join() != Join.SECTION;
        Join join = newPage ? Join.NEW_PAGE : led ? Join.NEVER : first.join();
        first = first.after(Math.max(before.space(), block.space()) * setting.size(), join);
      }
      strips.add(first);
      strips.addAll(own.subList(1, own.size()));
      before = block;
      newPage = block instanceof DeckPages;
    }
    return keep ? Flow.kept(strips) : strips;
  }

  @Override
  public Extent extent(Setting setting) {
    return Extent.of(blocks, setting);
  }

  @Override
  public double space() {
    return blocks.isEmpty() ? 0 : blocks.get(0).space();
  }

  /** A block that links can lead to. */
  private record Target(String id, Flowable block) implements Flowable {
    @Override
    public List<Strip> set(Setting setting, double width) {
      return Flow.marked(
          block.set(setting, width),
          (canvas, x, y, height) -> canvas.add(new Mark.Anchor(new Box(x, y, 0, 0), id, null)));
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
