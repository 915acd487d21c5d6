package muster.sheet.prose;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** A page of Muster's own manual as HTML, with the anchors that its links expect. */
public record ManualText(Markup html) {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  public static ManualText of(String markdown) {
    Node page = Parser.builder().extensions(TABLES).build().parse(markdown);
    page.accept(
        new AbstractVisitor() {
          @Override
          public void visit(HtmlBlock block) {
            if (block.getLiteral().strip().startsWith("<!--")) {
              block.unlink();
            }
          }
        });
    String html =
        HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .attributeProviderFactory(context -> ManualText::amend)
            .build()
            .render(page);
    return new ManualText(Markup.of(new Element(ElementKind.HTML, Map.of(), List.of(), html, 0)));
  }

  private static void amend(Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Heading) {
      String words = TextContentRenderer.builder().build().render(node).toLowerCase(Locale.ROOT);
      attributes.put("id", words.strip().replaceAll("[^\\w -]", "").replace(' ', '-'));
    } else if (node instanceof Link link && link.getDestination().startsWith("../")) {
      // The source code isn't served.
      attributes.remove("href");
    } else if (node instanceof TableBlock
        || (node instanceof FencedCodeBlock && tag.equals("pre"))) {
      // They scroll sideways, which a keyboard must be able to do.
      attributes.put("tabindex", "0");
    }
  }
}
