package muster.page.pdf;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.InflaterInputStream;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Puts a file into a PDF, and gets it out again. */
final class EmbeddedFile {

  private static final String COPY_AGAIN = "Copy or download it again, or use the kit's game.json.";

  /** Writes the file, and gives the entry that the catalog needs for it. */
  static String attach(Attachment attachment, PdfObjectWriter objects) throws IOException {
    String content =
        objects.add(
            "/Type/EmbeddedFile/Subtype/application#2Fjson" + PdfObjectWriter.DEFLATED,
            PdfBytes.deflated(attachment.json()));
    String name = PdfBytes.text(attachment.name());
    String about = "/F" + name + "/UF" + name + "/Desc" + PdfBytes.text(attachment.description());
    String file =
        objects.add("<</Type/Filespec" + about + "/EF<</F" + content + "/UF" + content + ">>>>");
    return "/Names<</EmbeddedFiles<</Names[" + name + file + "]>>>>";
  }

  static String read(byte[] pdf, String name, Span span) {
    int edge = Math.min(pdf.length, 1024);
    if (!new String(pdf, 0, edge, StandardCharsets.ISO_8859_1).contains("%PDF-")) {
      throw span.error("this is not a PDF", "Give the all.pdf of a kit, or its game.json.");
    }
    if (!new String(pdf, pdf.length - edge, edge, StandardCharsets.ISO_8859_1).contains("%%EOF")) {
      throw span.error("this PDF is cut short", COPY_AGAIN);
    }
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return text(find(document, name, span), name, span);
    } catch (InvalidPasswordException e) {
      throw span.error(
          "this PDF is locked with a password",
          "Give the all.pdf that Muster wrote, or the kit's game.json.");
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw span.error("this PDF is damaged", COPY_AGAIN);
    }
  }

  private static COSStream find(PDDocument document, String name, Span span) throws IOException {
    PDDocumentNameDictionary names = document.getDocumentCatalog().getNames();
    PDComplexFileSpecification file =
        names == null || names.getEmbeddedFiles() == null
            ? null
            : names.getEmbeddedFiles().getValue(name);
    if (file == null || file.getEmbeddedFile() == null) {
      throw span.error(
          "this PDF has no " + name + " inside it",
          "Only a kit's all.pdf carries its game. Give that, or the kit's game.json.");
    }
    return file.getEmbeddedFile().getCOSObject();
  }

  /** Inflated here, since PDFBox sets no limit and passes over damage. */
  private static String text(COSStream stream, String name, Span span) throws IOException {
    boolean deflated = COSName.FLATE_DECODE.equals(stream.getFilters());
    if (!deflated && stream.getFilters() != null) {
      throw span.error(
          "the " + name + " in this PDF has been repacked by another program",
          "Save the attachment from a PDF viewer, and give that.");
    }
    try (InputStream in =
        deflated
            ? new InflaterInputStream(stream.createRawInputStream())
            : stream.createRawInputStream()) {
      byte[] bytes = in.readNBytes(Limit.SAVED_BYTES.most());
      if (in.read() >= 0) {
        throw span.error(
            "the " + name + " in this PDF is " + Limit.SAVED_BYTES.past(),
            "Give a kit that Muster wrote.");
      }
      return new String(bytes, StandardCharsets.UTF_8);
    }
  }
}
