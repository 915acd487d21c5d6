package muster.sheet.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.language.expr.Prose;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Picture;
import muster.source.Limit;
import muster.source.Span;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Sets one piece of prose as sheet markup. HTML, but for br, and indented lines are only text. */
final class Markdown {
  private static final Extension STRUCK =
      StrikethroughExtension.builder().requireTwoTildes(true).build();
  private static final Parser BLOCKS =
      Parser.builder()
          .enabledBlockTypes(
              new LinkedHashSet<>(
                  List.of(
                      BlockQuote.class,
                      Heading.class,
                      FencedCodeBlock.class,
                      ThematicBreak.class,
                      ListBlock.class)))
          .extensions(List.of(TablesExtension.create(), STRUCK))
          .build();
  private static final Parser INLINE =
      Parser.builder().enabledBlockTypes(Set.of()).extensions(List.of(STRUCK)).build();
  private static final Pattern ITEM = Pattern.compile("(?:[-*+•]|\\d+[.)]) ");

  /** Text with nothing for the parser to find, like most of a table's cells. */
  private static final Pattern ONLY_WORDS = Pattern.compile("(?! )[^~\\\\`*_\\[\\]<&\n\t]*+(?<! )");

  private static final String PICTURE_HINT =
      "Put it in a paragraph of a section's text or of the briefing, as in ![The bay](map.png).";
  private static final int DEEPEST = Limit.MARKDOWN.most();

  private final MarkdownSource typed;
  private final Wording wording;
  private final Span span;

  Markdown(Prose.Filled prose, Wording wording) {
    this.typed = new MarkdownSource(prose, wording);
    this.wording = wording;
    this.span = prose.span();
  }

  /** Paragraphs in the given style, lists and the rest. */
  Markup blocks(String style) {
    return blocks(BLOCKS.parse(typed.source()), style, 0);
  }

  /** As part of a line, so that a leading "1." or "-" is only text. */
  Markup inline() {
    if (ONLY_WORDS.matcher(typed.source()).matches()) {
      LineBuilder line = new LineBuilder();
      typed.restore(typed.source(), line);
      return wording.set(line, span);
    }
    return broken(children(INLINE.parse(typed.source())).stream().map(this::line));
  }

  private Markup blocks(Node parent, String style, int depth) {
    refuseDeeperThan(DEEPEST * 2, depth);
    List<Markup> blocks = new ArrayList<>();
    List<Markup> below = new ArrayList<>();
    List<Node> nodes = children(parent);
    Collections.reverse(nodes);
    // From the end, so that each heading finds all that is under it.
    for (Node node : nodes) {
      if (node instanceof Heading) {
        blocks.add(0, Markup.join("", below).in(ElementKind.SECTION, "title", line(node).plain()));
        below.clear();
      } else {
        below.add(0, block(node, style, depth + 1));
      }
    }
    below.addAll(blocks);
    return Markup.join("", below);
  }

  private Markup block(Node node, String style, int depth) {
    if (node instanceof OrderedList list) {
      int start = Objects.requireNonNullElse(list.getMarkerStartNumber(), 1);
      return blocks(node, style, depth).in(ElementKind.LIST, "kind", "number", "start", "" + start);
    } else if (node instanceof ListBlock) {
      return blocks(node, style, depth).in(ElementKind.LIST);
    } else if (node instanceof ListItem) {
      return blocks(node, style, depth).in(ElementKind.ITEM);
    } else if (node instanceof BlockQuote) {
      return blocks(node, style, depth).in(ElementKind.CALLOUT);
    } else if (node instanceof ThematicBreak) {
      return Markup.NONE.in(ElementKind.RULE);
    } else if (node instanceof TableBlock) {
      return table(node);
    } else if (node instanceof FencedCodeBlock code) {
      Stream<String> info = Stream.ofNullable(code.getInfo()).filter(words -> !words.isEmpty());
      Stream<String> lines = Stream.concat(info, code.getLiteral().lines());
      return broken(lines.map(typed::verbatim).map(Markup::text)).in(ElementKind.P);
    }
    List<Markup> pictures =
        children(node).stream().filter(Image.class::isInstance).map(this::picture).toList();
    if (!pictures.isEmpty()) {
      Markup rest =
          node.getFirstChild() == null ? Markup.NONE : line(node).in(ElementKind.P, "style", style);
      return Markup.join("", rest, Markup.join("", pictures));
    }
    Prose.Filled inner =
        node.getFirstChild() instanceof Text text && text.getNext() == null
            ? typed.loneProse(text.getLiteral())
            : null;
    return inner != null && Wording.hasLines(inner)
        ? wording.blocks(inner, style)
        : line(node).in(ElementKind.P, "style", style);
  }

  private static Markup broken(Stream<Markup> lines) {
    Markup lineBreak = Markup.NONE.in(ElementKind.BR);
    return Markup.join("", lines.flatMap(line -> Stream.of(lineBreak, line)).skip(1).toList());
  }

  private Markup table(Node table) {
    List<Markup> rows = new ArrayList<>();
    List<Node> heads = children(table.getFirstChild().getFirstChild());
    for (Node part : children(table)) {
      for (Node row : children(part)) {
        List<Markup> set = new ArrayList<>();
        for (Node cell : children(row)) {
          Node head = heads.get(set.size()).getFirstChild();
          String heading = head instanceof Text text ? typed.verbatim(text.getLiteral()) : "";
          set.add(wording.under(new Written(heading, span), () -> cell(cell)));
        }
        Markup cells = Markup.join("", set);
        rows.add(cells.in(part instanceof TableHead ? ElementKind.HEAD : ElementKind.ROW));
      }
    }
    refuseRagged(heads.size());
    return Markup.join("", rows).in(ElementKind.TABLE);
  }

  private Markup cell(Node cell) {
    String side = Objects.toString(((TableCell) cell).getAlignment(), "").toLowerCase(Locale.ROOT);
    return line(cell).in(ElementKind.CELL, "align", side);
  }

  /** Markdown drops the cells that a row has beyond its table's headings. */
  private void refuseRagged(int columns) {
    int widest = columns;
    for (String row : typed.source().lines().map(String::strip).toList()) {
      int cells = row.replaceAll("^\\||\\|$", "").split("(?<!\\\\)\\|", -1).length;
      if (row.matches("[-|: ]+")) {
        widest = cells;
      } else if (cells > widest && row.startsWith("|") && !headsAnother(row)) {
        throw span.error(
            "a row of this table has more cells than the table has headings",
            "Add a heading, or write \\| for a bar that is part of a cell.");
      }
    }
  }

  private boolean headsAnother(String row) {
    return Pattern.compile(Pattern.quote(row) + " *\n[-|: ]+(\n|$)").matcher(typed.source()).find();
  }

  private Markup line(Node parent) {
    LineBuilder line = new LineBuilder();
    inlines(parent, line, 0);
    return wording.set(line, span);
  }

  private void inlines(Node parent, LineBuilder line, int depth) {
    refuseDeeperThan(DEEPEST, depth);
    for (Node node : children(parent)) {
      if (node instanceof Text text) {
        typed.restore(text.getLiteral(), line);
      } else if (node instanceof HtmlInline html && html.getLiteral().matches("(?i)<br ?/?>")) {
        line.words(" ").thing(Markup.NONE.in(ElementKind.BR));
      } else if (node instanceof HtmlInline html) {
        typed.restore(html.getLiteral(), line);
      } else if (node instanceof Code code) {
        line.thing(Markup.text(typed.verbatim(code.getLiteral())));
      } else if (node instanceof HardLineBreak || node instanceof SoftLineBreak) {
        // Chinese and Japanese lines are joined with no space.
        String before = node.getPrevious() instanceof Text last ? last.getLiteral() : "";
        line.words(before.matches("(?s).*[\u3000-\u9FFF\uFF00-\uFF60]") ? "" : " ");
        if (node instanceof HardLineBreak
            || (node.getNext() instanceof Text next
                && ITEM.matcher(next.getLiteral()).lookingAt())) {
          line.open(ElementKind.BR);
          line.close();
        }
      } else if (node instanceof Delimited) {
        ElementKind emphasis = node instanceof Emphasis ? ElementKind.I : ElementKind.B;
        line.open(node instanceof Strikethrough ? ElementKind.S : emphasis);
        inlines(node, line, depth + 1);
        line.close();
      } else if (node instanceof Link link) {
        link(link, line, depth + 1);
      } else if (node instanceof Image) {
        throw span.error("a picture can't stand here", PICTURE_HINT);
      }
    }
  }

  /**
   * Of a link to somewhere that paper can't lead, the words are printed. What only looks like one,
   * such as [2D6](reroll), is kept whole.
   */
  private void link(Link link, LineBuilder line, int depth) {
    String address = typed.verbatim(link.getDestination());
    if (address.matches("(?:https?://|mailto:)[!-~]+")) {
      line.open(ElementKind.A, "href", address);
      inlines(link, line, depth);
      line.close();
    } else if (address.matches("[#/].*|\\w+:.+|.*\\.\\p{L}{2,5}(#.*)?")) {
      inlines(link, line, depth);
    } else {
      line.words("[");
      inlines(link, line, depth);
      line.words("](");
      typed.restore(link.getDestination(), line);
      line.words(")");
    }
    if (link.getTitle() != null) {
      typed.restore(" (" + link.getTitle() + ")", line);
    }
  }

  private void refuseDeeperThan(int most, int depth) {
    if (depth > most) {
      throw Limit.MARKDOWN.passed(span, "Use fewer lists, quotations or stars inside one another.");
    }
  }

  private static List<Node> children(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  /** Takes it out of its paragraph, to follow that. */
  private Markup picture(Node image) {
    image.unlink();
    String file = typed.verbatim(((Image) image).getDestination());
    String alt = line(image).plain().isBlank() ? file : line(image).plain();
    Optional<String> key = wording.pictures.apply(new Picture(new Written(file, span), alt, span));
    if (key.isEmpty()) {
      throw span.error("the picture " + file + " can't stand here", PICTURE_HINT);
    }
    return Markup.NONE.in(ElementKind.PICTURE, "key", key.get(), "alt", alt, "height", "60mm");
  }
}
