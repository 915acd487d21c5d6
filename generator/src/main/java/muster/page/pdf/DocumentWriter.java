package muster.page.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import muster.page.Box;
import muster.page.Layer;
import muster.page.Mark;
import muster.page.Tag;
import muster.page.markup.Markup;

/** Puts one document together: pages onto sides of paper, then all that describes them. */
final class DocumentWriter {
  private final Publication publication;
  private final List<PagePosition> placements;
  private final PdfObjectWriter objects;
  private final List<PaperSide> sides = new ArrayList<>();
  private final Structure structure;
  private final Navigation navigation;

  /** There is a placement for each page, and a paper size for each side. */
  DocumentWriter(
      Publication publication, List<PagePosition> placements, List<Box> papers, OutputStream out)
      throws IOException {
    this.publication = publication;
    this.placements = placements;
    objects = new PdfObjectWriter(out);
    papers.forEach(paper -> sides.add(new PaperSide(sides.size(), paper, objects)));
    structure = new Structure(sides, objects);
    navigation = new Navigation(publication.pages(), placements, sides);
  }

  /** Each side leaves memory as soon as its pages are drawn. */
  void stream(IntFunction<PageWithFonts> leaves) throws IOException {
    int tree = objects.reserve();
    Resources resources = new Resources(objects);
    int[] lastPage = new int[sides.size()];
    Arrays.fill(lastPage, -1);
    for (int i = 0; i < placements.size(); i++) {
      lastPage[placements.get(i).side()] = i;
    }
    for (int i = 0; i < placements.size(); i++) {
      draw(leaves.apply(i), placements.get(i));
      if (lastPage[placements.get(i).side()] == i) {
        sides.get(placements.get(i).side()).flush(tree, resources, objects);
      }
    }
    for (int i = 0; i < sides.size(); i++) {
      if (lastPage[i] < 0) {
        sides.get(i).flush(tree, resources, objects);
      }
    }
    resources.finish();
    PdfBytes kids =
        objects.open(tree).add("<</Type/Pages/Count ").whole(sides.size()).add("/Kids[");
    sides.forEach(side -> kids.reference(side.object));
    kids.add("]>>");
    String title = PdfBytes.text(Markup.printable(publication.title()));
    objects.finish(catalog(tree), objects.add("<</Producer(Muster)/Title" + title + ">>"));
  }

  private void draw(PageWithFonts leaf, PagePosition at) throws IOException {
    PaperSide side = sides.get(at.side());
    for (Layer layer : List.of(leaf.page().body(), leaf.page().footer())) {
      for (Mark part :
          layer.marks().isEmpty() ? List.<Mark>of() : side.draw(layer, leaf.fonts(), at).parts()) {
        Tag tag = part.tag();
        if (part instanceof Mark.Link link) {
          link(link, at);
        } else if (tag != null && part instanceof Mark.Anchor) {
          structure.reach(tag, side);
        } else if (tag != null) {
          structure.addContent(tag, side);
        }
      }
    }
    structure.endPage();
  }

  private void link(Mark.Link link, PagePosition at) throws IOException {
    Optional<String> entries = navigation.annotation(link, at);
    if (entries.isPresent()) {
      int annotation = objects.reserve();
      sides.get(at.side()).link(annotation);
      int key = structure.addLink(link.tag(), annotation, sides.get(at.side()));
      objects.open(annotation).add("<<" + entries.orElseThrow() + "/StructParent " + key + ">>");
    }
  }

  private String catalog(int tree) throws IOException {
    StringBuilder catalog = new StringBuilder("<</Type/Catalog/MarkInfo<</Marked true>>");
    catalog.append("/Pages").append(PdfObjectWriter.reference(tree));
    catalog.append("/StructTreeRoot").append(structure.finish());
    catalog.append("/Lang").append(PdfBytes.text(publication.language()));
    catalog.append("/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/");
    catalog.append(
        switch (publication.sides()) {
          case ONE -> "Simplex>>";
          case LONG_EDGE -> "DuplexFlipLongEdge>>";
          case SHORT_EDGE -> "DuplexFlipShortEdge>>";
        });
    byte[] xmp = xmp().getBytes(StandardCharsets.UTF_8);
    catalog.append("/Metadata" + objects.add("/Type/Metadata/Subtype/XML", xmp));
    if (!publication.bookmarks().isEmpty()) {
      catalog.append("/PageMode/UseOutlines/Outlines");
      catalog.append(navigation.outline(publication.bookmarks(), objects));
    }
    if (publication.attachment().isPresent()) {
      catalog.append(EmbeddedFile.attach(publication.attachment().orElseThrow(), objects));
    }
    return objects.add(catalog + ">>");
  }

  private String xmp() {
    return """
        <?xpacket begin="\uFEFF" id="W5M0MpCehiHzreSzNTczkc9d"?>
        <x:xmpmeta xmlns:x="adobe:ns:meta/">
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
         xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
        <dc:title><rdf:Alt><rdf:li xml:lang="x-default">TITLE</rdf:li></rdf:Alt></dc:title>
        <pdfuaid:part>1</pdfuaid:part>
        </rdf:Description>
        </rdf:RDF>
        </x:xmpmeta>
        <?xpacket end="r"?>"""
        .replace("TITLE", Markup.text(publication.title()).xml());
  }
}
