package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import muster.Muster;
import muster.page.Box;
import muster.page.Mark;
import muster.publish.Kit;
import muster.scenario.model.host.HostFacts;
import muster.scenario.read.files.Folder;
import muster.source.InputException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolvedLookTest {
  @TempDir Path folder;

  private Kit kit(String yaml) throws IOException {
    Files.writeString(folder.resolve("s.yaml"), yaml);
    return Kits.kit(
        Kits.roll(Kits.checked(Folder.on(folder, ""), "s.yaml"), "s", HostFacts.NONE),
        PrintOptions.USUAL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "look: {colour: navvy} | no colour called navvy",
        "sides: {a: {colour: rde}} | no colour called rde",
        "look: {language: in German} | not a language code",
        "look: {labels: {totl: Summe}} | no label called totl",
        "look: {font: bad.ttf} | not a TrueType font",
        "look: {logo: {file: bad.png, alt: Crest}} | picture bad.png is not a PNG",
        "rules: [{beside: [{picture: {file: bad.png, alt: Bay}}]}] | picture bad.png is not a PNG"
      })
  void plainCheckFindsWhatCouldNotBePrinted(String line, String message) throws IOException {
    Files.writeString(folder.resolve("bad.png"), "not really");
    Files.writeString(folder.resolve("bad.ttf"), "not really");
    Path file = Files.writeString(folder.resolve("s.yaml"), "title: T\n" + line);
    assertThatThrownBy(
            () -> {
              throw new InputException(Muster.check(file.toString()));
            })
        .hasMessageContainingAll("s.yaml:2:", message);
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "3, 2", "6, 0.5", "8, 0.5"})
  void aPhotographIsTurnedAsTheCameraNoted(short orientation, double aspect) throws IOException {
    ByteArrayOutputStream shot = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(80, 40, BufferedImage.TYPE_INT_RGB), "jpeg", shot);
    // After the start marker and the JFIF segment, which take 20 bytes.
    ByteBuffer jpeg =
        ByteBuffer.allocate(shot.size() + 36)
            .put(shot.toByteArray(), 0, 20)
            .put(
                HexFormat.of().parseHex("ffe100224578696600004d4d002a0000000800010112000300000001"))
            .putShort(orientation)
            .put(new byte[6])
            .put(shot.toByteArray(), 20, shot.size() - 20);
    Files.write(folder.resolve("a.jpg"), jpeg.array());
    Box box =
        kit("title: T\nrules: [{picture: {file: a.jpg, alt: Bay}}]")
            .sheets()
            .get(0)
            .pages()
            .get(0)
            .all(Mark.Image.class)
            .get(0)
            .bounds();
    assertThat(box.width() / box.height()).isBetween(aspect - 0.001, aspect + 0.001);
  }

  @Test
  void aUsersFontSuppliesWhatOursLackAndACommandCanBeCopied() throws IOException {
    try (InputStream font =
        ResolvedLookTest.class.getResourceAsStream(
            "/net/sf/jasperreports/fonts/dejavu/DejaVuSansMono.ttf")) {
      Files.copy(font, folder.resolve("mine.ttf"));
    }
    String yaml = "title: T\nrules: ['Mark ⍟ and add `--with a.yaml` now.']\n";
    assertThatThrownBy(() -> kit(yaml)).hasMessageContaining("extra_fonts");
    try (PDDocument pdf = Loader.loadPDF(kit(yaml + "look: {extra_fonts: [mine.ttf]}").all())) {
      assertThat(new PDFTextStripper().getText(pdf)).contains("Mark ⍟ and add --with a.yaml now.");
    }
  }
}
