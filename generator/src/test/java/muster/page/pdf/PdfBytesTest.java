package muster.page.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Random;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.junit.jupiter.api.Test;

class PdfBytesTest {
  @Test
  void aNumberIsItsDecimalToThreePlaces() {
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      long thousandths = (long) (random.nextGaussian() * Math.pow(10, random.nextInt(9)));
      assertThat(new PdfBytes().number(thousandths / 1000.0))
          .hasToString(
              BigDecimal.valueOf(thousandths, 3).stripTrailingZeros().toPlainString() + " ");
    }
  }

  @Test
  void everyCodeIsReadBackFromItsString() throws IOException {
    PdfBytes string = new PdfBytes().add("(");
    ByteBuffer codes = ByteBuffer.allocate(2 * 0x10000);
    for (int code = 0; code < 0x10000; code++) {
      string.code(code);
      codes.putShort((short) code);
    }
    assertThat(
            ((COSString) new PDFStreamParser(string.add(") ").plain()).parseNextToken()).getBytes())
        .isEqualTo(codes.array());
  }
}
