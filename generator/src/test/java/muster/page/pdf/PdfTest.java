package muster.page.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import muster.page.Page;
import muster.page.Paper;
import muster.page.layout.Artwork;
import muster.page.layout.PageChecks;
import muster.page.layout.PageStyle;
import muster.page.layout.Typesetter;
import muster.page.markup.MarkupReader;
import muster.source.Span;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PdfTest {
  private final Fonts fonts = Fonts.standard();
  private final Typesetter typesetter = new Typesetter(fonts, PageStyle.on(Paper.A4));

  @Test
  void theSamplerRepeatsItsBytesAndCarriesItsFile() throws IOException {
    List<Page> pages =
        typesetter.set(
            MarkupReader.sheet(
                Files.readString(Path.of("generator/src/test/resources/muster/page/sampler.xml"))),
            Artwork.NONE);
    pages.forEach(PageChecks::assertSound);
    Publication kit =
        new Publication(
            "T",
            "en",
            pages,
            List.of(),
            Optional.of(
                new Attachment("game.json", "Game", "[1]".getBytes(StandardCharsets.UTF_8))),
            Publication.Sides.ONE);
    byte[] pdf = Pdf.write(kit, fonts);
    assertThat(Pdf.write(kit, fonts)).isEqualTo(pdf);
    assertThat(Pdf.attachment(pdf, "game.json", Span.NOWHERE)).isEqualTo("[1]");
    assertThatThrownBy(() -> Pdf.attachment(Arrays.copyOf(pdf, 5000), "game.json", Span.NOWHERE))
        .hasMessageContaining("cut short");
    assertThat(Pdf.preview(pages.get(0), fonts, 200)).startsWith(0x89, 'P', 'N', 'G');
  }

  @Test
  void sixPagesFoldAsEight() throws IOException {
    List<Page> pages =
        IntStream.rangeClosed(1, 6)
            .mapToObj(
                n ->
                    typesetter
                        .set(MarkupReader.sheet("<sheet title='" + n + "'/>"), Artwork.NONE)
                        .get(0))
            .toList();
    ByteArrayOutputStream folded = new ByteArrayOutputStream();
    Pdf.book(
        new Publication("T", "en", pages), i -> new PageWithFonts(pages.get(i), fonts), 8, folded);
    try (PDDocument booklet = Loader.loadPDF(folded.toByteArray())) {
      PDFTextStripper text = new PDFTextStripper();
      text.setSortByPosition(true);
      text.setPageEnd("|");
      assertThat(text.getText(booklet).replaceAll("\\s", "")).isEqualTo("11|22|6363|4545|");
    }
  }
}
