package muster.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import muster.page.pdf.Pdf;
import muster.source.Limit;
import muster.source.Span;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures straight from a phone or a camera, through the command line. */
class PhotosTest {
  private static final Color RUST = new Color(180, 70, 50);
  private static final Pattern BASE64 = Pattern.compile("base64(?:,|\": \")([\\w+/=]+)");

  @TempDir Path temp;

  private static String small(String format) throws IOException {
    return Photos.file(Photos.image(64, 32, RUST), format);
  }

  private Path scenario(String picture) throws IOException {
    Files.write(temp.resolve("p.img"), Photos.bytes(picture));
    return Files.writeString(
        temp.resolve("s.yaml"), "title: T\nrules: [{picture: {file: p.img, alt: A}}]\n");
  }

  /** The picture as the sheet holds it, once a reprint is known to give the same kit. */
  private BufferedImage printed(String picture) throws IOException {
    Run.of("print", scenario(picture), "--seed", "1", "--out", temp.resolve("out")).ok();
    Path saved = Files.copy(temp.resolve("out/game.json"), temp.resolve("saved.json"));
    Run.of("print", saved, "--out", temp.resolve("again")).ok();
    assertThat(temp.resolve("again/all.pdf")).hasSameBinaryContentAs(temp.resolve("out/all.pdf"));
    try (PDDocument pdf = Loader.loadPDF(temp.resolve("out/rules.pdf").toFile())) {
      PDResources resources = pdf.getPage(0).getResources();
      return ((PDImageXObject) resources.getXObject(resources.getXObjectNames().iterator().next()))
          .getImage();
    }
  }

  private static void assertCorner(BufferedImage image, int right, int down, Color expected) {
    Color found =
        new Color(image.getRGB(right * (image.getWidth() - 1), down * (image.getHeight() - 1)));
    assertThat(found.getRed()).isCloseTo(expected.getRed(), within(4));
    assertThat(found.getGreen()).isCloseTo(expected.getGreen(), within(4));
    assertThat(found.getBlue()).isCloseTo(expected.getBlue(), within(4));
  }

  /** A file's bytes, and those of everything packed inside it. */
  private static List<String> unpacked(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    List<String> parts = new ArrayList<>(List.of(Photos.text(bytes)));
    if (file.endsWith("out/all.pdf")) {
      parts.add(Pdf.attachment(bytes, "game.json", Span.NOWHERE));
    }
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      while (zip.getNextEntry() != null) {
        parts.add(Photos.text(zip.readAllBytes()));
      }
    }
    BASE64
        .matcher(String.join("\n", parts))
        .results()
        .forEach(found -> parts.add(Photos.text(Base64.getDecoder().decode(found.group(1)))));
    return parts;
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void onlyThePictureIsPassedOn(String format) throws IOException {
    String plain = small(format);
    Path scenario = scenario(Photos.tagged(plain));
    Path pack = Files.writeString(temp.resolve("pack.yaml"), "title: P\nscenarios: [s.yaml]\n");
    Run.of("print", scenario, "--html", "--out", temp.resolve("all/out")).ok();
    Run.of("pack", pack, "--site", "--out", temp.resolve("all/pack")).ok();
    List<String> holders = new ArrayList<>();
    try (Stream<Path> files = Files.walk(temp.resolve("all"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        List<String> parts = unpacked(file);
        assertThat(parts).as(file.toString()).noneMatch(part -> part.contains(Photos.PRIVATE));
        if (parts.contains(plain)) {
          holders.add(file.toString().replaceFirst(".*\\.", ""));
        }
      }
    }
    assertThat(holders).contains("json", "pdf", "html", "zip", format.replace("jpeg", "jpg"));
  }

  @Test
  void aGameSavedWithMetadataOpensAndLosesIt() throws IOException {
    String plain = small("jpeg");
    printed(plain);
    Base64.Encoder base64 = Base64.getEncoder();
    String clean = Files.readString(temp.resolve("saved.json"));
    String old =
        clean.replace(
            base64.encodeToString(Photos.bytes(plain)),
            base64.encodeToString(Photos.bytes(Photos.tagged(plain))));
    assertThat(old).isNotEqualTo(clean);
    Run.of("print", Files.writeString(temp.resolve("old.json"), old), "--out", temp.resolve("new"))
        .ok();
    assertThat(temp.resolve("new/all.pdf")).hasSameBinaryContentAs(temp.resolve("out/all.pdf"));
  }

  @Test
  void aLargePhotographIsScaledAndTurned() throws IOException {
    String photo = Photos.file(Photos.image(5712, 4284, RUST), "jpeg");
    BufferedImage image = printed(Photos.withExif(photo, Photos.turned(6)));
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(2142, 2856);
    assertCorner(image, 1, 0, Color.BLACK);
    assertCorner(image, 0, 1, RUST);
  }

  /** The line covers half of each pixel that it falls in, so half of the ground shows through. */
  @Test
  void scalingKeepsAThinLineAndItsColourOnAClearGround() throws IOException {
    BufferedImage map = new BufferedImage(8000, 4, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < 4; y++) {
      map.setRGB(1, y, RUST.getRGB());
      map.setRGB(7998, y, RUST.getRGB());
    }
    BufferedImage image = printed(Photos.file(map, "png"));
    assertThat(image.getWidth()).isEqualTo(4000);
    assertCorner(image, 0, 0, RUST);
    assertCorner(image, 1, 1, RUST);
    assertThat(image.getRGB(0, 0) >>> 24).isBetween(127, 128);
    assertThat(image.getRGB(1, 0) >>> 24).isZero();
  }

  @ParameterizedTest
  @CsvSource({"9000, 1", "1, 9000", "20000, 2", "9000, 7"})
  void aSliverIsScaledToItsEnds(int width, int height) throws IOException {
    BufferedImage sliver = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, RUST.getRGB());
    sliver.setRGB(0, 0, width, height, pixels, 0, width);
    BufferedImage image = printed(Photos.file(sliver, "png"));
    assertCorner(image, 0, 0, RUST);
    assertCorner(image, 1, 1, RUST);
  }

  @Test
  void greyWithAnOpacityKeepsItsShade() throws IOException {
    BufferedImage wide =
        ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false)
            .createBufferedImage(5000, 2);
    int[] samples = IntStream.range(0, 20_000).map(i -> i % 2 == 0 ? 80 : 200).toArray();
    wide.getRaster().setPixels(0, 0, 5000, 2, samples);
    BufferedImage image = printed(Photos.file(wide, "png"));
    assertCorner(image, 0, 0, new Color(80, 80, 80));
    assertThat(image.getRGB(0, 0) >>> 24).isEqualTo(200);
  }

  @Test
  void garbledNotesAreIgnored() throws IOException {
    String endless = Photos.hex("4d4d002a00000008ffff87690004000000010000");
    assertCorner(printed(Photos.withExif(small("jpeg"), endless)), 0, 0, Color.BLACK);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_BYTE_BINARY,
        BufferedImage.TYPE_BYTE_INDEXED,
        BufferedImage.TYPE_BYTE_GRAY,
        BufferedImage.TYPE_USHORT_GRAY
      })
  void everyDepthIsScaled(int type) throws IOException {
    BufferedImage wide = new BufferedImage(9000, 12, type);
    wide.getGraphics().drawImage(Photos.image(9000, 12, Color.WHITE), 0, 0, null);
    BufferedImage image = printed(Photos.file(wide, "png"));
    assertThat(image.getWidth()).isEqualTo(3000);
    assertCorner(image, 0, 0, Color.BLACK);
    assertCorner(image, 1, 0, Color.WHITE);
  }

  @ParameterizedTest
  @CsvSource({"2, 1, 0", "3, 1, 1", "4, 0, 1", "5, 0, 0", "6, 1, 0", "7, 1, 1", "8, 0, 1"})
  void aPngIsTurnedUpright(int orientation, int right, int down) throws IOException {
    BufferedImage image = printed(Photos.withExif(small("png"), Photos.turned(orientation)));
    assertThat(image.getWidth()).isEqualTo(orientation > 4 ? 32 : 64);
    assertCorner(image, right, down, Color.BLACK);
  }

  /** The expected colours are worked from the standards' formulas. */
  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void aProfileIsObeyed(String format) throws IOException {
    BufferedImage image = printed(Photos.withProfile(small(format), ColorSpace.CS_LINEAR_RGB));
    assertCorner(image, 1, 1, new Color(219, 143, 122));
  }

  @Test
  void aCamerasAdobeRgbNeedsNoProfile() throws IOException {
    BufferedImage image = printed(Photos.withExif(small("jpeg"), Photos.adobeRgb()));
    assertCorner(image, 1, 1, new Color(207, 68, 45));
  }

  @Test
  void aJpegInSrgbIsNotRedrawn() throws IOException {
    printed(Photos.withProfile(small("jpeg"), ColorSpace.CS_sRGB));
    assertThat(Photos.text(Files.readAllBytes(temp.resolve("out/rules.pdf"))))
        .contains(small("jpeg"));
  }

  /** Noise in a palette takes far more room once it is redrawn in full colour. */
  @Test
  void aPictureThatSwellsIsSavedUnturned() throws IOException {
    BufferedImage noise = new BufferedImage(1000, 1500, BufferedImage.TYPE_BYTE_INDEXED);
    noise.getRaster().setPixels(0, 0, 1000, 1500, new Random(1).ints(1_500_000, 0, 256).toArray());
    String file = Photos.withExif(Photos.file(noise, "png"), Photos.turned(6) + Photos.PRIVATE);
    StringBuilder yaml = new StringBuilder("title: T\nrules:\n");
    for (int i = 0; i < Limit.SCENARIO_BYTES.most() / file.length(); i++) {
      Files.write(temp.resolve(i + ".png"), Photos.bytes(file));
      yaml.append("- picture: {file: " + i + ".png, alt: A}\n");
    }
    Path scenario = Files.writeString(temp.resolve("s.yaml"), yaml);
    Run.of("print", scenario, "--only", "rules", "--out", temp.resolve("out")).ok();
    Run.of("print", temp.resolve("out/game.json"), "--out", temp.resolve("again")).ok();
    assertThat(temp.resolve("again/rules.pdf"))
        .hasSameBinaryContentAs(temp.resolve("out/rules.pdf"));
    assertThat(unpacked(temp.resolve("out/game.json")))
        .noneMatch(part -> part.contains(Photos.PRIVATE));
  }

  @Test
  void aPhonePageHoldsAPictureOfSeveralMegabytes() throws IOException {
    BufferedImage noise = new BufferedImage(1200, 1200, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 1200, 1200, new Random(1).ints(1200 * 1200).toArray(), 0, 1200);
    String file = Photos.file(noise, "png");
    Run.of("print", scenario(file), "--html", "--out", temp.resolve("out")).ok();
    assertThat(unpacked(temp.resolve("out/for-everyone.html")).indexOf(file)).isPositive();
  }

  @Test
  void whatCannotBeReadIsRefusedAtItsName() throws IOException {
    String jpeg = small("jpeg");
    assertThat(refusal(Photos.reframed(jpeg, 0xC1, 12))).contains("rare kind of JPEG (12-bit)");
    assertThat(refusal(jpeg.replace(Photos.hex("0020004003"), Photos.hex("0020004004"))))
        .contains("is in CMYK");
    assertThat(refusal(jpeg.substring(0, jpeg.length() - 20))).contains("is damaged");
    assertThat(refusal(small("png").substring(0, 60))).contains("is damaged");
  }

  /** Only a Java that uses the system's JPEG library can read one. */
  @Test
  void anArithmeticCodedJpegNeverReachesASheet() throws IOException {
    String rare = Photos.reframed(small("jpeg"), 0xC9, 8);
    try {
      ImageIO.read(new ByteArrayInputStream(Photos.bytes(rare)));
    } catch (IOException e) {
      assertThat(refusal(rare)).contains("rare kind of JPEG (arithmetic-coded)");
      return;
    }
    printed(rare);
    assertThat(Photos.text(Files.readAllBytes(temp.resolve("out/rules.pdf"))))
        .contains(Photos.hex("ffc0001108"))
        .doesNotContain(Photos.hex("ffc9001108"));
  }

  private String refusal(String picture) throws IOException {
    Run run = Run.of("print", scenario(picture), "--out", temp.resolve("out"));
    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains("s.yaml:2:26: error: the picture p.img", "save it again");
    return run.err();
  }
}
